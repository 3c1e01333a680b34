#include "sim/squad/reach.hpp"

#include "sim/abilities/guns.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/things/door.hpp"
#include "vision/sight.hpp"

namespace nightjar::sim {
namespace {

bool can_touch(const OrderContext& request, Vec2 from, Vec2 aim, float slack) {
    const level::Target target = request.order.target;
    float reach = arm_length + slack;
    if (target.is_enemy() && request.state.enemies[target.index].alive()) {
        reach += request.mission.stats_of(target.index).body_radius;
    } else if (target.is_operative()) {
        reach += level::operative_radius;
    }
    const WorldGeometry geometry = request.geometry();
    const bool is_a_boat = target.is_thing() && request.mission.level.things[target.index].floats();
    if (is_a_boat ||
        (request.order.kind == level::OrderKind::fetch && request.mission.is_deep_water(aim))) {
        return distance(from, aim) <= reach + stride_aboard &&
               vision::line_is_clear(geometry.floor(Medium::amphibious), from, aim);
    }
    const bool is_done_at_a_fence = rules_of(request.order.kind).is_done_at_a_fence;
    return distance(from, aim) <= reach &&
           (!is_done_at_a_fence ||
            request.mission.storey_at(from) == request.mission.storey_at(aim)) &&
           vision::line_is_clear(is_done_at_a_fence
                                     ? geometry.open_below(request.mission.storey_at(from))
                                     : geometry.floor(),
                                 from, aim);
}

bool has_line_of_sight(const OrderContext& request, Vec2 from, Vec2 aim) {
    const level::Target target = request.order.target;
    if (target.is_enemy() &&
        request.mission.type_of(target.index).movement == level::Movement::fly) {
        return !is_under_roof(request.mission.level.terrain, from);
    }
    const WorldGeometry geometry = request.geometry();
    const bool is_behind_low_wall =
        request.self().crawling &&
        !vision::line_is_clear(geometry.open_below(request.mission.storey_at(from)), from, aim);
    return !is_behind_low_wall && is_in_sight(geometry, from, aim, Subject::standing);
}

/// A throw goes over walls on its own floor. To another floor, or under a roof, it follows sight.
bool can_lob(const OrderContext& request, Vec2 from, Vec2 aim) {
    const level::Terrain& terrain = request.mission.level.terrain;
    const WorldGeometry geometry = request.geometry();
    const int storey = request.mission.storey_at(from);
    if (storey != request.mission.storey_at(aim) || is_under_roof(terrain, from) ||
        is_under_roof(terrain, aim)) {
        return is_in_sight(geometry, from, aim, Subject::standing);
    }
    return geometry.floors().is_flat() || storey == level::top_storey ||
           !geometry.cliffs().below(storey + 1).first_exit({from, aim});
}

}  // namespace

Vec2 aim_point(const OrderContext& request, Vec2 from) {
    const auto& [mission, state, order] = request;
    const TaskRules& rules = rules_of(order.kind);
    if (rules.aim_at != nullptr) {
        return rules.aim_at(request, from);
    }
    if (order.target.is_thing() &&
        !mission.level.things[order.target.index].body.outlines.empty()) {
        return side_of_thing(mission, state, order.target.index, from);
    }
    if (!order.target.is_nothing()) {
        return exposed_place(mission, state, place_of(mission, state, order.target), from);
    }
    return rules.aim == Aim::nothing ? from : order.point;
}

float danger_radius(const OrderContext& request) {
    const level::Target target = request.order.target;
    return target.is_thing() ? request.mission.level.things[target.index].type.stats.blast_radius
                             : 0;
}

bool is_in_range_and_sight(const OrderContext& request, Vec2 from, float slack) {
    const Vec2 aim = aim_point(request, from);
    return distance(from, aim) <= request.stats().*rules_of(request.order.kind).range + slack &&
           distance(from, aim) >= danger_radius(request) && has_line_of_sight(request, from, aim);
}

bool is_in_reach(const OrderContext& request, Vec2 from, float slack) {
    const TaskRules& rules = rules_of(request.order.kind);
    const Vec2 aim = aim_point(request, from);
    switch (rules.reach) {
        case Reach::touch:
            return can_touch(request, from, aim, slack);
        case Reach::shot:
            return is_in_range_and_sight(request, from, slack) && would_hit_target(request, from);
        case Reach::lob:
            return distance(from, aim) <= request.stats().*rules.range + slack &&
                   can_lob(request, from, aim);
        case Reach::anywhere:
            break;
    }
    return true;
}

}  // namespace nightjar::sim
