#pragma once

// Short ways to write the rows of a table of keys.

#include "formats/keys/key_row.hpp"

namespace nightjar::rows {

inline KeyRow number(std::string_view name, Range range, std::string_view meaning,
                     std::string_view fallback = {}) {
    return {name, KeyKind::number, meaning, fallback, range};
}

inline KeyRow whole(std::string_view name, Range range, std::string_view meaning,
                    std::string_view fallback = {}) {
    return {name, KeyKind::whole, meaning, fallback, range};
}

inline KeyRow word(std::string_view name, Vocabulary vocabulary, std::string_view meaning,
                   std::string_view fallback = {}) {
    return {name, KeyKind::word, meaning, fallback, {}, vocabulary};
}

inline KeyRow id(std::string_view name, Vocabulary vocabulary, std::string_view meaning) {
    return {name, KeyKind::id, meaning, {}, {}, vocabulary};
}

inline KeyRow holding(std::string_view name, KeyKind kind, KeyRows members,
                      std::string_view meaning) {
    return {.name = name, .kind = kind, .meaning = meaning, .members = std::move(members)};
}

inline KeyRow required(KeyRow row) {
    row.is_required = true;
    return row;
}

inline KeyRow only_for(const Words& varieties, KeyRow row) {
    row.only_for = varieties;
    return row;
}

inline KeyRow only_with(std::string_view other, KeyRow row) {
    row.only_with = other;
    return row;
}

inline KeyRow new_id() {
    return required({"id", KeyKind::text, "Its name, which nothing else may have."});
}

inline KeyRow place() {
    return required({"at", KeyKind::point, "Where it is: [x, y] in metres from the top left."});
}

inline KeyRow facing() {
    return number("facing", heading_range, "Its heading in degrees: 0 is north and 90 east.", "0");
}

inline KeyRow format_version() {
    return whole("format", {1, 1}, "The version of the file format.");
}

inline KeyRow schema_path() {
    return {"$schema", KeyKind::text, "The JSON Schema that a text editor should use."};
}

template <class Stats>
KeyRow stats(std::span<const StatRow<Stats>> table) {
    KeyRows members;
    for (const StatRow<Stats>& stat : table) {
        members.push_back(number(stat.name, {stat.lowest, stat.highest}, stat.meaning));
    }
    return holding("stats", KeyKind::object, std::move(members), "Numbers in place of its type's.");
}

}  // namespace nightjar::rows
