#include "presentation/idling.hpp"

#include <algorithm>

#include "core/ticks.hpp"
#include "sim/ai/interpreter.hpp"

namespace nightjar::presentation {
namespace {

/// Each guard goes round a cycle of this many spells, out of step with the others.
constexpr int spells_in_a_round = 10;
constexpr int ticks_of_a_spell = 3 * ticks_per_second;
constexpr float chatting_metres = 8;

int spells_gone_by(const sim::State& state, int enemy) {
    constexpr int stagger = 7 * ticks_per_second + 13;
    return (state.tick + (enemy + 1) * stagger) / ticks_of_a_spell;
}

/// The first guard in the level's list who is calm and near enough to chat with this one.
int companion_of(const sim::Mission& mission, const sim::State& state, int enemy) {
    for (int other = 0; other < count_of(state.enemies); ++other) {
        // Machines and dogs make no conversation.
        if (other != enemy && !mission.type_of(other).is_machine() &&
            mission.stats_of(other).smells == 0 && is_calm(mission, state, other) &&
            distance(state.enemies[other].at, state.enemies[enemy].at) < chatting_metres) {
            return other;
        }
    }
    return none;
}

/// The one who has small talk of his own, or else the earlier in the level.
int opener_of(const level::Level& level, int one, int other) {
    return std::ranges::min({one, other}, {}, [&](int enemy) {
        const auto is_his = [enemy](const level::Bark& bark) {
            return bark.who == level::Target::enemy(enemy) &&
                   bark.on == name_of(level::BarkCue::small_talk);
        };
        return std::pair(std::ranges::none_of(level.staging.barks, is_his), enemy);
    });
}

}  // namespace

Idling idling_of(const sim::Mission& mission, const sim::State& state, int enemy) {
    if (mission.type_of(enemy).is_machine() || !is_calm(mission, state, enemy)) {
        return {};
    }
    const int companion = companion_of(mission, state, enemy);
    const bool is_paired = companion != none && companion_of(mission, state, companion) == enemy;
    // A pair keep the time of whichever speaks first.
    const int leader = is_paired ? opener_of(mission.level, enemy, companion) : enemy;
    const int spells = spells_gone_by(state, leader);
    const int round = spells / spells_in_a_round + leader;
    const int spell = spells % spells_in_a_round;
    if (is_paired && spell == (enemy == leader ? 0 : 1)) {
        return {Pastime::talk, enemy == leader ? Idling::Says::opener : Idling::Says::reply, leader,
                round};
    }
    if (!is_paired && spell == 0) {
        return {Pastime::stand, Idling::Says::remark, none, round};
    }
    if (spell == 3 || spell == 4 || spell == 7) {
        return {(spell == 7) == (enemy % 2 == 0) ? Pastime::stamp : Pastime::smoke};
    }
    return {};
}

}  // namespace nightjar::presentation
