#pragma once

// The palette has an item for every kind of piece that can be placed.

#include "editor/document/level_snapshot.hpp"

namespace nightjar::editor {

struct PaletteItem {
    std::string label;
    std::string_view list;
    /// The new piece's JSON, without its id and geometry.
    std::string json;
    /// The geometry that a click places, centred on [0, 0]. Empty for an objective that targets the
    /// clicked piece, and for a trigger with no area.
    std::optional<Geometry> geometry;
    /// The stem of the new piece's id. Empty if the piece needs no id.
    std::string id = {};
    bool is_window = false;
    /// The icon that stands for a piece that has no look of its own.
    std::string_view icon = {};
    /// What the HUD calls it, if that may differ from its label.
    std::string title = {};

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

struct PaletteGroup {
    std::string_view label;
    std::vector<PaletteItem> items;
};

/// The pieces that a level of this format can have.
std::vector<PaletteGroup> palette_for(const formats::AssetDatabase& library, int format);

/// Whether `text` has every word of `search` in it, in any letter case.
bool matches_search(std::string_view text, std::string_view search);

/// Keeps the items that match by their label, title, group or list, and the groups with any.
std::vector<PaletteGroup> matching_items(std::vector<PaletteGroup> groups, std::string_view search);

/// The default geometry for an item that is drawn as `kind`. `own` is the item's geometry.
Geometry default_geometry(GeometryKind kind, const Geometry& own);

}  // namespace nightjar::editor
