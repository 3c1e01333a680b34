#include "bots/threats.hpp"

#include "core/angle.hpp"
#include "sim/senses/eyesight.hpp"

namespace nightjar::bots {

bool is_armed(const Turn& turn, int enemy) {
    const level::EnemyStats& stats = turn.mission.stats_of(enemy);
    return stats.fire_interval > 0 && stats.damage > 0;
}

bool is_on_foot(const Turn& turn, int enemy) {
    return !turn.mission.type_of(enemy).is_machine();
}

bool is_roused(const Turn& turn, int enemy) {
    return turn.state.enemies[enemy].mind.state != turn.mission.brain_of(enemy).start;
}

bool has_noticed(const Turn& turn, int enemy) {
    const sim::Senses& senses = turn.state.enemies[enemy].senses;
    return senses.glimpsed != none || !senses.seen.empty();
}

bool has_back_to(const Turn& turn, int enemy, Vec2 place) {
    const sim::Enemy& self = turn.state.enemies[enemy];
    return dot(direction_of(self.facing), place - self.at) < 0;
}

bool is_distracted(const Turn& turn, int enemy, Vec2 place) {
    // An enemy within this many metres of a clue has come all the way, and turns to it no more.
    constexpr float beside_clue = 2.5F;
    const sim::Enemy& self = turn.state.enemies[enemy];
    const Vec2 to_clue = self.knowledge.clue - self.at;
    return is_roused(turn, enemy) && has_back_to(turn, enemy, place) &&
           (length(to_clue) < beside_clue || dot(to_clue, place - self.at) < 0);
}

bool overlooks(const Turn& turn, int enemy, Vec2 place) {
    const Vec2 eye = turn.state.enemies[enemy].at;
    return distance(eye, place) <= sim::cone_of(turn.mission, turn.state, enemy).range &&
           vision::line_is_clear(turn.geometry.open_above(), eye, place);
}

bool is_in_the_way(const Turn& turn, int enemy) {
    return std::ranges::any_of(turn.ahead,
                               [&](Vec2 place) { return overlooks(turn, enemy, place); });
}

std::vector<int> enemies_near(const Turn& turn, Vec2 place, float radius) {
    std::vector<int> near = indices_where(turn.state.enemies, [&](const sim::Enemy& enemy) {
        return enemy.is_active() && distance(enemy.at, place) <= radius;
    });
    std::ranges::stable_sort(
        near, {}, [&](int enemy) { return distance(turn.state.enemies[enemy].at, place); });
    return near;
}

std::vector<int> walkers_near(const Turn& turn, Vec2 place, float radius) {
    std::vector<int> near = enemies_near(turn, place, radius);
    std::erase_if(near, [&](int enemy) { return !is_on_foot(turn, enemy); });
    return near;
}

}  // namespace nightjar::bots
