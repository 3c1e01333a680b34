#include "sim/pistol.hpp"

#include "core/ticks.hpp"
#include "sim/noise.hpp"
#include "vision/sight.hpp"

namespace nightjar {
namespace {

constexpr float bullet_speed = 90;
constexpr int ticks_between_shots = 2 * ticks_per_second / 5;

}  // namespace

std::string_view objection_to_shot(const Mission& mission, const State& state, int operative,
                                   int enemy) {
    const Operative& shooter = state.operatives[operative];
    const Enemy& target = state.enemies[enemy];
    if (shooter.rounds == 0) {
        return "no rounds left";
    }
    if (!target.alive()) {
        return "already dead";
    }
    if (distance(shooter.at, target.at) >
        mission.level.operatives[operative].type.stats.pistol_range) {
        return "out of range";
    }
    const bool is_overhead = mission.type_of(enemy).movement == Movement::fly;
    if (!is_overhead && !line_is_clear(shooter.crawling ? mission.open_below : mission.open_above,
                                       shooter.at, target.at)) {
        return "no clear shot";
    }
    return state.tick < shooter.next_shot_tick ? "not ready" : "";
}

int best_target(const Mission& mission, const State& state, int operative) {
    const auto rank = [&](int enemy) {
        return std::pair(!objection_to_shot(mission, state, operative, enemy).empty(),
                         distance(state.operatives[operative].at, state.enemies[enemy].at));
    };
    int best = none;
    for (int enemy = 0; enemy < count_of(state.enemies); ++enemy) {
        if (state.enemies[enemy].alive() && (best == none || rank(enemy) < rank(best))) {
            best = enemy;
        }
    }
    return best;
}

void shoot(const World& world, int operative, int enemy) {
    const std::string& id = world.operative_id(operative);
    const std::string_view objection =
        objection_to_shot(world.mission, world.state, operative, enemy);
    if (!objection.empty()) {
        world.report({.kind = EventKind::refused, .who = id, .why = std::string(objection)});
        return;
    }
    Operative& shooter = world.state.operatives[operative];
    const OperativeStats& stats = world.mission.level.operatives[operative].type.stats;
    const Enemy& target = world.state.enemies[enemy];
    const Vec2 aim =
        target.at + target.motion.velocity * (distance(shooter.at, target.at) / bullet_speed);
    shooter.facing = heading_of(aim - shooter.at, shooter.facing);
    shooter.next_shot_tick = world.state.tick + ticks_between_shots;
    --shooter.rounds;
    world.state.bullets.push_back(
        {.at = shooter.at,
         .velocity = direction_of(shooter.facing) * bullet_speed,
         .friendly = true,
         .shooter = operative,
         .metres_left = 2 * stats.pistol_range,
         .overhead = world.mission.type_of(enemy).movement == Movement::fly});
    world.report({.kind = EventKind::sound, .who = id, .name = "pistol_shot", .at = shooter.at});
    world.report({.kind = EventKind::fired, .who = id, .at = shooter.at, .facing = shooter.facing});
    make_noise(world, operative, stats.pistol_noise);
}

}  // namespace nightjar
