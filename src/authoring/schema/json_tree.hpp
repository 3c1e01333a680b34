#pragma once

// JSON that is built up piece by piece, and keeps its keys in the order that they were added.

#include <string>
#include <string_view>
#include <vector>

namespace nightjar {

struct JsonTree {
    enum class Form { scalar, list, object };

    Form form = Form::object;
    /// A scalar as it is written in JSON.
    std::string literal = {};
    /// An object has one for each item.
    std::vector<std::string> keys = {};
    std::vector<JsonTree> items = {};

    /// Null if there is no such key.
    [[nodiscard]] const JsonTree* find(std::string_view key) const;

    /// Adds an empty object if there is no such key, which may move the other items.
    JsonTree& operator[](std::string_view key);

    /// Makes this a list, if it was empty.
    void append(JsonTree item);

    bool operator==(const JsonTree&) const = default;
};

/// Throws `std::invalid_argument` unless the text is well formed.
JsonTree parse_tree(std::string_view json);

JsonTree text_tree(std::string_view text);
JsonTree number_tree(double number);

template <class Texts>
JsonTree texts_tree(const Texts& texts) {
    JsonTree list{JsonTree::Form::list};
    for (const auto& text : texts) {
        list.append(text_tree(text));
    }
    return list;
}

std::string on_one_line(const JsonTree& tree);

/// As a file: indented, with whatever fits on one line kept there.
std::string laid_out(const JsonTree& tree);

}  // namespace nightjar
