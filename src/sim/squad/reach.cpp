#include "sim/squad/reach.hpp"

#include "sim/site/doors.hpp"
#include "sim/squad/gadgets.hpp"
#include "sim/squad/weapons.hpp"
#include "vision/sight.hpp"

namespace nightjar {
namespace {

/// From an operative's middle. It is enough to knife a guard without brushing against him.
constexpr float arm_length = 0.85F;
constexpr float fence_snapping = 1.5F;

Vec2 nearest_on_centre_line(const Shape& fence, Vec2 place) {
    if (fence.kind != ShapeKind::line) {
        return nearest_on_outline(fence, place);
    }
    Vec2 nearest = fence.points.front();
    for (std::size_t index = 1; index < fence.points.size(); ++index) {
        const Vec2 point =
            nearest_point(Segment{fence.points[index - 1], fence.points[index]}, place);
        nearest = distance(point, place) < distance(nearest, place) ? point : nearest;
    }
    return nearest;
}

bool can_touch(const Request& request, Vec2 from, Vec2 aim, float slack) {
    const Target target = request.order.target;
    float reach = arm_length + slack;
    if (target.is_enemy() && request.state.enemies[target.index].alive()) {
        reach += request.mission.stats_of(target.index).body_radius;
    } else if (target.is_operative()) {
        reach += operative_radius;
    }
    // A fence is itself off the floor, so only what is more solid can be in the way of it.
    const Layout& layout = request.layout();
    return distance(from, aim) <= reach &&
           line_is_clear(
               request.order.kind == OrderKind::cut ? layout.open_below() : layout.floor(), from,
               aim);
}

bool has_line_of_sight(const Request& request, Vec2 from, Vec2 aim) {
    const Target target = request.order.target;
    if (target.is_enemy() && request.mission.type_of(target.index).movement == Movement::fly) {
        return true;
    }
    const Layout& layout = request.layout();
    return line_is_clear(request.self().crawling ? layout.open_below() : layout.open_above(), from,
                         aim);
}

}  // namespace

std::optional<Vec2> fence_near(const Mission& mission, const State& state, Vec2 place) {
    std::optional<Vec2> nearest;
    float gap = fence_snapping;
    for (const Wall& wall : mission.level.terrain.walls) {
        if (wall.type != WallType::fence || !contains(grown(wall.shape.bounds, gap), place)) {
            continue;
        }
        const Vec2 point = nearest_on_centre_line(wall.shape, place);
        const auto is_here = [point](Vec2 cut) { return distance(cut, point) < cut_radius; };
        if (distance(point, place) < gap && std::ranges::none_of(state.clearings.cuts, is_here)) {
            gap = distance(point, place);
            nearest = point;
        }
    }
    return nearest;
}

Vec2 aim_point(const Request& request, Vec2 from) {
    const auto& [mission, state, order] = request;
    if (order.target.is_thing() &&
        !mission.level.things[order.target.index].body.outlines.empty()) {
        return mission.level.things[order.target.index].side_facing(from);
    }
    if (!order.target.is_nothing()) {
        return exposed_place(mission, state, place_of(mission, state, order.target), from);
    }
    if (order.kind == OrderKind::cut) {
        return fence_near(mission, state, order.point).value_or(order.point);
    }
    if (const int decoy = decoy_of(state, order.who);
        order.kind == OrderKind::fetch && decoy != none) {
        return exposed_place(mission, state, state.gadgets[decoy].at, from);
    }
    return row_of(order.kind).aim == Aim::nothing ? from : order.point;
}

float danger_radius(const Request& request) {
    const Target target = request.order.target;
    return target.is_thing() ? request.mission.level.things[target.index].type.stats.blast_radius
                             : 0;
}

bool is_in_range_and_sight(const Request& request, Vec2 from, float slack) {
    const Vec2 aim = aim_point(request, from);
    return distance(from, aim) <= request.stats().*row_of(request.order.kind).range + slack &&
           distance(from, aim) >= danger_radius(request) && has_line_of_sight(request, from, aim);
}

bool is_in_reach(const Request& request, Vec2 from, float slack) {
    const TaskRow& row = row_of(request.order.kind);
    const Vec2 aim = aim_point(request, from);
    switch (row.reach) {
        case Reach::touch:
            return can_touch(request, from, aim, slack);
        case Reach::shot:
            return is_in_range_and_sight(request, from, slack) && would_hit_target(request, from);
        case Reach::lob:
            return distance(from, aim) <= request.stats().*row.range + slack;
        case Reach::anywhere:
            break;
    }
    return true;
}

}  // namespace nightjar
