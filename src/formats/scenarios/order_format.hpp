#pragma once

#include "formats/scenarios/script.hpp"

namespace nightjar {

/// The key that says where the order goes, or empty.
std::string_view aim_key_of(OrderKind kind, bool has_target);

bool may_run(OrderKind kind);

/// Reads `orders` for a run of so many ticks, and sorts them by time. With no level, as when it is
/// broken, ids go unchecked.
std::vector<TimedOrder> read_orders(Value list, const std::optional<Level>& level, int ticks);

/// Without the members that its kind does not use, which a file would lose.
Order without_unused_members(Order order);

std::string to_json(const TimedOrder& timed, const Level& level);

}  // namespace nightjar
