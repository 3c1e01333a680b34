#include "sim/story/areas.hpp"

#include "core/ticks.hpp"

namespace nightjar::sim {
namespace {

Segment last_step_of(const Operative& operative) {
    return {operative.at - operative.velocity * seconds_per_tick, operative.at};
}

bool is_near(Rect bounds, Segment step) {
    return contains(grown(bounds, distance(step.from, step.to)), step.to);
}

}  // namespace

bool has_entered(const Operative& operative, const level::Shape& area) {
    const Segment step = last_step_of(operative);
    const auto is_crossed = [step](const Polygon& outline) { return crosses(outline, step); };
    return is_near(area.bounds, step) &&
           (contains(area, operative.at) || std::ranges::any_of(area.outlines, is_crossed));
}

bool has_entered(const Operative& operative, Rect area) {
    const Segment step = last_step_of(operative);
    return contains(area, operative.at) || (is_near(area, step) && crosses(corners_of(area), step));
}

}  // namespace nightjar::sim
