#include "editor/document/json_path.hpp"

#include <charconv>

namespace nightjar::editor {

JsonPath operator/(JsonPath path, std::string_view key) {
    path.emplace_back(key);
    return path;
}

JsonPath operator/(JsonPath path, int index) {
    return std::move(path) / std::to_string(index);
}

JsonPath parent_of(JsonPath path) {
    path.pop_back();
    return path;
}

std::optional<int> index_in(std::string_view step) {
    int index = none;
    const auto [end, fault] = std::from_chars(step.data(), step.data() + step.size(), index);
    return index >= 0 && end == step.data() + step.size() ? std::optional(index) : std::nullopt;
}

json::Value value_at(json::Value root, const JsonPath& path) {
    for (const std::string& step : path) {
        const std::vector<json::Value> items = root.peek_items();
        const int index = index_in(step).value_or(count_of(items));
        root = index < count_of(items) ? items[index] : root.peek(step);
    }
    return root;
}

void edit_at(json::EditableJson& text, const JsonPath& path,
             const std::function<void(json::EditableJson&)>& edit) {
    if (const json::Value value = value_at(text.root(), path)) {
        json::EditableJson part(value.source_text());
        edit(part);
        text.apply({{value.begin_offset(), value.end_offset(), part.text()}});
    }
}

void set_at(json::EditableJson& text, const JsonPath& path, const std::string& json) {
    if (const json::Value old = value_at(text.root(), path)) {
        text.apply(replacing(text.text(), old, json::EditableJson(json).root()));
    } else {
        edit_at(text, parent_of(path),
                [&](json::EditableJson& object) { object.set({path.back()}, json); });
    }
}

void erase_at(json::EditableJson& text, const JsonPath& path) {
    const json::Value parent = value_at(text.root(), parent_of(path));
    if (!parent.is_list()) {
        edit_at(text, parent_of(path),
                [&](json::EditableJson& object) { object.erase({path.back()}); });
    } else if (value_at(parent, {path.back()})) {
        text.apply(erasing(text.text(), parent, {*index_in(path.back())}));
    }
}

void append_at(json::EditableJson& text, const JsonPath& list, const std::string& json) {
    if (const json::Value old = value_at(text.root(), list); old.is_list()) {
        text.apply(inserting(text.text(), old, count_of(old.children()), {json}));
    } else {
        set_at(text, list, "[" + json + "]");
    }
}

}  // namespace nightjar::editor
