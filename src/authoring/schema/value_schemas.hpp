#pragma once

// The schemas of single values, and of the file that holds them.

#include "authoring/schema/json_tree.hpp"
#include "formats/keys/key_row.hpp"

namespace nightjar::schemas {

/// Refers to one of the `definitions` of the same file.
JsonTree defined(std::string_view name);

JsonTree any_of(std::vector<JsonTree> choices);

/// The loader takes null for a key that is left out.
JsonTree or_null(JsonTree schema);

JsonTree number_in(Range range);
JsonTree list_of(JsonTree item);

struct ExplainedWord {
    std::string_view word;
    /// May be empty.
    std::string_view meaning;
};

JsonTree one_word_of(const std::vector<ExplainedWord>& words);

template <class Names>
JsonTree one_name_of(const Names& names) {
    JsonTree schema;
    schema["enum"] = texts_tree(names);
    return schema;
}

/// Accepts any text, while an editor still offers these words.
JsonTree or_any_text(JsonTree words);

/// For a row that holds no objects.
JsonTree value_schema(const KeyRow& row, const Library& library);

/// The text of a whole schema. It adds the shared definitions that are used, such as `point`.
std::string schema_file(std::string_view title, const JsonTree& root, JsonTree definitions);

}  // namespace nightjar::schemas
