#include "formats/keys/scenario_keys.hpp"

#include "core/ticks.hpp"
#include "formats/keys/value_formats.hpp"

namespace nightjar::formats {
namespace {

KeyRow number(std::string_view name, json::Range range, std::string_view meaning) {
    return {name, KeyKind::number, meaning, "", range};
}

KeyRow id(std::string_view name, Vocabulary vocabulary, std::string_view meaning) {
    return {name, KeyKind::id, meaning, "", {}, vocabulary};
}

KeyRow holding(std::string_view name, KeyRow objects, std::string_view meaning) {
    objects.name = name;
    objects.meaning = meaning;
    return objects;
}

void read_tick(json::Value seconds, int& tick, LoadContext& /*context*/) {
    tick = to_ticks(seconds.precise_number(json::time_range));
}

KeyRow time_span() {
    return {"between", KeyKind::arc, "[from, to] in seconds, both included.", {}, json::time_range};
}

}  // namespace

const KeyRows& scenario_keys() {
    static const KeyRows keys{
        required(format_key(strict_scenario_format)),
        schema_key(),
        required({"level", KeyKind::object, "A level, or its path relative to this file."}),
        {"pack", KeyKind::text, "The path of the level's pack, if the level does not lie in it."},
        required(
            number("seconds", json::time_range, "How long it runs, unless it is won or lost.")),
        holding("orders", {.kind = KeyKind::list, .object_name = "order"},
                "What the operatives are told, and when."),
        holding("expect", {.kind = KeyKind::list, .object_name = "expectation"},
                "What must happen, or must not."),
        holding("difficulty", as::difficulty().row, "The difficulty at the start."),
        holding("difficulty_changes", as::difficulty_changes().row,
                "Changes of difficulty during the run."),
        {"level_hash", KeyKind::text,
         "Of the level's text, in a replay. If it no longer matches, there is a warning."},
        {"start", KeyKind::object, "The state that a replay begins from. The game writes it."},
    };
    return keys;
}

ValueFormat<sim::Difficulty> as::difficulty() {
    const std::vector<BoundKey<sim::Difficulty>> keys{
        {"detection_speed", &sim::Difficulty::detection_speed,
         whole({sim::slowest_detection, sim::fastest_detection}),
         "How fast a guard's cone fills, in per cent."},
        {"damage", &sim::Difficulty::damage, whole({0, sim::most_damage}),
         "The harm that operatives take, in per cent."},
        {"pause_when_seen", &sim::Difficulty::pause_when_seen, flag(),
         "An assist: the game pauses on a sighting."},
        {"noise_warnings", &sim::Difficulty::noise_warnings, flag(),
         "An assist: it warns of who would hear."},
        {"hints", &sim::Difficulty::hints, flag(), "An assist: the level's hints are shown."},
        {"forecast", &sim::Difficulty::forecast, flag(),
         "An assist: a pause shows whether a move would be seen."},
        // Easy was the one difficulty to pause on a sighting when files did not have this key.
        {"live_forecast", &sim::Difficulty::live_forecast, flag(),
         "An assist: so does play. The default is the value of \"pause_when_seen\".",
         [](const sim::Difficulty& rest) { return rest.pause_when_seen; }},
    };
    return object("difficulty", keys);
}

ValueFormat<std::vector<DifficultyChange>> as::difficulty_changes() {
    const std::vector<BoundKey<DifficultyChange>> keys{
        {"t", &DifficultyChange::tick, number(json::time_range).required().read_by(read_tick),
         "When it changes, in seconds."},
        {"to", &DifficultyChange::difficulty, difficulty().required(),
         "The difficulty from then on."},
    };
    return list("changes", object("difficulty_change", keys), longest_list);
}

const KeyRows& order_keys() {
    static const KeyRows keys{
        {.name = "t",
         .kind = KeyKind::number,
         .meaning = "When it is given, in seconds.",
         .range = json::time_range,
         .not_with = "when"},
        {.name = "when",
         .kind = KeyKind::word,
         .meaning = "In place of \"t\": a word or an event that it waits for, once their earlier "
                    "orders are done.",
         .choices = {cue_words.begin(), cue_words.end()},
         .word_meanings = {{"ready", "Nothing more."},
                           {"unseen",
                            "A moment from which it can be carried out with nobody noticing."},
                           {"given",
                            "Their last order has been given, even if it is not yet done."}}},
        {.name = "delay",
         .kind = KeyKind::number,
         .meaning = "Seconds more to wait after that.",
         .fallback = "0",
         .range = json::time_range,
         .only_with = "when"},
        required(id("who", Vocabulary::operatives, "The id of the operative.")),
        required({"do", KeyKind::word, "What they are to do."}),
        {"queued", KeyKind::flag, "It waits until their earlier orders are done.", "false"},
    };
    return keys;
}

const KeyRows& order_parameter_keys() {
    static const KeyRows keys{
        {"to", KeyKind::point, "Where to go, or to push to: [x, y] in metres."},
        {"direction", KeyKind::point, "[dx, dy], held as a key would be. [0, 0] stops."},
        {"at", KeyKind::point, "Where to do it: [x, y] in metres."},
        id("target", Vocabulary::targets, "The id of what it is done to."),
        {"run", KeyKind::flag, "They run, and do not walk.", "false"},
        {"doors", KeyKind::flag, "They open doors if there is no other way, as on a click.",
         "false"},
    };
    return keys;
}

const KeyRows& expectation_keys() {
    static const KeyRows keys{
        {"event", KeyKind::word, "The kind of event. With none, any kind may match."},
        {.name = "t",
         .kind = KeyKind::number,
         .meaning = "It happens at exactly this time, in seconds.",
         .range = json::time_range,
         .not_with = "between"},
        time_span(),
        {"within", KeyKind::number, "How far a number or a point may be from the one given.",
         json::to_json(default_tolerance), tolerance_range},
        {"count", KeyKind::whole, "Exactly this many events match, not just at least one.", "",
         event_count_range},
    };
    return keys;
}

const KeyRows& event_field_keys() {
    static const KeyRows keys{
        id("who", Vocabulary::targets, "The id of who does it, or suffers it."),
        id("by", Vocabulary::targets, "The id of who causes it."),
        id("target", Vocabulary::targets, "The id of who or what is seen, found or acted on."),
        id("id", Vocabulary::objectives, "The id of the objective."),
        {"from", KeyKind::text, "The state or mood that it leaves."},
        {"to", KeyKind::text, "What it becomes."},
        {"state", KeyKind::text, "The state that it is in."},
        {"why", KeyKind::text, "The reason, exactly as \"nightjar run\" prints it."},
        {"because", KeyKind::text, "The part of the condition that was true."},
        {"name", KeyKind::text, "The name of the sound."},
        {"what", KeyKind::text, "What is noticed: missing, sabotage or lure."},
        {"order", KeyKind::text, "The kind of order."},
        {"circuit", KeyKind::circuit, "The name of the circuit."},
        {"text", KeyKind::text, "The whole message."},
        {"trigger", KeyKind::text, "The id of the trigger."},
        {"hash", KeyKind::text, "Of the final state. Only this release's are compared."},
        {"at", KeyKind::point, "Where: [x, y] in metres."},
        number("facing", event_number_range, "The heading in degrees: 0 is north and 90 east."),
        {"link", KeyKind::text, "What is climbed: ladder, ivy, drop or window."},
        number("storey", {0, level::top_storey}, "The floor that they are on. The ground is 0."),
        number("health", event_number_range, "The health that is left."),
        number("radius", event_number_range, "How far it reaches, in metres."),
    };
    return keys;
}

const KeyRows& never_keys() {
    static const KeyRows keys{
        required({"never", KeyKind::object, "No event may match this."}),
        time_span(),
    };
    return keys;
}

}  // namespace nightjar::formats
