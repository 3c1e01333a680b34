#include "formats/level_draft.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "json/text.hpp"

namespace nightjar {

Vec2 LevelDraft::read_place(Value value) const {
    const Vec2 point = value.point();
    if (!contains(level.terrain.bounds(), point)) {
        value.error(fmt::format(
            "{} is outside the map, which runs from [0, 0] to {}; move it, or enlarge \"size\"",
            to_json(point), to_json(level.terrain.size)));
    }
    return point;
}

int LevelDraft::read_circuit(Value value) {
    const std::string name = value.text();
    if (!value.is_text()) {
        return none;
    }
    const int known =
        find_index(level.circuits, [&](const std::string& one) { return same_word(one, name); });
    if (known != none) {
        return known;
    }
    level.circuits.push_back(name);
    return count_of(level.circuits) - 1;
}

int LevelDraft::read_thing(Value value, ThingKind kind) const {
    if (!value) {
        return none;
    }
    Words known;
    for (const ThingSetup& thing : level.things) {
        if (thing.is(kind)) {
            known.push_back(thing.id);
        }
    }
    const int found = value.id(thing_kind_names[static_cast<int>(kind)], known);
    return found == none ? none : index_of_id(level.things, known[found]);
}

std::string read_new_id(const Object& object, UsedIds& used) {
    const Value value = object.required("id");
    std::string id = value.text();
    if (!value.is_text()) {
        return id;
    }
    if (id.empty()) {
        value.error("an id cannot be empty; give it any name");
    } else if (const auto [first, is_new] = used.emplace(id, value); !is_new) {
        // Lists are not read in the order of the file.
        Value later = value;
        if (later.begin_offset() < first->second.begin_offset()) {
            std::swap(later, first->second);
        }
        later.error(fmt::format(R"(duplicate id "{}"; the first is on line {}, so rename one)",
                                excerpt(id), first->second.line()));
    }
    return id;
}

}  // namespace nightjar
