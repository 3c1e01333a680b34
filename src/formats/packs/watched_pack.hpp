#pragma once

#include "formats/packs/pack_library.hpp"

namespace nightjar::formats {

/// A pack that follows its folder or zip, keeping the last good version while that is broken.
class WatchedPack {
public:
    /// The library must outlive this.
    WatchedPack(std::filesystem::path path, const AssetDatabase& shipped);

    /// Reads the pack again, if any of its files may have been saved. Returns whether it may
    /// differ.
    bool reload_if_saved();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Both are null if the pack has never been without an error.
    [[nodiscard]] const SharedLibrary& library() const { return library_; }
    [[nodiscard]] std::shared_ptr<const level::Pack> pack() const {
        return library_ ? library_->pack : nullptr;
    }

    /// What is wrong with the pack as it is now, apart from its levels.
    [[nodiscard]] const files::Diagnostics& diagnostics() const { return diagnostics_; }

private:
    std::filesystem::path path_;
    const AssetDatabase* shipped_;
    std::optional<std::string> stamp_;
    SharedLibrary library_;
    files::Diagnostics diagnostics_;
};

/// Whether two versions of a pack differ only in the files beside `pack.json`, such as levels.
bool has_same_assets(const level::Pack& first, const level::Pack& second);

}  // namespace nightjar::formats
