#pragma once

// Orders that wait their turn.

#include "sim/state.hpp"

namespace nightjar::sim {

constexpr int longest_plan = 64;

/// Posture orders (crawl and stand) do not interrupt what is under way or planned.
constexpr bool is_posture(level::OrderKind kind) {
    return kind == level::OrderKind::crawl || kind == level::OrderKind::stand;
}

/// Whether an operative has no path, no task and no steering, and is not climbing.
inline bool is_idle(const Operative& operative) {
    return operative.path.empty() && !operative.task.is_active() && operative.steering == Vec2{} &&
           !operative.climb.is_under_way();
}

/// Whether an operative has done all that they were told. Steering has no end, so does not count.
inline bool has_finished(const Operative& operative) {
    return operative.path.empty() && !operative.task.is_active() && operative.plan.empty() &&
           !operative.climb.is_under_way();
}

}  // namespace nightjar::sim
