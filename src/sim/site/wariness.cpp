#include "sim/site/wariness.hpp"

#include <utility>

#include "sim/things/alarm.hpp"

namespace nightjar::sim {
namespace {

bool can_be_wary(const level::EnemySetup& enemy) {
    return enemy.type.stats.wariness > 0;
}

}  // namespace

void make_wary(const World& world, Vec2 place) {
    const level::Level& level = world.mission.level;
    for (int index = 0; index < count_of(level.things); ++index) {
        if (level.things[index].is(level::ThingKind::alarm) && level.things[index].covers(place)) {
            make_zone_wary(world, index);
        }
    }
    if (!has_alarms(level) && std::ranges::any_of(level.enemies, can_be_wary) &&
        !std::exchange(world.state.is_wary, true)) {
        world.report(BecameWary{});
    }
}

void make_zone_wary(const World& world, int alarm) {
    if (std::ranges::any_of(world.mission.level.enemies, can_be_wary) &&
        !std::exchange(world.state.things[alarm].is_wary, true)) {
        world.report(BecameWary{level::Target::thing(alarm)});
    }
}

void spread_wariness(const World& world) {
    const level::Level& level = world.mission.level;
    const std::vector<int> zones =
        indices_where(world.state.things, [](const Thing& thing) { return thing.is_wary; });
    for (int index = 0; index < count_of(level.enemies); ++index) {
        Enemy& enemy = world.state.enemies[index];
        if (enemy.is_wary || !enemy.is_active() || !can_be_wary(level.enemies[index])) {
            continue;
        }
        // A reserve's barracks may stand outside the zone that calls him.
        enemy.is_wary = world.state.is_wary || std::ranges::any_of(zones, [&](int alarm) {
                            return level.things[alarm].covers(enemy.at) ||
                                   level.enemies[index].reserve_of == alarm;
                        });
    }
}

}  // namespace nightjar::sim
