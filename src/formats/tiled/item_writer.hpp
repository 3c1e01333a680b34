#pragma once

#include "formats/tiled/field_writer.hpp"
#include "formats/tiled/sheet.hpp"

namespace nightjar::tiled {

/// An item of the level, all but its id and its place.
struct Recipe {
    const LevelClass* kind = nullptr;
    std::vector<const KeyRow*> rows;
    Fields fields;
    std::vector<std::string> after = {};

    [[nodiscard]] bool takes(std::string_view key) const;
    [[nodiscard]] bool gives(std::string_view key) const;
};

/// Adds items to the level, whether they were drawn as objects or as tiles.
class ItemWriter {
public:
    ItemWriter(const Classes& classes, const FieldWriter& fields, Sheet& sheet, Report& report)
        : classes_(classes), fields_(fields), sheet_(sheet), report_(report) {}

    [[nodiscard]] Recipe recipe_for(const LevelClass& kind, const Properties& properties) const;

    /// The figure is in metres. `name` is the id, or a note where the class has no ids. It leaves
    /// out an item that cannot be of its class, and says why.
    void write(const Recipe& recipe, const Figure& figure, const std::string& name,
               const Origin& origin);

private:
    const Classes& classes_;
    const FieldWriter& fields_;
    Sheet& sheet_;
    Report& report_;
};

}  // namespace nightjar::tiled
