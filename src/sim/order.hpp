#pragma once

#include "level/abilities.hpp"
#include "level/target.hpp"

namespace nightjar::sim {

/// The only way in which a player, a test or a replay affects the game.
struct Order {
    /// The index of the operative who gets the order.
    int who = 0;
    level::OrderKind kind = level::OrderKind::stand;
    /// A place, or the direction for `steer`.
    Vec2 point = {};
    bool run = false;
    level::Target target = {};
    /// Whether the order waits until the operative's earlier orders are done.
    bool is_queued = false;
    /// A `move` opens doors if there is no other way, and a `use` leaves an open door open.
    bool opens_doors = false;

    bool operator==(const Order&) const = default;
};

constexpr auto fields_of(const Order* /*tag*/) {
    return std::tuple{
        Field{"who", &Order::who},
        Field{"kind", &Order::kind},
        Field{"point", &Order::point},
        Field{"run", &Order::run},
        Field{"target", &Order::target},
        Field{"is_queued", &Order::is_queued},
        Field{"opens_doors", &Order::opens_doors},
    };
}

}  // namespace nightjar::sim
