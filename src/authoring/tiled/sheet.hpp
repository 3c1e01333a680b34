#pragma once

#include "authoring/tiled/shape_text.hpp"
#include "formats/library.hpp"

namespace nightjar::tiled {

/// What in the map a part of the level came from.
struct Origin {
    Spot spot;
    std::string label;
};

struct SheetItem {
    Origin origin;
    std::string json;
    std::string id = {};
    /// The objectives that it has to be listed after.
    std::vector<std::string> after = {};
};

/// The level being written. Each item has a line of its own, so the line of a complaint about the
/// level tells which part of the map is to blame.
class Sheet {
public:
    explicit Sheet(Origin map) : map_(std::move(map)) {}

    void set(std::string_view key, SheetItem value);
    void add(std::string_view list, SheetItem item);

    /// The level's text. It reports what `nightjar check` would, against the map.
    std::string checked_text(const Library& library, Report& report);

private:
    struct Line {
        std::string text;
        const Origin* origin;
    };

    [[nodiscard]] std::vector<Line> lines() const;

    Origin map_;
    std::map<std::string, SheetItem, std::less<>> values_;
    std::map<std::string_view, std::vector<SheetItem>> lists_;
    Allowance bytes_{std::size_t{8} << 20, "bytes in the level"};
    Allowance items_{70'000, "walls and other items in the level"};
};

}  // namespace nightjar::tiled
