#pragma once

// Everything that can be placed.

#include "editor/document/blueprint.hpp"

namespace nightjar {

struct Stamp {
    std::string label;
    std::string_view list;
    /// Its keys, but for its id and its geometry.
    std::string json;
    /// What a single click places, centred on [0, 0]. With none, it is an objective about whatever
    /// is clicked.
    std::optional<Figure> figure;
    /// What its id is made from. Empty if it has none.
    std::string id = {};

    /// Whether it can be any of the four shapes.
    [[nodiscard]] bool has_any_shape() const {
        return figure && figure->is_shape() && list != "things" && list != "objectives";
    }
};

struct StampGroup {
    std::string_view label;
    std::vector<Stamp> stamps;
};

std::vector<StampGroup> stamps_for(const Library& library);

/// The usual figure of a kind, for a stamp that is being drawn in another shape than its own.
Figure usual_figure(FigureKind kind, const Figure& own);

}  // namespace nightjar
