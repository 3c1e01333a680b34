#include "sim/squad/tasks.hpp"

#include "core/ticks.hpp"
#include "sim/movables/crew.hpp"
#include "sim/squad/approach.hpp"
#include "sim/squad/doorways.hpp"
#include "sim/squad/reach.hpp"
#include "sim/squad/swimming.hpp"
#include "sim/squad/walking.hpp"

namespace nightjar::sim {
namespace {

constexpr int ticks_between_approaches = ticks_per_second / 4;
constexpr int ticks_of_follow_through = ticks_per_second / 3;
constexpr float working_slack = 1;

std::optional<level::Refusal> refusal_from(const OrderContext& request, Vec2 from) {
    const auto check_from = rules_of(request.order.kind).check_from;
    return check_from == nullptr ? std::nullopt : check_from(request, from);
}

level::Refusal why_out_of_reach(const OrderContext& request) {
    const TaskRules& rules = rules_of(request.order.kind);
    if (rules.reach == Reach::touch) {
        return level::Refusal::no_path;
    }
    if (rules.reach == Reach::shot && danger_radius(request) > 0) {
        return level::Refusal::too_near_blast;
    }
    const Vec2 from = request.self().footing();
    return distance(from, aim_point(request, from)) > request.stats().*rules.range
               ? level::Refusal::out_of_range
               : level::Refusal::no_clear_shot;
}

void face_task(const World& world, const Order& order) {
    Operative& self = world.state.operatives[order.who];
    const Vec2 aim = aim_point({world.mission, world.state, order}, self.at);
    self.facing = heading_of(aim - self.at, self.facing);
    if (rules_of(order.kind).reach != Reach::anywhere) {
        self.hideout = none;
        come_up(world, order.who);
    }
}

void finish(const World& world, const Order& order) {
    const TaskRules& rules = rules_of(order.kind);
    Operative& self = world.state.operatives[order.who];
    face_task(world, order);
    if (rules.cost != nullptr) {
        --(self.supplies.*rules.cost);
    }
    std::erase_if(self.completed_tasks,
                  [&](const CompletedTask& completed) { return completed.kind == order.kind; });
    self.completed_tasks.push_back({order.kind, world.state.tick});
    world.report(TaskDone{order, aim_point({world.mission, world.state, order}, self.at)});
    rules.perform(world, order);
}

/// Keeps an operative walking towards a task. Returns false once they can get no nearer.
bool walk_towards(const World& world, const OrderContext& request) {
    Operative& self = world.state.operatives[request.order.who];
    const int movable = world.mission.movable_of(request.order.target);
    const bool target_moves = request.order.target.is_enemy() ||
                              (movable != none && world.state.movables[movable].is_loose());
    if (self.path.empty() || (target_moves && world.state.tick % ticks_between_approaches == 0)) {
        self.path = path_towards_task(request);
        set_off(self, request.order.run);
        return length_of(self.path) > 0.01F;
    }
    return true;
}

/// Later steps were planned on the strength of this one, so they go too.
void refuse_task(const World& world, const Order& order, level::Refusal why) {
    if (why != level::Refusal::no_path || !open_the_way(world, order)) {
        world.report(OrderRefused{order, why});
        world.state.operatives[order.who].plan.clear();
    }
}

/// Returns why the task has to be given up, if it has.
std::optional<level::Refusal> pursue(const World& world, int index) {
    Operative& self = world.state.operatives[index];
    const OrderContext request{world.mission, world.state, self.task.order};
    const Order& order = request.order;
    if (const std::optional<level::Refusal> refusal = refusal_of(request)) {
        return refusal;
    }
    if (!is_in_reach(request, self.at, self.task.ticks_worked > 0 ? working_slack : 0)) {
        self.task.ticks_worked = 0;
        return walk_towards(world, request) ? std::nullopt
                                            : std::optional(why_out_of_reach(request));
    }
    halt(self);
    if (ticks_until_ready(world.mission, world.state, index, order.kind) > 0) {
        return std::nullopt;
    }
    if (const std::optional<level::Refusal> refusal = refusal_from(request, self.at);
        refusal && self.task.ticks_worked == 0) {
        return refusal;
    }
    face_task(world, order);
    if (const auto while_working = rules_of(order.kind).while_working) {
        while_working(world, order);
    }
    const auto is_over = rules_of(order.kind).is_over;
    if (++self.task.ticks_worked > to_ticks(rules_of(order.kind).seconds) &&
        (is_over == nullptr || is_over(request))) {
        self.task = {};
        finish(world, order);
    }
    return std::nullopt;
}

}  // namespace

std::optional<level::Refusal> refusal_of(const OrderContext& request) {
    const TaskRules& rules = rules_of(request.order.kind);
    const Operative& self = request.self();
    if (!is_able(request.mission.level.operatives[request.order.who].type, request.order.kind)) {
        return level::Refusal::lacks_ability;
    }
    if (must_get_out_for(request.mission, request.state, request.order.who, request.order.kind)) {
        return level::Refusal::is_aboard;
    }
    if (self.has_hands_full() && !rules.is_one_handed) {
        return level::Refusal::hands_full;
    }
    if (rules.cost != nullptr && self.supplies.*rules.cost == 0) {
        return rules.when_used_up;
    }
    return rules.check(request);
}

OrderCheck check_order(const OrderContext& request) {
    if (const std::optional<level::Refusal> refusal = refusal_of(request)) {
        return {refusal, {}};
    }
    std::optional<nav::Path> approach = approach_to(request);
    if (!approach) {
        return {why_out_of_reach(request), {}};
    }
    const std::optional<level::Refusal> on_arrival = refusal_from(request, approach->back());
    return {{}, std::move(*approach), on_arrival};
}

bool must_get_out_for(const Mission& mission, const State& state, int operative,
                      level::OrderKind kind) {
    const TaskRules& rules = rules_of(kind);
    const bool is_ranged = rules.reach == Reach::shot || rules.reach == Reach::lob;
    return state.operatives[operative].is_aboard() && !rules.works_aboard &&
           (!is_ranged || is_enclosed(mission, state, operative));
}

int ticks_until_ready(const Mission& mission, const State& state, int operative,
                      level::OrderKind kind) {
    const std::vector<CompletedTask>& completed_tasks = state.operatives[operative].completed_tasks;
    const auto last = std::ranges::find(completed_tasks, kind, &CompletedTask::kind);
    const TaskRules::Stat cooldown = rules_of(kind).cooldown;
    if (last == completed_tasks.end() || cooldown == nullptr) {
        return 0;
    }
    const int ready = last->tick + to_ticks(mission.operative_stats(operative).*cooldown);
    return std::max(ready - state.tick, 0);
}

std::optional<level::OrderKind> visible_task(const State& state, int operative) {
    const Operative& self = state.operatives[operative];
    if (self.task.ticks_worked > 0) {
        return self.task.order.kind;
    }
    if (!self.completed_tasks.empty() &&
        state.tick - self.completed_tasks.back().tick < ticks_of_follow_through &&
        rules_of(self.completed_tasks.back().kind).reach != Reach::anywhere) {
        return self.completed_tasks.back().kind;
    }
    return std::nullopt;
}

bool has_just_fired(const State& state, int operative) {
    return std::ranges::any_of(state.operatives[operative].completed_tasks,
                               [&](const CompletedTask& task) {
                                   return state.tick - task.tick < ticks_per_second &&
                                          rules_of(task.kind).reach == Reach::shot;
                               });
}

void begin_task(const World& world, const Order& order) {
    const OrderCheck order_check = check_order({world.mission, world.state, order});
    if (order_check.refusal) {
        refuse_task(world, order, *order_check.refusal);
    } else if (order_check.approach.size() == 1 && rules_of(order.kind).seconds == 0 &&
               !world.state.operatives[order.who].climb.is_under_way() &&
               ticks_until_ready(world.mission, world.state, order.who, order.kind) == 0) {
        // An instant task is done without interrupting the operative's walk.
        finish(world, order);
    } else {
        Operative& self = world.state.operatives[order.who];
        halt(self);
        self.task = {order};
        if (order_check.approach.size() > 1) {
            walk_towards(world, {world.mission, world.state, order});
        }
    }
}

void pursue_tasks(const World& world) {
    for (int index = 0; index < count_of(world.state.operatives); ++index) {
        Operative& self = world.state.operatives[index];
        if (!self.task.is_active() || self.climb.is_under_way() ||
            world.state.outcome != Outcome::playing) {
            continue;
        }
        const Order order = self.task.order;
        if (order.opens_doors && order.target.is_thing() &&
            world.state.things[order.target.index].on) {
            // Someone else has opened the door meanwhile.
            halt(self);
            self.task = {};
        } else if (const std::optional<level::Refusal> why = pursue(world, index)) {
            halt(self);
            self.task = {};
            refuse_task(world, order, *why);
        }
    }
}

}  // namespace nightjar::sim
