#include "sim/invariants.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/movables/movable_setup.hpp"

namespace nightjar::sim {
namespace {

template <class List>
bool is_index(int index, const List& list) {
    return index >= 0 && index < count_of(list);
}

template <class List>
bool is_index_or_none(int index, const List& list) {
    return index == none || is_index(index, list);
}

template <class List>
bool are_indices(const std::vector<int>& indices, const List& list) {
    return std::ranges::all_of(indices, [&](int index) { return is_index(index, list); });
}

/// Lists that are binary-searched must be sorted.
template <class List>
bool are_sorted_indices(const std::vector<int>& indices, const List& list) {
    return are_indices(indices, list) && std::ranges::is_sorted(indices);
}

/// A flock with no route keeps to waypoint 0.
bool is_waypoint(int index, const std::vector<Vec2>& route) {
    return index == 0 || is_index(index, route);
}

/// Checks that a state suits its level, and remembers the first part that does not.
class Checker {
public:
    Checker(const level::Level& level, const State& state, bool is_partial)
        : level_(level), movables_(movables_of(level)), state_(state), is_partial_(is_partial) {}

    std::string first_fault() {
        check_lengths();
        if (!fault_.empty()) {
            return fault_;
        }
        require(state_.tick >= 0, "tick");
        require(are_sorted_indices(state_.removed_obstacles.things, level_.things),
                "clearings/things");
        require(are_sorted_indices(state_.removed_obstacles.turrets, level_.enemies),
                "clearings/turrets");
        const int detection_speed = state_.difficulty.detection_speed;
        require(detection_speed >= slowest_detection && detection_speed <= fastest_detection,
                "difficulty/detection_speed");
        require(state_.difficulty.damage >= 0 && state_.difficulty.damage <= most_damage,
                "difficulty/damage");
        require(state_.record.trails.size() <= level_.operatives.size(), "record/trails");
        require(are_indices(state_.forced_windows, level_.terrain.links), "forced_windows");
        require(state_.trigger_timers.size() <= level_.triggers.size(), "trigger_timers");
        require(are_indices(state_.cut_circuits, level_.circuits), "cut_circuits");
        require(
            std::ranges::all_of(state_.removed_obstacles.parked,
                                [&](const Parked& one) { return movable_of(one.owner) != none; }),
            "clearings/parked");
        check_each("movables", state_.movables);
        check_each("operatives", state_.operatives);
        check_each("enemies", state_.enemies);
        check_each("bullets", state_.bullets);
        check_each("noises", state_.noises);
        check_each("flocks", state_.flocks);
        check_each("gadgets", state_.gadgets);
        check_each("footprints", state_.footprints);
        check_each("takedowns", state_.takedowns);
        return fault_;
    }

private:
    void require(bool holds, std::string_view field) {
        if (!holds && fault_.empty()) {
            fault_ = list_.empty() ? fmt::format("/{}", field)
                                   : fmt::format("/{}/{}/{}", list_, item_, field);
        }
    }

    template <class Item>
    void check_each(std::string_view name, const std::vector<Item>& items) {
        list_ = name;
        for (item_ = 0; item_ < count_of(items); ++item_) {
            check(items[item_], item_);
        }
    }

    void check_lengths() {
        require(state_.operatives.size() == level_.operatives.size(), "operatives");
        require(state_.enemies.size() == level_.enemies.size(), "enemies");
        require(state_.flocks.size() == level_.flocks.size(), "flocks");
        require(state_.objectives.size() == level_.objectives.size(), "objectives");
        require(state_.triggers.size() == level_.triggers.size(), "triggers");
        require(state_.things.size() == level_.things.size(), "things");
        require(state_.circuits.size() == level_.circuits.size(), "circuits");
        require(state_.movables.size() == movables_.size(), "movables");
    }

    [[nodiscard]] int movable_of(level::Target owner) const {
        return find_index(movables_,
                          [owner](const MovableSetup& one) { return one.owner == owner; });
    }

    [[nodiscard]] bool is_in_level(level::Target target) const {
        switch (target.kind) {
            case level::Target::Kind::enemy:
                return is_index(target.index, level_.enemies);
            case level::Target::Kind::thing:
                return is_index(target.index, level_.things);
            case level::Target::Kind::operative:
                return is_index(target.index, level_.operatives);
            case level::Target::Kind::flock:
                // Only events refer to a flock in this way.
                return false;
            case level::Target::Kind::nothing:
                break;
        }
        return true;
    }

    void check(const Climb& climb) {
        require(is_index_or_none(climb.link, level_.terrain.links), "climb/link");
        require(!climb.is_under_way() || (climb.speed > 0 && climb.speed <= largest_coordinate),
                "climb/speed");
    }

    void check(const Movable& body, int index) {
        const level::Target owner = movables_[index].owner;
        const auto is_aboard = [&](int operative) {
            return is_index(operative, state_.operatives) && movables_[index].is_vehicle &&
                   level::Target::thing(state_.operatives[operative].vehicle) == owner &&
                   std::ranges::count(body.crew, operative) == 1;
        };
        require(std::ranges::all_of(body.crew, is_aboard), "crew");
        require(std::abs(body.driving.wheel) < 2, "driving/wheel");
        require(body.metres_to_roll >= 0, "metres_to_roll");
    }

    void check(const Operative& operative, int index) {
        const int vehicle = movable_of(level::Target::thing(operative.vehicle));
        require(
            operative.vehicle == none ||
                (vehicle != none && std::ranges::count(state_.movables[vehicle].crew, index) == 1),
            "vehicle");
        require(operative.load == none || movable_of(level::Target::thing(operative.load)) != none,
                "load");
        check(operative.climb);
        const Task& task = operative.task;
        require(!task.is_active() || task.order.who == index, "task/order/who");
        require(is_in_level(task.order.target), "task/order/target");
        require(task.is_active() || task.ticks_worked == 0, "task/ticks_worked");
        const auto is_theirs = [&](const Order& order) {
            return order.who == index && is_in_level(order.target);
        };
        require(std::ranges::all_of(operative.plan, is_theirs), "plan");
        require(
            std::ranges::all_of(operative.completed_tasks, level::is_task, &CompletedTask::kind),
            "deeds");
        require(length(operative.steering) < 2, "steering");
        require(operative.steps >= 0, "steps");
        require(is_index_or_none(operative.carrying, level_.enemies), "carrying");
        require(is_index_or_none(operative.hideout, level_.things) || is_partial_, "hideout");
        require(is_in_level(operative.killer), "killer");
        require(is_index_or_none(operative.listener, level_.enemies), "listener");
    }

    void check(const Enemy& enemy, int index) {
        const level::Brain& brain = level_.brain_of(index);
        check(enemy.climb);
        require(are_sorted_indices(enemy.senses.seen, level_.operatives), "senses/seen");
        require(is_index_or_none(enemy.senses.glimpsed, level_.operatives), "senses/glimpsed");
        require(is_index_or_none(enemy.knowledge.target, level_.operatives), "knowledge/target");
        require(are_indices(enemy.knowledge.bodies, level_.enemies), "knowledge/bodies");
        require(is_index_or_none(enemy.knowledge.flock, level_.flocks), "knowledge/flock");
        require(is_index_or_none(enemy.senses.speaker, level_.operatives), "senses/speaker");
        require(is_index_or_none(enemy.knowledge.overdue, level_.enemies), "knowledge/overdue");
        require(is_index_or_none(enemy.knowledge.sought, level_.enemies), "knowledge/sought");
        for (const Sabotage& sabotage : enemy.knowledge.sabotage) {
            require(is_index_or_none(sabotage.thing, level_.things), "knowledge/sabotage");
        }
        require(is_index_or_none(enemy.given_route, level_.routes), "given_route");
        require(enemy.ghost.waypoint >= 0, "ghost/waypoint");
        // A follower's waypoint indexes its leader's route, and is wrapped before use.
        require(enemy.memory.waypoint >= 0, "memory/waypoint");
        require(is_index_or_none(enemy.memory.guard_to_tell, level_.enemies),
                "memory/guard_to_tell");
        require(enemy.memory.countdowns.size() == brain.countdowns.size(), "memory/countdowns");
        require(is_index(enemy.mind.state, brain.states), "mind/state");
        require(enemy.mind.ticks_in_state >= none, "mind/ticks_in_state");
        require(!enemy.intent.lock || enemy.knowledge.target != none, "intent/lock");
        require(std::abs(enemy.motion.speed) <= largest_coordinate, "motion/speed");
        require(std::abs(enemy.motion.wheel) < 2, "motion/wheel");
    }

    void check(const Bullet& bullet, int /*index*/) {
        require(is_in_level(bullet.shooter) && !bullet.shooter.is_nothing(), "shooter");
        require(!bullet.is_harpoon || bullet.shooter.is_operative(), "is_harpoon");
        require(bullet.damage >= 0, "damage");
        require(bullet.storey >= 0 && bullet.storey <= level::top_storey, "storey");
        require(is_index_or_none(bullet.lamp, level_.things), "lamp");
        require(bullet.metres_left >= 0, "metres_left");
    }

    void check(const Noise& noise, int /*index*/) {
        require(is_index_or_none(noise.caller, level_.enemies), "caller");
        require(is_index_or_none(noise.target, level_.operatives), "target");
        require(is_index_or_none(noise.alarm, level_.things), "alarm");
        require(is_index_or_none(noise.flock, level_.flocks), "flock");
    }

    void check(const Flock& flock, int index) {
        const level::FlockSetup& setup = level_.flocks[index];
        require(is_waypoint(flock.next_waypoint, setup.route), "next_waypoint");
        require(count_of(flock.birds) == setup.count || is_partial_, "birds");
    }

    void check(const Gadget& gadget, int /*index*/) {
        require(is_index(gadget.owner, level_.operatives), "owner");
        require(gadget.ticks_left >= 0, "ticks_left");
        require(is_index_or_none(gadget.holder, level_.enemies), "holder");
    }

    void check(const Takedown& takedown, int /*index*/) {
        require(is_index(takedown.victim, level_.enemies), "victim");
        require(is_in_level(takedown.by), "by");
    }

    void check(const Footprint& footprint, int /*index*/) {
        require(footprint.made >= 0 && footprint.made <= footprint.fades, "made");
    }

    const level::Level& level_;
    std::vector<MovableSetup> movables_;
    const State& state_;
    bool is_partial_;
    /// The item that is being checked, such as `enemies` and 2.
    std::string_view list_;
    int item_ = 0;
    std::string fault_;
};

}  // namespace

std::string find_broken_invariant(const level::Level& level, const State& state,
                                  Completeness completeness) {
    return Checker(level, state, completeness == Completeness::partial).first_fault();
}

}  // namespace nightjar::sim
