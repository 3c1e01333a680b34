#pragma once

#include "authoring/tiled/field_writer.hpp"
#include "authoring/tiled/sheet.hpp"

namespace nightjar::tiled {

/// An item of the level, all but its id and its place.
struct Recipe {
    const LevelClass* kind = nullptr;
    std::vector<const KeyRow*> rows;
    Fields fields;
    std::vector<std::string> after = {};

    [[nodiscard]] bool takes(std::string_view key) const;
    [[nodiscard]] bool gives(std::string_view key) const;
    /// Why it cannot be drawn as this figure, or lacks something. Empty if all is well.
    [[nodiscard]] std::string objection_to(const Figure& figure) const;
};

/// Adds items to the level, whether they were drawn as objects or as tiles.
class ItemWriter {
public:
    ItemWriter(const Classes& classes, const FieldWriter& fields, Sheet& sheet, Report& report)
        : classes_(classes), fields_(fields), sheet_(sheet), report_(report) {}

    [[nodiscard]] Recipe recipe_for(const LevelClass& kind, const Properties& properties,
                                    const Spot& spot);

    /// The figure is in metres. `name` is the id, or a note where the class has no ids. It leaves
    /// out an item that cannot be of its class, and says why.
    void write(const Recipe& recipe, const Figure& figure, const std::string& name,
               const Origin& origin);

private:
    const Classes& classes_;
    const FieldWriter& fields_;
    Sheet& sheet_;
    Report& report_;
    /// Many objects may borrow one long route.
    Allowance field_bytes_{std::size_t{4} << 20, "bytes of routes, zones and other properties"};
};

}  // namespace nightjar::tiled
