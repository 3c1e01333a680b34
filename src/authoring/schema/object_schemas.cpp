#include "authoring/schema/object_schemas.hpp"

#include <fmt/format.h>

namespace nightjar::schemas {
namespace {

JsonTree by_name(JsonTree item) {
    JsonTree schema;
    schema["type"] = text_tree("object");
    schema["properties"]["note"] = defined("note");
    schema["additionalProperties"] = or_null(std::move(item));
    return schema;
}

JsonTree schema_of_value(const KeyRow& row, const Library& library, const Contents& contents) {
    const auto given = contents.find(row.name);
    if (given == contents.end()) {
        return value_schema(row, library);
    }
    if (row.kind == KeyKind::list) {
        return list_of(given->second);
    }
    return row.kind == KeyKind::definitions ? by_name(given->second) : given->second;
}

/// Editors offer `default` as a completion, but show only `description` under the pointer.
JsonTree described(const KeyRow& row, const JsonTree& value) {
    JsonTree schema;
    schema["description"] = text_tree(row.meaning);
    if (!row.fallback.empty()) {
        schema["description"] =
            text_tree(fmt::format("{} Default: {}.", row.meaning, row.fallback));
        schema["default"] = parse_tree(row.fallback);
    }
    for (const std::string& key : value.keys) {
        schema[key] = *value.find(key);
    }
    return schema;
}

JsonTree requiring(std::string_view key) {
    JsonTree schema;
    schema["required"].append(text_tree(key));
    return schema;
}

/// Applies a rule when the object has a key, unless that is null and so as good as absent.
void add_dependency(JsonTree& object, std::string_view key, JsonTree rule) {
    JsonTree& dependency = object["dependencies"][key];
    dependency["if"]["properties"][key]["type"] = text_tree("null");
    dependency["else"] = std::move(rule);
}

}  // namespace

JsonTree property_schema(const KeyRow& row, const Library& library, const Contents& contents) {
    // A null shape would satisfy `require_one_of`, which looks only at keys.
    const bool is_shape = std::ranges::count(shape_kind_names, row.name) > 0;
    const JsonTree value = schema_of_value(row, library, contents);
    return described(row, row.is_required || is_shape ? value : or_null(value));
}

JsonTree object_schema(const KeyRows& rows, const Library& library, const Contents& contents) {
    JsonTree object;
    object["type"] = text_tree("object");
    object["additionalProperties"] = parse_tree("false");
    for (const KeyRow& row : rows) {
        if (row.is_required) {
            object["required"].append(text_tree(row.name));
        }
        if (!row.only_with.empty()) {
            add_dependency(object, row.name, requiring(row.only_with));
        }
    }
    for (const KeyRow& row : rows) {
        object["properties"][row.name] = property_schema(row, library, contents);
    }
    object["properties"]["note"] = defined("note");
    return object;
}

void require_one_of(JsonTree& object, const Words& keys) {
    for (const std::string_view key : keys) {
        object["oneOf"].append(requiring(key));
    }
}

void forbid_together(JsonTree& object, std::string_view key, std::string_view other) {
    JsonTree rule;
    JsonTree& absent = rule["properties"][other];
    absent["type"] = text_tree("null");
    absent["errorMessage"] = text_tree(fmt::format("This cannot go with \"{}\".", key));
    add_dependency(object, key, std::move(rule));
}

JsonTree admitting_keys_of(const JsonTree& other, JsonTree object) {
    JsonTree& properties = object["properties"];
    for (const std::string& key : other.find("properties")->keys) {
        if (key == "note" || properties.find(key) == nullptr) {
            properties[key] = parse_tree("true");
        }
    }
    return object;
}

JsonTree with_varieties(JsonTree common, std::string_view key,
                        const std::vector<Variety>& varieties) {
    // In draft-07, `additionalProperties` sees only the `properties` beside it. So it is left to
    // each variety to refuse unknown keys, and each has to name the common ones.
    common["additionalProperties"] = parse_tree("true");
    std::vector<JsonTree> rules;
    for (const Variety& variety : varieties) {
        const JsonTree keys = admitting_keys_of(common, variety.own_keys);
        auto rule = std::ranges::find_if(
            rules, [&](const JsonTree& earlier) { return *earlier.find("then") == keys; });
        if (rule == rules.end()) {
            rule = rules.emplace(rules.end());
            (*rule)["if"] = requiring(key);
            (*rule)["then"] = keys;
        }
        (*rule)["if"]["properties"][key]["enum"].append(text_tree(variety.word));
    }
    common["allOf"] = {.form = JsonTree::Form::list, .items = std::move(rules)};
    return common;
}

}  // namespace nightjar::schemas
