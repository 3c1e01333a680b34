#include "authoring/lint/unlocking.hpp"

namespace nightjar {
namespace {

/// Each round of opening doors builds a navmesh, so a level with more walls gets fewer rounds.
constexpr int walls_meshed_in_all_rounds = 20'000;
constexpr int least_rounds = 2;

bool is_passable(const Level& level, const ThingSetup& thing, bool has_charges) {
    if (!thing.is(ThingKind::door) || thing.is_plain_door() || starts_on(level, thing)) {
        return true;
    }
    return !thing.type.leaves_wreck &&
           (has_charges || thing.type.stats.health > 0 || is_near_explosive(level, thing));
}

bool can_open(const Level& level, const SquadReach& range, const ThingSetup& door) {
    if (door.circuit == none) {
        return door.key != none && range.can_touch(level.things[door.key]);
    }
    // A circuit with no switch has a warning of its own, so its doors are taken to open.
    return sources_out_of_reach(level, range, door.circuit).empty();
}

}  // namespace

std::vector<int> sources_out_of_reach(const Level& level, const SquadReach& range, int circuit) {
    const bool is_live = starts_powered(level, circuit);
    std::vector<int> missed;
    for (int index = 0; index < count_of(level.things); ++index) {
        const ThingSetup& source = level.things[index];
        if (!source.is(ThingKind::power_source) || source.circuit != circuit) {
            continue;
        }
        // Any one source can cut the power, but every one must be on to supply it.
        if (is_live && (range.can_touch(source) || range.can_harm(Target::thing(index)))) {
            return {};
        }
        if (is_live || (!source.starts_on && !range.can_touch(source))) {
            missed.push_back(index);
        }
    }
    return missed;
}

Clearings furthest_clearings(const Mission& mission) {
    const Level& level = mission.level;
    Clearings everything = everything_cleared(level);
    const bool has_charges = largest_charge(level) > 0;
    std::vector<int> shut = everything.things;
    std::erase_if(shut,
                  [&](int index) { return is_passable(level, level.things[index], has_charges); });

    const int size = count_of(level.terrain.walls) + count_of(level.things) + 1;
    const int most_rounds = std::max(walls_meshed_in_all_rounds / size, least_rounds);
    for (int round = 0; round < most_rounds && !shut.empty(); ++round) {
        Clearings clearings = everything;
        std::erase_if(clearings.things,
                      [&](int index) { return std::ranges::binary_search(shut, index); });
        const SquadReach range(mission, clearings);
        const auto opens = [&](int door) { return can_open(level, range, level.things[door]); };
        if (std::erase_if(shut, opens) == 0) {
            return clearings;
        }
    }
    return everything;
}

}  // namespace nightjar
