#pragma once

#include <optional>
#include <vector>

#include "app/level_file.hpp"

namespace nightjar::app {

enum class LevelGroup { classic, examples, pack, own };

struct ListedLevel {
    LevelFile file;
    LevelGroup group = LevelGroup::classic;
    /// The level's key in the player's progress: a shipped file's name, a pack's id and a file's
    /// name, or else a path.
    std::string key = {};
    bool is_deleted = false;
    /// An index into `LevelList::packs`, or `none`.
    int pack = none;
};

/// A level or a pack that cannot be played.
struct BrokenLevel {
    std::filesystem::path path;
    std::string fault;
};

struct ListedPack {
    std::shared_ptr<formats::WatchedPack> source;
    /// Whether it comes with the game.
    bool is_shipped = false;
    /// Indices into `LevelList::entries`, in the order of play.
    std::vector<int> levels = {};
    /// What is wrong with the pack, or with those of its levels that are left out.
    std::vector<BrokenLevel> broken = {};
    bool is_deleted = false;
};

/// The levels that the menu offers. There is at least one. No entry or pack ever changes its index.
struct LevelList {
    std::vector<ListedLevel> entries;
    /// The entry that runs behind the title screen.
    int title_scene = 0;
    /// The entry that was named on the command line, or `none`.
    int requested = none;
    std::vector<BrokenLevel> broken = {};
    std::vector<ListedPack> packs = {};
    /// The pack that was named on the command line, or `none`.
    int requested_pack = none;

    /// Brings the player's own levels and packs up to date with these files, zips and folders.
    void update_own_levels(const std::vector<std::filesystem::path>& paths,
                           const formats::AssetDatabase& library);

    /// Lists a folder or a zip, or brings it up to date, and returns its index in `packs`.
    int add_pack(const std::filesystem::path& path, const formats::AssetDatabase& library);

    [[nodiscard]] const level::Level& level(int index) const { return entries[index].file.level(); }

    /// Indices into `entries`, in the order that the menu shows them.
    [[nodiscard]] std::vector<int> in_group(LevelGroup group) const;
    /// The same for an entry's own pack, or else its group.
    [[nodiscard]] std::vector<int> listed_with(int index) const;

    /// Whether an entry comes with the game.
    [[nodiscard]] bool is_shipped(int index) const;

    /// The entry of a file, or `none`.
    [[nodiscard]] int find_file(const std::filesystem::path& path) const;
    /// The entry that a level, as from a saved game, is a version of; or `none`.
    [[nodiscard]] int find(const level::Level& level) const;
    /// The pack that a save names. Null if it has gone.
    [[nodiscard]] std::shared_ptr<const level::Pack> find_pack(const level::Pack& saved) const;
    /// The entry that follows in the same list, or `none`.
    [[nodiscard]] int next_after(int index) const;

    /// Lists a pack's levels as they now are.
    void update_pack(int index, const formats::AssetDatabase& library);

private:
    void add_own_level(const std::filesystem::path& path, const formats::AssetDatabase& library);
};

/// The Classic missions are the files directly in `folder`. Each folder in it is a pack, such as
/// the campaign, or else holds examples. A broken level is reported and left out. Gives nothing if
/// the requested level or pack is broken.
std::optional<LevelList> load_level_list(const std::filesystem::path& folder,
                                         const std::optional<std::filesystem::path>& requested,
                                         const formats::AssetDatabase& library,
                                         files::Diagnostics& diagnostics);

}  // namespace nightjar::app
