#include "app/play/targets.hpp"

#include "presentation/things.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/things/hazard.hpp"

namespace nightjar::app {
namespace {

/// The task that a click gives on a thing, when nothing is armed.
level::OrderKind usual_task_for(const level::ThingSetup& thing) {
    if (thing.is(level::ThingKind::crate)) {
        return level::OrderKind::push;
    }
    return thing.is_portable() ? level::OrderKind::carry : level::OrderKind::use;
}

/// Whether an enemy lies knocked out, or will once the operative's plan has run.
bool awaits_tying(const sim::Mission& mission, const sim::State& state, int who, int enemy) {
    const sim::Operative& self = state.operatives[who];
    const sim::Order tie{
        .who = who, .kind = level::OrderKind::tie, .target = level::Target::enemy(enemy)};
    const auto knocks_him_out = [&](const sim::Order& order) {
        return order.kind == level::OrderKind::knock_out && order.target == tie.target;
    };
    return sim::is_able(mission.level.operatives[who].type, tie.kind) &&
           (!sim::rules_of(tie.kind).check({mission, state, tie}) ||
            knocks_him_out(self.task.order) || std::ranges::any_of(self.plan, knocks_him_out));
}

}  // namespace

float gap_to(const sim::Mission& mission, const sim::State& state, level::Target target,
             Vec2 place) {
    if (const int movable = mission.movable_of(target); movable != none) {
        return std::max(hull_now(mission, state, movable).gap_to(place), 0.0F);
    }
    const float to_middle = distance(place, place_of(mission, state, target));
    if (target.is_enemy()) {
        return to_middle - mission.stats_of(target.index).body_radius;
    }
    const level::ThingSetup& thing = mission.level.things[target.index];
    if (!presentation::presentation_of(thing).status_icon.empty() &&
        distance(place, presentation::status_badge_place(thing)) < click_margin) {
        return 0;
    }
    const level::Shape& body = thing.body;
    if (body.outlines.empty()) {
        return to_middle - item_radius;
    }
    return contains(body, place) ? 0 : distance(place, nearest_on_outline(body, place));
}

std::vector<level::Target> things_left(const sim::Mission& mission, const sim::State& state) {
    std::vector<level::Target> targets;
    for (int index = 0; index < count_of(state.things); ++index) {
        const bool means_nothing =
            mission.level.things[index].lamp != none && !mission.level.terrain.is_dark();
        const int movable = mission.movable_of(level::Target::thing(index));
        const bool is_carried = movable != none && !state.movables[movable].is_solid();
        if (!state.things[index].gone && !means_nothing && !is_carried) {
            targets.push_back(level::Target::thing(index));
        }
    }
    return targets;
}

std::vector<level::Target> all_targets(const sim::Mission& mission, const sim::State& state) {
    std::vector<level::Target> targets = things_left(mission, state);
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const sim::Enemy& enemy = state.enemies[index];
        if (!enemy.is_off_the_map() && enemy.remains != sim::Remains::carried) {
            targets.push_back(level::Target::enemy(index));
        }
    }
    return targets;
}

sim::OrderContext aimed_at(sim::OrderContext request, level::Target target) {
    request.order.target = target;
    if (request.order.kind == level::OrderKind::use && target.is_thing()) {
        request.order.kind = usual_task_for(request.mission.level.things[target.index]);
    }
    return request;
}

bool suits(const sim::OrderContext& request, level::Target target) {
    const sim::OrderContext aimed = aimed_at(request, target);
    return !sim::rules_of(aimed.order.kind).check(aimed);
}

level::Target brake_at(const sim::Mission& mission, const sim::State& state, Vec2 place,
                       float margin) {
    for (int index = 0; index < count_of(state.things); ++index) {
        const level::ThingSetup& thing = mission.level.things[index];
        if (thing.is(level::ThingKind::vehicle) && can_be_let_go(mission, state, index) &&
            distance(presentation::brake_badge_place(thing), place) < margin) {
            return level::Target::thing(index);
        }
    }
    return {};
}

level::Target best_target(const sim::OrderContext& request,
                          const std::vector<level::Target>& candidates, float margin) {
    level::Target best;
    std::pair<bool, float> best_rank{true, margin};
    for (const level::Target target : candidates) {
        const float gap = gap_to(request.mission, request.state, target, request.order.point);
        if (gap >= margin) {
            continue;
        }
        const bool is_unsuitable = !suits(request, target);
        const std::pair rank(is_unsuitable, gap);
        if (rank < best_rank && (!is_unsuitable || gap < click_margin)) {
            best_rank = rank;
            best = target;
        }
    }
    return best;
}

level::Target enemy_to_tie(const sim::Mission& mission, const sim::State& state, int who,
                           Vec2 place, float margin) {
    level::Target nearest;
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const float gap = gap_to(mission, state, level::Target::enemy(index), place);
        if (gap < margin && awaits_tying(mission, state, who, index)) {
            margin = gap;
            nearest = level::Target::enemy(index);
        }
    }
    return nearest;
}

}  // namespace nightjar::app
