#pragma once

// The palette: templates for every piece that can be placed.

#include "editor/document/blueprint.hpp"

namespace nightjar {

struct Stamp {
    std::string label;
    std::string_view list;
    /// The new piece's JSON, without its id and geometry.
    std::string json;
    /// The geometry that a click places, centred on [0, 0]. Empty for an objective that targets the
    /// clicked piece.
    std::optional<Figure> figure;
    /// The stem of the new piece's id. Empty if the piece needs no id.
    std::string id = {};

    /// Whether the author may choose any of the four kinds of shape.
    [[nodiscard]] bool has_any_shape() const {
        return figure && figure->is_shape() && list != "things" && list != "objectives";
    }
};

struct StampGroup {
    std::string_view label;
    std::vector<Stamp> stamps;
};

std::vector<StampGroup> stamps_for(const Library& library);

/// The default geometry for a prefab that is drawn as `kind`. `own` is the prefab's geometry.
Figure usual_figure(FigureKind kind, const Figure& own);

}  // namespace nightjar
