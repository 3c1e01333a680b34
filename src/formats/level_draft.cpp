#include "formats/level_draft.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "formats/json_text.hpp"

namespace nightjar {

Vec2 LevelDraft::read_place(Value value) const {
    const Vec2 point = value.point();
    if (!contains(level.terrain.bounds(), point)) {
        value.error(fmt::format("{} is outside the map, which runs from [0, 0] to {}",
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

std::string read_new_id(const Object& object, std::set<std::string>& used) {
    const Value value = object.required("id");
    std::string id = value.text();
    if (value.is_text() && id.empty()) {
        value.error("an id cannot be empty");
    } else if (value.is_text() && !used.insert(id).second) {
        value.error(fmt::format("duplicate id \"{}\": it is already in use", excerpt(id)));
    }
    return id;
}

}  // namespace nightjar
