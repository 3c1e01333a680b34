#pragma once

// The links between pieces: circuits, keys, reserves, squads and the targets of objectives.

#include "editor/document/edits.hpp"

namespace nightjar {

struct Wire {
    Piece from;
    Piece to;
    bool is_power = false;
};

/// Each source of power is wired to all else on its circuit.
std::vector<Wire> wires_in(const Blueprint& level);

/// The pieces that would be left on a circuit with nothing to work it.
Selection stranded_without(const Blueprint& level, const Selection& gone);

/// Whether a wire could start at this piece.
bool takes_a_wire(const PieceFacts& facts);

/// Makes whichever link the two pieces can have, or undoes it if they have it already. Gives
/// nothing if they can have none.
std::optional<Edit> wiring(const Blueprint& level, Piece from, Piece to);

}  // namespace nightjar
