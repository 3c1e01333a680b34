#pragma once

// Places deep in a piece's JSON, such as the route of a trigger's second action.

#include <functional>
#include <optional>

#include "json/editing/editable_json.hpp"

namespace nightjar::editor {

/// The keys, and the indices of list items, that lead down from a value.
using JsonPath = std::vector<std::string>;

JsonPath operator/(JsonPath path, std::string_view key);
JsonPath operator/(JsonPath path, int index);
JsonPath parent_of(JsonPath path);

/// The index that a step spells, if it does.
std::optional<int> index_in(std::string_view step);

/// Empty if a step is missing.
json::Value value_at(json::Value root, const JsonPath& path);

/// Edits the text of a value as if it were a whole document. Does nothing if there is none.
void edit_at(json::EditableJson& text, const JsonPath& path,
             const std::function<void(json::EditableJson&)>& edit);

/// Replaces a value, or adds it to the object that the rest of the path leads to.
void set_at(json::EditableJson& text, const JsonPath& path, const std::string& json);
void erase_at(json::EditableJson& text, const JsonPath& path);

/// Adds an item to the end of a list, which is made if need be.
void append_at(json::EditableJson& text, const JsonPath& list, const std::string& json);

}  // namespace nightjar::editor
