#pragma once

// The links between pieces: circuits, keys, reserves, squads, objectives and triggers.

#include "editor/document/edits.hpp"

namespace nightjar::editor {

struct Wire {
    Piece from;
    Piece to;
    bool is_power = false;
    /// For a trigger's wire, the action that it stands for. Empty for a condition.
    std::string action = {};
};

/// Empty for a piece that is on no circuit.
std::string circuit_of(const PieceInfo& info);
/// The names of the level's circuits, in lower case.
std::set<std::string> circuits_in(const LevelSnapshot& level);
/// Those that have both a supply and a load.
std::set<std::string> whole_circuits_in(const LevelSnapshot& level);

/// Every link in the level. A power source, or a trigger that sets a circuit, is linked to
/// everything else on that circuit.
std::vector<Wire> wires_in(const LevelSnapshot& level);

/// The pieces whose circuit would have no power source once `gone` is deleted.
Selection unpowered_without(const LevelSnapshot& level, const Selection& gone);

/// Whether a wire could start at this piece.
bool can_start_wire(const PieceInfo& info);

/// Links two pieces, or unlinks them if they are linked. Empty if they cannot be linked.
std::optional<Edit> toggle_wire(const LevelSnapshot& level, Piece from, Piece to);

}  // namespace nightjar::editor
