#include "sim/ai/catalogue.hpp"

namespace nightjar::sim {
namespace decisions {

// enemy_decisions.cpp
bool sees_operative(const DecisionContext& situation);
bool glimpses(const DecisionContext& situation);
bool operative_within(const DecisionContext& situation);
bool alarm_within(const DecisionContext& situation);
bool health_below(const DecisionContext& situation);
bool lost_target(const DecisionContext& situation);
int ticks_until_given_up(const DecisionContext& situation);
bool target_within(const DecisionContext& situation);
bool beyond_leash(const DecisionContext& situation);
bool long_way_round(const DecisionContext& situation);
int ticks_until_rested(const DecisionContext& situation);
int ticks_until_held(const DecisionContext& situation);
bool is_in_alerted_state(const DecisionContext& situation);
bool is_fighting(const DecisionContext& situation);
bool is_staggered(const DecisionContext& situation);
bool is_chatted_to(const DecisionContext& situation);
bool misses_comrade(const DecisionContext& situation);
bool knows_of_sabotage(const DecisionContext& situation);
bool comrade_needs_help(const DecisionContext& situation);
bool at_decoy(const DecisionContext& situation);
int ticks_until_elapsed(const DecisionContext& situation);
int ticks_until_countdown_ends(const DecisionContext& situation);
bool chance(const DecisionContext& situation);

// reporting.cpp
bool guard_within(const DecisionContext& situation);
bool alarm_is_sought(const DecisionContext& situation);
bool is_alarm_runner(const DecisionContext& situation);

// level_decisions.cpp
bool objective_done(const DecisionContext& situation);
bool in_area(const DecisionContext& situation);
bool down(const DecisionContext& situation);
bool gone(const DecisionContext& situation);
bool alarm_rings(const DecisionContext& situation);
bool seen(const DecisionContext& situation);
bool fired(const DecisionContext& situation);
bool overheard(const DecisionContext& situation);

}  // namespace decisions

namespace {

template <bool Senses::* Sense>
bool senses(const DecisionContext& situation) {
    return situation.self().senses.*Sense;
}

template <auto TicksLeft>
bool has_run_out(const DecisionContext& situation) {
    return TicksLeft(situation) <= 0;
}

}  // namespace

std::span<const DecisionRow> decision_table() {
    using enum Parameter::Kind;
    using enum Parameter::Need;
    constexpr bool triggers_too = true;
    static const std::vector<DecisionRow> table{
        {"sees_operative",
         "It has noticed an operative in its cone, beam, circle or spotlight.",
         {},
         decisions::sees_operative},
        {"glimpses",
         "An operative is in its cone, which has filled at least this far, from 0 to 1.",
         {{"fill", number, "0.3"}},
         decisions::glimpses},
        {"operative_within",
         "An operative is this near, in any direction, and not behind a wall. Nothing is drawn for "
         "it, so keep it short.",
         {{"metres"}},
         decisions::operative_within},
        {"hears", "It hears a noise, or is touched, in this tick.", {}, senses<&Senses::heard>},
        {"hears_danger",
         "That noise is gunfire, a blast or a scream.",
         {},
         senses<&Senses::heard_danger>},
        {"is_called", "A shout or an alarm reaches it in this tick.", {}, senses<&Senses::called>},
        {"finds_body",
         "It sees a comrade dead, down or trapped, and did not know. Needs `finds_clues`.",
         {},
         senses<&Senses::sees_body>},
        {"finds_accident",
         "It sees a comrade who died in an accident, and did not know. That is not `finds_body`.",
         {},
         senses<&Senses::finds_accident>},
        {"sees_takedown",
         "It `finds_body` by seeing him fall. Needs `sees_takedowns`.",
         {},
         senses<&Senses::sees_takedown>},
        {"comrade_needs_help",
         "It knows of a comrade who is down or trapped, this near in a straight walk.",
         {{"metres", number, "range"}},
         decisions::comrade_needs_help},
        {"misses_comrade",
         "It misses its partner, leader or follower, and has yet to `go_to_missing`. Needs "
         "`miss_time`.",
         {},
         decisions::misses_comrade},
        {"knows_of_sabotage",
         "It has noticed stopped power or a cut fence, and has yet to `restore`. Needs "
         "`sabotage_hearing`.",
         {},
         decisions::knows_of_sabotage},
        {"sees_through_lure",
         "It has just heard one stone too many. The clue is where that was thrown from. Needs "
         "`stone_limit`.",
         {},
         senses<&Senses::sees_through_lure>},
        {"at_decoy", "A decoy that has played is within its reach.", {}, decisions::at_decoy},
        {"finds_trail",
         "It smells a trail fresher than any it has found. The clue is a step along it. Needs "
         "`trail_time`.",
         {},
         senses<&Senses::finds_trail>},
        {"is_chatted_to",
         "Someone in uniform is chatting to it. Needs `chats`.",
         {},
         decisions::is_chatted_to},
        {"wakes", "It has just come round, or been freed.", {}, senses<&Senses::woke>},
        {"finds_footprints",
         "It sees a footprint fresher than any it has seen. Needs `finds_clues`.",
         {},
         senses<&Senses::sees_footprints>},
        {"birds_rise",
         "A flock is flushed nearby in this tick. Unless it is deaf, it `hears` that too.",
         {},
         senses<&Senses::sees_birds_rise>},
        {"blinded", "It flies, and a flock is in the air under it.", {}, senses<&Senses::blinded>},
        {"alarm_rings",
         "This alarm is ringing. With none named, any is, and in a brain the enemy must be in its "
         "zone.",
         {{"alarm", alarm, "", optional}},
         decisions::alarm_rings,
         nullptr,
         triggers_too},
        {"alarm_within",
         "It is in the zone of a silent alarm that works, whose post is this near.",
         {{"metres", number, "1000"}},
         decisions::alarm_within},
        {"alarm_is_sought",
         "Another enemy is on the way to the nearest such alarm.",
         {},
         decisions::alarm_is_sought},
        {"is_alarm_runner",
         "Of those who have just heard danger, learnt of a body or woken, and are not fighting, it "
         "is nearest to a silent alarm that nobody seeks. Needs `runs_for_alarm`.",
         {},
         decisions::is_alarm_runner},
        {"guard_within",
         "Another enemy who is armed and on foot is this near.",
         {{"metres"}},
         decisions::guard_within},
        {"hurt", "It has just been hit.", {}, senses<&Senses::hurt>},
        {"is_threatened",
         "It has just been attacked or shot at, by its new target. Needs `reacts_to_threats`.",
         {},
         senses<&Senses::threatened>},
        {"is_staggered",
         "One attack has landed, and a second would fell it. Needs `stagger_time`.",
         {},
         decisions::is_staggered},
        {"is_fighting",
         "It sees its target, is locked on to it, or `is_threatened`.",
         {},
         decisions::is_fighting},
        {"held_for",
         "It saw its target this long ago, and has seen it or been locked on ever since.",
         {{"seconds"}},
         has_run_out<decisions::ticks_until_held>,
         decisions::ticks_until_held},
        {"is_alerted", "Its state is marked `alerted`.", {}, decisions::is_in_alerted_state},
        {"health_below", "Its health is under this.", {{"health"}}, decisions::health_below},
        {"lost_target",
         "The target is dead, hidden, behind a wall or out of range. Being to one side of the cone "
         "does not count, and a flyer has no range for this.",
         {},
         decisions::lost_target},
        {"unseen_for",
         "It has had no sight or word of the target for this long.",
         {{"seconds"}},
         has_run_out<decisions::ticks_until_given_up>,
         decisions::ticks_until_given_up},
        {"target_within",
         "The target was this near when last known.",
         {{"metres"}},
         decisions::target_within},
        {"beyond_leash",
         "It or the clue is this far from where it left off patrolling or wandering.",
         {{"metres", number, "leash"}},
         decisions::beyond_leash},
        {"long_way_round",
         "It has set off for the clue, and has further than this to go.",
         {{"metres", number, "leash"}},
         decisions::long_way_round},
        {"arrived",
         "It got as near as it can to where it was going, at least this long ago.",
         {{"seconds", number, "0"}},
         has_run_out<decisions::ticks_until_rested>,
         decisions::ticks_until_rested},
        {"elapsed",
         "It has been in this state for this long. In a trigger, the mission has run this long.",
         {{"seconds"}},
         has_run_out<decisions::ticks_until_elapsed>,
         decisions::ticks_until_elapsed,
         triggers_too},
        {"countdown_done",
         "The countdown was started and has run out.",
         {{"name", countdown}},
         has_run_out<decisions::ticks_until_countdown_ends>,
         decisions::ticks_until_countdown_ends},
        {"chance",
         "True for this share of its visits to the state, from 0 to 1, by the level's `seed`.",
         {{"share"}},
         decisions::chance},
        {"objective_done",
         "This objective is done.",
         {{"objective", objective}},
         decisions::objective_done,
         nullptr,
         triggers_too},
        {"in_area",
         "`who` is in the place, or in a shape that is given instead. It is an operative, an enemy "
         "or a thing that can move; by default, any operative who is not a captive.",
         {{"place", area}, {"who", mover, "", optional}},
         decisions::in_area,
         nullptr,
         triggers_too},
        {"gone",
         "This enemy is dead or tied up, or this thing is destroyed or taken.",
         {{"target", removable}},
         decisions::gone,
         nullptr,
         triggers_too},
        {"down",
         "Some enemy is dead, wrecked, knocked out or tied up. `who` narrows that to one.",
         {{"who", enemy, "", optional}},
         decisions::down,
         nullptr,
         triggers_too},
        {"seen",
         "Some enemy sees an operative now. `who` narrows that to one operative, or to one enemy.",
         {{"who", person, "", optional}},
         decisions::seen,
         nullptr,
         triggers_too},
        {"fired",
         "This trigger has fired, at any time so far.",
         {{"trigger", trigger}},
         decisions::fired,
         nullptr,
         triggers_too},
        {"overheard",
         "This enemy is calm, and an operative who is not a captive is within `metres` of it.",
         {{"who", enemy}, {"metres", number, "10"}},
         decisions::overheard,
         nullptr,
         triggers_too},
    };
    return table;
}

}  // namespace nightjar::sim
