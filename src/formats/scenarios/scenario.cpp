#include "formats/scenarios/scenario.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "files/files.hpp"
#include "formats/keys/scenario_keys.hpp"
#include "formats/level_format.hpp"
#include "formats/packs/pack_format.hpp"
#include "formats/packs/pack_library.hpp"
#include "formats/saves/save_header.hpp"
#include "formats/saves/state_check.hpp"
#include "formats/saves/state_format.hpp"
#include "formats/scenarios/expectation_format.hpp"
#include "formats/scenarios/order_format.hpp"
#include "json/text.hpp"

namespace nightjar::formats {
namespace {

/// A path in a scenario is relative to its file.
std::filesystem::path path_in(json::Value value) {
    std::string relative = value.text();
    std::ranges::replace(relative, '\\', '/');
    return std::filesystem::path(value.file()).parent_path() / relative;
}

/// The pack that a scenario names, or that its level is in.
std::optional<std::filesystem::path> pack_of_scenario(json::Value root) {
    if (const json::Value pack = root.peek("pack")) {
        return path_in(pack);
    }
    const json::Value level = root.peek("level");
    return pack_around(level.is_text() ? path_in(level) : std::filesystem::path(root.file()));
}

std::optional<level::Level> read_level_with(const AssetDatabase& library, json::Value value,
                                            files::Diagnostics& diagnostics) {
    if (value.is_object()) {
        const int errors_before = diagnostics.error_count();
        level::Level level = read_level(value, library);
        return diagnostics.error_count() == errors_before ? std::optional(level) : std::nullopt;
    }
    if (!value.is_text()) {
        value.expected("the path of a level file, or a level object");
        return std::nullopt;
    }
    const std::filesystem::path path = path_in(value);
    const bool is_in_pack =
        library.pack && library.pack->files.contains(files::to_utf8(path.filename()));
    if (std::error_code ignored; !is_in_pack && !is_regular_file(path, ignored)) {
        std::string relative = value.text();
        std::ranges::replace(relative, '\\', '/');
        // In `levels\new.json`, the backslash and the n have become a line break.
        const bool has_escape = relative.find_first_of("\b\f\n\r\t") != std::string::npos;
        value.error(fmt::format(R"(there is no level file "{}"; {})", json::excerpt(relative),
                                has_escape ? "a backslash starts an escape, so write / in a path"
                                           : "the path is relative to this file"));
        return std::nullopt;
    }
    return load_level(path, library, diagnostics);
}

std::optional<level::Level> read_level_of(const json::JsonDocument& document, json::Value value,
                                          const AssetDatabase& library) {
    files::Diagnostics& diagnostics = *document.diagnostics;
    const json::Value root(document);
    const std::optional<std::filesystem::path> pack = pack_of_scenario(root);
    if (!pack) {
        return read_level_with(library, value, diagnostics);
    }
    if (std::error_code missing; !exists(*pack, missing)) {
        (root.peek("pack") ? root.peek("pack") : value)
            .error(fmt::format(R"(the pack "{}" has gone; install it again, or correct the path)",
                               json::excerpt(files::to_utf8(pack->filename()))));
        return std::nullopt;
    }
    const SharedLibrary own = with_pack(load_pack(*pack, diagnostics), library, diagnostics);
    return own ? read_level_with(*own, value, diagnostics) : std::nullopt;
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

std::string hash_text_of(const std::string& level_text) {
    return fmt::format("{:016x}", checksum_of(level_text));
}

std::string hash_text_of(const level::Level& level) {
    return hash_text_of(level.source.text);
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
    const std::shared_ptr<const level::Pack> pack = level ? level->source.pack : nullptr;
    const std::optional with_its_sounds =
        pack ? std::optional(with_media_of(pack, library)) : std::nullopt;
    const PatternReader patterns(level, pack ? *with_its_sounds : library, scenario.ticks,
                                 scenario.is_strict);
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
