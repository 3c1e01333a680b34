#include "sim/squad/tasks.hpp"

#include "core/ticks.hpp"
#include "sim/squad/approach.hpp"
#include "sim/squad/reach.hpp"
#include "sim/squad/walking.hpp"

namespace nightjar {
namespace {

constexpr int ticks_between_plans = ticks_per_second / 4;
constexpr int ticks_of_follow_through = ticks_per_second / 3;
constexpr float working_slack = 1;

std::string_view objection_to(const Request& request) {
    const TaskRow& row = row_of(request.order.kind);
    const Operative& self = request.self();
    if (row.ability &&
        !request.mission.level.operatives[request.order.who].type.has(*row.ability)) {
        return "not one of their skills";
    }
    if (self.carrying != none && !row.is_one_handed) {
        return "hands are full";
    }
    if (row.cost != nullptr && self.supplies.*row.cost == 0) {
        return row.when_used_up;
    }
    return row.objection(request);
}

std::string_view why_out_of_reach(const Request& request) {
    const TaskRow& row = row_of(request.order.kind);
    if (row.reach == Reach::touch) {
        return "no way there";
    }
    if (row.reach == Reach::shot && danger_radius(request) > 0) {
        return "no clear shot from outside the blast";
    }
    const Vec2 from = request.self().at;
    return distance(from, aim_point(request, from)) > request.stats().*row.range ? "out of range"
                                                                                 : "no clear shot";
}

void face_task(const World& world, const Order& order) {
    Operative& self = world.state.operatives[order.who];
    const Vec2 aim = aim_point({world.mission, world.state, order}, self.at);
    self.facing = heading_of(aim - self.at, self.facing);
    if (row_of(order.kind).reach != Reach::anywhere) {
        self.hideout = none;
    }
}

void finish(const World& world, const Order& order) {
    const TaskRow& row = row_of(order.kind);
    Operative& self = world.state.operatives[order.who];
    face_task(world, order);
    if (row.cost != nullptr) {
        --(self.supplies.*row.cost);
    }
    std::erase_if(self.deeds, [&](const Deed& deed) { return deed.kind == order.kind; });
    self.deeds.push_back({order.kind, world.state.tick});
    world.report({.kind = EventKind::did,
                  .who = world.operative_id(order.who),
                  .target = world.id(order.target),
                  .name = std::string(name_of(order.kind)),
                  .at = aim_point({world.mission, world.state, order}, self.at)});
    row.perform(world, order);
}

/// Returns false once they have gone as far as they can.
bool walk_towards(const World& world, const Request& request) {
    Operative& self = world.state.operatives[request.order.who];
    const bool target_moves = request.order.target.is_enemy();
    if (self.path.empty() || (target_moves && world.state.tick % ticks_between_plans == 0)) {
        self.path = path_towards_task(request);
        set_off(self, request.order.run);
        return length_of(self.path) > 0.01F;
    }
    return true;
}

/// Returns why the task has to be given up, or empty.
std::string_view pursue(const World& world, int index) {
    Operative& self = world.state.operatives[index];
    const Request request{world.mission, world.state, self.task.order};
    const Order& order = request.order;
    if (const std::string_view objection = objection_to(request); !objection.empty()) {
        return objection;
    }
    if (!is_in_reach(request, self.at, self.task.ticks_worked > 0 ? working_slack : 0)) {
        self.task.ticks_worked = 0;
        return walk_towards(world, request) ? "" : why_out_of_reach(request);
    }
    halt(self);
    if (ticks_until_ready(world.mission, world.state, index, order.kind) > 0) {
        return {};
    }
    face_task(world, order);
    if (++self.task.ticks_worked > to_ticks(row_of(order.kind).seconds)) {
        self.task = {};
        finish(world, order);
    }
    return {};
}

}  // namespace

Prospect prospect_of(const Request& request) {
    if (const std::string_view objection = objection_to(request); !objection.empty()) {
        return {objection, {}};
    }
    std::optional<Path> approach = approach_to(request);
    return approach ? Prospect{{}, std::move(*approach)} : Prospect{why_out_of_reach(request), {}};
}

int ticks_until_ready(const Mission& mission, const State& state, int operative, OrderKind kind) {
    const std::vector<Deed>& deeds = state.operatives[operative].deeds;
    const auto last = std::ranges::find(deeds, kind, &Deed::kind);
    const TaskRow::Stat cooldown = row_of(kind).cooldown;
    if (last == deeds.end() || cooldown == nullptr) {
        return 0;
    }
    const int ready = last->tick + to_ticks(mission.operative_stats(operative).*cooldown);
    return std::max(ready - state.tick, 0);
}

std::optional<OrderKind> visible_task(const State& state, int operative) {
    const Operative& self = state.operatives[operative];
    if (self.task.ticks_worked > 0) {
        return self.task.order.kind;
    }
    if (!self.deeds.empty() && state.tick - self.deeds.back().tick < ticks_of_follow_through &&
        row_of(self.deeds.back().kind).reach != Reach::anywhere) {
        return self.deeds.back().kind;
    }
    return std::nullopt;
}

void begin_task(const World& world, const Order& order) {
    const Prospect prospect = prospect_of({world.mission, world.state, order});
    if (!prospect.objection.empty()) {
        refuse(world, order, prospect.objection);
    } else if (prospect.approach.size() == 1 && row_of(order.kind).seconds == 0 &&
               ticks_until_ready(world.mission, world.state, order.who, order.kind) == 0) {
        // What takes no time is done without breaking step.
        finish(world, order);
    } else {
        Operative& self = world.state.operatives[order.who];
        halt(self);
        self.task = {order};
        if (prospect.approach.size() > 1) {
            walk_towards(world, {world.mission, world.state, order});
        }
    }
}

void refuse(const World& world, const Order& order, std::string_view why) {
    world.report({.kind = EventKind::refused,
                  .who = world.operative_id(order.who),
                  .why = std::string(why),
                  .name = std::string(name_of(order.kind))});
}

void pursue_tasks(const World& world) {
    for (int index = 0; index < count_of(world.state.operatives); ++index) {
        Operative& self = world.state.operatives[index];
        if (!self.task.is_active() || world.state.outcome != Outcome::playing) {
            continue;
        }
        if (const std::string_view why = pursue(world, index); !why.empty()) {
            refuse(world, self.task.order, why);
            halt(self);
            self.task = {};
        }
    }
}

}  // namespace nightjar
