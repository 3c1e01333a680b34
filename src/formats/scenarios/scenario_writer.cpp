#include "formats/scenarios/scenario_writer.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "files/encoding.hpp"
#include "formats/saves/state_format.hpp"
#include "formats/scenarios/event_format.hpp"
#include "json/text.hpp"

namespace nightjar::formats {

std::string scenario_text(const Scenario& scenario, const std::filesystem::path& level_path,
                          const std::string& note) {
    std::string text = "{\n  \"format\": 1";
    const auto add = [&](std::string_view key, const std::string& json) {
        text += fmt::format(",\n  \"{}\": {}", key, json);
    };
    add("note", json::to_json(note));
    // JSON holds only UTF-8, and the reader takes a backslash for a slash.
    const std::string path = level_path.generic_string();
    const bool names_level = !path.empty() && files::decode_text(path).text == path &&
                             path.find('\\') == std::string::npos;
    // A level's text may end with a comment.
    add("level", names_level ? json::to_json(path) : scenario.level.source.text + "\n  ");
    if (!scenario.level_hash.empty() && names_level) {
        add("level_hash", json::to_json(scenario.level_hash));
    }
    if (scenario.start) {
        std::string state;
        write_exactly(state, *scenario.start);
        add("start", state);
    }
    add("seconds", json::to_json(to_seconds(scenario.ticks)));
    text += ",\n  " + script_keys_text(scenario, scenario.level);
    add("expect", list_text(scenario.expectations,
                            [](const Expectation& expectation) { return to_json(expectation); }));
    return text + "\n}\n";
}

}  // namespace nightjar::formats
