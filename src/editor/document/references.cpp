#include "editor/document/references.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "editor/document/piece_names.hpp"
#include "editor/document/wiring.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

/// An id, and whether it is an objective's.
using FullId = std::pair<std::string, bool>;
/// Maps old ids to new ones. An empty new id means that the piece was deleted.
using Renames = std::map<FullId, std::string>;

FullId full_id_of(const PieceInfo& info) {
    return {info.id, info.piece.list == "objectives"};
}

std::vector<std::string> ids_after(const Renames& renames, const PieceInfo& info,
                                   const formats::KeyRow& row) {
    std::vector<std::string> ids = info.ids_under(row);
    for (std::string& id : ids) {
        const auto found = renames.find({id, row.vocabulary == formats::Vocabulary::objectives});
        id = found == renames.end() ? id : found->second;
    }
    std::erase(ids, "");
    return ids;
}

void update_references(const Renames& renames, json::EditableJson& text, const PieceInfo& info) {
    if (const auto own = renames.find(full_id_of(info)); own != renames.end()) {
        text.set({"id"}, json::to_json(own->second));
    }
    for (const formats::KeyRow& row : info.keys()) {
        if (const auto ids = ids_after(renames, info, row); ids != info.ids_under(row)) {
            ids.empty() ? text.erase({row.name}) : text.set({row.name}, ids_json(ids));
        }
    }
}

Selection pieces_that_mention(const LevelSnapshot& level, const Renames& renames) {
    return level.pieces_where([&](const PieceInfo& info) {
        return std::ranges::any_of(info.keys(), [&](const formats::KeyRow& row) {
            return ids_after(renames, info, row) != info.ids_under(row);
        });
    });
}

/// `wanted`, or else the same with the first number at its end that makes it free.
std::string first_free_name(std::string_view wanted, const std::set<std::string>& used) {
    const std::string_view stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::string name(wanted);
    for (int number = 2; used.contains(name); ++number) {
        name = fmt::format("{}{}", stem, number);
    }
    return name;
}

/// New names for those of the fragment's whole circuits that the level has too, all in lower case.
std::map<std::string, std::string> fresh_circuits(const LevelSnapshot& level,
                                                  const LevelSnapshot& fragment) {
    const std::set<std::string> in_level = circuits_in(level);
    std::set<std::string> used = circuits_in(fragment);
    used.insert(in_level.begin(), in_level.end());
    std::map<std::string, std::string> names;
    for (const std::string& circuit : whole_circuits_in(fragment)) {
        if (in_level.contains(circuit)) {
            names[circuit] = *used.insert(first_free_name(circuit, used)).first;
        }
    }
    return names;
}

}  // namespace

Edit rename_piece(const LevelSnapshot& level, Piece piece, const std::string& id) {
    const FullId old = full_id_of(level.at(piece));
    if (id.empty() || (id != old.first && level.with_id(id, old.second) != nullptr)) {
        return {level.json(), {piece}, id.empty() ? "An id cannot be empty" : "That id is in use"};
    }
    const Renames renames{{old, id}};
    Selection pieces = pieces_that_mention(level, renames);
    pieces.insert(piece);
    const auto rename = std::bind_front(update_references, renames);
    return {rewrite_pieces(level, pieces, rename).json, {piece}};
}

Edit delete_pieces(const LevelSnapshot& level, const Selection& pieces, const Layers& layers) {
    Selection deleted = pieces;
    Renames gone;
    for (const Piece piece : pieces) {
        if (!level.at(piece).id.empty()) {
            gone[full_id_of(level.at(piece))] = "";
        }
    }
    const formats::KeyRow& target = *formats::row_named(formats::objective_keys(), "target");
    for (const Piece piece : pieces_that_mention(level, gone)) {
        const PieceInfo& info = level.at(piece);
        if (info.value.peek("target") && ids_after(gone, info, target).empty()) {
            deleted.insert(piece);
            gone[full_id_of(info)] = "";
        }
    }
    for (const Piece piece : deleted) {
        if (!layers.can_pick(piece)) {
            return {level.json(), pieces,
                    fmt::format("Nothing was deleted: {} would go too, and {}.",
                                name_in_words(level.at(piece)), layers.why_not(piece))};
        }
    }
    Selection referrers = pieces_that_mention(level, gone);
    std::erase_if(referrers, [&](Piece piece) { return deleted.contains(piece); });

    const Selection unpowered = unpowered_without(level, deleted);
    referrers.insert(unpowered.begin(), unpowered.end());
    Edit edit =
        rewrite_pieces(level, referrers, [&](json::EditableJson& text, const PieceInfo& info) {
            update_references(gone, text, info);
            if (unpowered.contains(info.piece)) {
                text.erase({"circuit"});
                text.erase({"opens_when"});
            }
        });
    edit.selection.clear();
    std::map<std::string_view, std::set<int>> by_list;
    for (const Piece piece : deleted) {
        by_list[piece.list].insert(piece.index);
        if (!pieces.contains(piece)) {
            edit.status +=
                fmt::format("Objective \"{}\" went with its target. ", level.at(piece).id);
        }
    }
    for (const auto& [list, indices] : by_list) {
        edit.json.erase_items(list, indices);
    }
    if (!referrers.empty()) {
        edit.status += fmt::format("Mentions of it were taken out of \"{}\"{}.",
                                   level.at(*referrers.begin()).title,
                                   referrers.size() > 1 ? " and others" : "");
    }
    return edit;
}

std::string copy_pieces(const LevelSnapshot& level, const Selection& pieces) {
    NewPieces texts;
    for (const Piece piece : pieces) {
        texts[piece.list].push_back(level.at(piece).value.source_text());
    }
    json::EditableJson fragment("{}");
    for (const auto& [list, items] : texts) {
        fragment.add_items(list, items, {});
    }
    return fragment.text();
}

Edit paste_pieces(const LevelSnapshot& level, const LevelSnapshot& fragment, Vec2 offset) {
    Renames renames;
    std::set<std::string> given;
    for (const auto& [piece, info] : fragment.pieces()) {
        if (!info.id.empty()) {
            renames[full_id_of(info)] = *given.insert(unused_id(level, info.id, given)).first;
        }
    }
    const std::map<std::string, std::string> circuits = fresh_circuits(level, fragment);
    NewPieces texts;
    for (const auto& [piece, info] : fragment.pieces()) {
        if (!piece.list.empty()) {
            json::EditableJson text(info.value.source_text());
            update_references(renames, text, info);
            if (const auto circuit = circuits.find(lower_case(circuit_of(info)));
                circuit != circuits.end()) {
                text.set({"circuit"}, json::to_json(circuit->second));
            }
            move_piece_text(text, info, offset, level.map());
            texts[piece.list].push_back(text.text());
        }
    }
    return add_pieces(level, texts);
}

std::string unused_id(const LevelSnapshot& level, std::string_view wanted,
                      const std::set<std::string>& also_used) {
    std::set<std::string> used = also_used;
    for (const auto& [piece, info] : level.pieces()) {
        used.insert(info.id);
    }
    return first_free_name(wanted, used);
}

bool can_be_target(const PieceInfo& info, std::string_view objective_type) {
    const bool is_enemy = info.is_among(formats::Vocabulary::enemies);
    const std::string kind = info.piece.list == "things" ? info.subtype : "";
    if (info.piece.list == "lamps") {
        return !info.id.empty() && (objective_type == "destroy" || objective_type == "switch");
    }
    if (objective_type == "take") {
        return kind == "pickup";
    }
    if (objective_type == "destroy") {
        return is_enemy || (!kind.empty() && kind != "pickup" && kind != "hideout");
    }
    if (objective_type == "switch") {
        return kind == "door" || kind == "power_source";
    }
    if (objective_type == "eliminate") {
        return is_enemy;
    }
    return info.is_among(formats::Vocabulary::operatives) &&
           (objective_type == "escort" || info.value.peek("captive").flag());
}

}  // namespace nightjar::editor
