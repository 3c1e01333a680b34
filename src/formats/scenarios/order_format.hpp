#pragma once

#include "formats/scenarios/expectation_format.hpp"

namespace nightjar::formats {

/// The key that says where the order goes, or empty.
std::string_view aim_key_of(level::OrderKind kind, bool has_target);

/// Whether an order has a `to` as well as its `target`.
bool takes_destination(level::OrderKind kind);

bool may_run(level::OrderKind kind);

/// Reads `orders` for a run of so many ticks, and sorts them by time. With no level, as when it is
/// broken, ids go unchecked.
std::vector<TimedOrder> read_orders(json::Value list, const std::optional<level::Level>& level,
                                    int ticks);

/// The same for a scenario, whose orders may wait. They stay in the order of the file.
WrittenOrders read_written_orders(json::Value list, const std::optional<level::Level>& level,
                                  int ticks, const PatternReader& patterns);

/// Without the members that its kind does not use, which a file would lose.
sim::Order without_unused_members(sim::Order order);

std::string to_json(const TimedOrder& timed, const level::Level& level);
std::string to_json(const WrittenOrder& written, const level::Level& level);

}  // namespace nightjar::formats
