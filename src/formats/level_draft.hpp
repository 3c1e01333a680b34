#pragma once

#include <map>
#include <string>

#include "formats/library.hpp"

namespace nightjar {

constexpr int most_of_anything_else = 10'000;

/// Each id in use, and where in the file it is first given.
using UsedIds = std::map<std::string, Value>;

/// A level part-way through being read. Later parts refer to earlier ones through it.
struct LevelDraft {
    const Library& library;
    Level& level;
    /// Operatives, enemies, things and flocks share one set of ids.
    UsedIds ids = {};

    /// A point on the map.
    [[nodiscard]] Vec2 read_place(Value value) const;

    /// Naming a circuit is all it takes to make one.
    int read_circuit(Value value);

    /// The id of a thing of one kind.
    [[nodiscard]] int read_thing(Value value, ThingKind kind) const;
};

/// Reads an object's `id`, which must not be among those used.
std::string read_new_id(const Object& object, UsedIds& used);

/// Reports each stat that was written beside `stats` and not in it, and adds those to the keys so
/// that they are not reported twice.
template <class Stats>
Words with_misplaced_stats(Value value, Words keys, std::span<const StatRow<Stats>> table) {
    for (const StatRow<Stats>& stat : table) {
        if (const Value misplaced = value.peek(stat.name)) {
            misplaced.error("unknown key \"" + std::string(stat.name) +
                            R"(" here; it belongs inside "stats")");
            keys.push_back(stat.name);
        }
    }
    return keys;
}

}  // namespace nightjar
