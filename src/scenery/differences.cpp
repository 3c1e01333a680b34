#include "scenery/differences.hpp"

#include "scenery/ground/ground.hpp"
#include "scenery/plants/bushes.hpp"
#include "scenery/walls/shadows.hpp"

namespace nightjar::scenery {
namespace {

constexpr Rect whole_picture = square_around({}, 1e6F);

bool look_alike(const Shape& first, const Shape& second) {
    return first.kind == second.kind && first.width == second.width &&
           first.points == second.points;
}

bool look_alike(const Patch& first, const Patch& second) {
    return first.surface == second.surface && look_alike(first.shape, second.shape);
}

bool look_alike(const Wall& first, const Wall& second) {
    return first.type == second.type && first.style == second.style &&
           look_alike(first.shape, second.shape);
}

Rect area_touched_by(const Shape& bush) {
    return grown(bush.bounds, bush_reach);
}

// Water changes the shore and extends beyond the map, so it dirties the whole picture.
Rect area_touched_by(const Patch& patch) {
    return patch.surface == Surface::water ? whole_picture : grown(patch.shape.bounds, patch_reach);
}

Rect area_touched_by(const Wall& wall) {
    return wall.style == WallStyle::sea ? whole_picture : grown(wall.shape.bounds, wall_reach);
}

/// Adds the areas of items that differ. The lists are matched from both ends, so that inserting or
/// removing one item does not mark all the later ones.
template <class Item>
void add_differences(std::span<const Item> first, std::span<const Item> second,
                     std::vector<Rect>& areas) {
    while (!first.empty() && !second.empty() && look_alike(first.back(), second.back())) {
        first = first.first(first.size() - 1);
        second = second.first(second.size() - 1);
    }
    for (const auto& [these, those] : {std::pair(first, second), std::pair(second, first)}) {
        for (std::size_t index = 0; index < these.size(); ++index) {
            if (index >= those.size() || !look_alike(these[index], those[index])) {
                areas.push_back(area_touched_by(these[index]));
            }
        }
    }
}

}  // namespace

std::vector<Rect> areas_that_differ(const Terrain& first, const Terrain& second) {
    if (first.size != second.size || first.setting != second.setting ||
        first.ground != second.ground) {
        return {whole_picture};
    }
    std::vector<Rect> areas;
    add_differences<Patch>(first.patches, second.patches, areas);
    add_differences<Shape>(first.bushes, second.bushes, areas);
    add_differences<Wall>(first.walls, second.walls, areas);
    return areas;
}

}  // namespace nightjar::scenery
