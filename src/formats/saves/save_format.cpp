#include "formats/saves/save_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/encoding.hpp"
#include "files/files.hpp"
#include "formats/definitions.hpp"
#include "formats/level_format.hpp"
#include "formats/packs/pack_files.hpp"
#include "formats/packs/pack_library.hpp"
#include "formats/saves/state_check.hpp"
#include "formats/saves/state_format.hpp"
#include "formats/scenarios/difficulty_format.hpp"
#include "formats/scenarios/order_format.hpp"
#include "json/text.hpp"

namespace nightjar::formats {
namespace {

constexpr int most_saved_definitions = 10'000;
/// Every bird is saved, so a save holds many more JSON values than its level does.
constexpr int most_saved_values = 16'000'000;

/// A save has the names of its pack's pictures and sounds, so that it loads without the pack.
std::string saved_pack_text(const level::Pack& pack) {
    std::vector<std::string> names;
    names.reserve(pack.files.size());
    for (const auto& [name, bytes] : pack.files) {
        names.push_back(json::to_json(name));
    }
    return fmt::format("\"pack\": {{\"name\": {}, \"author\": {}, \"files\": [{}]}},\n",
                       json::to_json(pack.name), json::to_json(pack.author),
                       fmt::join(names, ", "));
}

std::shared_ptr<const level::Pack> read_saved_pack(json::Value value) {
    const json::Object object = value.object({"name", "author", "files"});
    auto pack = std::make_shared<level::Pack>();
    pack->name = object["name"].text();
    pack->author = object["author"].text();
    for (const json::Value name : object["files"].items("files", pack_rules().most_files)) {
        pack->files[name.text()];
    }
    return value ? pack : nullptr;
}

void write_source(std::string& text, const level::LevelSource& source) {
    text += source.pack ? saved_pack_text(*source.pack) : "";
    text += "\"definitions\": [";
    for (const level::Definition& definition : source.definitions) {
        text += text.back() == '[' ? "\n" : ",\n";
        text += fmt::format(R"({{"folder": {}, "name": {}, "text": {}}})",
                            json::to_json(definition.folder), json::to_json(definition.name),
                            json::to_json(definition.text));
    }
    text += fmt::format("],\n\"level\": {{\"file\": {}, \"text\": {}}},\n",
                        json::to_json(file_name_of(source)), json::to_json(source.text));
}

level::LevelSource read_source(const json::Object& save) {
    level::LevelSource source;
    const json::Object level = save.required("level").object({"file", "text"});
    source.file = level["file"].text();
    source.text = level.required("text").text();
    source.pack = read_saved_pack(save["pack"]);
    for (const json::Value item :
         save.required("definitions").items("definitions", most_saved_definitions)) {
        const json::Object object = item.object({"folder", "name", "text"});
        source.definitions.push_back({.folder = object.required("folder").text(),
                                      .name = object.required("name").text(),
                                      .text = object.required("text").text()});
    }
    return source;
}

/// Gives nothing, and reports the first error at `place`, if the source has any.
std::optional<level::Level> level_from(const level::LevelSource& source,
                                       const AssetDatabase& library, json::Value place) {
    files::Diagnostics faults;
    const AssetDatabase as_saved =
        with_definitions(with_media_of(source.pack, library), source.definitions, faults);
    const auto document = json::parse_json(source.text, source.file, faults);
    if (faults.error_count() == 0) {
        if (level::Level level = read_level(json::Value(*document), as_saved);
            faults.error_count() == 0) {
            return level;
        }
    }
    place.error("the level in this save cannot be read: " + faults.first_message());
    return std::nullopt;
}

}  // namespace

std::string file_name_of(const level::LevelSource& source) {
    return files::decode_text(files::to_utf8(std::filesystem::path(source.file).filename())).text;
}

SaveHeader header_for(SaveKind kind, std::string_view name, const level::Level& level,
                      const sim::State& state) {
    return {.kind = kind,
            .name = std::string(name),
            .level_name = level.name,
            .tick = state.tick,
            .saved_at = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
}

std::string save_text(const SaveHeader& header, const level::Level& level,
                      const SaveSnapshot& moment) {
    std::string text = first_line_of_save(header);
    write_source(text, level.source);
    if (moment.past) {
        text += "\"past\": {" + script_keys_text(*moment.past, level) + "},\n";
    }
    if (!moment.pending.empty()) {
        const auto write_order = [&](const sim::Order& order) {
            return to_json(TimedOrder{moment.state.tick, order}, level);
        };
        text += "\"pending\": " + list_text(moment.pending, write_order) + ",\n";
    }
    text += "\"state\": ";
    write_exactly(text, moment.state);
    text += ",\n";
    seal_save(text);
    return text;
}

void write_save(const std::filesystem::path& path, const SaveHeader& header,
                const level::Level& level, const SaveSnapshot& moment, const AssetDatabase& library,
                files::Inputs inputs) {
    if (!files::decode_text(header.name).complete) {
        throw SaveError("Not saved: its name is not valid text.");
    }
    const std::string text = save_text(header, level, moment);
    if (text.size() > files::bytes_in_megabytes(largest_save_megabytes)) {
        throw SaveError(fmt::format("Not saved: this game needs more than the limit of {} MB.",
                                    largest_save_megabytes));
    }
    // Now is the time to learn that a save will not load, before it replaces one that does.
    if (files::Diagnostics faults; !read_save(text, files::to_utf8(path), library, faults)) {
        throw SaveError(
            fmt::format("Not saved, because it would not load ({}).", faults.first_message()));
    }
    try {
        write_file(path, text, inputs);
    } catch (const files::WriteError& error) {
        throw SaveError(error);
    }
}

std::optional<SavedGame> read_save(std::string bytes, const std::string& file,
                                   const AssetDatabase& library, files::Diagnostics& diagnostics) {
    if (const SaveSummary envelope = read_save_summary(bytes); !envelope.fault.empty()) {
        diagnostics.add({.file = file, .message = envelope.fault});
        return std::nullopt;
    }
    const int errors_before = diagnostics.error_count();
    const auto document =
        json::parse_json(std::move(bytes), file, diagnostics, 1, most_saved_values);
    if (!document) {
        return std::nullopt;
    }
    const json::Object save = json::Value(*document).object(
        {"format", "save", "pack", "definitions", "level", "state", "checksum", "past", "pending"});
    const level::LevelSource source = read_source(save);
    sim::State state;
    read_exactly(save.required("state"), state);
    // The difficulty's own reader knows what an older file means by a key that it lacks.
    state.difficulty.live_forecast =
        read_difficulty(save["state"].peek("difficulty")).live_forecast;
    if (diagnostics.error_count() != errors_before) {
        return std::nullopt;
    }
    std::optional<level::Level> level = level_from(source, library, save["level"]);
    if (!level) {
        return std::nullopt;
    }
    if (const std::string place = find_unsafe_value(*level, state); !place.empty()) {
        diagnostics.add({.file = file, .message = "this save has an impossible value at " + place});
        return std::nullopt;
    }
    SaveSnapshot moment{std::move(state)};
    const int next_tick = moment.state.tick + 1;
    for (const TimedOrder& timed : read_orders(save["pending"], level, next_tick)) {
        moment.pending.push_back(timed.order);
    }
    if (const json::Value past = save["past"]) {
        const json::Object keys = past.object({"difficulty", "difficulty_changes", "orders"});
        read_difficulties(keys, moment.past.emplace());
        moment.past->orders = read_orders(keys["orders"], level, next_tick);
    }
    if (diagnostics.error_count() != errors_before) {
        return std::nullopt;
    }
    return SavedGame{std::move(moment), std::move(*level)};
}

std::optional<SavedGame> load_save(const std::filesystem::path& path, const AssetDatabase& library,
                                   files::Diagnostics& diagnostics) {
    std::optional<std::string> bytes = read_file(path, diagnostics, largest_save_megabytes);
    if (!bytes) {
        return std::nullopt;
    }
    return read_save(std::move(*bytes), files::to_utf8(path), library, diagnostics);
}

}  // namespace nightjar::formats
