#pragma once

#include <optional>
#include <vector>

#include "app/level_file.hpp"

namespace nightjar {

enum class Shelf { campaign, practice, own };

struct Listing {
    LevelFile file;
    Shelf shelf = Shelf::campaign;
    /// What the player's progress knows it by: the name of a shipped file, or any other's path.
    std::string key = {};
    bool is_deleted = false;
};

/// An author's own level that cannot be played.
struct BrokenLevel {
    std::filesystem::path path;
    std::string fault;
};

/// The levels that the menu offers. There is at least one.
struct Catalogue {
    std::vector<Listing> listings;
    /// The one that runs behind the title screen.
    int title_scene = 0;
    /// The one that was named on the command line, or `none`.
    int requested = none;
    std::vector<BrokenLevel> broken = {};

    /// Brings the author's own levels up to date with these files. No listing changes its index.
    void take_in(const std::vector<std::filesystem::path>& files, const Library& library);

    [[nodiscard]] const Level& level(int index) const { return listings[index].file.level(); }

    /// The shelves that have anything on them, and the indices of what is on one.
    [[nodiscard]] std::vector<Shelf> shelves() const;
    [[nodiscard]] std::vector<int> on(Shelf shelf) const;

    /// The listing that a level, as from a saved game, is a version of; or `none`.
    [[nodiscard]] int find(const Level& level) const;
    /// The one after it on its shelf, or `none`.
    [[nodiscard]] int next_after(int index) const;
};

/// The campaign is the files directly in `folder`, and practice is those below it. A broken one is
/// reported and left out. Gives nothing if the requested level is broken.
std::optional<Catalogue> load_catalogue(const std::filesystem::path& folder,
                                        const std::optional<std::filesystem::path>& requested,
                                        const Library& library, Diagnostics& diagnostics);

}  // namespace nightjar
