#include "authoring/schema/json_tree.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "json/text.hpp"
#include "json/value.hpp"

namespace nightjar {
namespace {

using Form = JsonTree::Form;

constexpr std::size_t line_width = 100;
constexpr std::size_t indent_width = 2;

JsonTree copy_of(Value value) {
    if (!value.is_list() && !value.is_object()) {
        return {Form::scalar, value.source_text()};
    }
    JsonTree tree{value.is_list() ? Form::list : Form::object};
    for (const Value child : value.children()) {
        const bool is_key = value.is_object() && tree.keys.size() == tree.items.size();
        if (is_key) {
            tree.keys.push_back(child.text());
        } else {
            tree.items.push_back(copy_of(child));
        }
    }
    return tree;
}

/// What comes before an item: its key, if it has one.
std::string label_of(const JsonTree& tree, std::size_t index) {
    return tree.form == Form::object ? to_json(tree.keys[index]) + ": " : "";
}

/// A line each would make long columns of single words.
bool may_share_a_line(const JsonTree& tree, std::size_t index) {
    const JsonTree& item = tree.items[index];
    return tree.form == Form::list ? item.form == Form::scalar : item.literal == "true";
}

bool fits_on_last_line(const std::string& text, const std::string& addition) {
    const std::size_t line_start = text.rfind('\n') + 1;
    // The last column is kept for a comma.
    return text.size() - line_start + addition.size() < line_width;
}

void lay_out(std::string& text, const JsonTree& tree, std::size_t indent) {
    if (const std::string whole = on_one_line(tree);
        tree.items.empty() || fits_on_last_line(text, whole)) {
        text += whole;
        return;
    }
    text += tree.form == Form::list ? '[' : '{';
    for (std::size_t index = 0; index < tree.items.size(); ++index) {
        const std::string label = label_of(tree, index);
        text += index > 0 ? "," : "";
        const bool stays_on_line = index > 0 && may_share_a_line(tree, index - 1) &&
                                   may_share_a_line(tree, index) &&
                                   fits_on_last_line(text, ' ' + label + tree.items[index].literal);
        text += stays_on_line ? " " : '\n' + std::string(indent + indent_width, ' ');
        text += label;
        lay_out(text, tree.items[index], indent + indent_width);
    }
    text += '\n' + std::string(indent, ' ');
    text += tree.form == Form::list ? ']' : '}';
}

}  // namespace

const JsonTree* JsonTree::find(std::string_view key) const {
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? nullptr : &items[found - keys.begin()];
}

JsonTree& JsonTree::operator[](std::string_view key) {
    if (const auto found = std::ranges::find(keys, key); found != keys.end()) {
        return items[found - keys.begin()];
    }
    keys.emplace_back(key);
    return items.emplace_back();
}

void JsonTree::append(JsonTree item) {
    form = Form::list;
    items.push_back(std::move(item));
}

JsonTree parse_tree(std::string_view json) {
    Diagnostics diagnostics;
    const auto document = parse_json(std::string(json), "", diagnostics);
    if (!document) {
        throw std::invalid_argument(diagnostics.first_message() + ": " + excerpt(json));
    }
    return copy_of(Value(*document));
}

JsonTree text_tree(std::string_view text) {
    return {Form::scalar, to_json(text)};
}

JsonTree number_tree(double number) {
    return {Form::scalar, fmt::format("{}", number)};
}

std::string on_one_line(const JsonTree& tree) {
    if (tree.form == Form::scalar) {
        return tree.literal;
    }
    std::string text;
    for (std::size_t index = 0; index < tree.items.size(); ++index) {
        text += index > 0 ? ", " : "";
        text += label_of(tree, index) + on_one_line(tree.items[index]);
    }
    return tree.form == Form::list ? '[' + text + ']' : '{' + text + '}';
}

std::string laid_out(const JsonTree& tree) {
    std::string text;
    lay_out(text, tree, 0);
    return text + '\n';
}

}  // namespace nightjar
