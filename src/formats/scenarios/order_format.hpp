#pragma once

#include "formats/scenarios/script.hpp"

namespace nightjar::formats {

/// The key that says where the order goes, or empty.
std::string_view aim_key_of(level::OrderKind kind, bool has_target);

bool may_run(level::OrderKind kind);

/// Reads `orders` for a run of so many ticks, and sorts them by time. With no level, as when it is
/// broken, ids go unchecked.
std::vector<TimedOrder> read_orders(json::Value list, const std::optional<level::Level>& level,
                                    int ticks);

/// Without the members that its kind does not use, which a file would lose.
sim::Order without_unused_members(sim::Order order);

std::string to_json(const TimedOrder& timed, const level::Level& level);

}  // namespace nightjar::formats
