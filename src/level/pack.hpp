#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace nightjar::level {

/// Levels in order, with sprites, sounds and definitions of their own. See docs/packs.md.
struct Pack {
    /// The folder or the zip. Empty for a pack that is known only from a save, which gives its
    /// name, its author and the names of its files, but not their bytes.
    std::filesystem::path path;
    std::string name;
    std::string author;
    std::string description;
    /// Shown after the last level is won.
    std::string ending;
    /// The names of the level files, in the order of play.
    std::vector<std::string> levels;
    /// The bytes of every file, by a path such as `sprites/van/body.svg`.
    std::map<std::string, std::string> files;

    [[nodiscard]] bool is_missing() const { return path.empty(); }

    /// What progress and saves know the pack by, so that it can be moved, zipped or updated.
    [[nodiscard]] std::string id() const { return author.empty() ? name : name + " by " + author; }
};

/// The pack whose pictures and sounds can be used: null for one that is missing.
inline std::shared_ptr<const Pack> unless_missing(const std::shared_ptr<const Pack>& pack) {
    return pack && !pack->is_missing() ? pack : nullptr;
}

}  // namespace nightjar::level
