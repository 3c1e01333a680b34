#include "app/play/picking.hpp"

#include "app/play/targets.hpp"
#include "presentation/links.hpp"
#include "presentation/things.hpp"
#include "sim/movables/crew.hpp"
#include "sim/squad/gadgets.hpp"
#include "sim/squad/reach.hpp"
#include "sim/things/lamp.hpp"
#include "ui/input/toolbar.hpp"

namespace nightjar::app {
namespace {

int anyone_at(const sim::State& state, Vec2 place) {
    int nearest = none;
    float reach = level::operative_radius + click_margin;
    for (int index = 0; index < count_of(state.operatives); ++index) {
        const sim::Operative& operative = state.operatives[index];
        if (operative.hideout == none && !operative.is_aboard() &&
            distance(operative.at, place) < reach) {
            reach = distance(operative.at, place);
            nearest = index;
        }
    }
    return nearest;
}

/// The nearest lamp in front of an operative that the order's stone would put out.
std::optional<Vec2> lamp_ahead(const sim::OrderContext& request, float range) {
    constexpr float widest_turn = 25;
    const sim::Operative& self = request.self();
    std::optional<Vec2> nearest;
    for (const level::Lamp& lamp : request.mission.level.terrain.lamps) {
        if (request.order.kind == level::OrderKind::stone && distance(self.at, lamp.at) < range &&
            std::abs(turn_between(self.facing, heading_of(lamp.at - self.at))) < widest_turn &&
            lamp_struck_at(request.mission, request.state, lamp.at) != none) {
            range = distance(self.at, lamp.at);
            nearest = lamp.at;
        }
    }
    return nearest;
}

bool is_on_link(const sim::Mission& mission, const level::Link& link, Vec2 place) {
    if (!mission.floors().is_usable(link)) {
        return false;
    }
    if (distance(place, presentation::badge_place(mission.floors(), link)) < click_margin) {
        return true;
    }
    if (link.type == level::LinkType::window) {
        return contains(mission.level.terrain.walls[link.wall].shape, place);
    }
    return link.type != level::LinkType::stairs &&
           distance(place, mission.floors().edge_on(link)) < click_margin;
}

/// Where a click leads someone who stands at `from`: a click on a link means its other side.
Vec2 beyond_any_link(const sim::Mission& mission, Vec2 from, Vec2 place) {
    for (const level::Link& link : mission.level.terrain.links) {
        if (!is_on_link(mission, link, place)) {
            continue;
        }
        if (link.type == level::LinkType::window) {
            return distance(from, link.from) < distance(from, link.to) ? link.to : link.from;
        }
        const level::Link up = mission.floors().upwards(link);
        const bool is_above = mission.storey_at(from) >= mission.storey_at(up.to);
        return is_above || link.type == level::LinkType::drop ? up.from : up.to;
    }
    return place;
}

sim::Order armed_order(const sim::Mission& mission, const sim::State& state, sim::Order order) {
    const sim::Aim aim = sim::rules_of(order.kind).aim;
    if (aim == sim::Aim::target) {
        order.target =
            best_target({mission, state, order}, all_targets(mission, state), aiming_margin);
    } else if (aim == sim::Aim::place_or_target) {
        order.target =
            best_target({mission, state, order}, things_left(mission, state), click_margin);
        // A thing that cannot take a charge is treated as a place to put one.
        if (sim::rules_of(order.kind).check({mission, state, order})) {
            order.target = {};
        }
    }
    return order;
}

}  // namespace

int operative_at(const sim::State& state, Vec2 place) {
    const int found = anyone_at(state, place);
    return found == none || state.operatives[found].captive ? none : found;
}

int enemy_at(const sim::Mission& mission, const sim::State& state, Vec2 place) {
    int nearest = none;
    float reach = 2 * click_margin;
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const float gap = gap_to(mission, state, level::Target::enemy(index), place);
        if (state.enemies[index].is_present() && gap < reach) {
            reach = gap;
            nearest = index;
        }
    }
    return nearest;
}

std::optional<Vec2> likely_place(const sim::Mission& mission, const sim::State& state,
                                 const render::PlayerSelection& selection) {
    constexpr float step_or_two = 3;
    constexpr float across_the_screen = 25;
    if (selection.leader() == none) {
        return std::nullopt;
    }
    const sim::Operative& self = state.operatives[selection.leader()];
    sim::OrderContext request{
        mission,
        state,
        {selection.leader(), selection.armed.value_or(level::OrderKind::use), self.at}};
    const sim::TaskRules& rules = sim::rules_of(request.order.kind);
    const float range = rules.range == nullptr ? 0 : request.stats().*rules.range;
    if (rules.aim == sim::Aim::target_and_place) {
        const Vec2 crate = place_of(mission, state, selection.crate);
        return crate + normalised(crate - self.at) * step_or_two;
    }
    if (self.is_aboard() && !selection.armed) {
        return std::nullopt;
    }
    if (const level::Target lorry = brake_at(mission, state, self.at, 1);
        !selection.armed && !lorry.is_nothing()) {
        return presentation::brake_badge_place(mission.level.things[lorry.index]);
    }
    if (rules.aim != sim::Aim::target) {
        if (const std::optional<Vec2> lamp = lamp_ahead(request, range)) {
            return lamp;
        }
        return self.at + direction_of(self.facing) * std::max(0.7F * range, 0.8F);
    }
    if (const level::Target sleeper =
            enemy_to_tie(mission, state, selection.leader(), self.at, step_or_two);
        !selection.armed && !sleeper.is_nothing()) {
        return place_of(mission, state, sleeper);
    }
    const float reach = std::max(range, selection.armed ? across_the_screen : step_or_two);
    std::vector<level::Target> candidates = all_targets(mission, state);
    std::erase_if(candidates, [&](level::Target target) {
        request.order.target = target;
        return !suits(request, target) || (range > 0 && !is_in_reach(request, self.at));
    });
    if (const level::Target best = best_target(request, candidates, reach); !best.is_nothing()) {
        return place_of(mission, state, best);
    }
    for (const sim::Operative& other : state.operatives) {
        if (other.captive && !selection.armed && distance(other.at, self.at) < reach) {
            return other.at;
        }
    }
    // An armed task with no target still needs a place to show its prompt.
    return selection.armed ? std::optional(self.at) : std::nullopt;
}

std::optional<sim::Order> intent_at(const sim::Mission& mission, const sim::State& state,
                                    const render::PlayerSelection& selection, Vec2 place,
                                    bool run) {
    const int who = selection.leader();
    if (who == none) {
        return std::nullopt;
    }
    if (selection.armed) {
        const bool pushes = selection.armed == level::OrderKind::push;
        return armed_order(
            mission, state,
            {who, *selection.armed, place, run, pushes ? selection.crate : level::Target{}});
    }
    if (const int driver = driver_for(mission, state, who);
        driver != none && ui::offers_leaving(mission, state, who, true)) {
        return anyone_at(state, place) == none
                   ? std::optional(sim::Order{driver, level::OrderKind::move, place, run})
                   : std::nullopt;
    }
    if (const level::Target lorry = brake_at(mission, state, place, click_margin);
        !lorry.is_nothing()) {
        return sim::Order{who, level::OrderKind::release, place, run, lorry};
    }
    if (const level::Target sleeper = enemy_to_tie(mission, state, who, place, click_margin);
        !sleeper.is_nothing()) {
        // A click during the blow must not call it off.
        const bool is_awake = state.enemies[sleeper.index].is_present();
        return sim::Order{who, level::OrderKind::tie, place, run, sleeper, is_awake};
    }
    const int pointed = anyone_at(state, place);
    if (pointed != none && state.operatives[pointed].captive) {
        return sim::Order{who, level::OrderKind::free, place, run,
                          level::Target::operative(pointed)};
    }
    if (pointed != none && selection.group != std::vector{pointed}) {
        return std::nullopt;
    }
    for (const sim::Gadget::Kind kind : {sim::Gadget::Kind::harpoon, sim::Gadget::Kind::decoy}) {
        if (const int gadget = gadget_of(state, who, kind);
            gadget != none &&
            distance(state.gadgets[gadget].at, place) < item_radius + click_margin) {
            return sim::Order{who, level::OrderKind::fetch, place, run};
        }
    }
    const sim::OrderContext request{mission, state, {who, level::OrderKind::use, place, run}};
    sim::Order order =
        aimed_at(request, best_target(request, things_left(mission, state), click_margin)).order;
    // With a barrel in hand, a click beside its target must walk there.
    if (state.operatives[who].load != none && !order.target.is_nothing() &&
        (order.kind != level::OrderKind::use || !suits(request, order.target))) {
        order.target = {};
    }
    if (order.target.is_nothing()) {
        order.kind = level::OrderKind::move;
        order.opens_doors = true;
        order.point = beyond_any_link(mission, state.operatives[who].footing(), place);
    }
    return order;
}

}  // namespace nightjar::app
