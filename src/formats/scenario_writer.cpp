#include "formats/scenario_writer.hpp"

#include <fmt/core.h>

#include "core/ticks.hpp"
#include "formats/event_format.hpp"
#include "formats/json_text.hpp"
#include "formats/state_format.hpp"

namespace nightjar {

std::string scenario_text(const Scenario& scenario, const std::filesystem::path& level_path,
                          const std::string& note) {
    std::string text = "{\n  \"format\": 1";
    const auto add = [&](std::string_view key, const std::string& json) {
        text += fmt::format(",\n  \"{}\": {}", key, json);
    };
    add("note", to_json(note));
    // A level's text may end with a comment.
    add("level", level_path.empty() ? scenario.level.source.text + "\n  "
                                    : to_json(level_path.generic_string()));
    if (!scenario.level_hash.empty() && !level_path.empty()) {
        add("level_hash", to_json(scenario.level_hash));
    }
    if (scenario.start) {
        std::string state;
        write_exactly(state, *scenario.start);
        add("start", state);
    }
    add("seconds", to_json(to_seconds(scenario.ticks)));
    text += ",\n  " + members_text(scenario, scenario.level);
    add("expect", list_text(scenario.expectations,
                            [](const Expectation& expectation) { return to_json(expectation); }));
    return text + "\n}\n";
}

}  // namespace nightjar
