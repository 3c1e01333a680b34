#pragma once

// An operative's part of the State.

#include <vector>

#include "sim/climb.hpp"
#include "sim/order.hpp"

namespace nightjar::sim {

/// The ammunition and other items that an operative carries.
struct Supplies {
    int rounds = 0;
    int rifle_rounds = 0;
    int charges = 0;
    int grain = 0;
    int uniforms = 0;
    int traps = 0;
    int harpoons = 0;
};

constexpr auto fields_of(const Supplies* /*tag*/) {
    return std::tuple{
        Field{"rounds", &Supplies::rounds},     Field{"rifle_rounds", &Supplies::rifle_rounds},
        Field{"charges", &Supplies::charges},   Field{"grain", &Supplies::grain},
        Field{"uniforms", &Supplies::uniforms}, Field{"traps", &Supplies::traps},
        Field{"harpoons", &Supplies::harpoons},
    };
}

/// An order that takes time: getting within reach, then doing it.
struct Task {
    /// The task's order. A `move` here is inactive: it is kept in case a way to its place opens.
    Order order;
    /// Zero while the operative is still on the way, or waiting for a cooldown.
    int ticks_worked = 0;

    [[nodiscard]] bool is_active() const { return is_task(order.kind); }
};

constexpr auto fields_of(const Task* /*tag*/) {
    return std::tuple{Field{"order", &Task::order}, Field{"ticks_worked", &Task::ticks_worked}};
}

/// A task that has been done, kept to time its cooldown and follow-through.
struct CompletedTask {
    level::OrderKind kind = level::OrderKind::shoot;
    int tick = 0;
};

constexpr auto fields_of(const CompletedTask* /*tag*/) {
    return std::tuple{Field{"kind", &CompletedTask::kind}, Field{"tick", &CompletedTask::tick}};
}

/// In deep water an operative counts as crawling, since only a head shows.
struct Swim {
    enum class Depth { dry, surface, under };

    Depth depth = Depth::dry;
    /// Ticks of breath that have been used and not yet got back.
    int breath_used = 0;
    /// Whether the operative will come ashore crawling.
    bool ends_crawling = false;
};

constexpr auto fields_of(const Swim* /*tag*/) {
    return std::tuple{
        Field{"depth", &Swim::depth},
        Field{"breath_used", &Swim::breath_used},
        Field{"ends_crawling", &Swim::ends_crawling},
    };
}

struct Operative {
    Vec2 at;
    Vec2 velocity;
    float facing = 0;
    float health = 0;
    bool crawling = false;
    bool running = false;
    /// The direction held on the keys: a unit vector, or zero.
    Vec2 steering;
    /// The corners still ahead on the operative's path.
    std::vector<Vec2> path;
    /// How long the operative has been stuck while following the path.
    int blocked_ticks = 0;
    /// While this counts down, the operative slips past the others, as in a doorway.
    int slipping_ticks = 0;
    /// Steps taken so far, which times the walk cycle and the footsteps.
    float steps = 0;

    Supplies supplies;
    Task task;
    /// The orders that are waiting their turn.
    std::vector<Order> plan;
    /// The latest completed task of each kind, oldest first.
    std::vector<CompletedTask> completed_tasks;
    /// The enemy whose body is being carried or dragged, or `none`.
    int carrying = none;
    /// The thing that the operative is hiding in, or `none`.
    int hideout = none;
    bool disguised = false;
    bool captive = false;
    level::Target killer;
    /// The enemy that the operative is chatting to, or `none`.
    int listener = none;
    /// How often enemies have switched the operative's decoy off.
    int decoys_stopped = 0;
    /// Where the operative last left a scent.
    Vec2 last_scent;
    Climb climb;
    Swim swim;
    /// The thing that the operative is aboard, and the one that they carry; or `none`.
    int vehicle = none;
    int load = none;

    /// Where the operative's next walk starts: here, or at the end of a climb.
    [[nodiscard]] Vec2 footing() const { return climb.is_under_way() ? climb.end : at; }

    /// The posture that orders change: the present one, or the one after a climb or a swim.
    [[nodiscard]] bool& wants_to_crawl() {
        if (is_swimming()) {
            return swim.ends_crawling;
        }
        return climb.is_under_way() ? climb.ends_crawling : crawling;
    }

    [[nodiscard]] bool will_crawl() const { return is_swimming() ? swim.ends_crawling : crawling; }
    [[nodiscard]] bool is_swimming() const { return swim.depth != Swim::Depth::dry; }
    [[nodiscard]] bool is_under_water() const { return swim.depth == Swim::Depth::under; }
    [[nodiscard]] bool is_aboard() const { return vehicle != none; }
    [[nodiscard]] bool has_hands_full() const { return carrying != none || load != none; }
    [[nodiscard]] bool alive() const { return health > 0; }

    /// Whether enemies could notice the operative: alive, free and not in a hideout.
    [[nodiscard]] bool is_at_large() const { return alive() && !captive && hideout == none; }
};

constexpr auto fields_of(const Operative* /*tag*/) {
    return std::tuple{
        Field{"at", &Operative::at},
        Field{"velocity", &Operative::velocity},
        Field{"facing", &Operative::facing},
        Field{"health", &Operative::health},
        Field{"crawling", &Operative::crawling},
        Field{"running", &Operative::running},
        Field{"steering", &Operative::steering},
        Field{"path", &Operative::path},
        Field{"blocked_ticks", &Operative::blocked_ticks},
        Field{"slipping_ticks", &Operative::slipping_ticks},
        Field{"steps", &Operative::steps},
        Field{"supplies", &Operative::supplies},
        Field{"task", &Operative::task},
        Field{"plan", &Operative::plan},
        Field{"deeds", &Operative::completed_tasks},
        Field{"carrying", &Operative::carrying},
        Field{"hideout", &Operative::hideout},
        Field{"disguised", &Operative::disguised},
        Field{"captive", &Operative::captive},
        Field{"killer", &Operative::killer},
        Field{"listener", &Operative::listener},
        Field{"decoys_stopped", &Operative::decoys_stopped},
        Field{"last_scent", &Operative::last_scent},
        Field{"climb", &Operative::climb},
        Field{"swim", &Operative::swim},
        Field{"vehicle", &Operative::vehicle},
        Field{"load", &Operative::load},
    };
}

}  // namespace nightjar::sim
