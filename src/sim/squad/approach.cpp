#include "sim/squad/approach.hpp"

#include "sim/paths.hpp"
#include "sim/squad/reach.hpp"
#include "sim/travel/links.hpp"

namespace nightjar::sim {
namespace {

constexpr float metres_between_tries = 0.2F;
/// Another path must be this many metres shorter to win, so that a tie cannot cause dithering.
constexpr float worthwhile_saving = 1;

/// A shot that another enemy blocks cannot be had by walking through him.
bool is_inside_a_blocker(const OrderContext& request, Vec2 place) {
    const auto& [mission, state, order] = request;
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const Enemy& enemy = state.enemies[index];
        if (distance(place, enemy.at) < mission.stats_of(index).body_radius && enemy.is_present() &&
            mission.type_of(index).movement != level::Movement::fly &&
            order.target != level::Target::enemy(index)) {
            return is_in_range_and_sight(request, place);
        }
    }
    return false;
}

/// The path as far as the first place within reach, or nothing if there is no such place.
std::optional<nav::Path> until_in_reach(const OrderContext& request, const nav::Path& path) {
    const bool is_a_shot = rules_of(request.order.kind).reach == Reach::shot;
    nav::Path approach{request.self().footing()};
    for (const Vec2 corner : path) {
        // Nothing is done from halfway up a ladder.
        const bool is_link =
            crossing_of(request.mission.level.terrain, {approach.back(), corner}).has_value();
        const float stride = is_link ? std::numeric_limits<float>::max() : metres_between_tries;
        approach.push_back(approach.back());
        for (nav::Path leg{corner}; !leg.empty();) {
            approach.back() = nav::advance_along(leg, approach.back(), stride);
            if (is_a_shot && is_inside_a_blocker(request, approach.back())) {
                return std::nullopt;
            }
            if (is_in_reach(request, approach.back())) {
                return approach;
            }
        }
    }
    return std::nullopt;
}

nav::Path route_to(const OrderContext& request, Vec2 place) {
    return operative_route(request.mission, request.state, request.order.who, place);
}

nav::Path path_to_aim(const OrderContext& request, Vec2 aim) {
    const Vec2 from = request.self().footing();
    // A fence or a door has two sides, and the nearer as the crow flies may be a long way round.
    const Vec2 offset = normalised(from - aim) * level::operative_radius;
    nav::Path best = route_to(request, aim);
    const bool is_after_an_enemy = request.order.target.is_enemy() &&
                                   aim == request.state.enemies[request.order.target.index].at;
    for (const Vec2 goal : {aim + offset, aim - offset * 2}) {
        if (best.empty() || is_after_an_enemy) {
            break;
        }
        nav::Path other = route_to(request, goal);
        if (is_in_reach(request, other.back()) &&
            (!is_in_reach(request, best.back()) ||
             length_of(other) < length_of(best) - worthwhile_saving)) {
            best = std::move(other);
        }
    }
    return best;
}

/// Places that a throw or a shot might be made from, the nearest first: the rim of its range, or a
/// step to one side of whatever is standing in the way.
std::vector<Vec2> standpoints_for(const OrderContext& request, Vec2 aim) {
    constexpr int steps_in_half_turn = 16;
    constexpr float inside_the_rim = 0.1F;
    const Vec2 from = request.self().footing();
    const float range = request.stats().*rules_of(request.order.kind).range;
    std::vector<Vec2> places;
    if (distance(from, aim) > range) {
        const Vec2 spoke = normalised(from - aim) * (range - inside_the_rim);
        for (int step = 0; step <= steps_in_half_turn; ++step) {
            const float turn = half_turn * static_cast<float>(step) / steps_in_half_turn;
            places.insert(places.end(), {aim + rotated(spoke, turn), aim + rotated(spoke, -turn)});
        }
    } else if (is_in_range_and_sight(request, from)) {
        // A little forwards too, so as to stay in range.
        const Vec2 ahead = normalised(aim - from);
        for (const float metres : {0.5F, 1.0F, 1.5F, 2.0F, 3.0F, 4.0F, 6.0F, 8.0F}) {
            places.insert(places.end(), {from + rotated(ahead, 70) * metres,
                                         from + rotated(ahead, -70) * metres});
        }
    }
    return places;
}

}  // namespace

nav::Path path_towards_task(const OrderContext& request) {
    const Vec2 from = request.self().footing();
    const Vec2 aim = aim_point(request, from);
    nav::Path best = path_to_aim(request, aim);
    if (rules_of(request.order.kind).range == nullptr || best.empty()) {
        return best;
    }
    // A throw or a shot can cross a wall or a fence, so the operative need not walk round it.
    const auto metres_until_in_reach = [&](const nav::Path& path) {
        const std::optional<nav::Path> approach = until_in_reach(request, path);
        return approach ? length_of(*approach) : std::numeric_limits<float>::max();
    };
    float metres_to_beat = metres_until_in_reach(best) - worthwhile_saving;
    for (const Vec2 place : standpoints_for(request, aim)) {
        if (distance(from, place) >= metres_to_beat || !is_in_reach(request, place)) {
            continue;
        }
        nav::Path other = route_to(request, place);
        if (const float metres = metres_until_in_reach(other); metres < metres_to_beat) {
            best = std::move(other);
            metres_to_beat = metres;
        }
    }
    return best;
}

std::optional<nav::Path> approach_to(const OrderContext& request) {
    const Vec2 from = request.self().footing();
    return is_in_reach(request, from) ? nav::Path{from}
                                      : until_in_reach(request, path_towards_task(request));
}

}  // namespace nightjar::sim
