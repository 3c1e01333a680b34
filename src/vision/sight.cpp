#include "vision/sight.hpp"

#include <array>

#include "core/angle.hpp"

namespace nightjar::vision {
namespace {

/// An eye this near to an edge is touching it. Walls are a millimetre larger than their authors
/// drew them, so an eye on a wall's face is in fact slightly inside.
constexpr float touching_distance = 0.003F;
constexpr float step_clear = 0.001F;
/// Stepping clear of one face of a corner can leave the eye touching the other.
constexpr int most_steps = 4;

}  // namespace

bool is_in_cone(const Cone& cone, Vec2 target) {
    const Vec2 offset = target - cone.eye;
    if (length_squared(offset) > cone.range * cone.range) {
        return false;
    }
    return std::abs(turn_between(cone.facing, heading_of(offset, cone.facing))) <= cone.fov / 2;
}

Rect bounds_of(const Cone& cone) {
    // The box holds the eye, the ends of the arc, and any compass point on the arc.
    const Vec2 first = direction_of(cone.facing - cone.fov / 2);
    const Vec2 last = direction_of(cone.facing + cone.fov / 2);
    const Rect ends = nightjar::bounds_of(std::array{Vec2{}, first, last});
    const auto spans = [&](float heading) {
        return std::abs(turn_between(cone.facing, heading)) <= cone.fov / 2;
    };
    const Vec2 low{spans(270) ? -1 : ends.low.x, spans(0) ? -1 : ends.low.y};
    const Vec2 high{spans(90) ? 1 : ends.high.x, spans(180) ? 1 : ends.high.y};
    return {cone.eye + low * cone.range, cone.eye + high * cone.range};
}

std::optional<Vec2> vantage_point(const Region& open, Vec2 eye) {
    for (int step = 0; step < most_steps; ++step) {
        const std::optional<Segment> edge = open.nearest_edge(eye, touching_distance);
        if (!edge) {
            break;
        }
        const Vec2 contact = nearest_point(*edge, eye);
        if (distance(eye, contact) > step_clear / 2 && open.contains(eye)) {
            break;
        }
        // Aim a little along the edge too, away from whichever corner is at its end.
        const Vec2 along = limited(lerp(edge->from, edge->to, 0.5F) - contact, step_clear);
        eye = contact + along + right_of(normalised(edge->to - edge->from)) * step_clear;
    }
    return open.contains(eye) ? std::optional(eye) : std::nullopt;
}

bool line_is_clear(const Region& open, Vec2 eye, Vec2 target, std::span<const Segment> cover) {
    const std::optional<Vec2> vantage = vantage_point(open, eye);
    return vantage && !open.first_exit({*vantage, target}, cover);
}

bool sees(const Region& open, const Cone& cone, Vec2 target, std::span<const Segment> cover) {
    return is_in_cone(cone, target) && line_is_clear(open, cone.eye, target, cover);
}

}  // namespace nightjar::vision
