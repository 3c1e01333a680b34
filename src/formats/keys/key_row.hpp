#pragma once

// What each key of a file may hold. Tables of these rows tell the loader which keys it knows, and
// drive the JSON Schemas and the editor's property panel.

#include <string>
#include <vector>

#include "formats/library.hpp"

namespace nightjar {

enum class KeyKind {
    text,
    paragraph,  ///< Text that may run to several lines.
    number,
    whole,
    flag,
    color,
    point,        ///< `[x, y]`
    points,       ///< A list of those.
    size,         ///< `[width, height]`
    arc,          ///< `[from, to]`
    rect,         ///< `[x, y, width, height]`
    circle,       ///< `[x, y, radius]`
    word,         ///< One of a vocabulary, in any letter case.
    words,        ///< A list of those.
    id,           ///< The id of something else in the level.
    ids,          ///< One of those, or a list.
    circuit,      ///< Any name.
    object,       ///< With the keys in `members`.
    list,         ///< Of such objects.
    definitions,  ///< An object that gives each of them a name of the author's own.
};

/// What a word or an id may be.
enum class Vocabulary {
    nothing,
    settings,
    weather,
    wall_types,
    wall_styles,
    surfaces,
    props,
    operative_types,
    enemy_types,
    thing_types,
    species,
    abilities,
    brains,
    sprites,
    sounds,
    movements,
    objective_types,
    power_conditions,
    // The rest are ids, which only a level can list.
    operatives,
    enemies,
    pickups,
    alarms,
    objectives,
    targets,
};

struct KeyRow {
    std::string_view name;
    KeyKind kind = KeyKind::text;
    std::string_view meaning;
    /// The default, as JSON. Empty if there is none, or if it depends on other keys.
    std::string_view fallback = {};
    Range range = {};
    Vocabulary vocabulary = Vocabulary::nothing;
    bool is_required = false;
    /// The kinds of thing, or types of objective, that have it. Empty if all do.
    Words only_for = {};
    /// A key that must be beside it.
    std::string_view only_with = {};
    std::vector<KeyRow> members = {};

    [[nodiscard]] bool suits(std::string_view variety) const {
        return only_for.empty() || std::ranges::count(only_for, variety) > 0;
    }
};

using KeyRows = std::vector<KeyRow>;

/// The names of the rows that suit a kind of thing or a type of objective.
Words names_for(const KeyRows& rows, std::string_view variety);

/// Null if there is none, in any letter case.
const KeyRow* row_named(const KeyRows& rows, std::string_view name);

/// Empty for ids.
std::vector<std::string> words_in(Vocabulary vocabulary, const Library& library);

}  // namespace nightjar
