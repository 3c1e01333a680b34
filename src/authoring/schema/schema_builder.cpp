#include "authoring/schema/schema_builder.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "authoring/schema/json_layout.hpp"

namespace nightjar::authoring::schemas {
namespace {

Json list_of(const Json& item) {
    return {{"type", "array"}, {"items", item}};
}

Json list_of(const Json& item, int fewest, int most) {
    Json list = list_of(item);
    if (fewest > 0) {
        list["minItems"] = fewest;
    }
    if (most > 0) {
        list["maxItems"] = most;
    }
    return list;
}

Json tuple_of(const formats::KeyRow& row) {
    Json parts;
    for (const auto& [name, range] : parts_of(row)) {
        parts.push_back(name == "x" || name == "y" ? defined("coordinate") : number_in(range));
    }
    return list_of(parts, count_of(parts), count_of(parts));
}

/// Applies a rule when the object has a key, unless that is null and so as good as absent.
void add_dependency(Json& object, const std::string& key, const Json& rule) {
    object["dependencies"][key] = {{"if", {{"properties", {{key, of_type("null")}}}}},
                                   {"else", rule}};
}

/// Such as `70 for guard, officer; 360 for flyer; otherwise 60`.
std::string defaults_by_type(const std::vector<formats::Named<float>>& types,
                             const std::string& usual) {
    std::map<float, json::Words> names_by_value;
    for (const formats::Named<float>& type : types) {
        names_by_value[type.value].push_back(type.name);
    }
    const bool is_usual_used = names_by_value.erase(Json::parse(usual).get<float>()) > 0;
    std::vector<std::string> parts;
    parts.reserve(names_by_value.size() + 1);
    for (const auto& [value, names] : names_by_value) {
        parts.push_back(fmt::format("{} for {}", value, fmt::join(names, ", ")));
    }
    if (is_usual_used) {
        parts.push_back("otherwise " + usual);
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace

Json defined(std::string_view name) {
    return {{"$ref", fmt::format("#/definitions/{}", name)}};
}

Json of_type(std::string_view type) {
    return {{"type", type}};
}

Json any_of(const std::vector<Json>& choices) {
    return {{"anyOf", choices}};
}

Json required_unless(std::string_view other, const json::Words& keys) {
    return {{"if", requiring({other})}, {"else", requiring(keys)}};
}

Json requiring(const json::Words& keys) {
    return {{"required", keys}};
}

Json or_null(Json schema) {
    if (schema.contains("enum")) {
        schema["enum"].push_back(nullptr);
    } else if (schema.contains("anyOf")) {
        schema["anyOf"].push_back(of_type("null"));
    } else if (schema.contains("type")) {
        schema["type"] = Json::array({schema["type"], "null"});
    } else if (schema.contains("$ref")) {
        return any_of({schema, of_type("null")});
    }
    return schema;
}

Json number_in(json::Range range) {
    return {{"type", "number"}, {"minimum", range.lowest}, {"maximum", range.highest}};
}

Json one_word_of(const std::vector<std::string>& words, const formats::WordMeanings& meanings) {
    Json schema{{"enum", words}};
    if (!meanings.empty()) {
        for (const std::string& word : words) {
            schema["enumDescriptions"].push_back(meanings.contains(word) ? meanings.at(word) : "");
        }
    }
    return schema;
}

Json admitting_keys_of(const Json& other, Json object) {
    Json& properties = object["properties"];
    for (const auto& property : other["properties"].items()) {
        if (property.key() == "note" || !properties.contains(property.key())) {
            properties[property.key()] = true;
        }
    }
    return object;
}

Json with_varieties(Json common, const std::string& key, const std::vector<Variety>& varieties) {
    // In draft-07, `additionalProperties` sees only the `properties` beside it. So it is left to
    // each variety to refuse unknown keys, and each has to name the common ones.
    common["additionalProperties"] = true;
    std::vector<Json> rules;
    for (const Variety& variety : varieties) {
        const Json keys = admitting_keys_of(common, variety.own_keys);
        auto rule =
            std::ranges::find_if(rules, [&](const Json& one) { return one["then"] == keys; });
        if (rule == rules.end()) {
            rule = rules.insert(rule, Json{{"if", requiring({key})}, {"then", keys}});
        }
        (*rule)["if"]["properties"][key]["enum"].push_back(variety.word);
    }
    common["allOf"] = rules;
    return common;
}

Json SchemaBuilder::words(const formats::KeyRow& row) {
    const Json known = one_word_of(words_in(row, library_), row.word_meanings);
    const bool level_may_add = row.vocabulary == formats::Vocabulary::enemy_types ||
                               row.vocabulary == formats::Vocabulary::brains ||
                               row.vocabulary == formats::Vocabulary::bark_cues;
    return level_may_add ? any_of({known, of_type("string")}) : known;
}

Json SchemaBuilder::shared_tuple(std::string_view name, const formats::KeyRow& row) {
    definition(name) = tuple_of(row);
    definition("coordinate") = number_in(json::coordinate_range);
    return defined(name);
}

/// A thing or an objective, whose `type` decides which other keys it has.
Json SchemaBuilder::object_with_types(const formats::KeyRows& rows) {
    const formats::KeyRow& type = *formats::row_named(rows, "type");
    std::vector<Variety> varieties;
    const std::vector<std::string> types = words_in(type, library_);
    for (int index = 0; index < count_of(types); ++index) {
        const std::string& word = types[index];
        const std::string_view variety = type.vocabulary == formats::Vocabulary::thing_types
                                             ? name_of(library_.things[index].value.kind)
                                             : word;
        formats::KeyRows own = rows;
        std::erase_if(own, [&](const formats::KeyRow& row) {
            return row.only_for.empty() || !row.suits(variety);
        });
        varieties.push_back({word, object(own)});
    }
    formats::KeyRows common = rows;
    std::erase_if(common, [](const formats::KeyRow& row) { return !row.only_for.empty(); });
    return with_varieties(object(common), "type", varieties);
}

Json SchemaBuilder::held_object(const formats::KeyRow& row) {
    if (!row.members.empty() && definition(row.object_name).is_null()) {
        const auto is_common = [](const formats::KeyRow& member) {
            return member.only_for.empty();
        };
        definition(row.object_name) = std::ranges::all_of(row.members, is_common)
                                          ? object(row.members)
                                          : object_with_types(row.members);
    }
    return row.object_name.empty() ? of_type("object") : defined(row.object_name);
}

Json SchemaBuilder::value(const formats::KeyRow& row) {
    switch (row.kind) {
        case formats::KeyKind::text:
        case formats::KeyKind::paragraph:
        case formats::KeyKind::id:
        case formats::KeyKind::circuit:
            return of_type("string");
        case formats::KeyKind::ids:
            return any_of({of_type("string"), list_of(of_type("string"))});
        case formats::KeyKind::number:
            return number_in(row.range);
        case formats::KeyKind::whole: {
            Json whole = number_in(row.range);
            whole["type"] = "integer";
            if (row.range.lowest == row.range.highest) {
                // An editor then fills it in.
                whole["const"] = row.range.lowest;
            }
            return whole;
        }
        case formats::KeyKind::flag:
            return of_type("boolean");
        case formats::KeyKind::color:
            return {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
        case formats::KeyKind::point:
            return shared_tuple("point", row);
        case formats::KeyKind::points:
            return list_of(row.members.empty()
                               ? shared_tuple("point", row)
                               : any_of({shared_tuple("point", row), held_object(row)}),
                           row.fewest, row.most);
        case formats::KeyKind::size:
        case formats::KeyKind::arc:
            return tuple_of(row);
        case formats::KeyKind::rect:
            return shared_tuple("rect", row);
        case formats::KeyKind::circle:
            return shared_tuple("circle", row);
        case formats::KeyKind::word:
            return words(row);
        case formats::KeyKind::words:
            return list_of(words(row), row.fewest, row.most);
        case formats::KeyKind::object:
        case formats::KeyKind::condition:
            return held_object(row);
        case formats::KeyKind::list:
        case formats::KeyKind::actions:
            return list_of(held_object(row));
        case formats::KeyKind::definitions:
            break;
    }
    return {{"type", "object"},
            {"properties", {{"note", defined("note")}}},
            {"additionalProperties", or_null(held_object(row))}};
}

Json SchemaBuilder::property(formats::KeyRow row, const Json& values) {
    std::string default_text = row.fallback;
    if (row.value_by_type) {
        const std::vector<formats::Named<float>> types = row.value_by_type(library_);
        const float first = types.at(0).value;
        const bool all_agree =
            std::ranges::count(types, first, &formats::Named<float>::value) == count_of(types);
        default_text = all_agree ? fmt::format("{}", first) : defaults_by_type(types, row.fallback);
        row.fallback = all_agree ? default_text : "";
    }
    // Editors offer `default` as a completion, but show only `description` under the pointer.
    Json schema{{"description", default_text.empty()
                                    ? std::string(row.meaning)
                                    : fmt::format("{} Default: {}.", row.meaning, default_text)}};
    if (!row.fallback.empty()) {
        schema["default"] = Json::parse(row.fallback);
    }
    const std::string key(row.name);
    const Json held = values.contains(key) ? values[key] : value(row);
    // A null shape would count as the object's one shape, since `oneOf` looks only at keys.
    schema.update(row.is_required || row.is_shape() ? held : or_null(held));
    return schema;
}

Json SchemaBuilder::object(const formats::KeyRows& rows, const Json& values) {
    Json schema{{"type", "object"}, {"additionalProperties", false}};
    Json properties;
    for (const formats::KeyRow& row : rows) {
        const std::string key(row.name);
        properties[key] = property(row, values);
        if (row.is_required) {
            schema["required"].push_back(key);
        } else if (row.is_shape()) {
            schema["oneOf"].push_back(requiring({key}));
        }
        if (!row.only_with.empty()) {
            add_dependency(schema, key, requiring({row.only_with}));
        }
        if (!row.not_with.empty()) {
            const Json absent{{"type", "null"},
                              {"errorMessage", fmt::format("This cannot go with \"{}\".", key)}};
            add_dependency(schema, key, {{"properties", {{std::string(row.not_with), absent}}}});
        }
    }
    properties["note"] = defined("note");
    schema["properties"] = properties;
    return schema;
}

std::string SchemaBuilder::file_text(std::string_view title, const Json& root) const {
    Json file{
        {"$schema", "http://json-schema.org/draft-07/schema#"},
        {"$comment", R"(Made by "nightjar schema". Run tools/update-docs.sh; do not edit.)"},
        {"title", title},
        {"description",
         "This is the clean form. The game also forgives letter case, and numbers in quotes."},
        {"allowComments", true},
        {"allowTrailingCommas", true},
    };
    file.update(root);
    file["definitions"] = definitions_;
    file["definitions"]["note"]["description"] = "Anything you like. The game ignores it.";
    return laid_out(file);
}

}  // namespace nightjar::authoring::schemas
