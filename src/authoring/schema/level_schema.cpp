#include "authoring/schema/schemas.hpp"
#include "authoring/schema/stats_schema.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar {
namespace schemas {
namespace {

constexpr int fewest_corners = 3;
constexpr int ends_of_a_line = 2;
constexpr int most_abilities = 3;

KeyRows common_rows(KeyRows rows) {
    std::erase_if(rows, [](const KeyRow& row) { return !row.only_for.empty(); });
    return rows;
}

KeyRows rows_only_for(std::string_view variety, KeyRows rows) {
    std::erase_if(rows,
                  [&](const KeyRow& row) { return row.only_for.empty() || !row.suits(variety); });
    return rows;
}

JsonTree shape_schema(const KeyRows& rows, const Library& library) {
    JsonTree shape = object_schema(rows, library);
    shape["properties"]["polygon"]["minItems"] = number_tree(fewest_corners);
    shape["properties"]["line"]["minItems"] = number_tree(ends_of_a_line);
    require_one_of(shape, {shape_kind_names.begin(), shape_kind_names.end()});
    return shape;
}

JsonTree keys_of_thing(ThingKind kind, const Library& library) {
    const KeyRows rows = rows_only_for(thing_kind_names[static_cast<int>(kind)], thing_keys());
    JsonTree thing = object_schema(rows, library, {{"zone", defined("shape")}});
    if (kind == ThingKind::door) {
        thing["properties"]["line"]["minItems"] = number_tree(ends_of_a_line);
        thing["properties"]["line"]["maxItems"] = number_tree(ends_of_a_line);
        require_one_of(thing, {"rect", "line"});
        for (const std::string_view by_hand : {"open", "locked", "key"}) {
            forbid_together(thing, by_hand, "circuit");
        }
    }
    return thing;
}

JsonTree thing_schema(const Library& library) {
    std::vector<Variety> varieties;
    varieties.reserve(library.things.size());
    for (const Named<ThingType>& type : library.things) {
        varieties.push_back({type.name, keys_of_thing(type.value.kind, library)});
    }
    const Contents contents{{"stats", defined("thing_stats")}};
    return with_varieties(object_schema(common_rows(thing_keys()), library, contents), "type",
                          varieties);
}

JsonTree objective_schema(const Library& library) {
    std::vector<Variety> varieties;
    varieties.reserve(objective_kind_names.size());
    for (const std::string_view type : objective_kind_names) {
        varieties.push_back({type, object_schema(rows_only_for(type, objective_keys()), library)});
    }
    return with_varieties(object_schema(common_rows(objective_keys()), library), "type", varieties);
}

JsonTree operative_schema(const Library& library) {
    JsonTree operative =
        object_schema(operative_keys(), library, {{"stats", defined("operative_stats")}});
    operative["properties"]["abilities"]["maxItems"] = number_tree(most_abilities);
    return operative;
}

JsonTree unit_schema(const Library& library) {
    // Only a unit in a file of its own has its `format` read.
    const Contents contents{{"stats", defined("enemy_stats")}, {"format", JsonTree{}}};
    JsonTree unit = object_schema(unit_keys(), library, contents);
    unit["if"] = parse_tree(R"({"required": ["like"]})");
    unit["else"] = parse_tree(R"({"required": ["brain", "sprite"]})");
    return unit;
}

JsonTree trigger_schema(const Library& library) {
    JsonTree trigger = object_schema(trigger_keys(), library, {{"area", defined("shape")}});
    trigger["if"] = parse_tree(R"({"required": ["checkpoint"]})");
    trigger["else"] = parse_tree(R"({"required": ["text"]})");
    return trigger;
}

/// A level with no definitions of its own can use only the shipped names, so a slip is caught.
JsonTree shipped_names_unless(std::string_view definitions, std::string_view enemy_key,
                              JsonTree names) {
    JsonTree rule;
    rule["if"]["required"].append(text_tree(definitions));
    rule["else"]["properties"]["enemies"]["items"]["properties"][enemy_key] = std::move(names);
    return rule;
}

JsonTree level_root(const Library& library) {
    const Contents contents{
        {"operatives", defined("operative")},
        {"objectives", defined("objective")},
        {"brains", parse_tree(R"({"$ref": "brain.schema.json#/definitions/brain"})")},
        {"units", defined("unit")},
        {"things", defined("thing")},
        {"enemies", defined("enemy")},
        {"flocks", defined("flock")},
        {"hints", defined("hint")},
        {"triggers", defined("trigger")},
        {"patches", defined("patch")},
        {"bushes", defined("shape")},
        {"shelters", defined("shape")},
        {"walls", defined("wall")},
        {"lamps", defined("lamp")},
        {"props", defined("prop")},
    };
    JsonTree level = object_schema(level_keys(), library, contents);
    const JsonTree units = one_name_of(names_of(library.units));
    const JsonTree brains = or_null(one_name_of(names_of(library.brains)));
    level["allOf"].append(shipped_names_unless("units", "type", units));
    level["allOf"].append(shipped_names_unless("brains", "brain", brains));
    return level;
}

JsonTree level_definitions(const Library& library) {
    // A unit with no `like` starts from these stats.
    std::vector<Named<EnemyType>> units = library.units;
    units.push_back({"a new unit", {}});

    JsonTree parts;
    parts["operative"] = operative_schema(library);
    parts["enemy"] = object_schema(enemy_keys(), library, {{"stats", defined("enemy_stats")}});
    parts["unit"] = unit_schema(library);
    parts["flock"] = object_schema(flock_keys(), library, {{"stats", defined("bird_stats")}});
    parts["thing"] = thing_schema(library);
    parts["objective"] = objective_schema(library);
    parts["hint"] = shape_schema(hint_keys(), library);
    parts["trigger"] = trigger_schema(library);
    parts["wall"] = shape_schema(wall_keys(), library);
    parts["patch"] = shape_schema(patch_keys(), library);
    parts["shape"] = shape_schema(shape_keys(), library);
    parts["lamp"] = object_schema(lamp_keys(), library);
    parts["prop"] = object_schema(prop_keys(), library);
    parts["operative_stats"] = stats_schema(operative_stat_table(), library.operatives, library);
    parts["enemy_stats"] = stats_schema(enemy_stat_table(), units, library);
    parts["thing_stats"] = stats_schema(thing_stat_table(), library.things, library);
    parts["bird_stats"] = stats_schema(bird_stat_table(), library.species, library);
    return parts;
}

}  // namespace
}  // namespace schemas

std::string level_schema(const Library& library) {
    return schemas::schema_file("Nightjar level", schemas::level_root(library),
                                schemas::level_definitions(library));
}

}  // namespace nightjar
