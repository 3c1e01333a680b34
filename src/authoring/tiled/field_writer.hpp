#pragma once

#include "authoring/tiled/scene.hpp"
#include "authoring/tiled/shape_text.hpp"

namespace nightjar::tiled {

/// Turns custom properties into a level's JSON, as the rows of its keys describe. A value that
/// makes no sense is passed on as text, for the level's loader to explain.
class FieldWriter {
public:
    FieldWriter(const Scene& scene, Report& report) : scene_(scene), report_(report) {}

    /// In the order of the rows. It reports each property that has none. `owner` is what to
    /// call the item there.
    [[nodiscard]] Fields fields_for(const Properties& properties,
                                    const std::vector<const KeyRow*>& rows,
                                    std::string_view owner) const;

    /// The ids that a property names: one, a list, or text with commas.
    [[nodiscard]] std::vector<std::string> ids_in(const Property& property) const;

private:
    [[nodiscard]] std::string json_for(const Property& property, const KeyRow& row) const;
    [[nodiscard]] std::string plain_json(const Property& property, const KeyRow& row) const;
    [[nodiscard]] std::string borrowed_json(const Property& property, const KeyRow& row) const;
    [[nodiscard]] const SceneObject* object_for(const Property& property) const;
    void leave_out(const Property& property, const std::vector<const KeyRow*>& rows,
                   std::string_view owner) const;
    void fault(const Property& property, std::string_view message) const;

    const Scene& scene_;
    Report& report_;
};

/// Whether a key comes from the drawing, and so cannot be a property.
bool is_drawn(const KeyRow& row);

}  // namespace nightjar::tiled
