#include "editor/document/wiring.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "editor/document/mentions.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

bool supplies_power(const PieceInfo& info) {
    return info.subtype == "power_source";
}

Edit toggle_power_link(const LevelSnapshot& level, const PieceInfo& source, const PieceInfo& load) {
    std::string circuit = circuit_of(source);
    if (!circuit.empty() && same_word(circuit, circuit_of(load))) {
        Edit edit = set_piece_key(level, {load.piece}, {"circuit"}, std::nullopt);
        edit.status = fmt::format("\"{}\" is off the circuit \"{}\"", load.title, circuit);
        return edit;
    }
    if (circuit.empty()) {
        circuit = circuit_of(load).empty() ? source.id : circuit_of(load);
    }
    Edit edit =
        set_piece_key(level, {source.piece, load.piece}, {"circuit"}, json::to_json(circuit));
    edit.selection = {source.piece};
    edit.status = fmt::format("\"{}\" is on the circuit \"{}\"", load.title, circuit);
    return edit;
}

/// The first key of `holder` that could refer to `other`, or null.
const formats::KeyRow* key_to_name(const PieceInfo& holder, const PieceInfo& other) {
    for (const formats::KeyRow& row : holder.keys()) {
        if (row.kind == formats::KeyKind::id && holder.can_use(row) &&
            other.is_among(row.vocabulary)) {
            return &row;
        }
    }
    return nullptr;
}

Edit toggle_reference(const LevelSnapshot& level, const PieceInfo& holder,
                      const formats::KeyRow& row, const PieceInfo& other) {
    const bool is_named = holder.value.peek(row.name).text() == other.id;
    Edit edit = set_piece_key(level, {holder.piece}, {row.name},
                              is_named ? std::nullopt : std::optional(json::to_json(other.id)));
    edit.status = fmt::format(R"("{}" of "{}" is {} "{}")", row.name, holder.title,
                              is_named ? "no longer" : "now", other.id);
    return edit;
}

void add_named_wires(const LevelSnapshot& level, const PieceInfo& info, std::vector<Wire>& wires) {
    for (const Mention& mention : mentions_in(level, info.piece.list, info.value)) {
        const auto& [space, name] = mention.name;
        const std::string action =
            mention.call && mention.call->is_action ? mention.call->name : "";
        if (const PieceInfo* other = level.with_id(name, space)) {
            wires.push_back({info.piece, other->piece, false, action});
        }
        if (space != IdSpace::circuits) {
            continue;
        }
        for (const auto& [piece, load] : level.pieces()) {
            if (!name.empty() && same_word(circuit_of(load), name)) {
                wires.push_back({info.piece, piece, true, action});
            }
        }
    }
}

}  // namespace

std::string circuit_of(const PieceInfo& info) {
    return info.value.peek("circuit").text();
}

std::set<std::string> circuits_in(const LevelSnapshot& level) {
    std::set<std::string> circuits;
    for (const auto& [piece, info] : level.pieces()) {
        circuits.insert(lower_case(circuit_of(info)));
    }
    circuits.erase("");
    return circuits;
}

std::set<std::string> whole_circuits_in(const LevelSnapshot& level) {
    std::set<std::string> circuits;
    for (const Wire& wire : wires_in(level)) {
        if (wire.is_power && !supplies_power(level.at(wire.to))) {
            circuits.insert(lower_case(circuit_of(level.at(wire.to))));
        }
    }
    return circuits;
}

std::vector<Wire> wires_in(const LevelSnapshot& level) {
    std::vector<Wire> wires;
    for (const auto& [piece, info] : level.pieces()) {
        if (!piece.list.empty()) {
            add_named_wires(level, info, wires);
        }
        if (!supplies_power(info) || circuit_of(info).empty()) {
            continue;
        }
        for (const auto& [other, load] : level.pieces()) {
            if (other != piece && same_word(circuit_of(load), circuit_of(info))) {
                wires.push_back({piece, other, true});
            }
        }
    }
    return wires;
}

Selection unpowered_without(const LevelSnapshot& level, const Selection& gone) {
    Selection unpowered;
    Selection supplied;
    for (const Wire& wire : wires_in(level)) {
        if (wire.is_power && !gone.contains(wire.to) && !supplies_power(level.at(wire.to))) {
            (gone.contains(wire.from) ? unpowered : supplied).insert(wire.to);
        }
    }
    std::erase_if(unpowered, [&](Piece piece) { return supplied.contains(piece); });
    return unpowered;
}

bool can_start_wire(const PieceInfo& info) {
    return info.takes("circuit") || info.is_among(formats::Vocabulary::pickups);
}

std::optional<Edit> toggle_wire(const LevelSnapshot& level, Piece from, Piece to) {
    if (from == to) {
        return std::nullopt;
    }
    for (const auto& [first, second] : {std::pair(from, to), std::pair(to, from)}) {
        const PieceInfo& one = level.at(first);
        const PieceInfo& other = level.at(second);
        if (supplies_power(one) && other.takes("circuit")) {
            return toggle_power_link(level, one, other);
        }
        if (const formats::KeyRow* row = key_to_name(one, other)) {
            return toggle_reference(level, one, *row, other);
        }
    }
    return std::nullopt;
}

}  // namespace nightjar::editor
