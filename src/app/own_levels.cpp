#include "app/own_levels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/encoding.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/packs/pack_files.hpp"
#include "json/text.hpp"

namespace nightjar::app {
namespace {

constexpr int most_remembered = 30;

/// The remembered paths, the latest first. Gives nothing if the file is there but cannot be
/// understood.
std::optional<std::vector<std::string>> read_known(const std::filesystem::path& known) {
    if (std::error_code unreadable; !exists(known, unreadable)) {
        return std::vector<std::string>{};
    }
    files::Diagnostics diagnostics;
    const auto document = json::load_json(known, diagnostics);
    const std::vector<std::string> paths =
        read_known_levels(document ? json::Value(*document) : json::Value());
    return diagnostics.error_count() == 0 ? std::optional(paths) : std::nullopt;
}

}  // namespace

std::vector<std::string> read_known_levels(json::Value root) {
    std::vector<std::string> paths;
    if (root && check_format(root)) {
        for (const json::Value path : root.object({"format", "levels"})["levels"].items()) {
            paths.push_back(path.text());
        }
    }
    return paths;
}

std::vector<std::filesystem::path> own_level_files(const std::filesystem::path& folder,
                                                   const std::filesystem::path& known) {
    std::vector<std::filesystem::path> candidates = files::files_under(folder, ".json");
    for (const std::string& path : read_known(known).value_or(std::vector<std::string>{})) {
        candidates.emplace_back(path);
    }
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& candidate : candidates) {
        std::error_code missing;
        const std::filesystem::path file = canonical(candidate, missing);
        if (is_regular_file(file, missing) && std::ranges::count(files, file) == 0) {
            files.push_back(file);
        }
    }
    return files;
}

void remember_pack(const std::filesystem::path& known, const std::filesystem::path& pack) {
    std::error_code ignored;
    remember_level(known, is_directory(pack, ignored) ? pack / formats::manifest_name : pack);
}

void remember_level(const std::filesystem::path& known, const std::filesystem::path& level) {
    std::error_code ignored;
    const std::string path = files::to_utf8(canonical(level, ignored));
    std::optional<std::vector<std::string>> paths = read_known(known);
    if (known.empty() || !paths || !files::decode_text(path).complete ||
        !is_regular_file(level, ignored)) {
        return;
    }
    std::erase(*paths, path);
    paths->insert(paths->begin(), path);
    paths->resize(std::min(count_of(*paths), most_remembered));
    for (std::string& one : *paths) {
        one = json::to_json(one);
    }
    try {
        files::make_private_folder(known.parent_path());
        write_file(known,
                   fmt::format("{{\n  \"format\": 1,\n  \"levels\": [\n    {}\n  ]\n}}\n",
                               fmt::join(*paths, ",\n    ")),
                   files::Inputs::replace);
    } catch (const files::WriteError&) {
        return;
    }
}

}  // namespace nightjar::app
