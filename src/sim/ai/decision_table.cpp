#include <algorithm>
#include <limits>

#include "core/ticks.hpp"
#include "sim/ai/catalogue.hpp"
#include "sim/eyesight.hpp"

namespace nightjar {
namespace {

bool sees_operative(const Situation& situation) {
    return !situation.self().senses.seen.empty();
}

bool glimpses(const Situation& situation) {
    const Enemy& self = situation.self();
    return self.senses.glimpsed != none && self.knowledge.awareness >= situation.number(0);
}

bool operative_within(const Situation& situation) {
    const Cone all_round{situation.self().at, 0, full_turn, situation.number(0)};
    return std::ranges::any_of(situation.state.operatives, [&](const Operative& operative) {
        return operative.alive() && sees(situation.mission.open_above, all_round, operative.at);
    });
}

bool hears(const Situation& situation) {
    return situation.self().senses.heard;
}

bool is_called(const Situation& situation) {
    return situation.self().senses.called;
}

bool hurt(const Situation& situation) {
    return situation.self().senses.hurt;
}

bool health_below(const Situation& situation) {
    return situation.self().health < situation.number(0);
}

bool lost_target(const Situation& situation) {
    return !situation.self().senses.target_in_reach;
}

int ticks_until_given_up(const Situation& situation) {
    const int unseen = situation.self().knowledge.ticks_unseen;
    return unseen == 0 ? not_counting : to_ticks(situation.number(0)) - unseen;
}

bool target_within(const Situation& situation) {
    const Enemy& self = situation.self();
    return self.knowledge.target != none &&
           distance(self.at, self.knowledge.target_at) <= situation.number(0);
}

bool beyond_leash(const Situation& situation) {
    const Enemy& self = situation.self();
    return std::max(distance(self.memory.anchor, self.knowledge.clue),
                    distance(self.memory.anchor, self.at)) > situation.number(0);
}

bool arrived(const Situation& situation) {
    return situation.has_rested_at(situation.self().journey.goal, situation.number(0));
}

int ticks_until_elapsed(const Situation& situation) {
    return to_ticks(situation.number(0)) - situation.self().mind.ticks_in_state;
}

int ticks_until_countdown_ends(const Situation& situation) {
    const int end = situation.self().memory.countdowns[situation.countdown(0)];
    return end == none ? not_counting : end - situation.state.tick;
}

template <auto TicksLeft>
bool has_run_out(const Situation& situation) {
    return TicksLeft(situation) <= 0;
}

bool chance(const Situation& situation) {
    return situation.self().mind.roll < situation.number(0);
}

}  // namespace

std::span<const DecisionRow> decision_table() {
    using enum Parameter::Kind;
    static const std::vector<DecisionRow> table{
        {"sees_operative",
         "It has noticed an operative in its cone, beam, circle or spotlight.",
         {},
         sees_operative},
        {"glimpses",
         "An operative is in its cone, which has filled at least this far, from 0 to 1.",
         {{"fill", number, "0.3"}},
         glimpses},
        {"operative_within",
         "An operative is this near, in any direction, and not behind a wall. Nothing is drawn for "
         "it, so keep it short.",
         {{"metres"}},
         operative_within},
        {"hears", "It hears a noise, or is touched, in this tick.", {}, hears},
        {"is_called", "A shout or an alarm reaches it in this tick.", {}, is_called},
        {"hurt", "It has just been hit.", {}, hurt},
        {"health_below", "Its health is under this.", {{"health"}}, health_below},
        {"lost_target",
         "The target is dead, hidden, behind a wall or out of range. Being to one side of the cone "
         "does not count.",
         {},
         lost_target},
        {"unseen_for",
         "It has had no sight or word of the target for this long.",
         {{"seconds"}},
         has_run_out<ticks_until_given_up>,
         ticks_until_given_up},
        {"target_within", "The target was this near when last known.", {{"metres"}}, target_within},
        {"beyond_leash",
         "It or the clue is this far from where it left off patrolling or wandering.",
         {{"metres", number, "leash"}},
         beyond_leash},
        {"arrived",
         "It got as near as it can to where it was going, at least this long ago.",
         {{"seconds", number, "0"}},
         arrived},
        {"elapsed",
         "It has been in this state for this long.",
         {{"seconds"}},
         has_run_out<ticks_until_elapsed>,
         ticks_until_elapsed},
        {"countdown_done",
         "The countdown was started and has run out.",
         {{"name", countdown}},
         has_run_out<ticks_until_countdown_ends>,
         ticks_until_countdown_ends},
        {"chance",
         "True for this share of its visits to the state, from 0 to 1, by the level's `seed`.",
         {{"share"}},
         chance},
    };
    return table;
}

}  // namespace nightjar
