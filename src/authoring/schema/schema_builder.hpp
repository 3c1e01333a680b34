#pragma once

// Turns rows of keys into JSON Schema, draft-07.

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "formats/keys/key_row.hpp"

namespace nightjar::authoring::schemas {

using Json = nlohmann::ordered_json;

/// Refers to one of the `definitions` of the same file.
Json defined(std::string_view name);
Json of_type(std::string_view type);
Json any_of(const std::vector<Json>& choices);
Json requiring(const json::Words& keys);
Json required_unless(std::string_view other, const json::Words& keys);
/// The loader takes null for a key that is left out.
Json or_null(Json schema);
Json number_in(json::Range range);
Json one_word_of(const std::vector<std::string>& words, const formats::WordMeanings& meanings = {});

/// The `name` of any row of a table, explained by its `meaning`.
template <class Table>
Json one_row_of(const Table& table) {
    std::vector<std::string> words;
    formats::WordMeanings meanings;
    for (const auto& row : table) {
        words.emplace_back(row.name);
        meanings.insert_or_assign(row.name, row.meaning);
    }
    return one_word_of(words, meanings);
}

/// The keys that an object has when its `type`, `do` or `event` is one word.
struct Variety {
    std::string word;
    /// The schema of an object that has those keys alone.
    Json own_keys;
};

/// An object with the keys of `common`, and those of the variety that `key` names.
Json with_varieties(Json common, const std::string& key, const std::vector<Variety>& varieties);

/// Lets an object have the keys that another schema for the same object describes.
Json admitting_keys_of(const Json& other, Json object);

/// Builds one schema file. Each object that a row holds becomes a definition when it is first met.
class SchemaBuilder {
public:
    explicit SchemaBuilder(const formats::AssetDatabase& library) : library_(library) {}

    /// An object that may have these keys, and `note`. `values` gives, by key, the schema of any
    /// value that its row cannot describe.
    Json object(const formats::KeyRows& rows, const Json& values = {});

    /// One key's value, with its description and default.
    Json property(formats::KeyRow row, const Json& values = {});

    /// The value alone.
    Json value(const formats::KeyRow& row);

    /// Adds a blank definition if there is none. The reference lasts until the next is added.
    Json& definition(std::string_view name) { return definitions_[std::string(name)]; }

    [[nodiscard]] std::string file_text(std::string_view title, const Json& root) const;

private:
    Json words(const formats::KeyRow& row);
    Json shared_tuple(std::string_view name, const formats::KeyRow& row);
    Json held_object(const formats::KeyRow& row);
    Json object_with_types(const formats::KeyRows& rows);

    const formats::AssetDatabase& library_;
    Json definitions_;
};

}  // namespace nightjar::authoring::schemas
