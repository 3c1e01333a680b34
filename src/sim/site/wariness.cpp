#include "sim/site/wariness.hpp"

#include <utility>

#include "sim/routes.hpp"
#include "sim/things/alarm.hpp"

namespace nightjar::sim {
namespace {

bool can_be_wary(const level::EnemySetup& enemy) {
    return enemy.type.stats.wariness > 0 || !enemy.wary_route.empty();
}

void become_wary(const World& world, int enemy) {
    const level::Route* before = &route_of(world.mission.level, world.state, enemy);
    world.state.enemies[enemy].is_wary = true;
    if (before != &route_of(world.mission.level, world.state, enemy)) {
        restart_route(world.state.enemies[enemy]);
    }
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
        const Enemy& enemy = world.state.enemies[index];
        const level::EnemySetup& setup = level.enemies[index];
        const bool has_wary_leader =
            setup.leader != none && !level.enemies[setup.leader].wary_route.empty();
        if (enemy.is_wary || !enemy.is_active() || !(can_be_wary(setup) || has_wary_leader)) {
            continue;
        }
        // A reserve's barracks may stand outside the zone that calls him.
        const auto is_his_zone = [&](int alarm) {
            return level.things[alarm].covers(enemy.at) || setup.reserve_of == alarm;
        };
        if (world.state.is_wary || std::ranges::any_of(zones, is_his_zone)) {
            become_wary(world, index);
        }
    }
}

}  // namespace nightjar::sim
