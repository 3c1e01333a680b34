#pragma once

#include "authoring/tiled/field_writer.hpp"
#include "authoring/tiled/level_writer.hpp"

namespace nightjar::tiled {

/// An item of the level, all but its id and its place.
struct ItemPrototype {
    const LevelClass* kind = nullptr;
    std::vector<const KeyRow*> rows;
    Fields fields;
    std::vector<std::string> after = {};

    [[nodiscard]] bool has_key(std::string_view key) const;
    [[nodiscard]] bool sets_key(std::string_view key) const;
    /// Why the item cannot have this shape, or what it lacks. Empty if all is well.
    [[nodiscard]] std::string refusal_for(const PlacedShape& geometry) const;
};

/// Adds items to the level, whether they were drawn as objects or as tiles.
class ItemWriter {
public:
    ItemWriter(const Classes& classes, const FieldWriter& fields, LevelWriter& level,
               ImportLog& log)
        : classes_(classes), fields_(fields), level_(level), log_(log) {}

    [[nodiscard]] ItemPrototype prototype_for(const LevelClass& kind, const Properties& properties,
                                              const Location& location);

    /// The shape is in metres. `name` is the id, or a note where the class has no ids. An item that
    /// cannot be of its class is left out, with a warning.
    void write(const ItemPrototype& prototype, const PlacedShape& geometry, const std::string& name,
               const Origin& origin);

private:
    const Classes& classes_;
    const FieldWriter& fields_;
    LevelWriter& level_;
    ImportLog& log_;
    /// Many objects may refer to one long route.
    Quota field_bytes_{std::size_t{4} << 20, "bytes of routes, zones and other properties"};
};

}  // namespace nightjar::tiled
