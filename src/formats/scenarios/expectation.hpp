#pragma once

#include <optional>
#include <vector>

#include "formats/scenarios/event_record.hpp"
#include "json/value.hpp"

namespace nightjar::formats {

/// A pattern of events, and how many must match it.
struct Expectation {
    struct Field {
        std::string_view name;
        FieldValue value;

        bool operator==(const Field&) const = default;
    };

    std::optional<EventKind> kind = {};
    std::vector<Field> fields = {};
    /// In seconds, both ends included.
    std::optional<json::Range> between = {};
    /// How far a number or a point may be from the one given.
    float within = 0;
    /// Exactly this many events must match, or at least one if it is not given.
    std::optional<int> count = {};
    /// For one that was read from a file: its index in `expect`, and its line.
    int position = none;
    int line = 0;

    [[nodiscard]] bool is_never() const { return count == 0; }

    /// Null if the pattern leaves that field open.
    [[nodiscard]] const FieldValue* field(std::string_view name) const {
        const auto found = std::ranges::find(fields, name, &Field::name);
        return found == fields.end() ? nullptr : &found->value;
    }
};

}  // namespace nightjar::formats
