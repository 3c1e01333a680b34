#include "formats/scenario_writer.hpp"

#include <fmt/core.h>

#include "core/ticks.hpp"
#include "formats/difficulty_format.hpp"
#include "formats/event_format.hpp"
#include "formats/json_text.hpp"
#include "formats/order_format.hpp"

namespace nightjar {
namespace {

/// One item on each line.
template <class List, class Write>
std::string list_text(const List& items, Write write) {
    std::string text;
    for (const auto& item : items) {
        text += (text.empty() ? "\n    " : ",\n    ") + write(item);
    }
    return text.empty() ? "[]" : "[" + text + "\n  ]";
}

}  // namespace

std::string scenario_text(const Scenario& scenario, const std::filesystem::path& level_path,
                          const std::string& note) {
    std::string text = "{\n  \"format\": 1";
    const auto add = [&](std::string_view key, const std::string& json) {
        text += fmt::format(",\n  \"{}\": {}", key, json);
    };
    add("note", to_json(note));
    add("level",
        level_path.empty() ? scenario.level.source.text : to_json(level_path.generic_string()));
    if (scenario.difficulty != Difficulty{}) {
        add("difficulty", to_json(scenario.difficulty));
    }
    add("seconds", to_json(to_seconds(scenario.ticks)));
    add("orders", list_text(scenario.orders, [&](const TimedOrder& timed) {
            return to_json(timed, scenario.level);
        }));
    add("expect", list_text(scenario.expectations,
                            [](const Expectation& expectation) { return to_json(expectation); }));
    return text + "\n}\n";
}

}  // namespace nightjar
