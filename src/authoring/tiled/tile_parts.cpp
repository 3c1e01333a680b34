// What a tile stands for, in a cell or as an object.

#include "authoring/tiled/conversion.hpp"

namespace nightjar::tiled {
namespace {

/// A part for each collision shape, which may have a class and properties of its own.
void add_collision_parts(const Tile& tile, const LevelClass& usual, const Properties& properties,
                         Conversion& conversion, std::vector<TilePart>& parts) {
    const Transform to_unit_square = box_transform({}, {1 / tile.size.x, 1 / tile.size.y});
    for (const MapObject& shape : tile.collision_shapes) {
        const LevelClass* own = conversion.classes.named(shape.class_name);
        if (own == nullptr && !shape.class_name.empty()) {
            conversion.log.left_out(shape.location, "the class of a collision shape",
                                    conversion.classes.unknown(shape.class_name));
        }
        const Properties all = overlaid(properties, shape.properties);
        conversion.scene.count_memory(
            sizeof(TilePart) + bytes_in(all) + shape.points.size() * sizeof(Vec2), shape.location);
        parts.push_back(
            {conversion.items.prototype_for(own != nullptr ? *own : usual, all, shape.location),
             shape_of(shape).placed_in(to_unit_square)});
    }
}

}  // namespace

std::vector<TilePart> parts_of_tile(const TileUse& use, const LevelClass* kind,
                                    const Properties& properties, const Location& location,
                                    Conversion& conversion) {
    std::vector<TilePart> parts;
    conversion.scene.count_memory(sizeof(TilePart), location);
    const bool has_shapes = use.tile != nullptr && !use.tile->collision_shapes.empty();
    const auto add_shaped = [&](const LevelClass& part_kind) {
        if (has_shapes) {
            add_collision_parts(*use.tile, part_kind, properties, conversion, parts);
        } else {
            parts.push_back(
                {conversion.items.prototype_for(part_kind, properties, location), std::nullopt});
        }
    };
    const std::optional<bool> is_solid = flag_among(properties, solid_flags);
    const std::string_view list = kind != nullptr ? kind->list : "";
    if (list == "bushes" || list == "shelters" || (list == "walls" && is_solid.value_or(true))) {
        add_shaped(*kind);
    } else if (kind != nullptr && list != "walls") {
        parts.push_back(
            {conversion.items.prototype_for(*kind, properties, location), std::nullopt});
    }
    // Ground and dressing do not block, so something solid on them is a wall as well.
    const bool is_flat = kind == nullptr || list == "patches" || list == "props";
    if (is_flat && is_solid.value_or(has_shapes)) {
        add_shaped(conversion.classes.wall());
    }
    return parts;
}

}  // namespace nightjar::tiled
