#include "authoring/schema/script_schema.hpp"

#include <fmt/format.h>

#include "formats/keys/brain_keys.hpp"
#include "formats/keys/object_formats.hpp"
#include "json/text.hpp"

namespace nightjar::authoring::schemas {
namespace {

std::string_view meaning_of_number(std::string_view name) {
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
    return meanings[name];
}

/// A parameter as a key. `ScriptSchema::value_of` has what a key cannot say of its value.
formats::KeyRow key_for(const sim::Parameter& parameter) {
    using formats::KeyKind;
    using Kind = sim::Parameter::Kind;
    const auto key = [&](KeyKind kind, std::string_view meaning) {
        return formats::KeyRow{parameter.name, kind, meaning};
    };
    const auto like = [&](formats::KeyRow row, std::string_view meaning) {
        row.name = parameter.name;
        row.meaning = meaning;
        return row;
    };
    switch (parameter.kind) {
        case Kind::sound:
            return key(KeyKind::word, "The name of a file in assets/sounds/.");
        case Kind::countdown:
            return key(KeyKind::text,
                       "Any word. The same word means the same timer throughout a brain.");
        case Kind::text:
            return key(KeyKind::paragraph, "What the player reads.");
        case Kind::flag:
            return key(KeyKind::flag, "True for on or open.");
        case Kind::route:
            return like(formats::as::waypoints().row, "Points to visit.");
        case Kind::route_mode:
            return like(formats::as::route_mode().row, "What it does at the end of the route.");
        case Kind::objective:
            return key(KeyKind::id, "The id of an objective.");
        case Kind::trigger:
            return key(KeyKind::id, "The id of a trigger, earlier or later in the list.");
        case Kind::place:
        case Kind::area:
            return key(KeyKind::id, "The id of one of the level's places.");
        case Kind::spot:
            return key(KeyKind::point,
                       "[x, y], or the id of a place, an operative, an enemy or a thing.");
        case Kind::alarm:
            return key(KeyKind::id, "The id of an alarm.");
        case Kind::enemy:
        case Kind::person:
            return key(KeyKind::id, "The id of an operative or an enemy.");
        case Kind::mover:
            return key(KeyKind::id, "The id of an operative, an enemy or a thing that can move.");
        case Kind::removable:
            return key(KeyKind::id, "The id of an enemy or a thing.");
        case Kind::absent_enemies:
            return key(KeyKind::ids, "The id of an absent enemy, or a list.");
        case Kind::mobile_enemies:
            return key(KeyKind::ids, "The id of an enemy that can move, or a list.");
        case Kind::switches:
            return key(KeyKind::ids, "The id of a thing or the name of a circuit, or a list.");
        case Kind::locked_doors:
            return key(KeyKind::ids, "The id of a locked door, or a list.");
        case Kind::number:
            break;
    }
    return key(KeyKind::number, meaning_of_number(parameter.name));
}

/// The catalogue writes numbers, stats and sounds alike, with no quotes.
std::string fallback_json(std::string_view fallback) {
    const bool is_word = fallback.find_first_not_of("0123456789.") != std::string_view::npos;
    return is_word ? json::to_json(fallback) : std::string(fallback);
}

class ScriptSchema {
public:
    ScriptSchema(sim::Script script, SchemaBuilder& builder) : script_(script), builder_(builder) {}

    void define() {
        const std::string action(formats::as::actions(script_ == sim::Script::brain
                                                          ? formats::When::once
                                                          : formats::When::triggered)
                                     .row.object_name);
        const std::string condition(formats::as::condition(script_).row.object_name);
        builder_.definition(action) =
            any_of({bare_words(sim::action_table()), defined(action + "_object")});
        builder_.definition(action + "_object") = action_object();
        builder_.definition(condition) =
            any_of({bare_words(sim::decision_table()), defined(condition + "_object")});
        builder_.definition(condition + "_object") = condition_object(defined(condition));
    }

private:
    template <class Row>
    [[nodiscard]] std::vector<Row> suitable(std::span<const Row> table) const {
        std::vector<Row> rows(table.begin(), table.end());
        std::erase_if(rows, [&](const Row& row) { return !row.suits(script_); });
        return rows;
    }

    /// The actions or decisions that need no parameter, and so may be written as a bare word.
    template <class Row>
    [[nodiscard]] Json bare_words(std::span<const Row> table) const {
        const auto is_needed = [](const sim::Parameter& one) {
            return one.is_required() || one.need == sim::Parameter::Need::alternative;
        };
        std::vector<Row> rows = suitable(table);
        std::erase_if(
            rows, [&](const Row& row) { return std::ranges::any_of(row.parameters, is_needed); });
        return one_row_of(rows);
    }

    Json value_of(const sim::Parameter& parameter) {
        switch (parameter.kind) {
            case sim::Parameter::Kind::number:
                return defined("amount");
            case sim::Parameter::Kind::sound:
                return defined("sound");
            case sim::Parameter::Kind::spot:
                return any_of({builder_.value(key_for(parameter)), of_type("string")});
            default:
                return builder_.value(key_for(parameter));
        }
    }

    Json parameters_object(const std::vector<sim::Parameter>& parameters) {
        const bool takes_a_shape =
            std::ranges::count(parameters, sim::Parameter::Kind::area, &sim::Parameter::kind) > 0;
        Json object =
            builder_.object(takes_a_shape ? formats::as::shape().row.members : formats::KeyRows{});
        for (const sim::Parameter& parameter : parameters) {
            if (!parameter.suits(script_)) {
                continue;
            }
            const std::string key(parameter.name);
            formats::KeyRow row = key_for(parameter);
            const bool takes_a_stat =
                parameter.kind == sim::Parameter::Kind::number && script_ == sim::Script::brain;
            const std::string meaning = fmt::format(
                "{}{}", row.meaning, takes_a_stat ? " A number, or the name of a stat." : "");
            const bool is_alternative = parameter.need == sim::Parameter::Need::alternative ||
                                        parameter.kind == sim::Parameter::Kind::area;
            row.meaning = meaning;
            row.fallback = fallback_json(parameter.fallback);
            row.is_required = parameter.is_required() || is_alternative;
            object["properties"][key] = builder_.property(row, {{key, value_of(parameter)}});
            if (is_alternative) {
                object["oneOf"].push_back(requiring({key}));
            } else if (row.is_required) {
                object["required"].push_back(key);
            }
        }
        return object;
    }

    Json action_object() {
        const std::vector<sim::ActionRow> actions = suitable(sim::action_table());
        std::vector<Variety> varieties;
        varieties.reserve(actions.size());
        for (const sim::ActionRow& action : actions) {
            varieties.push_back({std::string(action.name), parameters_object(action.parameters)});
        }
        const formats::KeyRow name =
            formats::required({"do", formats::KeyKind::word, "The action."});
        return with_varieties(builder_.object({name}, {{"do", one_row_of(actions)}}), "do",
                              varieties);
    }

    /// What follows a decision's name: its first parameter alone, or an object of parameters.
    Json decision_value(const sim::DecisionRow& decision) {
        Json schema{{"description", decision.meaning}};
        if (decision.parameters.empty()) {
            // `{"hears": {}}` loads, but `"hears"` is the way to write it.
            schema["doNotSuggest"] = true;
            schema["allOf"].push_back(defined("no_parameters"));
        } else {
            schema["anyOf"] = {value_of(decision.parameters.front()),
                               parameters_object(decision.parameters)};
        }
        return schema;
    }

    Json condition_object(const Json& condition) {
        Json object = Json::parse(R"({
            "type": "object",
            "additionalProperties": false,
            "$comment": "Exactly one key, not counting a note.",
            "if": {"required": ["note"]},
            "then": {"minProperties": 2, "maxProperties": 2},
            "else": {"minProperties": 1, "maxProperties": 1},
            "properties": {
                "all": {"description": "Every one of these conditions holds.", "type": "array"},
                "any": {"description": "At least one of these conditions holds.", "type": "array"},
                "not": {"description": "This condition does not hold."},
                "note": {"$ref": "#/definitions/note"}
            }
        })");
        Json& properties = object["properties"];
        properties["all"]["items"] = condition;
        properties["any"]["items"] = condition;
        properties["not"].update(condition);
        for (const sim::DecisionRow& decision : suitable(sim::decision_table())) {
            properties[std::string(decision.name)] = decision_value(decision);
        }
        return object;
    }

    sim::Script script_;
    SchemaBuilder& builder_;
};

}  // namespace

void define_script(sim::Script script, const formats::AssetDatabase& library,
                   SchemaBuilder& builder) {
    ScriptSchema(script, builder).define();
    const Json number = number_in(formats::argument_range);
    if (script == sim::Script::brain) {
        builder.definition("no_parameters") = builder.object({});
        builder.definition("amount") = any_of({number, one_row_of(level::enemy_stat_table())});
    } else {
        builder.definition("amount") = number;
    }
    builder.definition("sound") = one_word_of(library.sounds);
}

}  // namespace nightjar::authoring::schemas
