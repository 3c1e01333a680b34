#include <stdexcept>

#include <fmt/format.h>

#include "authoring/schema/schema_builder.hpp"
#include "authoring/schema/schemas.hpp"
#include "formats/keys/scenario_keys.hpp"
#include "formats/scenarios/event_record.hpp"
#include "formats/scenarios/order_format.hpp"
#include "presentation/orders.hpp"

namespace nightjar::authoring {
namespace schemas {
namespace {

Json keys_of_order(level::OrderKind kind, SchemaBuilder& builder) {
    const std::string_view aim = formats::aim_key_of(kind, false);
    const std::string_view other_aim = formats::aim_key_of(kind, true);
    formats::KeyRows rows;
    for (formats::KeyRow row : formats::order_parameter_keys()) {
        const bool is_aim = row.name == aim || row.name == other_aim ||
                            (row.name == "to" && formats::takes_destination(kind));
        row.is_required = is_aim;
        if (is_aim || (row.name == "run" && formats::may_run(kind)) ||
            (row.name == "doors" && kind == level::OrderKind::move)) {
            rows.push_back(row);
        }
    }
    Json order = builder.object(rows);
    if (aim != other_aim) {
        order["required"].clear();
        order["oneOf"] = {requiring({aim}), requiring({other_aim})};
    }
    return order;
}

Json order_schema(SchemaBuilder& builder) {
    formats::WordMeanings meanings;
    std::vector<Variety> varieties;
    for (const level::OrderKind kind : enum_values<level::OrderKind>) {
        meanings[name_of(kind)] = presentation::presentation_of(kind).meaning;
        varieties.push_back({std::string(name_of(kind)), keys_of_order(kind, builder)});
    }
    const Json orders =
        one_word_of({level::order_names.begin(), level::order_names.end()}, meanings);
    const formats::KeyRow& when = *formats::row_named(formats::order_keys(), "when");
    const Json cue{
        {"if", of_type("object")},
        {"then", defined("pattern")},
        {"else", one_word_of({when.choices.begin(), when.choices.end()}, when.word_meanings)}};
    Json common = builder.object(formats::order_keys(), {{"do", orders}, {"when", cue}});
    common["if"] = requiring({"when"});
    common["else"] = requiring({"t"});
    return with_varieties(common, "do", varieties);
}

/// Many events share a field, so each field is a definition.
Json fields_schema(const json::Words& names, SchemaBuilder& builder) {
    Json object = builder.object({});
    for (const std::string_view name : names) {
        if (formats::row_named(formats::event_field_keys(), name) == nullptr) {
            throw std::logic_error(fmt::format("the event field \"{}\" has no row", name));
        }
        object["properties"][std::string(name)] = defined(fmt::format("field_{}", name));
    }
    return object;
}

Json pattern_schema(SchemaBuilder& builder) {
    std::vector<Variety> varieties;
    for (const formats::EventRow& event : formats::event_table()) {
        varieties.push_back(
            {std::string(event.name), fields_schema(json::names_of(event.fields), builder)});
    }
    Json common = builder.object(formats::expectation_keys(),
                                 {{"event", one_row_of(formats::event_table())}});
    common["if"] = requiring({"event"});
    common["else"] = admitting_keys_of(
        common, fields_schema(json::names_of(formats::event_field_keys()), builder));
    return with_varieties(common, "event", varieties);
}

/// A pattern in `expect`, where an `actor` needs a time. In `when` it does not.
Json timed_pattern_schema() {
    return Json::parse(R"({
        "allOf": [{"$ref": "#/definitions/pattern"}],
        "if": {"required": ["event"], "properties": {"event": {"const": "actor"}}},
        "then": {"required": ["t"]}
    })");
}

Json never_schema(SchemaBuilder& builder) {
    return builder.object(formats::never_keys(), Json::parse(R"({"never": {
        "allOf": [{"$ref": "#/definitions/timed_pattern"}],
        "properties": {"count": false}
    }})"));
}

Json expectation_schema() {
    Json expectation{{"type", "object"},
                     {"if", requiring({"never"})},
                     {"then", defined("never")},
                     {"else", defined("timed_pattern")}};
    // An editor offers only the keys of the branch that applies, so this one is named out here.
    expectation["properties"]["never"]["description"] =
        formats::row_named(formats::never_keys(), "never")->meaning;
    return expectation;
}

}  // namespace
}  // namespace schemas

std::string scenario_schema(const formats::AssetDatabase& library) {
    using namespace schemas;
    SchemaBuilder builder(library);
    builder.definition("order") = order_schema(builder);
    builder.definition("expectation") = expectation_schema();
    builder.definition("never") = never_schema(builder);
    builder.definition("timed_pattern") = timed_pattern_schema();
    builder.definition("pattern") = pattern_schema(builder);
    // An editor offers these words, though any text is accepted.
    const Json suggestions{{"name", any_of({one_word_of(library.sounds), of_type("string")})},
                           {"order", any_of({{{"enum", level::order_names}}, of_type("string")})}};
    for (const formats::KeyRow& field : formats::event_field_keys()) {
        builder.definition(fmt::format("field_{}", field.name)) =
            builder.property(field, suggestions);
    }
    const Json level = any_of({of_type("string"), {{"$ref", "level.schema.json"}}});
    const Json root = builder.object(formats::scenario_keys(), {{"level", level}});
    return builder.file_text("Nightjar scenario", root);
}

}  // namespace nightjar::authoring
