#pragma once

// All that a player does to a run, as scenarios and saves both hold it.

#include <span>
#include <string>
#include <vector>

#include "json/value.hpp"
#include "level/level.hpp"
#include "sim/difficulty.hpp"
#include "sim/order.hpp"

namespace nightjar {

struct TimedOrder {
    int tick = 0;
    Order order;
};

struct DifficultyChange {
    int tick = 0;
    Difficulty difficulty;
};

/// The list must be in order of time.
std::vector<Order> orders_at(std::span<const TimedOrder> orders, int tick);

/// Both lists are in order of time.
struct Script {
    /// At the start.
    Difficulty difficulty = {};
    std::vector<DifficultyChange> difficulty_changes = {};
    std::vector<TimedOrder> orders = {};

    [[nodiscard]] Difficulty difficulty_at(int tick) const;

    /// Forgets this tick and all that follow.
    void cut_at(int tick);
};

/// From an object's `difficulty`, `difficulty_changes` and `orders`, for a run of so many ticks.
/// With no level, as when it is broken, ids go unchecked.
Script read_script(const Object& object, const std::optional<Level>& level, int ticks);

/// Those three as members of an object, with no braces round them.
std::string members_text(const Script& script, const Level& level);

/// One item on each line.
template <class List, class Write>
std::string list_text(const List& items, Write write) {
    std::string text;
    for (const auto& item : items) {
        text += (text.empty() ? "\n    " : ",\n    ") + write(item);
    }
    return text.empty() ? "[]" : "[" + text + "\n  ]";
}

}  // namespace nightjar
