#pragma once

// The description of one key of a file. `key_table.hpp` binds such rows to members, for the loader.
// The JSON Schemas, the manual's reference, the Tiled importer and the editor read the same rows.

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "formats/asset_database.hpp"

namespace nightjar::formats {

/// For the width and height of a rect.
constexpr json::Range extent_range{0.001, 4096};
constexpr json::Range circle_radius_range{0.001, 1024};

enum class KeyKind {
    text,
    paragraph,  ///< Text that may run to several lines.
    number,
    whole,
    flag,
    color,
    point,        ///< `[x, y]`
    points,       ///< A list of points. Any may be an object with the keys in `members`.
    size,         ///< `[width, height]`
    arc,          ///< `[from, to]`
    rect,         ///< `[x, y, width, height]`
    circle,       ///< `[x, y, radius]`
    word,         ///< One of `words_in(row)`, in any letter case.
    words,        ///< A list of such words.
    id,           ///< The id of something else in the level.
    ids,          ///< One id, or a list of ids.
    circuit,      ///< Any name.
    object,       ///< An object with the keys in `members`.
    list,         ///< A list of such objects.
    definitions,  ///< An object that gives each such object a name of the author's own.
    condition,    ///< A decision, or several combined.
    actions,      ///< A list of actions.
};

/// A list of names that is not known until the assets or the level have been read.
enum class Vocabulary {
    nothing,
    // Words, from the assets.
    props,
    operative_types,
    enemy_types,
    thing_types,
    species,
    brains,
    sprites,
    sounds,
    icons,
    bark_cues,
    // Ids, from the level.
    operatives,
    enemies,
    people,
    pickups,
    alarms,
    objectives,
    targets,
};

using WordMeanings = std::map<std::string_view, std::string_view>;

struct KeyRow {
    std::string_view name = {};
    KeyKind kind = KeyKind::text;
    std::string_view meaning = {};
    /// The default, as JSON. Empty if there is none, or if it depends on other keys.
    std::string fallback = {};
    json::Range range = {};
    Vocabulary vocabulary = Vocabulary::nothing;
    /// The words that the key takes, if they are fixed and so have no vocabulary.
    json::Words choices = {};
    WordMeanings word_meanings = {};
    /// Limits on the length of a short list of points or words. 0 for no limit.
    int fewest = 0;
    int most = 0;

    bool is_required = false;
    /// The first format of level that has the key.
    int first_format = 1;
    /// The kinds of thing, or types of objective, that have the key. Empty if all do.
    json::Words only_for = {};
    /// A key that must be beside this one, and a key that must not.
    std::string_view only_with = {};
    std::string_view not_with = {};

    /// For a key that holds objects: what one is called, such as `wall`, and its keys.
    std::string_view object_name = {};
    std::vector<KeyRow> members = {};
    /// For a stat: its value in each type, which is the default for anything of that type.
    std::function<std::vector<Named<float>>(const AssetDatabase&)> value_by_type = {};

    /// `variety` is a kind of thing or a type of objective.
    [[nodiscard]] bool suits(std::string_view variety) const {
        return only_for.empty() || std::ranges::count(only_for, variety) > 0;
    }

    [[nodiscard]] bool is_shape() const {
        return std::ranges::count(level::shape_kind_names, name) > 0;
    }

    [[nodiscard]] bool holds_objects() const {
        return kind == KeyKind::object || kind == KeyKind::list || kind == KeyKind::definitions;
    }
};

using KeyRows = std::vector<KeyRow>;

KeyRow required(KeyRow row);

/// `format` and `$schema`, which may begin any file.
KeyRow format_key(int newest = 1);
KeyRow schema_key();

/// The names of the rows that suit a kind of thing or a type of objective.
json::Words names_for(const KeyRows& rows, std::string_view variety);

/// Ignores letter case. Null if there is no such row.
const KeyRow* row_named(const KeyRows& rows, std::string_view name);

/// The words that a key takes. Empty for ids.
std::vector<std::string> words_in(const KeyRow& row, const AssetDatabase& library);

/// The limits of each number in a point, size, arc, rect or circle. Empty for other kinds.
std::vector<Named<json::Range>> parts_of(const KeyRow& row);

/// Such as `"#ffcc00"`, with its quotes.
std::string color_json(Color color);

}  // namespace nightjar::formats
