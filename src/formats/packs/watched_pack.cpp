#include "formats/packs/watched_pack.hpp"

#include <utility>

#include "formats/packs/pack_format.hpp"

namespace nightjar::formats {
namespace {

bool has_every_asset_of(const level::Pack& pack, const level::Pack& other) {
    return std::ranges::all_of(other.files, [&](const auto& file) {
        const auto& [name, bytes] = file;
        const bool is_asset = name == manifest_name || name.find('/') != std::string::npos;
        return !is_asset || (pack.files.contains(name) && pack.files.at(name) == bytes);
    });
}

}  // namespace

WatchedPack::WatchedPack(std::filesystem::path path, const AssetDatabase& shipped)
    : path_(std::move(path)), shipped_(&shipped) {
    reload_if_saved();
}

bool WatchedPack::reload_if_saved() {
    if (const std::string stamp = stamp_of(path_, pack_rules());
        std::exchange(stamp_, stamp) == stamp) {
        return false;
    }
    files::Diagnostics diagnostics;
    const std::shared_ptr<const level::Pack> fresh = load_pack(path_, diagnostics);
    const bool was_sound = library_ && diagnostics_.error_count() == 0;
    if (fresh && was_sound && fresh->files == pack()->files) {
        return false;
    }
    if (SharedLibrary library = with_pack(fresh, *shipped_, diagnostics)) {
        library_ = std::move(library);
    }
    diagnostics_ = std::move(diagnostics);
    return true;
}

bool has_same_assets(const level::Pack& first, const level::Pack& second) {
    return &first == &second ||
           (has_every_asset_of(first, second) && has_every_asset_of(second, first));
}

}  // namespace nightjar::formats
