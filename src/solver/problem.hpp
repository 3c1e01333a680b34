#pragma once

// What the prover is asked.

#include "formats/scenarios/script.hpp"
#include "sim/world.hpp"

namespace nightjar::solver {

/// What a proof must do without.
struct Restrictions {
    bool no_kills = false;
    std::vector<level::OrderKind> tasks = {};
    /// Operatives who do no task. They still keep out of sight, and go wherever the squad must.
    std::vector<int> passengers = {};

    [[nodiscard]] bool allow(const sim::Order& order) const {
        return std::ranges::count(tasks, order.kind) == 0 &&
               (std::ranges::count(passengers, order.who) == 0 || !is_task(order.kind));
    }

    /// Whether any of some events spoils a proof: a sighting, a loss, or a kill that is ruled out.
    [[nodiscard]] bool are_broken_by(const level::Level& level, const sim::Events& events) const {
        return std::ranges::any_of(events, [&](const sim::Event& event) {
            const auto* death = event.as<sim::Died>();
            return event.is<sim::OperativeSeen, sim::MissionLost>() ||
                   (no_kills && death != nullptr && !is_machine(level, death->victim));
        });
    }
};

struct Problem {
    /// Where the game stands. Without it, the mission's start.
    std::optional<sim::State> start = {};
    /// Orders that are played first, just as they are.
    formats::Script opening = {};
    /// A partial plan: things to do in this order, at whatever times and with whatever between.
    std::vector<sim::Order> steps = {};
    Restrictions restrictions = {};
    /// Whether to be content with one more objective.
    bool wants_next_objective = false;
};

}  // namespace nightjar::solver
