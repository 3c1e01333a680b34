#pragma once

#include "authoring/tiled/scene.hpp"
#include "authoring/tiled/shape_text.hpp"

namespace nightjar::tiled {

/// Turns custom properties into a level's JSON, as the rows of its keys describe. A value that
/// makes no sense is passed on as text, for the level's loader to explain.
class FieldWriter {
public:
    FieldWriter(const Scene& scene, ImportLog& log) : scene_(scene), log_(log) {}

    /// A field for each property, in the order of the rows. A property with no row is reported,
    /// in a message that calls the item `owner`.
    [[nodiscard]] Fields fields_for(const Properties& properties,
                                    const std::vector<const KeyRow*>& rows,
                                    std::string_view owner) const;

    /// The ids that a property names: one, a list, or text with commas.
    [[nodiscard]] std::vector<std::string> ids_in(const Property& property) const;

private:
    [[nodiscard]] std::string json_for(const Property& property, const KeyRow& row) const;
    [[nodiscard]] std::string plain_json(const Property& property, const KeyRow& row) const;
    [[nodiscard]] std::string referenced_shape_json(const Property& property,
                                                    const KeyRow& row) const;
    [[nodiscard]] const SceneObject* object_for(const Property& property) const;
    void leave_out(const Property& property, const std::vector<const KeyRow*>& rows,
                   std::string_view owner) const;
    void fault(const Property& property, std::string_view message) const;

    const Scene& scene_;
    ImportLog& log_;
};

/// Whether a key comes from the drawing, and so cannot be a property.
bool is_drawn(const KeyRow& row);

}  // namespace nightjar::tiled
