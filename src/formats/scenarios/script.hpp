#pragma once

// All that a player does to a run, as scenarios and saves both hold it.

#include <span>
#include <string>
#include <vector>

#include "json/value.hpp"
#include "level/level.hpp"
#include "sim/difficulty.hpp"
#include "sim/order.hpp"

namespace nightjar::formats {

struct TimedOrder {
    int tick = 0;
    sim::Order order;
};

struct DifficultyChange {
    int tick = 0;
    sim::Difficulty difficulty;
};

/// The orders given in one tick, from a list that is in order of time.
std::vector<sim::Order> orders_at(std::span<const TimedOrder> orders, int tick);

/// The orders and changes of difficulty in a run. Both lists are in order of time.
struct Script {
    /// The difficulty at the start.
    sim::Difficulty difficulty = {};
    std::vector<DifficultyChange> difficulty_changes = {};
    std::vector<TimedOrder> orders = {};

    [[nodiscard]] sim::Difficulty difficulty_at(int tick) const;

    /// Forgets this tick and all that follow.
    void cut_at(int tick);

    /// Replaces this tick and all that follow with those of another script.
    void continue_with(const Script& sequel, int tick);
};

/// Reads an object's `difficulty` and `difficulty_changes`.
void read_difficulties(const json::Object& object, Script& script);

/// Writes whichever of those two keys is needed, each followed by a comma.
std::string difficulties_text(const Script& script);

/// Writes those keys and `orders`, with no braces round them.
std::string script_keys_text(const Script& script, const level::Level& level);

/// A JSON list with one item on each line.
template <class List, class Write>
std::string list_text(const List& items, Write write) {
    std::string text;
    for (const auto& item : items) {
        text += (text.empty() ? "\n    " : ",\n    ") + write(item);
    }
    return text.empty() ? "[]" : "[" + text + "\n  ]";
}

}  // namespace nightjar::formats
