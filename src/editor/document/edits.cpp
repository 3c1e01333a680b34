#include "editor/document/edits.hpp"

#include "editor/document/references.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

/// Flocks, lamps and props may lie beyond the map's edge.
bool must_be_on_map(Piece piece) {
    return piece.list == "operatives" || piece.list == "enemies" || piece.list == "things" ||
           piece.list == "links" || piece.list == "places" || piece.list == "triggers" ||
           piece.list == "opening_shots" || piece.list == "closing_shots";
}

void write_geometries(json::EditableJson& text, const PieceInfo& info, Geometries geometries,
                      Rect map) {
    for (std::size_t index = 0; index < geometries.size(); ++index) {
        if (must_be_on_map(info.piece) && !geometries[index].is_shape()) {
            for (Vec2& point : geometries[index].points) {
                point = nearest_point(map, point);
            }
        }
        const Geometry* old = index < info.geometries.size() ? &info.geometries[index] : nullptr;
        write_geometry(text, info.keys(), geometries[index], old);
    }
}

/// Gives a piece whose type has changed the geometry or the target that the new type needs.
void add_required_keys(json::EditableJson& text, const PieceInfo& info,
                       const LevelSnapshot& level) {
    const Vec2 place = level.place_of(info.piece).value_or(level.map().centre());
    const bool has_shape = text.at({"rect"}) || text.at({"line"});
    if (info.takes("at") && !text.at({"at"})) {
        write_geometry(text, info.keys(), {.points = {place}}, nullptr);
    } else if (info.takes("rect") && !has_shape) {
        const Vec2 size = info.takes("line") ? Vec2{2, 0.4F} : Vec2{4, 4};
        write_geometry(text, info.keys(), {GeometryKind::rect, {place}, size}, nullptr);
    }
    if (info.takes("target") && !text.at({"target"})) {
        for (const auto& [piece, other] : level.pieces()) {
            if (!text.at({"target"}) && can_be_target(other, info.subtype)) {
                text.set({"target"}, json::to_json(other.id), json::names_of(info.keys()));
            }
        }
    }
}

void remove_inapplicable_keys(json::EditableJson& text, const PieceInfo& before,
                              const PieceInfo& after) {
    for (const formats::KeyRow& row : after.keys()) {
        if (before.can_use(row) && !after.can_use(row)) {
            text.erase({row.name});
        }
    }
}

}  // namespace

Edit rewrite_pieces(const LevelSnapshot& level, const Selection& pieces, const Rewrite& rewrite) {
    Edit edit{level.json(), pieces};
    if (pieces.empty()) {
        rewrite(edit.json, level.at({}));
        return edit;
    }
    json::Splices splices;
    for (const Piece piece : pieces) {
        const PieceInfo& info = level.at(piece);
        json::EditableJson text(info.value.source_text());
        rewrite(text, info);
        splices.push_back({info.value.begin_offset(), info.value.end_offset(), text.text()});
    }
    edit.json.apply(std::move(splices));
    return edit;
}

Edit set_piece_key(const LevelSnapshot& level, const Selection& pieces, const json::Words& path,
                   const std::optional<std::string>& json) {
    return rewrite_pieces(level, pieces, [&](json::EditableJson& text, const PieceInfo& info) {
        if (json) {
            text.set(path, *json, json::names_of(info.keys()));
        } else {
            text.erase(path);
            if (const json::Words parent(path.begin(), path.end() - 1);
                !parent.empty() && text.at(parent) && text.at(parent).source_text() == "{}") {
                text.erase(parent);
            }
        }
        const json::EditableJson changed = text;
        PieceInfo after = info;
        after.value = changed.root();
        after.subtype = level.subtype_of(info.piece.list, after.value);
        remove_inapplicable_keys(text, info, after);
        if (after.subtype != info.subtype) {
            add_required_keys(text, after, level);
        }
    });
}

Edit reshape_pieces(const LevelSnapshot& level, const Selection& pieces, const Reshape& reshape) {
    return rewrite_pieces(level, pieces, [&](json::EditableJson& text, const PieceInfo& info) {
        Geometries geometries = info.geometries;
        reshape(geometries);
        write_geometries(text, info, std::move(geometries), level.map());
    });
}

void move_piece_text(json::EditableJson& text, const PieceInfo& info, Vec2 offset, Rect map) {
    Geometries geometries = info.geometries;
    for (Geometry& geometry : geometries) {
        geometry = moved(geometry, offset);
    }
    write_geometries(text, info, std::move(geometries), map);
}

Edit move_pieces(const LevelSnapshot& level, const Selection& pieces, Vec2 offset, int part) {
    if (pieces.size() == 1 && pieces.begin()->list == "triggers") {
        return reshape_pieces(level, pieces, [&](Geometries& geometries) {
            if (part < count_of(geometries)) {
                geometries[part] = moved(geometries[part], offset);
            }
        });
    }
    return rewrite_pieces(level, pieces, [&](json::EditableJson& text, const PieceInfo& info) {
        move_piece_text(text, info, offset, level.map());
    });
}

Edit rotate_pieces(const LevelSnapshot& level, const Selection& pieces, float degrees) {
    const Vec2 pivot = level.bounds_of_all(pieces).value_or(Rect{}).centre();
    return reshape_pieces(level, pieces, [&](Geometries& geometries) {
        const int count =
            pieces.size() == 1 ? std::min(count_of(geometries), 1) : count_of(geometries);
        for (Geometry& geometry : std::span(geometries).first(count)) {
            geometry = turned(geometry, pivot, degrees);
        }
    });
}

Edit reorder_piece(const LevelSnapshot& level, Piece piece, int step) {
    const Piece other{piece.list,
                      std::clamp(piece.index + step, 0, level.count_in(piece.list) - 1)};
    Edit edit =
        rewrite_pieces(level, {piece, other}, [&](json::EditableJson& text, const PieceInfo& info) {
            text = json::EditableJson(
                level.at(info.piece == piece ? other : piece).value.source_text());
        });
    edit.selection = {other};
    return edit;
}

Edit add_pieces(const LevelSnapshot& level, const NewPieces& pieces) {
    Edit edit{level.json(), {}};
    for (const auto& [list, texts] : pieces) {
        edit.json.add_items(list, texts, json::names_of(formats::level_keys()));
        for (int added = 0; added < count_of(texts); ++added) {
            edit.selection.insert({list, level.count_in(list) + added});
        }
    }
    return edit;
}

}  // namespace nightjar::editor
