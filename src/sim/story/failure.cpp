#include "sim/story/failure.hpp"

#include "sim/site/things.hpp"
#include "sim/story/objectives.hpp"

namespace nightjar::sim {
namespace {

/// Whether any of a supply is left, either carried or still to be picked up.
bool is_left(const Mission& mission, const State& state, int Supplies::* carried,
             float level::ThingStats::* lying) {
    for (int index = 0; index < count_of(state.things); ++index) {
        if (!state.things[index].gone && mission.level.things[index].type.stats.*lying > 0) {
            return true;
        }
    }
    return std::ranges::any_of(state.operatives,
                               [&](const Operative& one) { return one.supplies.*carried > 0; });
}

bool has_charges(const Mission& mission, const State& state) {
    return is_left(mission, state, &Supplies::charges, &level::ThingStats::charges) ||
           std::ranges::count(state.gadgets, Gadget::Kind::charge, &Gadget::kind) > 0;
}

bool has_bullets(const Mission& mission, const State& state) {
    return !state.bullets.empty() ||
           is_left(mission, state, &Supplies::rounds, &level::ThingStats::rounds) ||
           is_left(mission, state, &Supplies::rifle_rounds, &level::ThingStats::rifle_rounds);
}

/// Whether an unexploded thing could catch the target. Either of them might be moved.
bool has_explosive_near(const Mission& mission, const State& state, level::Target target) {
    for (int index = 0; index < count_of(state.things); ++index) {
        const level::ThingSetup& setup = mission.level.things[index];
        const float radius = setup.type.stats.blast_radius;
        const bool has_blown_up = state.things[index].gone && state.things[index].ticks_left == 0;
        if (radius == 0 || has_blown_up || target == level::Target::thing(index)) {
            continue;
        }
        if (!target.is_thing() || setup.hull() || mission.level.things[target.index].hull() ||
            distance(setup.at, mission.level.things[target.index].side_facing(setup.at)) <=
                radius) {
            return true;
        }
    }
    return false;
}

bool can_be_destroyed(const Mission& mission, const State& state, level::Target target) {
    const bool yields_to_bullets = target.is_enemy() || is_shootable(mission, state, target.index);
    const bool yields_to_knife = target.is_enemy() && !mission.type_of(target.index).is_machine();
    return (yields_to_knife && squad_has(mission.level, level::Ability::knife)) ||
           (yields_to_bullets && has_bullets(mission, state)) || has_charges(mission, state) ||
           has_explosive_near(mission, state, target);
}

/// Whether an enemy waits indoors for an alarm that can never ring again.
bool is_shut_in(const Mission& mission, const State& state, level::Target target) {
    if (!target.is_enemy() || state.enemies[target.index].duty != Duty::reserve) {
        return false;
    }
    const std::vector<level::ThingSetup>& things = mission.level.things;
    const int alarm = mission.level.enemies[target.index].reserve_of;
    for (int index = 0; index < count_of(things) && alarm != none; ++index) {
        const bool supplies_it = things[index].is(level::ThingKind::power_source) &&
                                 things[index].circuit != none &&
                                 things[index].circuit == things[alarm].circuit;
        if (state.things[index].gone && (index == alarm || supplies_it)) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::optional<Failure> why_impossible(const Mission& mission, const State& state,
                                      const level::Objective& objective) {
    const bool needs_force = objective.kind == level::ObjectiveKind::destroy ||
                             objective.kind == level::ObjectiveKind::eliminate;
    for (const level::Target target : objective.targets) {
        if (is_target_done(state, objective, target)) {
            continue;
        }
        const bool can_be_tied = objective.kind == level::ObjectiveKind::eliminate &&
                                 can_be_tied_up(mission.level, target);
        if (needs_force && !can_be_tied && !can_be_destroyed(mission, state, target)) {
            return Failure{objective.kind == level::ObjectiveKind::destroy
                               ? Failure::Kind::cannot_destroy
                               : Failure::Kind::cannot_eliminate,
                           target};
        }
        if (is_shut_in(mission, state, target)) {
            return Failure{Failure::Kind::shut_indoors, target};
        }
        if (objective.kind == level::ObjectiveKind::switch_ && state.things[target.index].gone) {
            return Failure{Failure::Kind::switch_destroyed, target};
        }
    }
    for (const int earlier : objective.after) {
        if (state.objectives[earlier] == Progress::failed) {
            return why_impossible(mission, state, mission.level.objectives[earlier]);
        }
    }
    return std::nullopt;
}

std::optional<Failure> cause_of_loss(const Mission& mission, const State& state) {
    for (int index = 0; index < count_of(state.operatives); ++index) {
        if (!state.operatives[index].alive()) {
            return Failure{Failure::Kind::killed, level::Target::operative(index),
                           state.operatives[index].killer};
        }
    }
    for (int index = 0; index < count_of(state.objectives); ++index) {
        const level::Objective& objective = mission.level.objectives[index];
        if (state.objectives[index] == Progress::failed && !objective.is_optional) {
            return why_impossible(mission, state, objective);
        }
    }
    return std::nullopt;
}

}  // namespace nightjar::sim
