#include "editor/document/defaults.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar {
namespace {

/// The stat's value in the type of the selected piece, or in the unit that a new unit is `like`.
float default_stat(const Library& library, const PieceFacts& facts, const Words& path,
                   const KeyRow& row) {
    const std::vector<Named<float>> values = row.value_by_type(library);
    if (facts.piece.list.empty()) {
        return read_named(facts.value.peek("units").peek(path[1]).peek("like"), "", values);
    }
    if (facts.piece.list == "flocks") {
        return read_named(facts.value.peek("species"), "", values, default_species);
    }
    return read_named(facts.value.peek("type"), "", values,
                      facts.piece.list == "operatives" ? default_operative_type : "");
}

}  // namespace

std::string default_of(const Blueprint& level, const PieceFacts& facts, const Words& path,
                       const KeyRow& row) {
    if (row.value_by_type) {
        return to_json(default_stat(level.library(), facts, path, row));
    }
    if (row.name == "abilities") {
        const OperativeType type = read_named(facts.value.peek("type"), "",
                                              level.library().operatives, default_operative_type);
        std::vector<std::string> names;
        names.reserve(type.abilities.size());
        for (const Ability ability : type.abilities) {
            names.push_back(to_json(name_of(ability)));
        }
        return fmt::format("[{}]", fmt::join(names, ", "));
    }
    if (row.name == "locked") {
        return facts.value.peek("key") ? "true" : "false";
    }
    return row.fallback;
}

}  // namespace nightjar
