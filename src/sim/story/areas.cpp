#include "sim/story/areas.hpp"

#include "core/ticks.hpp"

namespace nightjar::sim {
namespace {

Segment last_step_to(Vec2 at, Vec2 velocity) {
    return {at - velocity * seconds_per_tick, at};
}

bool is_near(Rect bounds, Segment step) {
    return contains(grown(bounds, distance(step.from, step.to)), step.to);
}

}  // namespace

bool has_entered(Vec2 at, Vec2 velocity, const level::Shape& area) {
    const Segment step = last_step_to(at, velocity);
    const auto is_crossed = [step](const Polygon& outline) { return crosses(outline, step); };
    return is_near(area.bounds, step) &&
           (contains(area, at) || std::ranges::any_of(area.outlines, is_crossed));
}

bool has_entered(const Operative& operative, const level::Shape& area) {
    return has_entered(operative.at, operative.velocity, area);
}

bool has_entered(const Operative& operative, Rect area) {
    const Segment step = last_step_to(operative.at, operative.velocity);
    return contains(area, operative.at) || (is_near(area, step) && crosses(corners_of(area), step));
}

}  // namespace nightjar::sim
