#include "authoring/lint/squad_reach.hpp"

#include "authoring/lint/scripted_things.hpp"
#include "core/angle.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/travel/links.hpp"

namespace nightjar::authoring {
namespace {

/// A little more than an operative's reach, so that a doubtful case gets no warning.
constexpr float generous_arm_length = 0.9F;
/// Lines of fire are tried in this many directions from a target.
constexpr int lines_of_fire_tried = 360;
/// Each round of opening doors builds a navmesh, so a level with more walls gets fewer rounds.
constexpr int walls_meshed_in_all_rounds = 20'000;
constexpr int least_rounds = 2;

float longest_shot(const level::Level& level) {
    float longest = 0;
    for (const level::OperativeSetup& one : level.operatives) {
        const float rifle = one.type.has(level::Ability::rifle) ? one.type.stats.rifle_range : 0;
        longest = std::max({longest, one.type.stats.pistol_range, rifle});
    }
    return longest;
}

/// The reach of the squad's largest charge, carried or lying about; or zero if it can have none.
float largest_charge(const level::Level& level) {
    const bool is_on_map = std::ranges::any_of(
        level.things, [](const level::ThingSetup& thing) { return thing.type.stats.charges > 0; });
    float largest = 0;
    for (const level::OperativeSetup& one : level.operatives) {
        if (one.type.has(level::Ability::charge) && (is_on_map || one.type.stats.charges > 0)) {
            largest = std::max(largest, one.type.stats.blast_radius);
        }
    }
    return largest;
}

/// Whether some other thing could blow up close enough to destroy it, or be taken there.
bool is_near_explosive(const level::Level& level, const level::ThingSetup& target) {
    return std::ranges::any_of(level.things, [&](const level::ThingSetup& other) {
        const float radius = other.type.stats.blast_radius;
        return radius > 0 && &other != &target &&
               (other.hull() || distance(other.at, target.side_facing(other.at)) <= radius);
    });
}

bool is_passable(const level::Level& level, const level::ThingSetup& thing, bool has_charges) {
    if (!thing.is(level::ThingKind::door) || thing.is_plain_door() || starts_on(level, thing)) {
        return true;
    }
    const auto is_lorry = [](const level::ThingSetup& one) {
        return one.is(level::ThingKind::vehicle) && !one.floats();
    };
    return !thing.type.leaves_wreck &&
           (has_charges || (thing.is_rammable() && std::ranges::any_of(level.things, is_lorry)) ||
            thing.type.stats.health > 0 || is_near_explosive(level, thing));
}

bool can_open(const level::Level& level, const SquadReach& range, const level::ThingSetup& door) {
    if (door.circuit == none) {
        return door.key != none && range.can_touch(level.things[door.key]);
    }
    // A circuit with no switch has a warning of its own, so its doors are taken to open.
    return range.sources_out_of_reach(door.circuit).empty();
}

}  // namespace

std::vector<std::vector<int>> islands_reached(const sim::Mission& mission,
                                              const nav::NavMesh& mesh) {
    sim::State state;
    state.operatives.resize(mission.level.operatives.size());
    std::vector<std::vector<int>> reached;
    for (int index = 0; index < count_of(state.operatives); ++index) {
        const auto start = mesh.nearest_on({}, mission.level.operatives[index].at);
        reached.push_back(islands_within_reach(mesh, links_for(mission, state, index),
                                               start ? start->island : none));
    }
    return reached;
}

sim::RemovedObstacles everything_cleared(const level::Level& level) {
    sim::RemovedObstacles removed_obstacles;
    for (int index = 0; index < count_of(level.things); ++index) {
        const level::ThingSetup& thing = level.things[index];
        if (thing.is(level::ThingKind::door) || thing.hull() ||
            (thing.is_destructible() && !thing.type.leaves_wreck)) {
            removed_obstacles.things.push_back(index);
        }
    }
    for (int index = 0; index < count_of(level.enemies); ++index) {
        if (level.enemies[index].type.movement == level::Movement::fixed) {
            removed_obstacles.turrets.push_back(index);
        }
    }
    return removed_obstacles;
}

SquadReach::SquadReach(const sim::Mission& mission, const sim::RemovedObstacles& removed_obstacles)
    : level_(mission.level),
      geometry_(mission.geometry(removed_obstacles)),
      islands_(geometry_.navmesh()),
      islands_reached_(islands_reached(mission, geometry_.navmesh())) {
    for (const level::OperativeSetup& one : level_.operatives) {
        is_free_.push_back(!one.captive);
    }
    // Repeat, as a freed captive may be able to reach another.
    for (bool has_freed = true; has_freed;) {
        has_freed = false;
        for (int index = 0; index < count_of(is_free_); ++index) {
            if (!is_free_[index] && can_untie(level_.operatives[index])) {
                is_free_[index] = true;
                has_freed = true;
            }
        }
    }
}

bool SquadReach::is_on(int island) const {
    for (int index = 0; index < count_of(is_free_); ++index) {
        if (is_free_[index] && std::ranges::count(islands_reached_[index], island) > 0) {
            return true;
        }
    }
    return false;
}

bool SquadReach::can_enter(int operative, Rect area) const {
    return std::ranges::any_of(islands_reached_[operative],
                               [&](int island) { return islands_.reaches_into(island, area); });
}

bool SquadReach::can_untie(const level::OperativeSetup& captive) const {
    level::ThingSetup body;
    body.at = geometry_.navmesh().nearest_ground(captive.at).value_or(captive.at);
    body.body = level::circle_shape(body.at, level::operative_radius);
    return can_touch(body);
}

bool SquadReach::can_touch(const level::ThingSetup& thing) const {
    const float reach = generous_arm_length + length(thing.body.bounds.size()) / 2;
    const auto serves = [&](nav::IslandPoint spot) {
        if (!is_on(spot.island)) {
            return false;
        }
        const Vec2 aim = thing.side_facing(spot.at);
        return distance(spot.at, aim) <= generous_arm_length &&
               vision::line_is_clear(geometry_.floor(), spot.at, aim);
    };
    return std::ranges::any_of(islands_.points_near(thing.at, reach), serves);
}

bool SquadReach::has_line_of_fire(const level::ThingSetup& target, float range) const {
    for (int line = 0; line < lines_of_fire_tried; ++line) {
        const float heading = full_turn * static_cast<float>(line) / lines_of_fire_tried;
        const Vec2 outwards = direction_of(heading) * range;
        const Vec2 from = target.side_facing(target.at + outwards);
        // A shot from the highest platform passes over all that is a storey below it.
        const std::vector<level::Block>& blocks = geometry_.floors().blocks();
        const int storey = std::max(geometry_.floors().storey_at(target.at),
                                    blocks.empty() ? 0 : blocks.back().storey - 1);
        const auto wall = geometry_.open_above(storey).first_exit({from, from + outwards});
        const Segment clear{from, from + outwards * (wall ? wall->fraction : 1)};
        if (std::ranges::any_of(islands_.islands_along(clear),
                                [this](int island) { return is_on(island); })) {
            return true;
        }
    }
    return false;
}

bool SquadReach::can_harm(level::Target target) const {
    const float charge = largest_charge(level_);
    const float any_weapon = std::max(charge, longest_shot(level_));
    if (target.is_thing()) {
        const level::ThingSetup& thing = level_.things[target.index];
        const float range = thing.type.stats.health > 0 ? any_weapon : charge;
        return is_near_explosive(level_, thing) || (range > 0 && has_line_of_fire(thing, range));
    }
    const level::EnemySetup& enemy = level_.enemies[target.index];
    level::ThingSetup post;
    post.at = enemy.at;
    return enemy.type.movement != level::Movement::fixed || is_near_explosive(level_, post) ||
           has_line_of_fire(post, any_weapon + enemy.type.stats.body_radius);
}

std::vector<int> SquadReach::sources_out_of_reach(int circuit) const {
    const bool is_live = starts_powered(level_, circuit);
    std::vector<int> missed;
    for (int index = 0; index < count_of(level_.things); ++index) {
        const level::ThingSetup& source = level_.things[index];
        if (!source.is(level::ThingKind::power_source) || source.circuit != circuit) {
            continue;
        }
        // Any one source can cut the power, but every one must be on to supply it.
        if (is_live && (can_touch(source) || can_harm(level::Target::thing(index)))) {
            return {};
        }
        if (is_live || (!source.starts_on && !can_touch(source))) {
            missed.push_back(index);
        }
    }
    return missed;
}

sim::RemovedObstacles removable_obstacles(const sim::Mission& mission) {
    const level::Level& level = mission.level;
    sim::RemovedObstacles everything = everything_cleared(level);
    const bool has_charges = largest_charge(level) > 0;
    std::vector<int> shut = everything.things;
    const ScriptedThings scripted(level);
    std::erase_if(shut, [&](int index) {
        return scripted.turned_on[index] || scripted.unlocked[index] ||
               is_passable(level, level.things[index], has_charges);
    });

    const int size = count_of(level.terrain.walls) + count_of(level.things) + 1;
    const int most_rounds = std::max(walls_meshed_in_all_rounds / size, least_rounds);
    for (int round = 0; round < most_rounds && !shut.empty(); ++round) {
        sim::RemovedObstacles removed_obstacles = everything;
        std::erase_if(removed_obstacles.things,
                      [&](int index) { return std::ranges::binary_search(shut, index); });
        const SquadReach range(mission, removed_obstacles);
        const auto opens = [&](int door) { return can_open(level, range, level.things[door]); };
        if (std::erase_if(shut, opens) == 0) {
            return removed_obstacles;
        }
    }
    return everything;
}

}  // namespace nightjar::authoring
