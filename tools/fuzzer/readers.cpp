#include "readers.hpp"

#include <fstream>
#include <map>

#include "app/packs/pack_check.hpp"
#include "app/profile/settings.hpp"
#include "authoring/check.hpp"
#include "authoring/tiled/import.hpp"
#include "files/zip_writer.hpp"
#include "formats/level_format.hpp"
#include "formats/saves/save_format.hpp"
#include "platform/paths.hpp"
#include "replay/playback.hpp"
#include "sim/tick.hpp"
#include "support/scratch.hpp"

namespace nightjar::fuzzing {
namespace {

constexpr int ticks_played = 45;

const AssetDatabase& assets() {
    static const AssetDatabase library = [] {
        Diagnostics diagnostics;
        return load_asset_database(assets_folder(), diagnostics);
    }();
    return library;
}

void play_on(const Mission& mission, State state, const Script& script) {
    Events events;
    for (int step = 0; step < ticks_played && state.outcome == Outcome::playing; ++step) {
        tick_with(mission, state, script.orders, events);
    }
}

/// Everyone runs at the first enemy, which sets more going than standing still would.
void play_level(const Level& level) {
    const Mission mission(level);
    Script script;
    for (int who = 0; who < count_of(level.operatives); ++who) {
        const Vec2 goal = level.enemies.empty() ? level.terrain.size / 2 : level.enemies[0].at;
        script.orders.push_back({0, {who, OrderKind::move, goal, true}});
    }
    play_on(mission, starting_state(mission), script);
}

void fuzz_level(const std::string& bytes) {
    Diagnostics diagnostics;
    if (const auto document = parse_json(bytes, "level.json", diagnostics)) {
        if (const Level level = read_level(Value(*document), assets());
            diagnostics.error_count() == 0) {
            play_level(level);
        }
        // `check` simulates half a minute, so only some inputs get it.
        if (bytes.size() % 16 == 0) {
            check_document(*document, assets());
        }
    }
    (void)diagnostics.quoted_lines();
}

void fuzz_brain(const std::string& bytes) {
    fuzz_level(R"({"format": 1, "size": [16, 12], "operatives": [{"id": "a", "at": [8, 2]}],
        "enemies": [{"id": "b", "type": "guard", "at": [8, 6], "brain": "mind"},
                    {"id": "c", "type": "turret", "at": [5, 6], "brain": "mind"},
                    {"id": "d", "type": "flyer", "at": [9, 3], "brain": "mind"},
                    {"id": "e", "type": "patrol_car", "at": [12, 8], "brain": "mind"}],
        "brains": {"mind": )" +
               bytes + "}}");
}

void fuzz_scenario(const std::string& bytes) {
    Diagnostics diagnostics;
    const auto document = parse_json(bytes, "scenario.json", diagnostics);
    if (auto scenario = document ? read_scenario(*document, assets()) : std::nullopt) {
        // Brought forward, so that every order is given within the ticks that are played.
        const Mission mission(scenario->level);
        const State start = starting_state(mission, *scenario);
        int next_tick = start.tick;
        for (TimedOrder& order : scenario->orders) {
            order.tick = next_tick;
            next_tick += 4;
        }
        play_on(mission, start, *scenario);
    }
    (void)diagnostics.quoted_lines();
}

void fuzz_save(const std::string& bytes) {
    // With a true checksum, or hardly any input would get past it.
    std::string text = bytes.substr(0, bytes.rfind("\"checksum\""));
    seal_save(text);
    Diagnostics diagnostics;
    if (const auto saved = read_save(text, "save.json", assets(), diagnostics)) {
        play_on(Mission(saved->level), saved->state, {});
    }
}

void fuzz_settings(const std::string& bytes) {
    Diagnostics diagnostics;
    if (const auto document = parse_json(bytes, "settings.json", diagnostics)) {
        const std::string written = to_json(read_settings(Value(*document)));
        const auto again = parse_json(written, "settings.json", diagnostics);
        if (!again || to_json(read_settings(Value(*again))) != written) {
            throw std::logic_error("settings changed on being written and read again");
        }
    }
}

void fuzz_tiled(const std::string& bytes) {
    static const test::Scratch folder;
    const std::filesystem::path map = folder.path() / "map.tmx";
    std::ofstream(map, std::ios::binary) << bytes;
    Diagnostics diagnostics;
    if (const auto imported = tiled::import_map(map, assets(), {}, diagnostics)) {
        fuzz_level(*imported);
    }
    (void)diagnostics.quoted_lines();
}

/// The bytes are a zip. Whatever of it loads is played.
void fuzz_pack(const std::string& bytes) {
    static const test::Scratch folder;
    const std::filesystem::path zip = folder.path() / "pack.zip";
    std::ofstream(zip, std::ios::binary) << bytes;
    Diagnostics diagnostics;
    if (const auto pack = check_pack(zip, assets(), Scrutiny::loading, diagnostics)) {
        if (const auto level = load_level(zip / pack->levels[0], assets(), diagnostics)) {
            play_level(*level);
        }
    }
    (void)diagnostics.quoted_lines();
}

/// A zip's checksums keep changed bytes from the readers of its files. So here the first line
/// names a file, and the rest is put in a pack under that name.
void fuzz_pack_file(const std::string& bytes) {
    const std::size_t end_of_name = std::min(bytes.find('\n'), bytes.size());
    FileContents files{{"pack.json", R"({"format": 1, "name": "A", "levels": ["a.json"]})"},
                       {"a.json", R"({"format": 2, "size": [16, 12],
                            "operatives": [{"id": "a", "at": [8, 2]}],
                            "enemies": [{"id": "b", "type": "guard", "at": [8, 6]}]})"}};
    // A zip cannot be written with any other name.
    std::string name = bytes.substr(0, std::min<std::size_t>(end_of_name, 300));
    std::erase_if(name, [](char letter) { return letter < ' ' || letter > '~'; });
    files[name.empty() || name.ends_with('/') ? "a.txt" : name] =
        bytes.substr(std::min(end_of_name + 1, bytes.size()));
    fuzz_pack(zip_of(files));
}

}  // namespace

Reader reader_named(std::string_view name) {
    const std::map<std::string_view, Reader> readers{
        {"level", fuzz_level}, {"brain", fuzz_brain},        {"scenario", fuzz_scenario},
        {"save", fuzz_save},   {"settings", fuzz_settings},  {"tiled", fuzz_tiled},
        {"pack", fuzz_pack},   {"pack_file", fuzz_pack_file}};
    return readers.contains(name) ? readers.at(name) : nullptr;
}

}  // namespace nightjar::fuzzing
