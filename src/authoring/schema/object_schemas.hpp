#pragma once

// The schemas of objects, made from tables of keys.

#include <map>

#include "authoring/schema/value_schemas.hpp"

namespace nightjar::schemas {

/// By key, the schema of what it holds, where its row cannot say. For a list or for definitions,
/// that is the schema of each item.
using Contents = std::map<std::string_view, JsonTree>;

/// One key's value, with its description and default.
JsonTree property_schema(const KeyRow& row, const Library& library, const Contents& contents = {});

/// An object that may have these keys, and `note`.
JsonTree object_schema(const KeyRows& rows, const Library& library, const Contents& contents = {});

/// The object must have exactly one of these keys. One that is null counts.
void require_one_of(JsonTree& object, const Words& keys);

/// The object may not have both keys.
void forbid_together(JsonTree& object, std::string_view key, std::string_view other);

/// The keys that an object has when its `type`, `do` or `event` is one word.
struct Variety {
    std::string_view word;
    /// From `object_schema`, for those keys alone.
    JsonTree own_keys;
};

/// An object with the keys of `common`, and those of the variety that `key` names.
JsonTree with_varieties(JsonTree common, std::string_view key,
                        const std::vector<Variety>& varieties);

/// Lets an object have the keys that another schema for the same object describes.
JsonTree admitting_keys_of(const JsonTree& other, JsonTree object);

}  // namespace nightjar::schemas
