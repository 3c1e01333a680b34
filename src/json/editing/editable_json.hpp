#pragma once

#include <memory>

#include "json/editing/splices.hpp"

namespace nightjar::json {

/// Well-formed JSON that is edited as text, so that all but the edit stays as it was written.
/// Copies are cheap. A `Value` taken from it lasts only until it changes, and its errors go
/// nowhere.
class EditableJson {
public:
    /// Throws `std::invalid_argument`, with the first error, unless the text is well formed.
    explicit EditableJson(std::string text);

    [[nodiscard]] const std::string& text() const { return parsed_->document->source; }
    [[nodiscard]] Value root() const { return Value(*parsed_->document); }

    /// A path is the keys that lead down from the root. The place is empty if one is missing.
    [[nodiscard]] Value at(const Words& path) const;

    /// Makes any objects that are missing on the way. A new key at the top goes after those that
    /// come before it in `order`.
    void set(const Words& path, const std::string& json, const Words& order = {});
    void erase(const Words& path);

    // For a list in the root object. Adding makes the list, and erasing its last item removes it.
    void add_items(std::string_view key, const std::vector<std::string>& items, const Words& order);
    void erase_items(std::string_view key, const std::set<int>& indices);

    void apply(Splices splices);

private:
    struct Parsed {
        files::Diagnostics ignored;
        std::unique_ptr<JsonDocument> document;
    };

    std::shared_ptr<Parsed> parsed_;
};

}  // namespace nightjar::json
