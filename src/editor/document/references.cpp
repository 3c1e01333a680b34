#include "editor/document/references.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/text.hpp"
#include "editor/document/mentions.hpp"
#include "editor/document/piece_names.hpp"
#include "editor/document/wiring.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

/// Maps old names to new ones.
using Renames = std::map<FullName, std::string>;

FullName full_name_of(const PieceInfo& info) {
    return {info.id_space(), info.id};
}

void rename_mentions(const LevelSnapshot& level, const Renames& renames, json::EditableJson& text,
                     const PieceInfo& info) {
    for (const Mention& mention : mentions_in(level, info.piece.list, info.value)) {
        if (const auto found = renames.find(mention.name); found != renames.end()) {
            set_at(text, mention.path, json::to_json(found->second));
        }
    }
}

Selection pieces_that_mention(const LevelSnapshot& level, const std::set<FullName>& names) {
    return level.pieces_where([&](const PieceInfo& info) {
        return !info.piece.list.empty() &&
               std::ranges::any_of(mentions_in(level, info.piece.list, info.value),
                                   [&](const Mention& one) { return names.contains(one.name); });
    });
}

/// Whether a call still means the same with this argument left out. "Anyone is seen" is not "this
/// guard sees someone", and an action that names no alarm rings them all.
bool can_do_without(const ScriptCall& call, const sim::Parameter& parameter) {
    return call.is_action && parameter.need == sim::Parameter::Need::optional &&
           parameter.kind != ParameterKind::alarm;
}

void remove_mention(json::EditableJson& text, const Mention& mention) {
    const json::Value list = value_at(text.root(), parent_of(mention.path));
    if (list.peek_items().size() > 1) {
        erase_at(text, mention.path);
    } else if (mention.call && !can_do_without(*mention.call, *mention.parameter)) {
        remove_call(text, *mention.call);
    } else {
        erase_at(text, list.is_list() ? parent_of(mention.path) : mention.path);
    }
}

void remove_mentions(const LevelSnapshot& level, const std::set<FullName>& gone,
                     json::EditableJson& text, std::string_view list) {
    // Each removal shifts the paths of the rest, so they are found afresh.
    for (bool is_done = false; !is_done;) {
        const json::EditableJson before = text;
        const std::vector<Mention> mentions = mentions_in(level, list, before.root());
        const int first =
            find_index(mentions, [&](const Mention& one) { return gone.contains(one.name); });
        if (first != none) {
            remove_mention(text, mentions[first]);
        }
        is_done = text.text() == before.text();
    }
}

/// An objective cannot do without its targets, and a trigger that lost its condition would fire at
/// once.
bool is_pointless_without(const LevelSnapshot& level, const PieceInfo& info,
                          const std::set<FullName>& gone) {
    json::EditableJson text(info.value.source_text());
    remove_mentions(level, gone, text, info.piece.list);
    return info.piece.list == "triggers"
               ? has_a_condition(info.value) && !has_a_condition(text.root())
               : info.value.peek("target") && !text.at({"target"});
}

/// The ids and the circuits that go with these pieces.
std::set<FullName> names_lost(const LevelSnapshot& level, const Selection& deleted) {
    std::set<FullName> lost;
    std::set<FullName> kept;
    for (const auto& [piece, info] : level.pieces()) {
        (deleted.contains(piece) ? lost : kept)
            .insert({full_name_of(info), {IdSpace::circuits, lower_case(circuit_of(info))}});
    }
    std::erase_if(lost, [&](const FullName& name) { return kept.contains(name); });
    return lost;
}

Selection with_dependants(const LevelSnapshot& level, Selection deleted) {
    for (std::size_t count = 0; std::exchange(count, deleted.size()) != deleted.size();) {
        const std::set<FullName> gone = names_lost(level, deleted);
        for (const Piece piece : pieces_that_mention(level, gone)) {
            if (is_pointless_without(level, level.at(piece), gone)) {
                deleted.insert(piece);
            }
        }
    }
    return deleted;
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

/// New names for those of the fragment's whole circuits that the level has too.
Renames fresh_circuits(const LevelSnapshot& level, const LevelSnapshot& fragment) {
    const std::set<std::string> in_level = circuits_in(level);
    std::set<std::string> used = circuits_in(fragment);
    used.insert(in_level.begin(), in_level.end());
    Renames names;
    for (const std::string& circuit : whole_circuits_in(fragment)) {
        if (in_level.contains(circuit)) {
            names[{IdSpace::circuits, circuit}] =
                *used.insert(first_free_name(circuit, used)).first;
        }
    }
    return names;
}

}  // namespace

Edit rename_piece(const LevelSnapshot& level, Piece piece, const std::string& id) {
    const PieceInfo& renamed = level.at(piece);
    const FullName old = full_name_of(renamed);
    Selection pieces = pieces_that_mention(level, {old});
    if (id.empty()) {
        const bool is_needed =
            !pieces.empty() || formats::row_named(renamed.keys(), "id")->is_required;
        return is_needed ? Edit{level.json(), {piece}, "This id is needed, so it cannot be empty"}
                         : set_piece_key(level, {piece}, {"id"}, std::nullopt);
    }
    if (id != renamed.id && level.with_id(id, old.first) != nullptr) {
        return {level.json(), {piece}, "That id is in use"};
    }
    const Renames renames{{old, id}};
    pieces.insert(piece);
    Edit edit = rewrite_pieces(level, pieces, [&](json::EditableJson& text, const PieceInfo& info) {
        rename_mentions(level, renames, text, info);
        if (info.piece == piece) {
            text.set({"id"}, json::to_json(id), json::names_of(info.keys()));
        }
    });
    // The level's own mentions are those in its brains.
    rename_mentions(level, renames, edit.json, level.at({}));
    edit.selection = {piece};
    return edit;
}

Edit delete_pieces(const LevelSnapshot& level, const Selection& pieces, const Layers& layers) {
    const Selection deleted = with_dependants(level, pieces);
    for (const Piece piece : deleted) {
        if (!layers.can_pick(piece)) {
            return {level.json(), pieces,
                    fmt::format("Nothing was deleted: {} would go too, and {}.",
                                name_in_words(level.at(piece)), layers.why_not(piece))};
        }
    }
    const std::set<FullName> gone = names_lost(level, deleted);
    Selection referrers = pieces_that_mention(level, gone);
    std::erase_if(referrers, [&](Piece piece) { return deleted.contains(piece); });
    const Selection unpowered = unpowered_without(level, deleted);
    referrers.insert(unpowered.begin(), unpowered.end());

    Edit edit{level.json(), {}};
    if (!referrers.empty()) {
        edit.json =
            rewrite_pieces(level, referrers, [&](json::EditableJson& text, const PieceInfo& info) {
                remove_mentions(level, gone, text, info.piece.list);
                if (unpowered.contains(info.piece)) {
                    text.erase({"circuit"});
                    text.erase({"opens_when"});
                }
            }).json;
    }
    std::map<std::string_view, std::set<int>> by_list;
    for (const Piece piece : deleted) {
        by_list[piece.list].insert(piece.index);
        if (pieces.contains(piece)) {
            continue;
        }
        const PieceInfo& info = level.at(piece);
        edit.status += piece.list == "objectives"
                           ? fmt::format("Objective \"{}\" went with its target. ", info.id)
                           : as_sentence(name_in_words(info)) + " went with what it waited for. ";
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
    Renames renames = fresh_circuits(level, fragment);
    std::set<std::string> given;
    for (const auto& [piece, info] : fragment.pieces()) {
        if (!info.id.empty()) {
            renames[full_name_of(info)] = *given.insert(unused_id(level, info.id, given)).first;
        }
    }
    NewPieces texts;
    for (const Piece piece : fragment.everything()) {
        const PieceInfo& info = fragment.at(piece);
        json::EditableJson text(info.value.source_text());
        for (const auto& [key, name] :
             {std::pair{"id", full_name_of(info)},
              std::pair{"circuit", FullName{IdSpace::circuits, lower_case(circuit_of(info))}}}) {
            if (renames.contains(name)) {
                text.set({key}, json::to_json(renames.at(name)));
            }
        }
        rename_mentions(fragment, renames, text, info);
        move_piece_text(text, info, offset, level.map());
        texts[piece.list].push_back(text.text());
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
