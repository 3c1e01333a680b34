#include "formats/scenarios/scenario_writer.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "files/encoding.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/keys/scenario_keys.hpp"
#include "formats/saves/state_format.hpp"
#include "formats/scenarios/event_format.hpp"
#include "formats/scenarios/order_format.hpp"
#include "json/text.hpp"

namespace nightjar::formats {
namespace {

/// JSON holds only UTF-8, and the reader takes a backslash for a slash.
bool can_be_spelt(const std::filesystem::path& file) {
    const std::string path = file.generic_string();
    return !path.empty() && files::decode_text(path).text == path &&
           path.find('\\') == std::string::npos;
}

}  // namespace

std::filesystem::path path_from(const std::filesystem::path& scenario_file,
                                const std::filesystem::path& level_file) {
    const std::filesystem::path whole = files::full_name_of(level_file);
    // There is no knowing in which folder a stream will end up.
    return files::is_stream(scenario_file) ? whole
                                           : whole.lexically_relative(files::full_name_of(
                                                 absolute(scenario_file).parent_path()));
}

std::string level_value_text(const level::Level& level, const std::filesystem::path& level_path) {
    // A level's text may end with a comment.
    return can_be_spelt(level_path) ? json::to_json(level_path.generic_string())
                                    : level.source.text + "\n  ";
}

std::string scenario_text(const Scenario& scenario, const std::filesystem::path& level_path,
                          const std::string& note) {
    std::string text =
        fmt::format("{{\n  \"format\": {}", scenario.is_strict ? strict_scenario_format : 1);
    const auto add = [&](std::string_view key, const std::string& json) {
        text += fmt::format(",\n  \"{}\": {}", key, json);
    };
    add("note", json::to_json(note));
    // A relative path finds the pack by itself, and must go on doing so if both are moved.
    if (const auto& pack = scenario.level.source.pack;
        pack && (level_path.is_absolute() || !can_be_spelt(level_path))) {
        const std::filesystem::path path = pack->is_missing() ? std::filesystem::path(pack->name)
                                                              : files::full_name_of(pack->path);
        add("pack", json::to_json(files::decode_text(path.generic_string()).text));
    }
    add("level", level_value_text(scenario.level, level_path));
    if (!scenario.level_hash.empty() && can_be_spelt(level_path)) {
        add("level_hash", json::to_json(scenario.level_hash));
    }
    if (scenario.start) {
        std::string state;
        write_exactly(state, *scenario.start);
        add("start", state);
    }
    add("seconds", json::to_json(to_seconds(scenario.ticks)));
    const auto write_order = [&](const auto& order) { return to_json(order, scenario.level); };
    text +=
        fmt::format(",\n  {}\"orders\": {}", difficulties_text(scenario),
                    scenario.has_waiting_orders() ? list_text(scenario.written_orders, write_order)
                                                  : list_text(scenario.orders, write_order));
    add("expect", list_text(scenario.expectations,
                            [](const Expectation& expectation) { return to_json(expectation); }));
    return text + "\n}\n";
}

}  // namespace nightjar::formats
