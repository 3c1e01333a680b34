#include "sim/senses/clues.hpp"

#include <ranges>

#include "core/ticks.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/site/wariness.hpp"
#include "sim/things/door.hpp"

namespace nightjar::sim {
namespace {

constexpr float half_stance = 0.11F;
constexpr float inspecting_distance = 0.9F;

void look_for_footprints(const World& world, int index, std::span<const Segment> cover) {
    Enemy& enemy = world.state.enemies[index];
    for (const Footprint& print : std::views::reverse(world.state.footprints)) {
        if (print.made <= enemy.knowledge.freshest_footprint) {
            return;
        }
        if (sees_low(world.mission, world.state, cover, index, print.at, Look::in_cone)) {
            enemy.senses.sees_footprints = true;
            enemy.knowledge.freshest_footprint = print.made;
            enemy.knowledge.clue = print.at;
            return;
        }
    }
}

/// Returns whether the body was news to the enemy, and looked like foul play.
bool find_body(const World& world, int index, int body, Vec2 at) {
    Enemy& enemy = world.state.enemies[index];
    if (!enemy.knowledge.learn_of_body(body)) {
        return false;
    }
    enemy.knowledge.clue = place_to_inspect(world, index, at);
    if (world.state.enemies[body].had_accident) {
        enemy.senses.finds_accident = true;
        world.report(Noticed{level::Target::enemy(index), Noticed::What::accident,
                             level::Target::enemy(body), at});
        return false;
    }
    enemy.senses.sees_body = true;
    world.report(BodyFound{level::Target::enemy(index), level::Target::enemy(body)});
    make_wary(world, at);
    make_wary(world, enemy.at);
    return true;
}

void look_for_bodies(const World& world, int index, std::span<const Segment> cover,
                     std::span<const int> bodies) {
    for (const int body : bodies) {
        const Enemy& victim = world.state.enemies[body];
        const Vec2 at =
            exposed_place(world.mission, world.state, victim.at, world.state.enemies[index].at);
        // Someone in a trap is still on his feet.
        const auto sees_it = victim.is_present() ? sees_high : sees_low;
        if (sees_it(world.mission, world.state, cover, index, at, Look::in_cone)) {
            find_body(world, index, body, at);
        }
    }
}

void look_for_takedowns(const World& world, int index, std::span<const Segment> cover) {
    for (const Takedown& takedown : world.state.takedowns) {
        const Vec2 at = world.state.enemies[takedown.victim].at;
        if (sees_high(world.mission, world.state, cover, index, at, Look::in_cone) &&
            find_body(world, index, takedown.victim, at)) {
            world.state.enemies[index].senses.sees_takedown = true;
        }
    }
}

}  // namespace

bool is_body_on_ground(const Mission& mission, const State& state, int enemy) {
    const Enemy& self = state.enemies[enemy];
    return (!self.alive() || self.is_down()) && !mission.type_of(enemy).is_machine() &&
           self.remains == Remains::lying;
}

std::vector<int> bodies_to_find(const Mission& mission, const State& state) {
    std::vector<int> bodies;
    for (int enemy = 0; enemy < count_of(state.enemies); ++enemy) {
        if (is_body_on_ground(mission, state, enemy) ||
            (state.enemies[enemy].is_helpless() && state.enemies[enemy].is_present())) {
            bodies.push_back(enemy);
        }
    }
    return bodies;
}

void leave_footprint(const World& world, int operative) {
    const Operative& walker = world.state.operatives[operative];
    // Crawling leaves no footprints, and a disguised operative's look like a guard's.
    if (walker.crawling || walker.disguised ||
        !keeps_footprints(surface_at(world.mission.level.terrain, walker.at))) {
        return;
    }
    const float side = static_cast<int>(walker.steps) % 2 == 0 ? half_stance : -half_stance;
    const int lifetime = to_ticks(world.mission.operative_stats(operative).footprint_time);
    world.state.footprints.push_back({walker.at + right_of(direction_of(walker.facing)) * side,
                                      walker.facing, world.state.tick,
                                      world.state.tick + lifetime});
}

void fade_footprints(const World& world) {
    std::erase_if(world.state.footprints,
                  [&](const Footprint& print) { return print.fades <= world.state.tick; });
}

void look_for_clues(const World& world, int enemy, std::span<const Segment> cover,
                    std::span<const int> bodies) {
    const level::EnemyStats& stats = world.mission.stats_of(enemy);
    if (stats.finds_clues > 0) {
        look_for_footprints(world, enemy, cover);
    }
    if (stats.sees_takedowns > 0) {
        look_for_takedowns(world, enemy, cover);
    }
    if (stats.finds_clues > 0) {
        look_for_bodies(world, enemy, cover, bodies);
    }
}

Vec2 place_to_inspect(const World& world, int enemy, Vec2 object) {
    const Vec2 place =
        object + limited(world.state.enemies[enemy].at - object, inspecting_distance);
    return world.geometry().floor().first_exit({object, place}) ? object : place;
}

}  // namespace nightjar::sim
