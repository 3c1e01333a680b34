#pragma once

// Orders that wait their turn.

#include "sim/state.hpp"

namespace nightjar {

constexpr int longest_plan = 64;

/// Going down and getting up leave whatever else is under way, or planned, as it is.
constexpr bool is_posture(OrderKind kind) {
    return kind == OrderKind::crawl || kind == OrderKind::stand;
}

/// Whether they have nowhere to go and nothing in hand.
inline bool is_idle(const Operative& operative) {
    return operative.path.empty() && !operative.task.is_active() && operative.steering == Vec2{};
}

}  // namespace nightjar
