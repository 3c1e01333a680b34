#include "editor/document/edits.hpp"

#include "editor/document/references.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar {
namespace {

/// Flocks, lamps and props may lie beyond the map's edge.
bool must_be_on_map(Piece piece) {
    return piece.list == "operatives" || piece.list == "enemies" || piece.list == "things";
}

void write_figures(EditableJson& text, const PieceFacts& facts, Figures figures, Rect map) {
    for (std::size_t index = 0; index < figures.size(); ++index) {
        if (must_be_on_map(facts.piece) && !figures[index].is_shape()) {
            for (Vec2& point : figures[index].points) {
                point = nearest_point(map, point);
            }
        }
        const Figure* old = index < facts.figures.size() ? &facts.figures[index] : nullptr;
        write_figure(text, facts.keys(), figures[index], old);
    }
}

/// Gives a piece whose type has changed the geometry or the target that the new type needs.
void add_required_keys(EditableJson& text, const PieceFacts& facts, const Blueprint& level) {
    const Vec2 place = level.place_of(facts.piece).value_or(level.map().centre());
    const bool has_shape = text.at({"rect"}) || text.at({"line"});
    if (facts.takes("at") && !text.at({"at"})) {
        write_figure(text, facts.keys(), {.points = {place}}, nullptr);
    } else if (facts.takes("rect") && !has_shape) {
        const Vec2 size = facts.takes("line") ? Vec2{2, 0.4F} : Vec2{4, 4};
        write_figure(text, facts.keys(), {FigureKind::rect, {place}, size}, nullptr);
    }
    if (facts.takes("target") && !text.at({"target"})) {
        for (const auto& [piece, other] : level.pieces()) {
            if (!text.at({"target"}) && can_be_target(other, facts.subtype)) {
                text.set({"target"}, to_json(other.id), names_of(facts.keys()));
            }
        }
    }
}

void remove_inapplicable_keys(EditableJson& text, const PieceFacts& before,
                              const PieceFacts& after) {
    for (const KeyRow& row : after.keys()) {
        if (before.can_use(row) && !after.can_use(row)) {
            text.erase({row.name});
        }
    }
}

}  // namespace

Edit rewrite_pieces(const Blueprint& level, const Selection& pieces, const Rewrite& rewrite) {
    Edit edit{level.json(), pieces};
    if (pieces.empty()) {
        rewrite(edit.json, level.at({}));
        return edit;
    }
    Splices splices;
    for (const Piece piece : pieces) {
        const PieceFacts& facts = level.at(piece);
        EditableJson text(facts.value.source_text());
        rewrite(text, facts);
        splices.push_back({facts.value.begin_offset(), facts.value.end_offset(), text.text()});
    }
    edit.json.apply(std::move(splices));
    return edit;
}

Edit setting_key(const Blueprint& level, const Selection& pieces, const Words& path,
                 const std::optional<std::string>& json) {
    return rewrite_pieces(level, pieces, [&](EditableJson& text, const PieceFacts& facts) {
        if (json) {
            text.set(path, *json, names_of(facts.keys()));
        } else {
            text.erase(path);
            if (const Words parent(path.begin(), path.end() - 1);
                !parent.empty() && text.at(parent) && text.at(parent).source_text() == "{}") {
                text.erase(parent);
            }
        }
        const EditableJson changed = text;
        PieceFacts after = facts;
        after.value = changed.root();
        after.subtype = level.subtype_of(facts.piece.list, after.value);
        remove_inapplicable_keys(text, facts, after);
        if (after.subtype != facts.subtype) {
            add_required_keys(text, after, level);
        }
    });
}

Edit reshaping(const Blueprint& level, const Selection& pieces, const Reshape& reshape) {
    return rewrite_pieces(level, pieces, [&](EditableJson& text, const PieceFacts& facts) {
        Figures figures = facts.figures;
        reshape(figures);
        write_figures(text, facts, std::move(figures), level.map());
    });
}

void move_piece_text(EditableJson& text, const PieceFacts& facts, Vec2 offset, Rect map) {
    Figures figures = facts.figures;
    for (Figure& figure : figures) {
        figure = moved(figure, offset);
    }
    write_figures(text, facts, std::move(figures), map);
}

Edit move_pieces(const Blueprint& level, const Selection& pieces, Vec2 offset) {
    return rewrite_pieces(level, pieces, [&](EditableJson& text, const PieceFacts& facts) {
        move_piece_text(text, facts, offset, level.map());
    });
}

Edit rotate_pieces(const Blueprint& level, const Selection& pieces, float degrees) {
    const Vec2 pivot = level.bounds_of_all(pieces).value_or(Rect{}).centre();
    return reshaping(level, pieces, [&](Figures& figures) {
        const int count = pieces.size() == 1 ? std::min(count_of(figures), 1) : count_of(figures);
        for (Figure& figure : std::span(figures).first(count)) {
            figure = turned(figure, pivot, degrees);
        }
    });
}

Edit reorder_piece(const Blueprint& level, Piece piece, int step) {
    const Piece other{piece.list,
                      std::clamp(piece.index + step, 0, level.count_in(piece.list) - 1)};
    Edit edit =
        rewrite_pieces(level, {piece, other}, [&](EditableJson& text, const PieceFacts& facts) {
            text = EditableJson(level.at(facts.piece == piece ? other : piece).value.source_text());
        });
    edit.selection = {other};
    return edit;
}

Edit add_pieces(const Blueprint& level, const NewPieces& pieces) {
    Edit edit{level.json(), {}};
    for (const auto& [list, texts] : pieces) {
        edit.json.add_items(list, texts, names_of(level_keys()));
        for (int added = 0; added < count_of(texts); ++added) {
            edit.selection.insert({list, level.count_in(list) + added});
        }
    }
    return edit;
}

}  // namespace nightjar
