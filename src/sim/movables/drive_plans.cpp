#include "sim/movables/drive_plans.hpp"

#include "sim/movables/shapes.hpp"

namespace nightjar::sim {
namespace {

constexpr float traffic_range = 25;
/// Below this many metres a second, traffic is steered round and not waited for.
constexpr float dawdling_speed = 0.3F;
/// Ramming must end this many metres nearer, or in a hurry be this much shorter.
constexpr float worth_ramming = 2;

/// The geometry as it is once the vehicle has moved off.
WorldGeometry geometry_without(const Mission& mission, const State& state, level::Target vehicle) {
    RemovedObstacles removed = state.removed_obstacles;
    std::erase_if(removed.parked, [&](const Parked& one) { return one.owner == vehicle; });
    if (vehicle.is_thing() && !std::ranges::binary_search(removed.things, vehicle.index)) {
        removed.things.insert(std::ranges::upper_bound(removed.things, vehicle.index),
                              vehicle.index);
    }
    return mission.geometry(removed);
}

/// Shortens a guide until its end is clear of the traffic, since a search for a place that is taken
/// would use up its whole budget.
void stop_short_of(nav::Path& guide, std::span<const PlacedHull> traffic, float room) {
    constexpr float stride = 0.25F;
    const auto is_taken = [&](const PlacedHull& hull) { return hull.gap_to(guide.back()) < room; };
    while (guide.size() > 1 && std::ranges::any_of(traffic, is_taken)) {
        const Vec2 back = guide[guide.size() - 2] - guide.back();
        guide.back() += limited(back, stride);
        if (length(back) <= stride) {
            guide.pop_back();
        }
    }
}

}  // namespace

DrivePlan plan_drive(const Mission& mission, const State& state, int movable, Vec2 goal,
                     bool hurries) {
    const MovableSetup& setup = mission.movables[movable];
    const Movable& body = state.movables[movable];
    const WorldGeometry geometry = geometry_without(mission, state, setup.owner);
    const auto guide_for = [&](Layer::Omits omits) {
        return geometry.navmesh(hull_mesh(setup.hull(), setup.medium, omits))
            .path_towards(body.pose.at, goal);
    };
    nav::Path guide = guide_for(Layer::Omits::nothing);
    const auto shortfall = [&](const nav::Path& path) {
        return distance(path.empty() ? body.pose.at : path.back(), goal);
    };
    bool rams = false;
    if (setup.owner.is_thing() && setup.medium == Medium::land &&
        (hurries || shortfall(guide) > worth_ramming)) {
        const nav::Path through = guide_for(Layer::Omits::rammable);
        rams = shortfall(through) < shortfall(guide) - worth_ramming ||
               (hurries && length_of(through) < length_of(guide) - worth_ramming);
        guide = rams ? through : guide;
    }

    const std::vector<PlacedHull> traffic =
        traffic_near(mission, state, movable, traffic_range,
                     body.driving.setbacks > 0 ? Traffic::all : Traffic::standing);
    stop_short_of(guide, traffic, setup.hull().half_size.x);
    const Region& floor = geometry.region(
        hull_floor(setup.medium, rams ? Layer::Omits::rammable : Layer::Omits::nothing));
    return {nav::plan_drive({floor, traffic, setup.chassis, body.pose, body.speed(), guide, goal}),
            length_of(guide), rams};
}

nav::Path path_of(Vec2 from, std::span<const nav::DriveStep> route) {
    nav::Path path{from};
    for (const nav::DriveStep& step : route) {
        path.push_back(step.pose.at);
    }
    return path;
}

std::vector<PlacedHull> traffic_near(const Mission& mission, const State& state, int movable,
                                     float metres, Traffic which) {
    const MovableSetup& setup = mission.movables[movable];
    std::vector<PlacedHull> traffic;
    const auto add = [&](const Hull& hull, Pose pose, Vec2 velocity) {
        if (distance(pose.at, state.movables[movable].pose.at) <
                metres + hull.reach() + setup.hull().reach() &&
            (which == Traffic::all || length(velocity) < dawdling_speed)) {
            traffic.emplace_back(hull, pose);
        }
    };
    for (int index = 0; index < count_of(state.movables); ++index) {
        const Movable& other = state.movables[index];
        if (index != movable && other.is_loose() &&
            (mission.movables[index].is_vehicle || setup.owner.is_enemy())) {
            add(mission.movables[index].hull(), other.pose, other.velocity);
        }
    }
    if (setup.owner.is_thing()) {
        for (const Operative& operative : state.operatives) {
            if (!operative.is_aboard()) {
                add(round_hull(level::operative_radius), {operative.at}, operative.velocity);
            }
        }
        return traffic;
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const Enemy& enemy = state.enemies[index];
        const level::EnemyType& type = mission.type_of(index);
        if (enemy.is_present() && type.is_ground_mover() && !type.hull()) {
            add(round_hull(type.stats.body_radius), {enemy.at}, enemy.motion.velocity);
        }
    }
    return traffic;
}

}  // namespace nightjar::sim
