#pragma once

// Adding items to the level, whether they were drawn as objects or as tiles.

#include "authoring/tiled/field_writer.hpp"

namespace nightjar::authoring::tiled {

/// An item of the level, all but its id and its place.
struct ItemPrototype {
    const LevelClass* kind = nullptr;
    Rows rows;
    Fields fields = {};
    std::vector<std::string> after = {};

    [[nodiscard]] bool has_key(std::string_view key) const;
    [[nodiscard]] bool sets_key(std::string_view key) const;
    /// Why the item cannot have this shape, or what it lacks. Empty if all is well.
    [[nodiscard]] std::string refusal_for(const PlacedShape& geometry) const;
};

/// One of the items that a tile or an object stands for.
struct TilePart {
    ItemPrototype prototype;
    /// The part's shape within the unit square of the tile's picture. Empty for the whole tile.
    std::optional<PlacedShape> geometry = {};
};

/// `kind` may be null, as a tile can be solid without a class.
std::vector<TilePart> parts_of_tile(const TileUse& use, const LevelClass* kind,
                                    const Properties& properties, const Location& location,
                                    Conversion& conversion);

/// The shape is in metres. `name` is the id, or a note where the class has no ids. An item that
/// cannot be of its class is left out, with a warning.
void write_item(const ItemPrototype& prototype, const PlacedShape& geometry,
                const std::string& name, const Origin& origin, Conversion& conversion);

}  // namespace nightjar::authoring::tiled
