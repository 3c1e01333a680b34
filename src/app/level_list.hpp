#pragma once

#include <optional>
#include <vector>

#include "app/level_file.hpp"

namespace nightjar::app {

enum class LevelGroup { campaign, practice, own };

struct ListedLevel {
    LevelFile file;
    LevelGroup group = LevelGroup::campaign;
    /// The level's key in the player's progress: a shipped file's name, or any other's path.
    std::string key = {};
    bool is_deleted = false;
};

/// An author's own level that cannot be played.
struct BrokenLevel {
    std::filesystem::path path;
    std::string fault;
};

/// The levels that the menu offers. There is at least one.
struct LevelList {
    std::vector<ListedLevel> entries;
    /// The entry that runs behind the title screen.
    int title_scene = 0;
    /// The entry that was named on the command line, or `none`.
    int requested = none;
    std::vector<BrokenLevel> broken = {};

    /// Brings the author's own levels up to date with these files. No entry changes its index.
    void update_own_levels(const std::vector<std::filesystem::path>& files,
                           const formats::AssetDatabase& library);

    [[nodiscard]] const level::Level& level(int index) const { return entries[index].file.level(); }

    /// The groups that are not empty, in the order of their tabs.
    [[nodiscard]] std::vector<LevelGroup> groups() const;
    /// Indices into `entries`, in the order that the menu shows them.
    [[nodiscard]] std::vector<int> in_group(LevelGroup group) const;

    /// The entry that a level, as from a saved game, is a version of; or `none`.
    [[nodiscard]] int find(const level::Level& level) const;
    /// The next entry in the same group, or `none`.
    [[nodiscard]] int next_after(int index) const;
};

/// The campaign is the files directly in `folder`, and practice is those below it. A broken level
/// is reported and left out. Gives nothing if the requested level is broken.
std::optional<LevelList> load_level_list(const std::filesystem::path& folder,
                                         const std::optional<std::filesystem::path>& requested,
                                         const formats::AssetDatabase& library,
                                         files::Diagnostics& diagnostics);

}  // namespace nightjar::app
