// Operatives who are seen where they start.

#include <numeric>
#include <set>

#include <fmt/format.h>

#include "authoring/lint/lint.hpp"
#include "core/ticks.hpp"
#include "json/text.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/tick.hpp"

namespace nightjar::authoring {
namespace {

/// Long enough for a player to read the map, and for most patrols to come round.
constexpr int ticks_watched = 30 * ticks_per_second;
constexpr int most_enemies_watched = 32;
/// A path strays from the straight lines of a route, to go round what is in the way.
constexpr float allowance_for_detours = 15;

/// How many metres short of the nearest operative an enemy's sight falls, at best, on its rounds.
float sight_shortfall(const level::Level& level, const level::EnemySetup& enemy) {
    // A follower walks its leader's route.
    const level::EnemySetup& guide = enemy.leader == none ? enemy : level.enemies[enemy.leader];
    std::vector<Segment> legs{{enemy.at, guide.at}};
    if (!guide.route.empty()) {
        legs.push_back({guide.at, guide.route.points.front().at});
    }
    std::ranges::copy(guide.route.legs(), std::back_inserter(legs));
    float nearest = std::numeric_limits<float>::max();
    for (const level::OperativeSetup& operative : level.operatives) {
        for (const Segment leg : legs) {
            nearest = std::min(nearest, distance(nearest_point(leg, operative.at), operative.at));
        }
    }
    const float roaming = enemy.type.movement == level::Movement::fixed ? 0 : enemy.radius;
    return nearest - enemy.type.stats.range - roaming;
}

/// The enemies who come nearest to the squad, and their leaders, in the order of the level.
std::vector<int> enemies_to_watch(const level::Level& level) {
    std::vector<std::pair<float, int>> near;
    for (int index = 0; index < count_of(level.enemies); ++index) {
        const float shortfall = sight_shortfall(level, level.enemies[index]);
        if (shortfall < allowance_for_detours && level.enemies[index].reserve_of == none) {
            near.emplace_back(shortfall, index);
        }
    }
    std::ranges::sort(near);
    near.resize(std::min(count_of(near), most_enemies_watched));
    std::set<int> watched;
    for (const auto& [shortfall, index] : near) {
        watched.insert({index, level.enemies[index].leader});
    }
    watched.erase(none);
    return {watched.begin(), watched.end()};
}

/// The start of the mission, with only the watched enemies about. No enemy notices a captive, so
/// tying up the squad keeps every patrol calm, even once a cone has passed over someone.
sim::State calm_start(const sim::Mission& mission, const std::vector<int>& watched) {
    sim::State state = starting_state(mission);
    for (sim::Operative& operative : state.operatives) {
        operative.captive = true;
    }
    for (sim::Flock& flock : state.flocks) {
        flock.birds.clear();
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        if (!std::ranges::binary_search(watched, index)) {
            state.enemies[index].duty = sim::Duty::reserve;
        }
    }
    return state;
}

/// The first of the enemies to have someone standing at the place in its cone, or `none`.
int enemy_seeing(const sim::Mission& mission, const sim::State& state,
                 const std::vector<int>& enemies, std::span<const Segment> cover, Vec2 place) {
    const auto found = std::ranges::find_if(enemies, [&](int enemy) {
        return state.enemies[enemy].is_active() &&
               sees_high(mission, state, cover, enemy, place, sim::Look::in_cone);
    });
    return found == enemies.end() ? none : *found;
}

}  // namespace

void lint_exposed_starts(json::Value root, const sim::Mission& mission) {
    const level::Level& level = mission.level;
    const std::vector<int> watched = enemies_to_watch(level);
    if (watched.empty()) {
        return;
    }
    std::vector<int> unseen(level.operatives.size());
    std::iota(unseen.begin(), unseen.end(), 0);
    std::erase_if(unseen, [&](int index) { return level.operatives[index].captive; });

    const std::vector<json::Value> items = items_under(root, "operatives");
    sim::State state = calm_start(mission, watched);
    while (state.tick < ticks_watched && !unseen.empty()) {
        const std::vector<Segment> cover = moving_cover(mission, state);
        for (const int who : std::vector(unseen)) {
            const int enemy =
                enemy_seeing(mission, state, watched, cover, state.operatives[who].at);
            if (enemy != none) {
                items[who].peek("at").warn(fmt::format(
                    R"(the cone of "{0}" sweeps the start of "{1}" after {2:.1f} s; move the )"
                    R"(start, put a wall between them, or turn "{0}" away)",
                    json::excerpt(level.enemies[enemy].id), json::excerpt(level.operatives[who].id),
                    to_seconds(state.tick)));
                std::erase(unseen, who);
            }
        }
        sim::Events ignored;
        tick(mission, state, {}, ignored);
    }
}

}  // namespace nightjar::authoring
