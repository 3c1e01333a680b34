#include "sim/senses/clues.hpp"

#include <ranges>

#include "core/ticks.hpp"
#include "sim/senses/eyesight.hpp"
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

void look_for_bodies(const World& world, int index, std::span<const Segment> cover,
                     std::span<const int> bodies) {
    Enemy& enemy = world.state.enemies[index];
    for (const int body : bodies) {
        const Vec2 at =
            exposed_place(world.mission, world.state, world.state.enemies[body].at, enemy.at);
        if (sees_low(world.mission, world.state, cover, index, at, Look::in_cone) &&
            enemy.knowledge.learn_of_body(body)) {
            enemy.senses.sees_body = true;
            enemy.knowledge.clue = place_to_inspect(world, index, at);
            world.report(BodyFound{level::Target::enemy(index), level::Target::enemy(body)});
        }
    }
}

}  // namespace

bool is_body_on_ground(const Mission& mission, const State& state, int enemy) {
    return !state.enemies[enemy].alive() && !mission.type_of(enemy).is_machine() &&
           state.enemies[enemy].remains == Remains::lying;
}

std::vector<int> bodies_on_ground(const Mission& mission, const State& state) {
    std::vector<int> bodies;
    for (int enemy = 0; enemy < count_of(state.enemies); ++enemy) {
        if (is_body_on_ground(mission, state, enemy)) {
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
    if (world.mission.stats_of(enemy).finds_clues > 0) {
        look_for_footprints(world, enemy, cover);
        look_for_bodies(world, enemy, cover, bodies);
    }
}

Vec2 place_to_inspect(const World& world, int enemy, Vec2 object) {
    const Vec2 place =
        object + limited(world.state.enemies[enemy].at - object, inspecting_distance);
    return world.geometry().floor().first_exit({object, place}) ? object : place;
}

}  // namespace nightjar::sim
