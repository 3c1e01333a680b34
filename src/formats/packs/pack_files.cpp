#include "formats/packs/pack_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "files/files.hpp"
#include "formats/definitions.hpp"

namespace nightjar::formats {
namespace {

namespace fs = std::filesystem;

/// The folder at the top of the pack that a file is in, in lower case. Empty for a file at the top.
std::string top_folder_of(std::string_view name) {
    const std::size_t slash = name.find('/');
    return slash == std::string_view::npos ? "" : lower_case(name.substr(0, slash));
}

/// Empty for a folder that the game does not read.
json::Words extensions_in(std::string_view folder) {
    if (folder.empty()) {
        // A licence or a read-me travels with the pack.
        return {".json", ".txt", ".md"};
    }
    if (folder == "sprites") {
        return {".svg", ".png"};
    }
    if (folder == "sounds") {
        return {".wav"};
    }
    return std::ranges::count(definition_folders, folder) > 0 ? json::Words{".json"}
                                                              : json::Words{};
}

bool has_extension(std::string_view name, std::string_view extension) {
    return lower_case(name).ends_with(extension);
}

bool belongs_in_a_pack(std::string_view name) {
    return std::ranges::any_of(extensions_in(top_folder_of(name)), [&](std::string_view extension) {
        return name.ends_with('/') || has_extension(name, extension);
    });
}

/// Empty for a file that is plainly the author's own business.
std::string advice_on_unread(const std::string& name) {
    const std::string folder = top_folder_of(name);
    if (folder.empty()) {
        for (const std::string_view home : {"sprites", "sounds"}) {
            // A picture at the top may be a cover, or one to trace over.
            if (!has_extension(name, ".png") &&
                belongs_in_a_pack(fmt::format("{}/{}", home, name))) {
                return fmt::format("this is not read here; move it into {}/", home);
            }
        }
        return "";
    }
    if (const json::Words extensions = extensions_in(folder); !extensions.empty()) {
        return fmt::format("this is not read, as files in {}/ must be {}", folder,
                           fmt::join(extensions, " or "));
    }
    if (folder == "levels") {
        return "this folder is not read; a pack's levels lie beside pack.json";
    }
    json::Words known{"sprites", "sounds"};
    known.insert(known.end(), definition_folders.begin(), definition_folders.end());
    const std::string_view meant = closest_word(folder, known);
    return meant.empty() ? ""
                         : fmt::format(R"(this folder is not read; did you mean "{}"?)", meant);
}

/// Before there were packs, a level or a scenario could have the name `pack.json`.
bool has_manifest(const fs::path& folder) {
    std::error_code missing;
    const fs::file_status status = symlink_status(folder / manifest_name, missing);
    files::Diagnostics ignored;
    const auto document =
        is_regular_file(status) ? json::load_json(folder / manifest_name, ignored) : nullptr;
    const json::Value root = document ? json::Value(*document) : json::Value();
    return exists(status) && !root.peek("size") && !root.peek("seconds");
}

}  // namespace

const files::BundleRules& pack_rules() {
    static constexpr files::BundleRules rules{.marker = manifest_name,
                                              .is_wanted = belongs_in_a_pack,
                                              .most_files = 2000,
                                              .most_megabytes = 64,
                                              .most_megabytes_in_a_file = 16};
    return rules;
}

std::vector<PackFile> files_in(const level::Pack* pack, std::string_view folder) {
    std::vector<PackFile> found;
    if (pack == nullptr) {
        return found;
    }
    for (const auto& [name, bytes] : pack->files) {
        if (top_folder_of(name) == folder) {
            const std::size_t start = name.find('/') + 1;
            found.push_back({name.substr(start, name.rfind('.') - start),
                             files::to_utf8(pack->path / name), &bytes});
        }
    }
    return found;
}

void warn_of_misplaced_files(const fs::path& pack, const std::vector<std::string>& left_out,
                             files::Diagnostics& diagnostics) {
    for (const std::string& name : left_out) {
        if (std::string advice = advice_on_unread(name); !advice.empty()) {
            diagnostics.add({.severity = files::Severity::warning,
                             .file = files::to_utf8(pack / name),
                             .message = std::move(advice)});
        }
    }
}

std::optional<fs::path> pack_named_by(const fs::path& path) {
    if (std::error_code missing;
        is_directory(path, missing) || has_extension(files::to_utf8(path), ".zip")) {
        return path;
    }
    return path.filename() == manifest_name ? pack_around(path) : std::nullopt;
}

std::optional<fs::path> pack_around(const fs::path& file) {
    fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    std::error_code missing;
    if (has_manifest(folder) ||
        (has_extension(files::to_utf8(folder), ".zip") && !is_directory(folder, missing))) {
        return folder;
    }
    const fs::path whole = absolute(folder, missing).lexically_normal() / "";
    const std::string name = lower_case(files::to_utf8(whole.parent_path().filename()));
    const fs::path above = (folder / "..").lexically_normal();
    return std::ranges::count(definition_folders, name) > 0 && has_manifest(above)
               ? std::optional(above)
               : std::nullopt;
}

}  // namespace nightjar::formats
