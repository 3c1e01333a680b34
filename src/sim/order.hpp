#pragma once

#include <array>
#include <string_view>

#include "level/target.hpp"

namespace nightjar {

/// From `shoot` on, each is a task, with a row in `task_table()`.
enum class OrderKind {
    move,
    steer,
    crawl,
    stand,
    place,
    shoot,
    use,
    free,
    knife,
    carry,
    drop,
    decoy,
    radio,
    fetch,
    stone,
    grain,
    steal,
    disguise,
    cut,
    charge,
    rifle,
};
constexpr std::array<std::string_view, 21> order_names{
    "move",  "steer", "crawl", "stand",    "place", "shoot",  "use",
    "free",  "knife", "carry", "drop",     "decoy", "radio",  "fetch",
    "stone", "grain", "steal", "disguise", "cut",   "charge", "rifle"};

constexpr bool is_task(OrderKind kind) {
    return kind >= OrderKind::shoot;
}

constexpr std::string_view name_of(OrderKind kind) {
    return order_names[static_cast<int>(kind)];
}

/// The only way in which a player, a test or a replay affects the game.
struct Order {
    /// An operative.
    int who = 0;
    OrderKind kind = OrderKind::stand;
    /// A place, or the direction for `steer`.
    Vec2 point = {};
    bool run = false;
    Target target = {};
    /// It waits until they have done all that they were told before.
    bool is_queued = false;

    bool operator==(const Order&) const = default;
};

constexpr auto fields_of(const Order* /*tag*/) {
    return std::tuple{
        Field{"who", &Order::who},       Field{"kind", &Order::kind},
        Field{"point", &Order::point},   Field{"run", &Order::run},
        Field{"target", &Order::target}, Field{"is_queued", &Order::is_queued},
    };
}

}  // namespace nightjar
