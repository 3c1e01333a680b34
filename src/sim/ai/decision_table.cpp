#include <algorithm>
#include <limits>

#include "core/ticks.hpp"
#include "sim/ai/catalogue.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/things/alarm.hpp"

namespace nightjar::sim {
namespace {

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
            sees(situation.geometry().open_above(), all_round,
                 situation.state.operatives[index].at)) {
            return true;
        }
    }
    return false;
}

bool finds_body(const DecisionContext& situation) {
    return situation.self().senses.sees_body;
}

bool finds_footprints(const DecisionContext& situation) {
    return situation.self().senses.sees_footprints;
}

bool birds_rise(const DecisionContext& situation) {
    return situation.self().senses.sees_birds_rise;
}

bool blinded(const DecisionContext& situation) {
    return situation.self().senses.blinded;
}

bool alarm_rings(const DecisionContext& situation) {
    return is_alarm_ringing_at(situation.mission, situation.state, situation.self().at);
}

bool alarm_within(const DecisionContext& situation) {
    const Vec2 at = situation.self().at;
    const int alarm = alarm_to_raise(situation.mission, situation.state, at);
    return alarm != none &&
           distance(at, situation.mission.level.things[alarm].at) <= situation.number(0);
}

bool hears(const DecisionContext& situation) {
    return situation.self().senses.heard;
}

bool is_called(const DecisionContext& situation) {
    return situation.self().senses.called;
}

bool hurt(const DecisionContext& situation) {
    return situation.self().senses.hurt;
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

bool arrived(const DecisionContext& situation) {
    return situation.has_rested_at(situation.self().journey.goal, situation.number(0));
}

int ticks_until_elapsed(const DecisionContext& situation) {
    return to_ticks(situation.number(0)) - situation.self().mind.ticks_in_state;
}

int ticks_until_countdown_ends(const DecisionContext& situation) {
    const int end = situation.self().memory.countdowns[situation.countdown(0)];
    return end == none ? not_counting : end - situation.state.tick;
}

template <auto TicksLeft>
bool has_run_out(const DecisionContext& situation) {
    return TicksLeft(situation) <= 0;
}

bool chance(const DecisionContext& situation) {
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
        {"finds_body",
         "It sees a body that it did not know of. Needs `finds_clues`.",
         {},
         finds_body},
        {"finds_footprints",
         "It sees a footprint fresher than any it has seen. Needs `finds_clues`.",
         {},
         finds_footprints},
        {"birds_rise",
         "A flock is flushed nearby in this tick. Unless it is deaf, it `hears` that too.",
         {},
         birds_rise},
        {"blinded", "It flies, and a flock is in the air under it.", {}, blinded},
        {"alarm_rings", "It is in the zone of an alarm that is ringing.", {}, alarm_rings},
        {"alarm_within",
         "It is in the zone of a silent alarm that works, whose post is this near.",
         {{"metres", number, "1000"}},
         alarm_within},
        {"hurt", "It has just been hit.", {}, hurt},
        {"health_below", "Its health is under this.", {{"health"}}, health_below},
        {"lost_target",
         "The target is dead, hidden, behind a wall or out of range. Being to one side of the cone "
         "does not count, and a flyer has no range for this.",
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

}  // namespace nightjar::sim
