#include "core/ticks.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar::sim {
namespace actions {

// looking.cpp
void sweep(const ActionContext& agent);
void look_around(const ActionContext& agent);
void face_clue(const ActionContext& agent);
void face_speaker(const ActionContext& agent);
void watch_birds(const ActionContext& agent);

// fighting.cpp
void track(const ActionContext& agent);
void fire(const ActionContext& agent);
void fire_when_aimed(const ActionContext& agent);
void shoot(const ActionContext& agent);
void step_aside(const ActionContext& agent);
void chase(const ActionContext& agent);
void flee(const ActionContext& agent);

// reporting.cpp
void go_to_ally(const ActionContext& agent);
void go_to_guard(const ActionContext& agent);
void go_to_alarm(const ActionContext& agent);

// helping.cpp
void go_to_comrade(const ActionContext& agent);
void go_to_missing(const ActionContext& agent);
void go_to_sabotage(const ActionContext& agent);

// routine.cpp
void patrol(const ActionContext& agent);
void wander(const ActionContext& agent);
void roam(const ActionContext& agent);
void go_to_place(const ActionContext& agent);
void work(const ActionContext& agent);
void go_back(const ActionContext& agent);

// searching.cpp
void investigate(const ActionContext& agent);
void search(const ActionContext& agent);
void search_bushes(const ActionContext& agent);

}  // namespace actions

// story/trigger_actions.cpp
namespace trigger_actions {

void say(const TriggerContext& trigger);
void spawn(const TriggerContext& trigger);
void set_route(const TriggerContext& trigger);
void set(const TriggerContext& trigger);
void unlock(const TriggerContext& trigger);
void raise_alarm(const TriggerContext& trigger);
void play_sound(const TriggerContext& trigger);
void look_at(const TriggerContext& trigger);
void checkpoint(const TriggerContext& trigger);
void win(const TriggerContext& trigger);
void lose(const TriggerContext& trigger);

}  // namespace trigger_actions

namespace {

void shout(const ActionContext& agent) {
    agent.intent.call_radius = agent.number(0);
}

void scream(const ActionContext& agent) {
    agent.intent.scream_radius = agent.number(0);
}

template <bool Intent::* Chore>
void ask_for(const ActionContext& agent) {
    agent.intent.*Chore = true;
}

void raise_alarm(const ActionContext& agent) {
    agent.intent.alarm = true;
    agent.play_sound(agent.word(0));
}

void play_sound(const ActionContext& agent) {
    agent.play_sound(agent.word(0));
}

void start_countdown(const ActionContext& agent) {
    agent.memory.countdowns[agent.countdown(0)] = agent.state.tick + to_ticks(agent.number(1));
}

ActionRow for_triggers(std::string_view name, std::string_view meaning,
                       std::vector<Parameter> parameters, void (*run)(const TriggerContext&)) {
    return {name, meaning, std::move(parameters), nullptr, true, run};
}

}  // namespace

std::span<const ActionRow> action_table() {
    using enum Parameter::Kind;
    using enum Parameter::Need;
    constexpr bool one_off = true;
    constexpr bool triggers_only = true;
    constexpr Parameter speed{"speed", number, "speed"};
    constexpr Parameter chase_speed{"speed", number, "chase_speed"};
    constexpr Parameter pause{"pause", number, "pause"};
    constexpr Parameter shot{"sound", sound, "shot"};
    static const std::vector<ActionRow> table{
        {"sweep",
         "Turns clockwise all round, or back and forth over the enemy's `arc`.",
         {},
         actions::sweep},
        {"look_around",
         "Looks to the right and left of the way that it faced when it stopped.",
         {{"degrees", number, "70"}},
         actions::look_around},
        {"face_clue", "Turns towards the clue.", {}, actions::face_clue},
        {"face_speaker", "Turns towards whoever is chatting to it.", {}, actions::face_speaker},
        {"watch_birds",
         "Turns to follow the flock that it last saw rise.",
         {},
         actions::watch_birds},
        {"track",
         "Turns the short way towards the target, and holds it even outside the cone.",
         {},
         actions::track},
        {"fire",
         "Fires along the barrel every `fire_interval`, counted from entering the state.",
         {shot},
         actions::fire},
        {"fire_when_aimed",
         "The same, but only at a target that is in the clear, straight ahead and this near.",
         {shot, {"within", number, "1000"}},
         actions::fire_when_aimed},
        {"shoot",
         "Fires as soon as it is aimed and has been in the state for `after` seconds, and then "
         "every `fire_interval`. It holds fire while `step_aside` has a move to make.",
         {shot, {"after", number, "0"}},
         actions::shoot},
        {"step_aside",
         "Moves to one side while a comrade or a barrel is between it and the target, if a few "
         "steps would clear the line.",
         {chase_speed},
         actions::step_aside},
        {"patrol",
         "Follows its `leader`, or walks its `route`, or else keeps its post.",
         {speed, pause},
         actions::patrol},
        {"wander",
         "Goes between seeded random places within `radius` of its start.",
         {speed, pause},
         actions::wander},
        {"roam",
         "Patrols if it has a `route` or a `leader`, and otherwise wanders.",
         {speed, pause},
         actions::roam},
        {"go_to",
         "Goes to one of the level's `places`, and stays there.",
         {{"place", place}, speed},
         actions::go_to_place},
        {"chase",
         "Goes to where it last knew the target to be, and stops this far from one in the clear. "
         "It never leaves a clear shot to go round something.",
         {{"stop", number, "0"}, chase_speed},
         actions::chase},
        {"flee", "Runs from the clue.", {chase_speed}, actions::flee},
        {"go_to_ally",
         "Goes to the nearest other enemy, as if for help.",
         {chase_speed},
         actions::go_to_ally},
        {"go_to_guard",
         "Goes to the nearest other enemy who is armed and on foot.",
         {chase_speed},
         actions::go_to_guard},
        {"go_to_comrade",
         "Goes to the nearest comrade that it knows to be knocked out, tied or trapped.",
         {chase_speed},
         actions::go_to_comrade},
        {"go_to_missing",
         "Goes to where the comrade that it misses left off, which then becomes its clue.",
         {speed},
         actions::go_to_missing},
        {"go_to_sabotage",
         "Goes to the stopped power or cut fence that it has noticed.",
         {speed},
         actions::go_to_sabotage},
        {"work", "Looks busy whenever it stands still.", {}, actions::work},
        {"go_to_alarm",
         "Goes to the post of the nearest silent alarm whose zone it is in.",
         {chase_speed},
         actions::go_to_alarm},
        {"return",
         "Goes back to where it left off patrolling or wandering.",
         {speed},
         actions::go_back},
        {"investigate", "Goes to the clue, and looks around there.", {speed}, actions::investigate},
        {"search",
         "Hurries to the clue, then tries the hiding places within `radius` of it.",
         {{"radius", number, "6"}, speed},
         actions::search},
        {"search_bushes",
         "The same, but first it prods each bush there, which finds anyone within 1.8 m. If the "
         "clue is beyond its `leash`, it searches round its own post, unless it is a reserve.",
         {{"radius", number, "6"}, speed},
         actions::search_bushes},
        {"free_comrade",
         "Wakes, unties or frees a comrade who is within reach.",
         {},
         ask_for<&Intent::frees>,
         one_off},
        {"restore",
         "Is done with the sabotage that it noticed, and turns on a source that is within reach.",
         {},
         ask_for<&Intent::restores>,
         one_off},
        {"stop_decoy",
         "Switches off a decoy that is within reach, and takes it if that has been done before.",
         {},
         ask_for<&Intent::stops_decoy>,
         one_off},
        {"scream",
         "Makes a danger noise, which draws those within `radius` to its clue.",
         {{"radius", number, "10"}},
         scream,
         one_off},
        {"shout",
         "Tells enemies within `radius` of its clue and target. Walls halve the distance.",
         {{"radius", number, "14"}},
         shout,
         one_off},
        {"raise_alarm",
         "Sets off the alarms whose zone it is in. In a level with no alarms, it tells everyone. A "
         "trigger sets off `target`, or the alarms whose zone holds `at`, or else all of them. It "
         "calls enemies to `at`, or else to the alarm, or with no alarms to the first operative.",
         {{"sound", sound, "alarm"},
          {"target", alarm, "", optional, triggers_only},
          {"at", spot, "", optional, triggers_only}},
         raise_alarm,
         one_off,
         trigger_actions::raise_alarm},
        {"play_sound",
         "Plays a sound at the enemy, for the player's ears only. A trigger plays it at `at`, or "
         "else everywhere.",
         {{"name", sound}, {"at", spot, "", optional, triggers_only}},
         play_sound,
         one_off,
         trigger_actions::play_sound},
        {"start_countdown",
         "Starts or restarts a timer of your naming, which runs on through changes of state.",
         {{"name", countdown}, {"seconds"}},
         start_countdown,
         one_off},
        for_triggers("say",
                     "Shows a message, with the name and portrait of `who`. An enemy who is dead "
                     "or down says nothing.",
                     {{"text", text}, {"who", person, "", optional}}, trigger_actions::say),
        for_triggers("spawn",
                     "Brings `absent` enemies onto the map, each as soon as there is room. A "
                     "leader brings its absent followers.",
                     {{"target", absent_enemies}}, trigger_actions::spawn),
        for_triggers(
            "set_route",
            "Gives enemies a route in place of their own. An empty one sends them back to their "
            "posts.",
            {{"target", mobile_enemies}, {"route", route}, {"route_mode", route_mode, "loop"}},
            trigger_actions::set_route),
        for_triggers("set",
                     "Opens or shuts doors, and turns switches, generators, lamps, alarms and "
                     "circuits on or off.",
                     {{"target", switches}, {"on", flag}}, trigger_actions::set),
        for_triggers("unlock", "Lets the squad open locked doors.", {{"target", locked_doors}},
                     trigger_actions::unlock),
        for_triggers("look_at",
                     "Shows a point, a place or an id for a while, unless the player is panning or "
                     "steering.",
                     {{"at", spot, "", alternative},
                      {"target", spot, "", alternative},
                      {"seconds", number, "3"}},
                     trigger_actions::look_at),
        for_triggers("checkpoint", "Saves at the next safe moment.", {},
                     trigger_actions::checkpoint),
        for_triggers("win", "Wins the mission, whatever objectives are left.", {},
                     trigger_actions::win),
        for_triggers("lose", "Loses the mission. The debrief gives `text` as the reason.",
                     {{"text", text, "", optional}}, trigger_actions::lose),
    };
    return table;
}

}  // namespace nightjar::sim
