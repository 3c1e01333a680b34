#pragma once

#include "authoring/tiled/shape_text.hpp"
#include "formats/asset_database.hpp"

namespace nightjar::authoring::tiled {

/// What in the map a part of the level came from.
struct Origin {
    Location location;
    std::string label;
};

struct LevelEntry {
    Origin origin;
    std::string json;
    std::string id = {};
    /// The objectives that this objective has to be listed after.
    std::vector<std::string> after = {};
};

/// The level being written. Each item has a line of its own, so the line of a diagnostic for the
/// level tells which part of the map is to blame.
class LevelWriter {
public:
    explicit LevelWriter(Origin map) : map_(std::move(map)) {}

    void set(std::string_view key, LevelEntry value);
    void add(std::string_view list, LevelEntry item);

    /// Returns the level's text, and reports what `nightjar check` would, against the map.
    std::string checked_text(const formats::AssetDatabase& library, ImportLog& log);

private:
    struct Line {
        std::string text;
        const Origin* origin;
    };

    [[nodiscard]] std::vector<Line> lines() const;

    Origin map_;
    std::map<std::string, LevelEntry, std::less<>> values_;
    std::map<std::string_view, std::vector<LevelEntry>> lists_;
    Quota bytes_{std::size_t{8} << 20, "bytes in the level"};
    Quota items_{70'000, "walls and other items in the level"};
};

}  // namespace nightjar::authoring::tiled
