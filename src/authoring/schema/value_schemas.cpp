#include "authoring/schema/value_schemas.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "authoring/schema/word_meanings.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar::schemas {
namespace {

JsonTree of_type(std::string_view type) {
    JsonTree schema;
    schema["type"] = text_tree(type);
    return schema;
}

JsonTree whole_in(Range range) {
    JsonTree schema = number_in(range);
    schema["type"] = text_tree("integer");
    if (range.lowest == range.highest) {
        // An editor then fills it in.
        schema["const"] = number_tree(range.lowest);
    }
    return schema;
}

/// A list of a fixed length, with a schema for each place.
JsonTree tuple_of(std::vector<JsonTree> parts) {
    const JsonTree length = number_tree(count_of(parts));
    JsonTree schema = list_of({.form = JsonTree::Form::list, .items = std::move(parts)});
    schema["minItems"] = length;
    schema["maxItems"] = length;
    return schema;
}

JsonTree word_in(Vocabulary vocabulary, const Library& library) {
    const std::vector<std::string> names = words_in(vocabulary, library);
    std::vector<ExplainedWord> words;
    words.reserve(names.size());
    for (const std::string& name : names) {
        words.push_back({name, meaning_in(vocabulary, name)});
    }
    const bool level_may_add =
        vocabulary == Vocabulary::enemy_types || vocabulary == Vocabulary::brains;
    return level_may_add ? or_any_text(one_word_of(words)) : one_word_of(words);
}

/// Each refers only to later ones.
JsonTree shared_definitions() {
    const JsonTree coordinate = defined("coordinate");
    const JsonTree extent = number_in(extent_range);
    JsonTree shared;
    shared["rect"] = tuple_of({coordinate, coordinate, extent, extent});
    shared["circle"] = tuple_of({coordinate, coordinate, number_in(circle_radius_range)});
    shared["point"] = tuple_of({coordinate, coordinate});
    shared["coordinate"] = number_in(coordinate_range);
    shared["note"]["description"] = text_tree("Anything you like. The game ignores it.");
    return shared;
}

}  // namespace

JsonTree defined(std::string_view name) {
    JsonTree schema;
    schema["$ref"] = text_tree(fmt::format("#/definitions/{}", name));
    return schema;
}

JsonTree any_of(std::vector<JsonTree> choices) {
    JsonTree schema;
    schema["anyOf"] = {.form = JsonTree::Form::list, .items = std::move(choices)};
    return schema;
}

JsonTree or_null(JsonTree schema) {
    if (schema.find("enum") != nullptr) {
        schema["enum"].append(parse_tree("null"));
    } else if (schema.find("anyOf") != nullptr) {
        schema["anyOf"].append(of_type("null"));
    } else if (schema.find("type") != nullptr) {
        schema["type"] = {.form = JsonTree::Form::list,
                          .items = {schema["type"], text_tree("null")}};
    } else if (schema.find("$ref") != nullptr) {
        return any_of({std::move(schema), of_type("null")});
    }
    return schema;
}

JsonTree number_in(Range range) {
    JsonTree schema = of_type("number");
    schema["minimum"] = number_tree(range.lowest);
    schema["maximum"] = number_tree(range.highest);
    return schema;
}

JsonTree list_of(JsonTree item) {
    JsonTree schema = of_type("array");
    schema["items"] = std::move(item);
    return schema;
}

JsonTree one_word_of(const std::vector<ExplainedWord>& words) {
    Words names;
    Words meanings;
    for (const auto& [word, meaning] : words) {
        names.push_back(word);
        meanings.push_back(meaning);
    }
    JsonTree schema = one_name_of(names);
    if (!std::ranges::all_of(meanings, &std::string_view::empty)) {
        schema["enumDescriptions"] = texts_tree(meanings);
    }
    return schema;
}

JsonTree or_any_text(JsonTree words) {
    return any_of({std::move(words), of_type("string")});
}

JsonTree value_schema(const KeyRow& row, const Library& library) {
    switch (row.kind) {
        case KeyKind::text:
        case KeyKind::paragraph:
        case KeyKind::id:
        case KeyKind::circuit:
            return of_type("string");
        case KeyKind::ids:
            return any_of({of_type("string"), list_of(of_type("string"))});
        case KeyKind::number:
            return number_in(row.range);
        case KeyKind::whole:
            return whole_in(row.range);
        case KeyKind::flag:
            return of_type("boolean");
        case KeyKind::color:
            return parse_tree(R"({"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"})");
        case KeyKind::point:
            return defined("point");
        case KeyKind::points:
            return list_of(defined("point"));
        case KeyKind::size:
        case KeyKind::arc:
            return tuple_of({number_in(row.range), number_in(row.range)});
        case KeyKind::rect:
            return defined("rect");
        case KeyKind::circle:
            return defined("circle");
        case KeyKind::word:
            return word_in(row.vocabulary, library);
        case KeyKind::words:
            return list_of(word_in(row.vocabulary, library));
        case KeyKind::object:
        case KeyKind::list:
        case KeyKind::definitions:
            break;
    }
    throw std::logic_error(fmt::format("the schemas do not say what \"{}\" holds", row.name));
}

std::string schema_file(std::string_view title, const JsonTree& root, JsonTree definitions) {
    JsonTree file;
    file["$schema"] = text_tree("http://json-schema.org/draft-07/schema#");
    file["$comment"] =
        text_tree("Made by \"nightjar schema\". Run tools/update-docs.sh; do not edit.");
    file["title"] = text_tree(title);
    file["description"] = text_tree(
        "This is the clean form. The game also forgives letter case, and numbers in quotes.");
    file["allowComments"] = parse_tree("true");
    file["allowTrailingCommas"] = parse_tree("true");
    for (std::size_t index = 0; index < root.keys.size(); ++index) {
        file[root.keys[index]] = root.items[index];
    }
    file["definitions"] = std::move(definitions);

    const JsonTree shared = shared_definitions();
    for (const std::string& name : shared.keys) {
        if (on_one_line(file).find(defined(name)["$ref"].literal) != std::string::npos) {
            file["definitions"][name] = *shared.find(name);
        }
    }
    return laid_out(file);
}

}  // namespace nightjar::schemas
