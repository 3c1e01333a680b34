#include "scenery/differences.hpp"

#include <utility>

namespace nightjar::scenery {
namespace {

constexpr Rect whole_picture = square_around({}, 1e6F);

bool look_alike(const level::Shape& first, const level::Shape& second) {
    return first.kind == second.kind && first.width == second.width &&
           first.points == second.points;
}

bool look_alike(const level::Patch& first, const level::Patch& second) {
    return first.surface == second.surface && look_alike(first.shape, second.shape);
}

bool look_alike(const PlacedWall& first, const PlacedWall& second) {
    return first.type == second.type && first.style == second.style &&
           first.storeys == second.storeys && first.is_indoors == second.is_indoors &&
           first.footing == second.footing && look_alike(first.shape, second.shape);
}

bool look_alike(const level::Platform& first, const level::Platform& second) {
    return first.storey == second.storey && first.style == second.style &&
           look_alike(first.shape, second.shape);
}

bool look_alike(const Terrace& first, const Terrace& second) {
    return first.storey == second.storey && first.shape.outlines == second.shape.outlines;
}

bool look_alike(const Crossing& first, const Crossing& second) {
    return first.type == second.type && first.edge == second.edge &&
           first.lower_storey == second.lower_storey && first.upper_storey == second.upper_storey &&
           look_alike(first.shape, second.shape);
}

bool look_alike(const PlacedRoof& first, const PlacedRoof& second) {
    return first.style == second.style && first.floor == second.floor &&
           first.footing == second.footing && look_alike(first.shape, second.shape);
}

template <class Item>
Rect dirty_area(const SpatialIndex<Item>& index, const Item& item) {
    return index.area_touched_by(item);
}

// Water changes the shore and extends beyond the map, so it dirties the whole picture.
Rect dirty_area(const SpatialIndex<level::Patch>& index, const level::Patch& patch) {
    return patch.surface == level::Surface::water ? whole_picture : index.area_touched_by(patch);
}

/// Adds the areas of items that differ. The lists are matched from both ends, so that inserting or
/// removing one item does not mark all the later ones.
template <class Item>
void add_differences(const SpatialIndex<Item>& before, const SpatialIndex<Item>& after,
                     std::vector<Rect>& areas) {
    std::span<const Item> first = before.items();
    std::span<const Item> second = after.items();
    while (!first.empty() && !second.empty() && look_alike(first.back(), second.back())) {
        first = first.first(first.size() - 1);
        second = second.first(second.size() - 1);
    }
    for (const auto& [these, those] : {std::pair(first, second), std::pair(second, first)}) {
        for (std::size_t index = 0; index < these.size(); ++index) {
            if (index >= those.size() || !look_alike(these[index], those[index])) {
                areas.push_back(dirty_area(before, these[index]));
            }
        }
    }
}

}  // namespace

std::vector<Rect> areas_that_differ(const Layout& first, const Layout& second) {
    if (first.terrain.size != second.terrain.size ||
        first.terrain.setting != second.terrain.setting ||
        first.terrain.ground != second.terrain.ground ||
        first.sea.outlines != second.sea.outlines) {
        return {whole_picture};
    }
    std::vector<Rect> areas;
    add_differences(first.ground_patches, second.ground_patches, areas);
    add_differences(first.floor_patches, second.floor_patches, areas);
    add_differences(first.bushes, second.bushes, areas);
    add_differences(first.walls, second.walls, areas);
    add_differences(first.platforms, second.platforms, areas);
    add_differences(first.terraces, second.terraces, areas);
    add_differences(first.crossings, second.crossings, areas);
    add_differences(first.roofs, second.roofs, areas);
    return areas;
}

}  // namespace nightjar::scenery
