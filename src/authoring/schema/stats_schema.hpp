#pragma once

// The schema of a `stats` object, which says what each stat is in each shipped type.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "authoring/schema/object_schemas.hpp"

namespace nightjar::schemas {

/// Such as `Default: 70 for guard, officer; 360 for flyer; otherwise 60.` Empty if all agree.
template <class Type, class Stats>
std::string defaults_by_type(const std::vector<Named<Type>>& types, float Stats::* member) {
    std::map<float, Words> names_by_value;
    for (const Named<Type>& type : types) {
        names_by_value[type.value.stats.*member].push_back(type.name);
    }
    if (names_by_value.size() == 1) {
        return {};
    }
    const float usual = Stats{}.*member;
    const bool is_usual_used = names_by_value.erase(usual) > 0;
    std::vector<std::string> parts;
    parts.reserve(names_by_value.size() + 1);
    for (const auto& [value, names] : names_by_value) {
        parts.push_back(fmt::format("{} for {}", value, fmt::join(names, ", ")));
    }
    if (is_usual_used) {
        parts.push_back(fmt::format("otherwise {}", usual));
    }
    return fmt::format("Default: {}.", fmt::join(parts, "; "));
}

template <class Type, class Stats>
JsonTree stats_schema(std::span<const StatRow<Stats>> table, const std::vector<Named<Type>>& types,
                      const Library& library) {
    JsonTree object = object_schema({}, library);
    for (const StatRow<Stats>& stat : table) {
        std::string meaning(stat.meaning);
        std::string fallback;
        if (const std::string defaults = defaults_by_type(types, stat.member); defaults.empty()) {
            fallback = fmt::format("{}", types.front().value.stats.*stat.member);
        } else {
            meaning += " " + defaults;
        }
        const KeyRow row{
            stat.name, KeyKind::number, meaning, fallback, {stat.lowest, stat.highest}};
        object["properties"][stat.name] = property_schema(row, library);
    }
    return object;
}

}  // namespace nightjar::schemas
