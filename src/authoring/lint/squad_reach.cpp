#include "authoring/lint/squad_reach.hpp"

#include "core/angle.hpp"
#include "vision/sight.hpp"

namespace nightjar {
namespace {

/// A little more than an operative's reach, so that a doubtful case gets no warning.
constexpr float generous_arm_length = 0.9F;
/// Lines of fire are tried in this many directions from a target.
constexpr int lines_of_fire_tried = 360;

float longest_shot(const Level& level) {
    float longest = 0;
    for (const OperativeSetup& one : level.operatives) {
        const float rifle = one.type.has(Ability::rifle) ? one.type.stats.rifle_range : 0;
        longest = std::max({longest, one.type.stats.pistol_range, rifle});
    }
    return longest;
}

}  // namespace

float largest_charge(const Level& level) {
    const bool is_on_map = std::ranges::any_of(
        level.things, [](const ThingSetup& thing) { return thing.type.stats.charges > 0; });
    float largest = 0;
    for (const OperativeSetup& one : level.operatives) {
        if (one.type.has(Ability::charge) && (is_on_map || one.type.stats.charges > 0)) {
            largest = std::max(largest, one.type.stats.blast_radius);
        }
    }
    return largest;
}

bool is_near_explosive(const Level& level, const ThingSetup& target) {
    return std::ranges::any_of(level.things, [&](const ThingSetup& other) {
        const float radius = other.type.stats.blast_radius;
        return radius > 0 && &other != &target &&
               distance(other.at, target.side_facing(other.at)) <= radius;
    });
}

Clearings everything_cleared(const Level& level) {
    Clearings clearings;
    for (int index = 0; index < count_of(level.things); ++index) {
        const ThingSetup& thing = level.things[index];
        if (thing.is(ThingKind::door) || (thing.is_destructible() && !thing.type.leaves_wreck)) {
            clearings.things.push_back(index);
        }
    }
    for (int index = 0; index < count_of(level.enemies); ++index) {
        if (level.enemies[index].type.movement == Movement::fixed) {
            clearings.turrets.push_back(index);
        }
    }
    return clearings;
}

SquadReach::SquadReach(const Mission& mission, const Clearings& clearings)
    : level_(mission.level), layout_(mission.layout(clearings)), islands_(layout_.navmesh()) {
    for (const OperativeSetup& one : level_.operatives) {
        start_islands_.push_back(islands_.island_nearest(one.at));
        is_free_.push_back(!one.captive);
    }
    // Repeat, as a freed captive may be able to reach another.
    for (bool has_freed = true; has_freed;) {
        has_freed = false;
        for (int index = 0; index < count_of(start_islands_); ++index) {
            if (!is_free_[index] && can_untie(level_.operatives[index])) {
                is_free_[index] = true;
                has_freed = true;
            }
        }
    }
}

bool SquadReach::is_on(int island) const {
    for (int index = 0; index < count_of(start_islands_); ++index) {
        if (is_free_[index] && start_islands_[index] == island) {
            return true;
        }
    }
    return false;
}

bool SquadReach::can_enter(int operative, Rect area) const {
    return islands_.reaches_into(start_islands_[operative], area);
}

bool SquadReach::can_untie(const OperativeSetup& captive) const {
    ThingSetup body;
    body.at = layout_.navmesh().nearest_ground(captive.at).value_or(captive.at);
    body.body = circle_shape(body.at, operative_radius);
    return can_touch(body);
}

bool SquadReach::can_touch(const ThingSetup& thing) const {
    const float reach = generous_arm_length + length(thing.body.bounds.size()) / 2;
    const auto serves = [&](Islands::IslandPoint spot) {
        if (!is_on(spot.island)) {
            return false;
        }
        const Vec2 aim = thing.side_facing(spot.at);
        return distance(spot.at, aim) <= generous_arm_length &&
               line_is_clear(layout_.floor(), spot.at, aim);
    };
    return std::ranges::any_of(islands_.points_near(thing.at, reach), serves);
}

bool SquadReach::has_line_of_fire(const ThingSetup& target, float range) const {
    for (int line = 0; line < lines_of_fire_tried; ++line) {
        const float heading = full_turn * static_cast<float>(line) / lines_of_fire_tried;
        const Vec2 outwards = direction_of(heading) * range;
        const Vec2 from = target.side_facing(target.at + outwards);
        const auto wall = layout_.open_above().first_exit({from, from + outwards});
        const Segment clear{from, from + outwards * (wall ? wall->fraction : 1)};
        if (std::ranges::any_of(islands_.islands_along(clear),
                                [this](int island) { return is_on(island); })) {
            return true;
        }
    }
    return false;
}

bool SquadReach::can_harm(Target target) const {
    const float charge = largest_charge(level_);
    const float any_weapon = std::max(charge, longest_shot(level_));
    if (target.is_thing()) {
        const ThingSetup& thing = level_.things[target.index];
        const float range = thing.type.stats.health > 0 ? any_weapon : charge;
        return is_near_explosive(level_, thing) || (range > 0 && has_line_of_fire(thing, range));
    }
    const EnemySetup& enemy = level_.enemies[target.index];
    ThingSetup post;
    post.at = enemy.at;
    return enemy.type.movement != Movement::fixed || is_near_explosive(level_, post) ||
           has_line_of_fire(post, any_weapon + enemy.type.stats.body_radius);
}

}  // namespace nightjar
