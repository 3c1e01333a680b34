#include "app/packs/pack_store.hpp"

#include <fmt/format.h>

#include "app/own_levels.hpp"
#include "app/packs/pack_check.hpp"
#include "core/text.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/packs/pack_format.hpp"
#include "formats/saves/save_header.hpp"
#include "json/text.hpp"

namespace nightjar::app {
namespace {

/// Replays name an installed pack by its path, so that must depend on nothing but the pack's id.
/// The id is a stranger's text, and only its plain letters reach the name.
std::string installed_name_of(const level::Pack& pack) {
    constexpr std::size_t most_letters = 40;
    std::string letters;
    for (const char letter : lower_case(pack.name.substr(0, most_letters))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            letters += letter;
        } else if (!letters.empty() && letters.back() != '-') {
            letters += '-';
        }
    }
    letters += letters.empty() || letters.back() == '-' ? "" : "-";
    return fmt::format("{}{:016x}.zip", letters, formats::checksum_of(pack.id()));
}

}  // namespace

std::vector<std::filesystem::path> packs_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> packs;
    std::error_code missing;
    for (const auto& item : std::filesystem::directory_iterator(folder, missing)) {
        const std::filesystem::path& path = item.path();
        const bool is_hidden = files::to_utf8(path.filename()).starts_with('.');
        if (!is_hidden && formats::pack_named_by(
                              item.is_directory(missing) ? path / formats::manifest_name : path)) {
            packs.push_back(path);
        }
    }
    std::ranges::sort(packs);
    return packs;
}

Installation install_pack(const std::filesystem::path& zip, const std::filesystem::path& folder,
                          const formats::AssetDatabase& shipped, files::Diagnostics& diagnostics) {
    const auto pack = check_pack(zip, shipped, Scrutiny::loading, diagnostics);
    const auto bytes =
        pack ? read_file(zip, diagnostics, formats::pack_rules().most_megabytes) : std::nullopt;
    if (!bytes) {
        return {};
    }
    const std::filesystem::path installed = folder / installed_name_of(*pack);
    std::error_code missing;
    const bool is_update = exists(installed, missing);
    try {
        files::make_private_folder(folder);
        write_file(installed, *bytes, files::Inputs::replace);
    } catch (const files::WriteError& error) {
        diagnostics.add({.file = files::to_utf8(zip), .message = error.what()});
        return {};
    }
    return {installed, is_update};
}

std::string missing_pack_text(const level::Pack& pack) {
    return fmt::format(R"(the pack "{}" has gone, or is not installed, so others stand in for its )"
                       "pictures and sounds",
                       json::excerpt(pack.name));
}

bool is_pack_at_hand(const level::Pack& pack, const platform::UserPaths& paths) {
    std::vector<std::filesystem::path> places = packs_in(platform::levels_folder());
    std::ranges::copy(packs_in(paths.packs), std::back_inserter(places));
    for (const std::filesystem::path& file : own_level_files(paths.levels, paths.known_levels)) {
        if (const auto place = formats::pack_of(file)) {
            places.push_back(*place);
        }
    }
    return std::ranges::any_of(places, [&](const std::filesystem::path& place) {
        files::Diagnostics ignored;
        const auto found = formats::load_pack(place, ignored);
        return found && found->id() == pack.id();
    });
}

}  // namespace nightjar::app
