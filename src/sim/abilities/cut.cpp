#include "sim/abilities/cut.hpp"

#include "sim/site/obstacles.hpp"
#include "sim/squad/task_rules.hpp"
#include "sim/squad/uses.hpp"

namespace nightjar::sim {
namespace {

/// A place within this many metres of a fence snaps to the fence.
constexpr float fence_snapping = 1.5F;

Vec2 nearest_on_centre_line(const level::Shape& fence, Vec2 place) {
    if (fence.kind != level::ShapeKind::line) {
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

/// The middle of the uncut fence that is nearest to a place, if one is close.
std::optional<Vec2> fence_near(const Mission& mission, const State& state, Vec2 place) {
    std::optional<Vec2> nearest;
    float gap = fence_snapping;
    for (const level::Wall& wall : mission.level.terrain.walls) {
        if (wall.type != level::WallType::fence ||
            !contains(grown(wall.shape.bounds, gap), place)) {
            continue;
        }
        const Vec2 point = nearest_on_centre_line(wall.shape, place);
        const auto is_here = [point](Vec2 cut) { return distance(cut, point) < cut_radius; };
        if (distance(point, place) < gap &&
            std::ranges::none_of(state.removed_obstacles.cuts, is_here)) {
            gap = distance(point, place);
            nearest = point;
        }
    }
    return nearest;
}

Vec2 aim_at_fence(const OrderContext& request, Vec2 /*from*/) {
    const auto& [mission, state, order] = request;
    return fence_near(mission, state, order.point).value_or(order.point);
}

std::optional<level::Refusal> check_cut(const OrderContext& request) {
    return refusal_if(!fence_near(request.mission, request.state, request.order.point),
                      level::Refusal::no_fence);
}

void cut(const World& world, const Order& order) {
    const Vec2 at = *fence_near(world.mission, world.state, order.point);
    cut_fence(world, at);
    make_task_noise(world, order.who, order.kind, at);
}

std::vector<Use> offer_cuts(const OrderContext& request, Random& random) {
    std::vector<Use> uses;
    for (const PlaceToCut& place : places_to_cut(request.mission.level.terrain)) {
        if (random.below(3) == 0) {
            uses.push_back({{{request.order.who, request.order.kind, place.at}}});
        }
    }
    return uses;
}

}  // namespace

std::vector<PlaceToCut> places_to_cut(const level::Terrain& terrain) {
    std::vector<PlaceToCut> places;
    for (const level::Wall& wall : terrain.walls) {
        if (wall.type != level::WallType::fence) {
            continue;
        }
        const level::Shape& fence = wall.shape;
        for (const auto& [from, to] : fence.kind == level::ShapeKind::line
                                          ? legs_of(fence.points)
                                          : edges_of(fence.outlines)) {
            const Vec2 along = normalised(to - from);
            for (int metre = 0; metre < static_cast<int>(distance(from, to)); ++metre) {
                places.push_back(
                    {from + along * (static_cast<float>(metre) + 0.5F), right_of(along)});
            }
        }
    }
    return places;
}

template <>
TaskRules task_rules<level::OrderKind::cut>() {
    return {.ability = level::Ability::cut,
            .aim = Aim::place,
            .reach = Reach::touch,
            .seconds = 2.5F,
            .noise = &level::OperativeStats::cutting_noise,
            .is_done_at_a_fence = true,
            .aim_at = aim_at_fence,
            .check = check_cut,
            .perform = cut,
            .offer = offer_cuts};
}

}  // namespace nightjar::sim
