#pragma once

// The palette: templates for every piece that can be placed.

#include "editor/document/level_snapshot.hpp"

namespace nightjar::editor {

struct Prefab {
    std::string label;
    std::string_view list;
    /// The new piece's JSON, without its id and geometry.
    std::string json;
    /// The geometry that a click places, centred on [0, 0]. Empty for an objective that targets the
    /// clicked piece.
    std::optional<Geometry> geometry;
    /// The stem of the new piece's id. Empty if the piece needs no id.
    std::string id = {};
    bool is_window = false;

    /// Whether the author may choose any of the four kinds of shape.
    [[nodiscard]] bool has_any_shape() const {
        return geometry && geometry->is_shape() && !is_straight() && list != "objectives";
    }

    /// Whether the piece has exactly two ends: a door, a window or a link.
    [[nodiscard]] bool is_straight() const {
        return geometry && geometry->has_vertices() &&
               (list == "things" || list == "links" || is_window);
    }
};

struct PrefabGroup {
    std::string_view label;
    std::vector<Prefab> prefabs;
};

/// The pieces that a level of this format can have.
std::vector<PrefabGroup> prefabs_for(const formats::AssetDatabase& library, int format);

/// The default geometry for a prefab that is drawn as `kind`. `own` is the prefab's geometry.
Geometry default_geometry(GeometryKind kind, const Geometry& own);

}  // namespace nightjar::editor
