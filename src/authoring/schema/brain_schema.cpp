#include <fmt/format.h>

#include "authoring/schema/schema_builder.hpp"
#include "authoring/schema/schemas.hpp"
#include "formats/keys/brain_keys.hpp"
#include "json/text.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar::authoring {
namespace schemas {
namespace {

Json argument_schema(const sim::Parameter& parameter) {
    if (parameter.kind == sim::Parameter::Kind::countdown) {
        return of_type("string");
    }
    return defined(parameter.kind == sim::Parameter::Kind::sound ? "sound" : "amount");
}

std::string explanation_of(const sim::Parameter& parameter) {
    switch (parameter.kind) {
        case sim::Parameter::Kind::sound:
            return "The name of a file in assets/sounds/.";
        case sim::Parameter::Kind::countdown:
            return "Any word. The same word means the same timer throughout a brain.";
        case sim::Parameter::Kind::number:
            break;
    }
    formats::WordMeanings meanings{
        {"degrees", "How far to each side."},
        {"within", "The furthest target, in metres."},
        {"speed", "Metres a second."},
        {"pause", "Seconds that it stops at each place."},
        {"stop", "Metres short of the target."},
        {"radius", "How far it reaches, in metres."},
        {"seconds", "How long."},
        {"after", "Seconds in the state before the first shot."},
        {"metres", "How far."},
        {"fill", "How full the cone is, from 0 to 1."},
        {"health", "The health to compare with."},
        {"share", "From 0 for never to 1 for always."},
    };
    return fmt::format("{} A number, or the name of a stat.", meanings[parameter.name]);
}

/// The catalogue writes numbers, stats and sounds alike, with no quotes.
std::string fallback_json(std::string_view fallback) {
    const bool is_word = fallback.find_first_not_of("0123456789.") != std::string_view::npos;
    return is_word ? json::to_json(fallback) : std::string(fallback);
}

Json parameters_schema(const std::vector<sim::Parameter>& parameters, SchemaBuilder& builder) {
    Json object = builder.object({});
    for (const sim::Parameter& parameter : parameters) {
        const std::string key(parameter.name);
        const std::string meaning = explanation_of(parameter);
        const formats::KeyRow row{.name = key,
                                  .meaning = meaning,
                                  .fallback = fallback_json(parameter.fallback),
                                  .is_required = parameter.fallback.empty()};
        object["properties"][key] = builder.property(row, {{key, argument_schema(parameter)}});
        if (row.is_required) {
            object["required"].push_back(key);
        }
    }
    return object;
}

/// The actions or decisions that need no parameter, and so may be written as a bare word.
template <class Row>
Json bare_words(std::span<const Row> table) {
    std::vector<Row> rows(table.begin(), table.end());
    std::erase_if(rows, [](const Row& row) {
        return std::ranges::any_of(row.parameters, &std::string_view::empty,
                                   &sim::Parameter::fallback);
    });
    return one_row_of(rows);
}

Json action_object_schema(SchemaBuilder& builder) {
    std::vector<Variety> varieties;
    for (const sim::ActionRow& action : sim::action_table()) {
        varieties.push_back(
            {std::string(action.name), parameters_schema(action.parameters, builder)});
    }
    const formats::KeyRow name = formats::required({"do", formats::KeyKind::word, "The action."});
    return with_varieties(builder.object({name}, {{"do", one_row_of(sim::action_table())}}), "do",
                          varieties);
}

/// What follows a decision's name: its first parameter alone, or an object of parameters.
Json decision_schema(const sim::DecisionRow& decision, SchemaBuilder& builder) {
    Json schema{{"description", decision.meaning}};
    if (decision.parameters.empty()) {
        // `{"hears": {}}` loads, but `"hears"` is the way to write it.
        schema["doNotSuggest"] = true;
        schema["allOf"].push_back(defined("no_parameters"));
    } else {
        schema["anyOf"] = {argument_schema(decision.parameters.front()),
                           parameters_schema(decision.parameters, builder)};
    }
    return schema;
}

Json condition_object_schema(SchemaBuilder& builder) {
    Json object = Json::parse(R"({
        "type": "object",
        "additionalProperties": false,
        "$comment": "Exactly one key, not counting a note.",
        "if": {"required": ["note"]},
        "then": {"minProperties": 2, "maxProperties": 2},
        "else": {"minProperties": 1, "maxProperties": 1},
        "properties": {
            "all": {"description": "Every one of these conditions holds.",
                    "type": "array", "items": {"$ref": "#/definitions/condition"}},
            "any": {"description": "At least one of these conditions holds.",
                    "type": "array", "items": {"$ref": "#/definitions/condition"}},
            "not": {"description": "This condition does not hold.",
                    "$ref": "#/definitions/condition"},
            "note": {"$ref": "#/definitions/note"}
        }
    })");
    for (const sim::DecisionRow& decision : sim::decision_table()) {
        object["properties"][std::string(decision.name)] = decision_schema(decision, builder);
    }
    return object;
}

}  // namespace
}  // namespace schemas

std::string brain_schema(const formats::AssetDatabase& library) {
    using namespace schemas;
    SchemaBuilder builder(library);
    builder.definition("brain") = builder.object(formats::as::brain().row.members);
    builder.definition("brain").update(required_unless("like", {"start", "states"}));
    builder.definition("action") =
        any_of({bare_words(sim::action_table()), defined("action_object")});
    builder.definition("action_object") = action_object_schema(builder);
    builder.definition("condition") =
        any_of({bare_words(sim::decision_table()), defined("condition_object")});
    builder.definition("condition_object") = condition_object_schema(builder);
    builder.definition("no_parameters") = builder.object({});
    builder.definition("amount") =
        any_of({number_in(formats::argument_range), one_row_of(level::enemy_stat_table())});
    builder.definition("sound") = one_word_of(library.sounds);
    // Inside a level, a brain needs no `format`.
    const Json root{{"allOf", Json::array({defined("brain")})},
                    {"required", Json::array({"format"})}};
    return builder.file_text("Nightjar brain", root);
}

}  // namespace nightjar::authoring
