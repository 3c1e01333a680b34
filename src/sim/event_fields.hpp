#pragma once

// Events as named fields, which is how they are printed and how scenarios match them.

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/event.hpp"

namespace nightjar {

using FieldValue = std::variant<std::string, float, Vec2>;

struct EventField {
    std::string_view name;
    std::variant<std::string Event::*, float Event::*, Vec2 Event::*> member;

    [[nodiscard]] FieldValue value_in(const Event& event) const {
        return std::visit([&](auto pointer) { return FieldValue(event.*pointer); }, member);
    }
};

struct EventRow {
    std::string_view name;
    std::vector<EventField> fields;
};

/// One row for each `EventKind`, in order.
std::span<const EventRow> event_table();

inline const EventRow& row_of(EventKind kind) {
    return event_table()[static_cast<int>(kind)];
}

}  // namespace nightjar
