#include <stdexcept>

#include <fmt/format.h>

#include "authoring/schema/object_schemas.hpp"
#include "authoring/schema/schemas.hpp"
#include "authoring/schema/word_meanings.hpp"
#include "formats/event_record.hpp"
#include "formats/keys/scenario_keys.hpp"
#include "formats/order_format.hpp"

namespace nightjar {
namespace schemas {
namespace {

JsonTree keys_of_order(OrderKind kind, const Library& library) {
    const std::string_view aim = aim_key_of(kind, false);
    const std::string_view other_aim = aim_key_of(kind, true);
    KeyRows rows;
    for (KeyRow row : order_parameter_keys()) {
        const bool is_aim = row.name == aim || row.name == other_aim;
        row.is_required = is_aim;
        if (is_aim || (row.name == "run" && may_run(kind))) {
            rows.push_back(row);
        }
    }
    JsonTree order = object_schema(rows, library);
    if (aim != other_aim) {
        order["required"].items.clear();
        require_one_of(order, {aim, other_aim});
    }
    return order;
}

JsonTree order_schema(const Library& library) {
    std::vector<ExplainedWord> words;
    std::vector<Variety> varieties;
    for (int kind = 0; kind < count_of(order_names); ++kind) {
        const std::string_view name = order_names[kind];
        words.push_back({name, meaning_of_order(name)});
        varieties.push_back({name, keys_of_order(static_cast<OrderKind>(kind), library)});
    }
    return with_varieties(object_schema(order_keys(), library, {{"do", one_word_of(words)}}), "do",
                          varieties);
}

/// Many events share a field, so each field is a definition.
JsonTree fields_schema(const Words& names, const Library& library) {
    JsonTree object = object_schema({}, library);
    for (const std::string_view name : names) {
        if (row_named(event_field_keys(), name) == nullptr) {
            throw std::logic_error(fmt::format("the event field \"{}\" has no row", name));
        }
        object["properties"][name] = defined(fmt::format("field_{}", name));
    }
    return object;
}

JsonTree pattern_schema(const Library& library) {
    std::vector<ExplainedWord> words;
    std::vector<Variety> varieties;
    for (const EventRow& event : event_table()) {
        words.push_back({event.name, meaning_of_event(event.name)});
        varieties.push_back({event.name, fields_schema(names_of(event.fields), library)});
    }
    varieties[static_cast<int>(EventKind::actor)].own_keys["required"].append(text_tree("t"));

    JsonTree common = object_schema(expectation_keys(), library, {{"event", one_word_of(words)}});
    forbid_together(common, "t", "between");
    common["if"] = parse_tree(R"({"required": ["event"]})");
    common["else"] =
        admitting_keys_of(common, fields_schema(names_of(event_field_keys()), library));
    return with_varieties(common, "event", varieties);
}

JsonTree never_schema(const Library& library) {
    const JsonTree uncounted_pattern = parse_tree(R"({
        "allOf": [{"$ref": "#/definitions/pattern"}],
        "properties": {"count": false}
    })");
    return object_schema(never_keys(), library, {{"never", uncounted_pattern}});
}

JsonTree expectation_schema() {
    JsonTree expectation = parse_tree(R"({
        "type": "object",
        "if": {"required": ["never"]},
        "then": {"$ref": "#/definitions/never"},
        "else": {"$ref": "#/definitions/pattern"}
    })");
    // An editor offers only the keys of the branch that applies, so this one is named out here.
    expectation["properties"]["never"]["description"] =
        text_tree(row_named(never_keys(), "never")->meaning);
    return expectation;
}

JsonTree scenario_definitions(const Library& library) {
    JsonTree parts;
    parts["order"] = order_schema(library);
    parts["expectation"] = expectation_schema();
    parts["never"] = never_schema(library);
    parts["pattern"] = pattern_schema(library);
    const Contents suggestions{{"name", or_any_text(one_name_of(library.sounds))},
                               {"order", or_any_text(one_name_of(order_names))}};
    for (const KeyRow& field : event_field_keys()) {
        parts[fmt::format("field_{}", field.name)] = property_schema(field, library, suggestions);
    }
    parts["difficulty"] = object_schema(difficulty_keys(), library);
    parts["difficulty_change"] =
        object_schema(difficulty_change_keys(), library, {{"to", defined("difficulty")}});
    return parts;
}

JsonTree scenario_root(const Library& library) {
    const Contents contents{
        {"level", parse_tree(R"({"anyOf": [{"type": "string"}, {"$ref": "level.schema.json"}]})")},
        {"orders", defined("order")},
        {"expect", defined("expectation")},
        {"difficulty", defined("difficulty")},
        {"difficulty_changes", defined("difficulty_change")},
        {"start", parse_tree(R"({"type": "object"})")},
    };
    return object_schema(scenario_keys(), library, contents);
}

}  // namespace
}  // namespace schemas

std::string scenario_schema(const Library& library) {
    return schemas::schema_file("Nightjar scenario", schemas::scenario_root(library),
                                schemas::scenario_definitions(library));
}

}  // namespace nightjar
