#pragma once

#include <map>
#include <set>

#include "editor/document/figure_format.hpp"

namespace nightjar {

/// An item in one of a level's lists: a wall, a guard, a hint. With no list, the level itself.
struct Piece {
    /// The name of a row of `level_keys()`.
    std::string_view list = {};
    int index = 0;

    auto operator<=>(const Piece&) const = default;
};

using Selection = std::set<Piece>;

/// The keys that a list's items may have.
const KeyRows& keys_of(std::string_view list);

/// `tile_roof` gives "Tile roof".
std::string as_label(std::string_view word);

struct PieceFacts {
    Piece piece;
    Value value;
    /// Empty if it has none.
    std::string id;
    std::string title;
    /// The kind of a thing, or the type of an objective.
    std::string variety;
    Figures figures;

    [[nodiscard]] const KeyRows& keys() const { return keys_of(piece.list); }
    /// Whether this kind of piece may have the key.
    [[nodiscard]] bool takes(std::string_view key) const;
    /// Whether it may have the key, given the others that it has.
    [[nodiscard]] bool can_use(const KeyRow& row) const;
    [[nodiscard]] bool is_among(Vocabulary ids) const;
};

/// One version of a level's text, and what the editor needs to know of it. It never changes, and it
/// need not be a valid level.
class Blueprint {
public:
    Blueprint(EditableJson text, Library shipped);

    [[nodiscard]] const EditableJson& json() const { return json_; }
    /// With the level's own brains and units.
    [[nodiscard]] const Library& library() const { return library_; }
    [[nodiscard]] Rect map() const { return map_; }

    [[nodiscard]] const std::map<Piece, PieceFacts>& pieces() const { return pieces_; }
    [[nodiscard]] const PieceFacts& at(Piece piece) const { return pieces_.at(piece); }
    [[nodiscard]] int count_in(std::string_view list) const;

    /// Objectives have ids of their own, apart from everything else's. Null if there is none.
    [[nodiscard]] const PieceFacts* with_id(std::string_view id, bool is_objective) const;
    /// The piece that holds a place in the file, such as `/walls/3/rect`; or else the level.
    [[nodiscard]] Piece holding(std::string_view json_path) const;

    /// The words or the ids that a key may hold.
    [[nodiscard]] std::vector<std::string> choices_for(const KeyRow& row) const;
    [[nodiscard]] std::string variety_of(std::string_view list, Value piece) const;

    /// Where a piece is. One that has no figure, such as an objective, is where its target is.
    [[nodiscard]] std::optional<Vec2> place_of(Piece piece) const;
    [[nodiscard]] std::optional<Rect> bounds_of_all(const Selection& selection) const;

private:
    [[nodiscard]] float usual_reach_of(std::string_view list, Value piece) const;

    EditableJson json_;
    Library library_;
    Rect map_;
    std::map<Piece, PieceFacts> pieces_;
};

/// The ids in a value that holds one, or a list of them.
std::vector<std::string> ids_in(Value value);

/// As JSON: a list, unless there is only one.
std::string ids_json(const std::vector<std::string>& ids);

}  // namespace nightjar
