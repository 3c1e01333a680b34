// Decisions about an enemy's own senses, knowledge and timers.

#include <algorithm>

#include "core/ticks.hpp"
#include "sim/abilities/decoy.hpp"
#include "sim/ai/catalogue.hpp"
#include "sim/chores.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/things/alarm.hpp"

namespace nightjar::sim::decisions {

bool sees_operative(const DecisionContext& situation) {
    return !situation.self().senses.seen.empty();
}

bool glimpses(const DecisionContext& situation) {
    const Enemy& self = situation.self();
    return self.senses.glimpsed != none && self.knowledge.awareness >= situation.number(0);
}

bool operative_within(const DecisionContext& situation) {
    const vision::Cone all_round{situation.self().at, 0, full_turn, situation.number(0)};
    for (int index = 0; index < count_of(situation.state.operatives); ++index) {
        if (is_noticeable(situation.mission, situation.state, situation.index, index) &&
            sees(situation.geometry(), all_round, situation.state.operatives[index].at,
                 Subject::standing)) {
            return true;
        }
    }
    return false;
}

bool alarm_within(const DecisionContext& situation) {
    const Vec2 at = situation.self().at;
    const int alarm = alarm_to_raise(situation.mission, situation.state, at);
    return alarm != none &&
           distance(at, situation.mission.level.things[alarm].at) <= situation.number(0);
}

bool health_below(const DecisionContext& situation) {
    return situation.self().health < situation.number(0);
}

bool lost_target(const DecisionContext& situation) {
    return !situation.self().senses.target_in_reach;
}

int ticks_until_given_up(const DecisionContext& situation) {
    const int unseen = situation.self().knowledge.ticks_unseen;
    return unseen == 0 ? not_counting : to_ticks(situation.number(0)) - unseen;
}

bool target_within(const DecisionContext& situation) {
    const Enemy& self = situation.self();
    return self.knowledge.target != none &&
           distance(self.at, self.knowledge.target_at) <= situation.number(0);
}

bool beyond_leash(const DecisionContext& situation) {
    const Enemy& self = situation.self();
    return std::max(distance(self.memory.anchor, self.knowledge.clue),
                    distance(self.memory.anchor, self.at)) > situation.number(0);
}

bool long_way_round(const DecisionContext& situation) {
    const Enemy& self = situation.self();
    const nav::Path& path = self.journey.path;
    return self.journey.goal == self.knowledge.clue && !path.empty() &&
           distance(self.at, path.front()) + length_of(path) > situation.number(0);
}

int ticks_until_rested(const DecisionContext& situation) {
    const Journey& journey = situation.self().journey;
    return journey.arrived ? to_ticks(situation.number(0)) - journey.resting_ticks : not_counting;
}

int ticks_until_held(const DecisionContext& situation) {
    const int held = situation.self().knowledge.ticks_held;
    return held == 0 ? not_counting : to_ticks(situation.number(0)) - held;
}

bool is_in_alerted_state(const DecisionContext& situation) {
    return is_alerted(situation.mission, situation.state, situation.index);
}

bool is_fighting(const DecisionContext& situation) {
    return situation.self().senses.is_fighting();
}

bool is_staggered(const DecisionContext& situation) {
    return situation.self().stagger.ticks_left > 0;
}

bool is_chatted_to(const DecisionContext& situation) {
    return situation.self().senses.speaker != none;
}

bool misses_comrade(const DecisionContext& situation) {
    return situation.self().knowledge.sought != none;
}

bool knows_of_sabotage(const DecisionContext& situation) {
    return situation.self().knowledge.unchecked_sabotage() != none;
}

bool comrade_needs_help(const DecisionContext& situation) {
    return comrade_to_help(situation.mission, situation.state, situation.index,
                           situation.number(0)) != none;
}

bool at_decoy(const DecisionContext& situation) {
    return decoy_in_reach(situation.mission, situation.state, situation.index) != none;
}

int ticks_until_elapsed(const DecisionContext& situation) {
    return to_ticks(situation.number(0)) -
           (situation.index == none ? situation.state.tick : situation.self().mind.ticks_in_state);
}

int ticks_until_countdown_ends(const DecisionContext& situation) {
    const int end = situation.self().memory.countdowns[situation.countdown(0)];
    return end == none ? not_counting : end - situation.state.tick;
}

bool chance(const DecisionContext& situation) {
    return situation.self().mind.roll < situation.number(0);
}

}  // namespace nightjar::sim::decisions
