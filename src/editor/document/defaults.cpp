#include "editor/document/defaults.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "json/text.hpp"

namespace nightjar {
namespace {

template <class Stats>
std::string stat_json(std::span<const StatRow<Stats>> table, const Stats& stats,
                      std::string_view name) {
    return to_json(stats.*std::ranges::find(table, name, &StatRow<Stats>::name)->member);
}

OperativeType operative_type_of(const Library& library, Value operative) {
    return read_named(operative.peek("type"), "", library.operatives, "commando");
}

std::string default_stat(const Library& library, const PieceFacts& facts, const Words& path) {
    const std::string_view list = facts.piece.list;
    const Value type = list.empty() ? facts.value.peek("units").peek(path[1]).peek("like")
                                    : facts.value.peek("type");
    if (list == "operatives") {
        return stat_json(operative_stat_table(), operative_type_of(library, facts.value).stats,
                         path.back());
    }
    if (list == "things") {
        return stat_json(thing_stat_table(), read_named(type, "", library.things).stats,
                         path.back());
    }
    if (list == "flocks") {
        const Species species =
            read_named(facts.value.peek("species"), "", library.species, "gull");
        return stat_json(bird_stat_table(), species.stats, path.back());
    }
    return stat_json(enemy_stat_table(), read_named(type, "", library.units).stats, path.back());
}

}  // namespace

std::string default_of(const Blueprint& level, const PieceFacts& facts, const Words& path,
                       const KeyRow& row) {
    if (path.size() > 1 && path[path.size() - 2] == "stats") {
        return default_stat(level.library(), facts, path);
    }
    if (row.name == "abilities") {
        std::vector<std::string> names;
        for (const Ability ability : operative_type_of(level.library(), facts.value).abilities) {
            names.push_back(to_json(ability_names[static_cast<int>(ability)]));
        }
        return fmt::format("[{}]", fmt::join(names, ", "));
    }
    if (row.name == "locked") {
        return facts.value.peek("key") ? "true" : "false";
    }
    return std::string(row.fallback);
}

}  // namespace nightjar
