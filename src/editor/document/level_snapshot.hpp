#pragma once

#include <functional>
#include <map>
#include <set>

#include "editor/document/geometry_format.hpp"

namespace nightjar::editor {

/// An item in one of a level's lists: a wall, a guard, a hint. With no list, the level itself.
struct Piece {
    /// The name of a row of `level_keys()`.
    std::string_view list = {};
    int index = 0;

    auto operator<=>(const Piece&) const = default;
};

using Selection = std::set<Piece>;

/// Two names clash only if they are in the same space. `pieces` is for all the other lists.
enum class IdSpace { pieces, objectives, triggers, circuits };

/// The keys that a list's items may have.
const formats::KeyRows& keys_of(std::string_view list);

/// `tile_roof` gives "Tile roof".
std::string as_label(std::string_view word);

/// What one item of a list is called: "bush" for `bushes`.
std::string singular_of(std::string_view list);

/// What the editor reads from one piece's JSON.
struct PieceInfo {
    Piece piece;
    json::Value value;
    /// Empty for a piece with no id.
    std::string id;
    std::string title;
    /// The kind of a thing, or the type of an objective.
    std::string subtype;
    Geometries geometries;
    /// What is drawn of a thing away from its point: a hull, or a hanging load.
    std::optional<PlacedHull> body = {};
    /// Whether it is a thing that can be moved in play.
    bool is_rigid = false;

    [[nodiscard]] const formats::KeyRows& keys() const { return keys_of(piece.list); }
    [[nodiscard]] bool has_an_area() const {
        return !geometries.empty() && geometries[0].is_shape();
    }
    /// Whether it has no place of its own, and so has a pin in the row at the top of the map.
    [[nodiscard]] bool is_pinned() const {
        return piece.list == "triggers" ? !has_an_area()
                                        : piece.list == "barks" || piece.list == "beats";
    }
    /// Whether this kind of piece may have the key.
    [[nodiscard]] bool takes(std::string_view key) const;
    /// Whether the piece may have the key, given the other keys that it has.
    [[nodiscard]] bool can_use(const formats::KeyRow& row) const;
    /// Whether this piece's id is a valid value for a key with this vocabulary.
    [[nodiscard]] bool is_among(formats::Vocabulary ids) const;
    [[nodiscard]] IdSpace id_space() const;
};

/// An immutable version of a level's text, indexed by piece. The level need not be valid.
class LevelSnapshot {
public:
    LevelSnapshot(json::EditableJson text, const formats::AssetDatabase& shipped);

    [[nodiscard]] const json::EditableJson& json() const { return json_; }
    /// The shipped assets for the level's format, plus the level's own brains and units.
    [[nodiscard]] const formats::AssetDatabase& library() const { return library_; }
    [[nodiscard]] int format() const { return formats::level_format_of(json_.root()); }
    [[nodiscard]] Rect map() const { return map_; }

    [[nodiscard]] const std::map<Piece, PieceInfo>& pieces() const { return pieces_; }
    [[nodiscard]] const PieceInfo& at(Piece piece) const { return pieces_.at(piece); }
    [[nodiscard]] int count_in(std::string_view list) const;
    [[nodiscard]] Selection pieces_where(const std::function<bool(const PieceInfo&)>& test) const;

    /// Every piece but the level itself.
    [[nodiscard]] Selection everything() const;

    /// The piece with this id, or null.
    [[nodiscard]] const PieceInfo* with_id(std::string_view id, IdSpace space) const;
    /// The piece that holds a place in the file, such as `/walls/3/rect`; or else the level.
    [[nodiscard]] Piece holding(std::string_view json_path) const;

    /// The words or the ids that a key may hold. Its `owners` cannot name themselves.
    [[nodiscard]] std::vector<std::string> choices_for(const formats::KeyRow& row,
                                                       const Selection& owners = {}) const;
    [[nodiscard]] std::string subtype_of(std::string_view list, json::Value piece) const;

    /// A piece's position. A piece with no geometry, such as an objective, uses its target's.
    /// Triggers with no area stand in a row along the top of the map.
    [[nodiscard]] std::optional<Vec2> place_of(Piece piece) const;
    [[nodiscard]] std::optional<Rect> bounds_of_all(const Selection& selection) const;
    /// The bounds of every geometry in the level, routes and zones too.
    [[nodiscard]] Rect extent() const;

private:
    void find_body(PieceInfo& info) const;
    [[nodiscard]] float default_radius_of(std::string_view list, json::Value piece) const;

    json::EditableJson json_;
    formats::AssetDatabase library_;
    Rect map_;
    std::map<Piece, PieceInfo> pieces_;
};

/// The ids in a value that holds one, or a list of them.
std::vector<std::string> ids_in(json::Value value);

/// The ids as JSON: a string for one, and otherwise a list.
std::string ids_json(const std::vector<std::string>& ids);

}  // namespace nightjar::editor
