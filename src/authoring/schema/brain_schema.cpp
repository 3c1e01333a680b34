#include <fmt/format.h>

#include "authoring/schema/object_schemas.hpp"
#include "authoring/schema/schemas.hpp"
#include "authoring/schema/word_meanings.hpp"
#include "formats/keys/brain_keys.hpp"
#include "json/text.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar {
namespace schemas {
namespace {

JsonTree argument_schema(const Parameter& parameter) {
    if (parameter.kind == Parameter::Kind::countdown) {
        return parse_tree(R"({"type": "string"})");
    }
    return defined(parameter.kind == Parameter::Kind::sound ? "sound" : "amount");
}

std::string explanation_of(const Parameter& parameter) {
    switch (parameter.kind) {
        case Parameter::Kind::sound:
            return "The name of a file in assets/sounds/.";
        case Parameter::Kind::countdown:
            return "Any word. The same word means the same timer throughout a brain.";
        case Parameter::Kind::number:
            break;
    }
    return fmt::format("{} A number, or the name of a stat.", meaning_of_parameter(parameter.name));
}

/// The catalogue writes numbers, stats and sounds alike, with no quotes.
std::string fallback_json(std::string_view fallback) {
    const bool is_word = fallback.find_first_not_of("0123456789.") != std::string_view::npos;
    return is_word ? to_json(fallback) : std::string(fallback);
}

JsonTree parameters_schema(const std::vector<Parameter>& parameters, const Library& library) {
    JsonTree object = object_schema({}, library);
    for (const Parameter& parameter : parameters) {
        const std::string meaning = explanation_of(parameter);
        const std::string fallback = fallback_json(parameter.fallback);
        const KeyRow row{.name = parameter.name,
                         .meaning = meaning,
                         .fallback = fallback,
                         .is_required = fallback.empty()};
        object["properties"][row.name] =
            property_schema(row, library, {{row.name, argument_schema(parameter)}});
        if (row.is_required) {
            object["required"].append(text_tree(row.name));
        }
    }
    return object;
}

/// The actions or decisions that need no parameter, and so may be written as a bare word.
template <class Row>
JsonTree bare_words(std::span<const Row> table) {
    std::vector<ExplainedWord> words;
    for (const Row& row : table) {
        const auto is_needed = [](const Parameter& one) { return one.fallback.empty(); };
        if (std::ranges::none_of(row.parameters, is_needed)) {
            words.push_back({row.name, row.meaning});
        }
    }
    return one_word_of(words);
}

JsonTree action_object_schema(const Library& library) {
    std::vector<ExplainedWord> words;
    std::vector<Variety> varieties;
    for (const ActionRow& action : action_table()) {
        words.push_back({action.name, action.meaning});
        varieties.push_back({action.name, parameters_schema(action.parameters, library)});
    }
    const KeyRow name{.name = "do", .meaning = "The action.", .is_required = true};
    return with_varieties(object_schema({name}, library, {{"do", one_word_of(words)}}), "do",
                          varieties);
}

/// What follows a decision's name: its first parameter alone, or an object of them.
JsonTree decision_schema(const DecisionRow& decision, const Library& library) {
    JsonTree schema;
    schema["description"] = text_tree(decision.meaning);
    if (decision.parameters.empty()) {
        // `{"hears": {}}` loads, but `"hears"` is the way to write it.
        schema["doNotSuggest"] = parse_tree("true");
        schema["allOf"].append(defined("no_parameters"));
    } else {
        schema["anyOf"].append(argument_schema(decision.parameters.front()));
        schema["anyOf"].append(parameters_schema(decision.parameters, library));
    }
    return schema;
}

JsonTree condition_object_schema(const Library& library) {
    JsonTree object = parse_tree(R"({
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
    for (const DecisionRow& decision : decision_table()) {
        object["properties"][decision.name] = decision_schema(decision, library);
    }
    return object;
}

JsonTree amount_schema() {
    std::vector<ExplainedWord> stats;
    for (const StatRow<EnemyStats>& stat : enemy_stat_table()) {
        stats.push_back({stat.name, stat.meaning});
    }
    return any_of({number_in(argument_range), one_word_of(stats)});
}

JsonTree brain_definitions(const Library& library) {
    const Contents contents{
        {"states", defined("state")}, {"transitions", defined("transition")},
        {"enter", defined("action")}, {"actions", defined("action")},
        {"exit", defined("action")},  {"icon", one_name_of(library.icons)},
        {"if", defined("condition")},
    };
    JsonTree parts;
    parts["brain"] = object_schema(brain_keys(), library, contents);
    parts["state"] = object_schema(brain_state_keys(), library, contents);
    parts["transition"] = object_schema(transition_keys(), library, contents);
    parts["action"] = any_of({bare_words(action_table()), defined("action_object")});
    parts["action_object"] = action_object_schema(library);
    parts["condition"] = any_of({bare_words(decision_table()), defined("condition_object")});
    parts["condition_object"] = condition_object_schema(library);
    parts["no_parameters"] = object_schema({}, library);
    parts["amount"] = amount_schema();
    parts["sound"] = one_name_of(library.sounds);
    return parts;
}

}  // namespace
}  // namespace schemas

std::string brain_schema(const Library& library) {
    // Inside a level, a brain needs no `format`.
    const JsonTree root = parse_tree(R"({
        "allOf": [{"$ref": "#/definitions/brain"}],
        "required": ["format"]
    })");
    return schemas::schema_file("Nightjar brain", root, schemas::brain_definitions(library));
}

}  // namespace nightjar
