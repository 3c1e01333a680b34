#pragma once

// All that an operative can do besides moving. The table drives the simulation, the scenario
// reader and the cursor, so a new task is a row and two functions.

#include <optional>
#include <span>
#include <string_view>

#include "sim/world.hpp"

namespace nightjar {

/// An order as its checks see it: nothing can be changed.
struct Request {
    const Mission& mission;
    const State& state;
    Order order;

    [[nodiscard]] const Operative& self() const { return state.operatives[order.who]; }
    [[nodiscard]] const OperativeStats& stats() const { return mission.operative_stats(order.who); }
    [[nodiscard]] const Layout& layout() const { return layout_of(mission, state); }
};

/// What an order names.
enum class Aim { nothing, place, target, place_or_target };

/// What must be clear between the operative and what they aim at.
enum class Reach {
    /// Nothing: it is done on the spot, or from afar.
    anywhere,
    /// The floor, over an arm's length.
    touch,
    /// A line of fire, within its range.
    shot,
    /// Nothing, within its range: it goes over walls.
    lob,
};

struct TaskRow {
    using Stat = float OperativeStats::*;

    OrderKind kind;
    /// Without one, anyone can do it.
    std::optional<Ability> ability = {};
    Aim aim = Aim::nothing;
    Reach reach = Reach::anywhere;
    Stat range = nullptr;
    /// From getting within reach to its being done.
    float seconds = 0;
    Stat cooldown = nullptr;
    /// How far it is heard: from the operative for a shot, and otherwise from where it is aimed.
    Stat noise = nullptr;
    /// It uses up one of these.
    int Supplies::* cost = nullptr;
    std::string_view when_used_up = {};
    /// It can be done while carrying a body.
    bool is_one_handed = false;
    /// It does not give away a disguise.
    bool is_innocent = false;
    /// Why it cannot be done, wherever the operative stands; or empty.
    std::string_view (*objection)(const Request&) = nullptr;
    void (*perform)(const World&, const Order&) = nullptr;
};

std::span<const TaskRow> task_table();

inline const TaskRow& row_of(OrderKind kind) {
    return task_table()[static_cast<int>(kind) - static_cast<int>(OrderKind::shoot)];
}

}  // namespace nightjar
