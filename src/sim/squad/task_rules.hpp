#pragma once

// The shape of a task's rules. The simulation, the scenario reader and the cursor all go by these.

#include <optional>
#include <span>
#include <string_view>

#include "sim/combat/damage.hpp"

namespace nightjar::sim {

/// An order with a read-only view of the game, as given to a task's checks.
struct OrderContext {
    const Mission& mission;
    const State& state;
    Order order;

    [[nodiscard]] const Operative& self() const { return state.operatives[order.who]; }
    [[nodiscard]] const level::OperativeStats& stats() const {
        return mission.operative_stats(order.who);
    }
    [[nodiscard]] WorldGeometry geometry() const { return geometry_of(mission, state); }
};

/// What an order must be aimed at.
enum class Aim { nothing, place, target, place_or_target, target_and_place };

/// What must be clear between the operative and what they aim at.
enum class Reach {
    /// Nothing: the task is done on the spot, or from afar.
    anywhere,
    /// The floor, over an arm's length.
    touch,
    /// A line of fire, within the task's range.
    shot,
    /// The air, within the task's range: a throw goes over walls, but not through roofs.
    lob,
};

struct Gun {
    std::string_view sound = {};
    float bullet_speed = 0;
    /// A harpoon makes no flash and no noise, and must be fetched.
    bool is_harpoon = false;
};

inline std::optional<level::Refusal> never_refused(const OrderContext& /*request*/) {
    return std::nullopt;
}

/// One way to put a task to use. An order that `is_queued` waits until all before it are done.
struct Use {
    std::vector<Order> orders;
    /// Where the first order must be given, if being in reach is not enough.
    std::optional<Vec2> from = {};
};

struct TaskRules {
    using Stat = float level::OperativeStats::*;

    /// An operative needs this ability, or else this stat above zero. With neither set here, anyone
    /// can do the task.
    std::optional<level::Ability> ability = {};
    Stat enabled_by = nullptr;
    Aim aim = Aim::nothing;
    Reach reach = Reach::anywhere;
    Stat range = nullptr;
    /// How long the work takes once the operative is within reach.
    float seconds = 0;
    Stat cooldown = nullptr;
    /// How far the task is heard: from the operative for a shot, or else from where it is aimed.
    Stat noise = nullptr;
    Noise::Kind noise_kind = Noise::Kind::sound;
    /// The supply that the task uses one of. Null if it is free.
    int Supplies::* cost = nullptr;
    level::Refusal when_used_up = {};
    /// Whether the task can be done while carrying a body or a barrel.
    bool is_one_handed = false;
    /// Whether the task can be done without giving away a disguise.
    bool is_innocent = false;
    /// Whether the task can be done in any vehicle. An open boat also allows shots and throws.
    bool works_aboard = false;
    /// A fence is outside `floor()`, so only walls and low walls block reaching for one.
    bool is_done_at_a_fence = false;
    /// How the task attacks its target, if it does, and the health that it takes.
    std::optional<Attack::Kind> attack = {};
    Stat damage = nullptr;
    /// The weapon of a task whose reach is `Reach::shot`.
    Gun gun = {};
    /// Where the task is aimed, if that is not just the order's target or point.
    Vec2 (*aim_at)(const OrderContext&, Vec2 from) = nullptr;
    /// Why the task cannot be done, wherever the operative stands. By default it always can.
    std::optional<level::Refusal> (*check)(const OrderContext&) = never_refused;
    /// Why the work cannot begin from a place. It is judged on arrival, since the target may turn.
    std::optional<level::Refusal> (*check_from)(const OrderContext&, Vec2 from) = nullptr;
    /// Called in each tick of the work.
    void (*while_working)(const World&, const Order&) = nullptr;
    /// For work that takes as long as it takes, after `seconds`: whether it is over.
    bool (*is_over)(const OrderContext&) = nullptr;
    void (*perform)(const World&, const Order&) = nullptr;
    /// The uses that the prover should try. See `uses.hpp`, which has the default.
    std::vector<Use> (*offer)(const OrderContext&, Random&) = nullptr;
};

/// Each ability's file in `sim/abilities/` specialises this for its tasks. If one is missing, the
/// linker names it.
template <level::OrderKind Kind>
TaskRules task_rules();

/// The rules of a task. `kind` must pass `is_task`.
const TaskRules& rules_of(level::OrderKind kind);

inline std::optional<level::Refusal> refusal_if(bool is_refused, level::Refusal why) {
    return is_refused ? std::optional(why) : std::nullopt;
}

/// Whether a type of operative can ever do a task.
bool is_able(const level::OperativeType& type, level::OrderKind task);

/// The hit that an order would deal. Its task must be an attack.
Attack attack_of(const OrderContext& request);

/// Makes the noise that the task's rules give it. `origin` is where a stone was thrown from.
void make_task_noise(const World& world, int operative, level::OrderKind task, Vec2 at,
                     Vec2 origin = {});

/// Whether a place is in front of the enemy that an order is aimed at.
bool is_in_front_of_target(const OrderContext& request, Vec2 place);

/// Refuses the order unless its point is on walkable ground.
std::optional<level::Refusal> check_on_ground(const OrderContext& request);
/// Refuses the order unless its target is an enemy that is outdoors and on its feet.
std::optional<level::Refusal> check_enemy_is_present(const OrderContext& request);

}  // namespace nightjar::sim
