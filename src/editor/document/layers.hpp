#pragma once

#include "editor/document/level_snapshot.hpp"

namespace nightjar::editor {

/// A group of a level's lists that an author can hide or lock. Listed from the top down.
enum class Layer {
    triggers,
    hints,
    staging,
    objectives,
    birds,
    roofs,
    squad,
    enemies,
    things,
    lamps,
    walls,
    height,
    bushes,
    props,
    ground,
};

/// The layer of one of a level's lists. Throws `std::out_of_range` for any other key.
Layer layer_of(std::string_view list);

/// The lists that a layer holds.
json::Words lists_in(Layer layer);

/// Which layers are out of the author's way. None of this is stored in the level.
struct Layers {
    std::set<Layer> hidden = {};
    std::set<Layer> locked = {};

    [[nodiscard]] bool shows(Piece piece) const {
        return piece.list.empty() || !hidden.contains(layer_of(piece.list));
    }

    /// Whether the piece may be selected, and so moved or deleted.
    [[nodiscard]] bool can_pick(Piece piece) const {
        return piece.list.empty() || (shows(piece) && !locked.contains(layer_of(piece.list)));
    }

    /// Such as "the layer Walls is locked", for a piece that cannot be picked.
    [[nodiscard]] std::string why_not(Piece piece) const;
};

}  // namespace nightjar::editor
