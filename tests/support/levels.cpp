#include "support/levels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "authoring/check.hpp"
#include "files/files.hpp"
#include "formats/level_format.hpp"
#include "formats/saves/save_header.hpp"
#include "replay/testing/scheduler.hpp"

namespace nightjar::test {
namespace {

void throw_on_error(const Diagnostics& diagnostics) {
    if (diagnostics.error_count() > 0) {
        throw std::runtime_error(fmt::format("{}", fmt::join(diagnostics.lines(), "\n")));
    }
}

}  // namespace

const AssetDatabase& library() {
    static const AssetDatabase loaded = [] {
        Diagnostics diagnostics;
        AssetDatabase assets = load_asset_database(source_path("assets"), diagnostics);
        throw_on_error(diagnostics);
        return assets;
    }();
    return loaded;
}

std::filesystem::path source_path(const std::string& relative) {
    return std::filesystem::path(NIGHTJAR_SOURCE) / relative;
}

std::vector<std::filesystem::path> shipped_levels() {
    std::vector<std::filesystem::path> files = files_under(source_path("levels"), ".json");
    std::erase_if(files, [](const auto& file) { return file.filename() == "pack.json"; });
    return files;
}

bool is_a_players_file(const std::filesystem::path& file) {
    const std::string name = file.stem();
    return looks_like_save(file) || name == "settings" || name == "progress" ||
           name == "known-levels";
}

std::string contents_of(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    const std::optional<std::string> bytes = read_file(file, diagnostics);
    throw_on_error(diagnostics);
    return *bytes;
}

Level parse_level(const std::string& json) {
    Diagnostics diagnostics;
    const auto document = parse_json(json, "test.json", diagnostics);
    throw_on_error(diagnostics);
    Level level = read_level(Value(*document), library());
    throw_on_error(diagnostics);
    return level;
}

Level level_at(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    std::optional<Level> level = load_level(file, library(), diagnostics);
    throw_on_error(diagnostics);
    return std::move(*level);
}

Scenario scenario_at(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    std::optional<Scenario> scenario = load_scheduled(file, library(), diagnostics);
    throw_on_error(diagnostics);
    return std::move(*scenario);
}

std::string level_json(const std::string& keys, int format) {
    return R"({"format": )" + std::to_string(format) + R"(, "size": [40, 30], )" + keys + "}";
}

Mission mission_with(const std::string& keys, int format) {
    return Mission(parse_level(level_json(keys, format)));
}

std::vector<std::string> complaints_about(const std::string& json) {
    Diagnostics diagnostics;
    if (const auto document = parse_json(json, "test.json", diagnostics)) {
        check_document(*document, library());
    }
    return diagnostics.lines();
}

}  // namespace nightjar::test
