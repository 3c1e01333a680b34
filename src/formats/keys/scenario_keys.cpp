#include "formats/keys/scenario_keys.hpp"

#include "formats/keys/row_makers.hpp"
#include "sim/difficulty.hpp"

namespace nightjar {
namespace {

constexpr Range event_number_range{-1e6, 1e6};
constexpr Range tolerance_range{0, 1e6};
constexpr Range event_count_range{0, 1e9};

KeyRow time_span() {
    return {"between", KeyKind::arc, "[from, to] in seconds, both included.", {}, time_range};
}

}  // namespace

const KeyRows& scenario_keys() {
    using namespace rows;
    static const KeyRows keys{
        required(format_version()),
        schema_path(),
        required({"level", KeyKind::object, "A level, or its path relative to this file."}),
        required(number("seconds", time_range, "How long it runs, unless it is won or lost.")),
        holding("orders", KeyKind::list, order_keys(), "What the operatives are told, and when."),
        holding("expect", KeyKind::list, expectation_keys(), "What must happen, or must not."),
        holding("difficulty", KeyKind::object, difficulty_keys(), "The difficulty at the start."),
        holding("difficulty_changes", KeyKind::list, difficulty_change_keys(),
                "Changes of difficulty during the run."),
        {"level_hash", KeyKind::text,
         "Of the level's text, in a replay. If it no longer matches, there is a warning."},
        {"start", KeyKind::object, "The state that a replay begins from. The game writes it."},
    };
    return keys;
}

const KeyRows& difficulty_keys() {
    using namespace rows;
    static const KeyRows keys{
        whole("detection_speed", {slowest_detection, fastest_detection},
              "How fast a guard's cone fills, in per cent.", "100"),
        whole("damage", {0, most_damage}, "The harm that operatives take, in per cent.", "100"),
        {"pause_when_seen", KeyKind::flag, "An assist: the game pauses on a sighting.", "false"},
        {"noise_warnings", KeyKind::flag, "An assist: it warns of who would hear.", "true"},
        {"hints", KeyKind::flag, "An assist: the level's hints are shown.", "true"},
        {"forecast", KeyKind::flag, "An assist: it shows whether a move would be seen.", "true"},
    };
    return keys;
}

const KeyRows& difficulty_change_keys() {
    using namespace rows;
    static const KeyRows keys{
        required(number("t", time_range, "When it changes, in seconds.")),
        required(holding("to", KeyKind::object, difficulty_keys(), "The difficulty from then on.")),
    };
    return keys;
}

const KeyRows& order_keys() {
    using namespace rows;
    static const KeyRows keys{
        required(number("t", time_range, "When it is given, in seconds.")),
        required(id("who", Vocabulary::operatives, "The id of the operative.")),
        required({"do", KeyKind::word, "What they are to do."}),
        {"queued", KeyKind::flag, "It waits until their earlier orders are done.", "false"},
    };
    return keys;
}

const KeyRows& order_parameter_keys() {
    using namespace rows;
    static const KeyRows keys{
        {"to", KeyKind::point, "Where to go: [x, y] in metres."},
        {"direction", KeyKind::point, "[dx, dy], held as a key would be. [0, 0] stops."},
        {"at", KeyKind::point, "Where to do it: [x, y] in metres."},
        id("target", Vocabulary::targets, "The id of what it is done to."),
        {"run", KeyKind::flag, "They run, and do not walk.", "false"},
    };
    return keys;
}

const KeyRows& expectation_keys() {
    using namespace rows;
    static const KeyRows keys{
        {"event", KeyKind::word, "The kind of event. With none, any kind may match."},
        number("t", time_range, "It happens at exactly this time, in seconds."),
        time_span(),
        number("within", tolerance_range, "How far a number or a point may be from the one given.",
               "0.05"),
        whole("count", event_count_range, "Exactly this many events match, not just at least one."),
    };
    return keys;
}

const KeyRows& event_field_keys() {
    using namespace rows;
    static const KeyRows keys{
        id("who", Vocabulary::targets, "The id of who does it, or suffers it."),
        id("by", Vocabulary::targets, "The id of who causes it."),
        id("target", Vocabulary::targets, "The id of who or what is seen, found or acted on."),
        id("id", Vocabulary::objectives, "The id of the objective."),
        {"from", KeyKind::text, "The state or mood that it leaves."},
        {"to", KeyKind::text, "What it becomes."},
        {"state", KeyKind::text, "The state that it is in."},
        {"why", KeyKind::text, "The reason, exactly as \"nightjar run\" prints it."},
        {"name", KeyKind::text, "The name of the sound."},
        {"order", KeyKind::text, "The kind of order."},
        {"circuit", KeyKind::circuit, "The name of the circuit."},
        {"text", KeyKind::text, "The whole message."},
        {"hash", KeyKind::text, "Of the final state. Only this release's are compared."},
        {"at", KeyKind::point, "Where: [x, y] in metres."},
        number("facing", event_number_range, "The heading in degrees: 0 is north and 90 east."),
        number("health", event_number_range, "The health that is left."),
        number("radius", event_number_range, "How far it reaches, in metres."),
    };
    return keys;
}

const KeyRows& never_keys() {
    using namespace rows;
    static const KeyRows keys{
        required(holding("never", KeyKind::object, expectation_keys(), "No event may match this.")),
        time_span(),
    };
    return keys;
}

}  // namespace nightjar
