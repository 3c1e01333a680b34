#include "formats/scenarios/scenario.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "formats/keys/scenario_keys.hpp"
#include "formats/level_format.hpp"
#include "formats/saves/save_header.hpp"
#include "formats/saves/state_check.hpp"
#include "formats/saves/state_format.hpp"
#include "formats/scenarios/expectation_format.hpp"
#include "formats/scenarios/order_format.hpp"
#include "json/text.hpp"

namespace nightjar::formats {
namespace {

std::optional<level::Level> read_level_of(const json::JsonDocument& document, json::Value value,
                                          const AssetDatabase& library) {
    files::Diagnostics& diagnostics = *document.diagnostics;
    if (value.is_object()) {
        const int errors_before = diagnostics.error_count();
        level::Level level = read_level(value, library);
        return diagnostics.error_count() == errors_before ? std::optional(level) : std::nullopt;
    }
    if (!value.is_text()) {
        value.expected("the path of a level file, or a level object");
        return std::nullopt;
    }
    std::string relative = value.text();
    std::ranges::replace(relative, '\\', '/');
    const auto path = std::filesystem::path(document.file).parent_path() / relative;
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        // In `levels\new.json`, the backslash and the n have become a line break.
        const bool has_escape = relative.find_first_of("\b\f\n\r\t") != std::string::npos;
        value.error(fmt::format(R"(there is no level file "{}"; {})", json::excerpt(relative),
                                has_escape ? "a backslash starts an escape, so write / in a path"
                                           : "the path is relative to this file"));
        return std::nullopt;
    }
    return load_level(path, library, diagnostics);
}

sim::State read_start(json::Value value, const level::Level& level) {
    sim::State state;
    read_exactly(value, state);
    if (const std::string place = find_unsafe_value(level, state); !place.empty()) {
        value.error("this does not suit the level; see " + place);
    }
    return state;
}

}  // namespace

std::string hash_text_of(const level::Level& level) {
    return fmt::format("{:016x}", checksum_of(level.source.text));
}

bool Scenario::has_level_changed() const {
    return !level_hash.empty() && level_hash != hash_text_of(level);
}

bool Scenario::has_waiting_orders() const {
    return std::ranges::any_of(written_orders,
                               [](const WrittenOrder& one) { return one.cue != Cue::time; });
}

std::optional<Scenario> read_scenario(const json::JsonDocument& document,
                                      const AssetDatabase& library,
                                      const level::Level* saved_level) {
    const int errors_before = document.diagnostics->error_count();
    const json::Value root(document);
    // A stray "size" beside "level" is an unknown key, and does not make the file a level.
    const bool has_a_level = root.peek("level") && !root.peek("checksum");
    if ((!has_a_level && !check_kind(root, FileKind::scenario)) ||
        !check_format(root, strict_scenario_format)) {
        return std::nullopt;
    }
    const json::Object object = root.object(json::names_of(scenario_keys()));
    std::optional<level::Level> level =
        saved_level != nullptr ? *saved_level
                               : read_level_of(document, object.required("level"), library);

    Scenario scenario;
    // After a bad length, the longest keeps every order from being reported as too late.
    scenario.ticks = to_ticks(
        object.required("seconds").precise_number(json::time_range, json::time_range.highest));
    scenario.file = document.file;
    scenario.is_strict =
        object["format"].is_number() && object["format"].whole({1, 1e9}) >= strict_scenario_format;
    const PatternReader patterns(level, library, scenario.ticks, scenario.is_strict);
    read_difficulties(object, scenario);
    scenario.written_orders =
        read_written_orders(object["orders"], level, scenario.ticks, patterns);
    scenario.orders = timed_orders_of(scenario.written_orders);
    scenario.level_hash = object["level_hash"].text();
    if (level && !scenario.level_hash.empty() && scenario.level_hash != hash_text_of(*level)) {
        object["level_hash"].warn(
            "the level has changed since this was recorded, so it may play out differently");
    }
    if (level && object["start"]) {
        scenario.start = read_start(object["start"], *level);
    }
    if (saved_level == nullptr) {
        scenario.expectations = read_expectations(object["expect"], patterns);
    }
    if (document.diagnostics->error_count() != errors_before) {
        return std::nullopt;
    }
    scenario.level = std::move(*level);
    if (object["level"].is_text() && saved_level == nullptr) {
        scenario.level_file = scenario.level.source.file;
    }
    scenario.is_from_another_release =
        saved_level == nullptr && expects_another_release(object["expect"]);
    return scenario;
}

std::optional<Scenario> load_scenario(const std::filesystem::path& path,
                                      const AssetDatabase& library,
                                      files::Diagnostics& diagnostics) {
    const auto document = json::load_json(path, diagnostics);
    return document ? read_scenario(*document, library) : std::nullopt;
}

}  // namespace nightjar::formats
