#include "sim/movables/trail.hpp"

#include "core/ticks.hpp"

namespace nightjar::sim {
namespace {

/// Metres from one pose to the next, counting how far a turn moves the corners.
constexpr float trail_spacing = 0.3F;
constexpr int longest_trail = 40;
constexpr float retracing_speed = 1.6F;

float metres_between(const MovableSetup& setup, Pose from, Pose to) {
    return distance(from.at, to.at) +
           std::abs(to_radians(turn_between(from.facing, to.facing))) * setup.hull().reach();
}

}  // namespace

void extend_trail(const MovableSetup& setup, Movable& body) {
    std::vector<Pose>& trail = body.trail;
    if (body.driving.retrace_ticks > 0 ||
        (!trail.empty() && metres_between(setup, trail.back(), body.pose) < trail_spacing)) {
        return;
    }
    const auto loop = std::ranges::find_if(
        trail, [&](Pose pose) { return metres_between(setup, pose, body.pose) < trail_spacing; });
    if (loop != trail.end()) {
        trail.erase(loop + 1, trail.end());
        return;
    }
    if (count_of(trail) >= longest_trail) {
        trail.erase(trail.begin());
    }
    trail.push_back(body.pose);
}

void retrace_trail(const MovableSetup& setup, Movable& body) {
    std::vector<Pose>& trail = body.trail;
    while (!trail.empty() && metres_between(setup, trail.back(), body.pose) < trail_spacing / 2) {
        trail.pop_back();
    }
    const Pose goal = trail.empty() ? body.pose : trail.back();
    const float seconds =
        std::max(metres_between(setup, body.pose, goal) / retracing_speed, seconds_per_tick);
    body.velocity = (goal.at - body.pose.at) / seconds;
    body.spin = turn_between(body.pose.facing, goal.facing) / seconds;
}

}  // namespace nightjar::sim
