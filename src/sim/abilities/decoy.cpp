#include "sim/abilities/decoy.hpp"

#include "sim/squad/gadgets.hpp"
#include "sim/squad/task_rules.hpp"
#include "sim/squad/uses.hpp"
#include "sim/things/door.hpp"

namespace nightjar::sim {
namespace {

constexpr int ticks_between_bursts = 3 * ticks_per_second / 2;
/// Metres: a little more than the step short of a lure at which an enemy stops.
constexpr float decoy_reach = 1.6F;

std::optional<level::Refusal> check_placing_decoy(const OrderContext& request) {
    return decoy_of(request.state, request.order.who) == none ? check_on_ground(request)
                                                              : level::Refusal::decoy_is_placed;
}

void place_decoy(const World& world, const Order& order) {
    world.state.gadgets.push_back({Gadget::Kind::decoy, order.who, order.point});
}

void switch_decoy(const World& world, const Order& order) {
    Gadget& decoy = world.state.gadgets[decoy_of(world.state, order.who)];
    const float seconds = world.mission.operative_stats(order.who).decoy_time;
    decoy.ticks_left = decoy.ticks_left > 0 ? 0 : to_ticks(seconds);
}

void play_decoy(const World& world, Gadget& decoy) {
    const int played =
        to_ticks(world.mission.operative_stats(decoy.owner).decoy_time) - decoy.ticks_left;
    if (played % ticks_between_bursts == 0) {
        world.report(SoundPlayed{level::Target::operative(decoy.owner), "decoy", decoy.at});
        make_task_noise(world, decoy.owner, level::OrderKind::decoy, decoy.at);
        decoy.has_played = true;
    }
}

/// A decoy that has been taken goes where its holder does, until he falls and drops it.
void follow_holder(const World& world, Gadget& decoy) {
    if (decoy.holder != none) {
        const Enemy& holder = world.state.enemies[decoy.holder];
        decoy.at = holder.at;
        decoy.holder = holder.alive() && !holder.is_down() ? decoy.holder : none;
    }
}

}  // namespace

int decoy_of(const State& state, int operative) {
    return gadget_of(state, operative, Gadget::Kind::decoy);
}

std::optional<level::Refusal> check_decoy_is_placed(const OrderContext& request) {
    const int decoy = decoy_of(request.state, request.order.who);
    return decoy == none ? level::Refusal::decoy_not_placed
                         : refusal_if(request.state.gadgets[decoy].holder != none,
                                      level::Refusal::decoy_is_taken);
}

int decoy_in_reach(const Mission& mission, const State& state, int enemy) {
    const Vec2 from = state.enemies[enemy].at;
    return find_index(state.gadgets, [&](const Gadget& gadget) {
        return gadget.kind == Gadget::Kind::decoy && gadget.has_played &&
               distance(from, gadget.at) < decoy_reach &&
               can_walk_straight_to(mission, state, gadget.at, from);
    });
}

void stop_decoy_in_reach(const World& world, int enemy) {
    const int index = decoy_in_reach(world.mission, world.state, enemy);
    if (index == none) {
        return;
    }
    Gadget& decoy = world.state.gadgets[index];
    decoy.ticks_left = 0;
    decoy.has_played = false;
    if (++world.state.operatives[decoy.owner].decoys_stopped > 1) {
        decoy.holder = enemy;
    }
    world.report(Noticed{level::Target::enemy(enemy), Noticed::What::lure,
                         level::Target::operative(decoy.owner), decoy.at});
}

template <>
TaskRules task_rules<level::OrderKind::decoy>() {
    return {.ability = level::Ability::decoy,
            .aim = Aim::place,
            .reach = Reach::touch,
            .seconds = 0.5F,
            .noise = &level::OperativeStats::decoy_noise,
            .noise_kind = Noise::Kind::lure,
            .check = check_placing_decoy,
            .perform = place_decoy,
            .offer = lures_within_earshot};
}

template <>
TaskRules task_rules<level::OrderKind::radio>() {
    return {.ability = level::Ability::decoy,
            .is_one_handed = true,
            .is_innocent = true,
            .works_aboard = true,
            .check = check_decoy_is_placed,
            .perform = switch_decoy};
}

template <>
GadgetRules gadget_rules<Gadget::Kind::decoy>() {
    return {.on_tick = play_decoy, .while_idle = follow_holder, .outlasts_timer = true};
}

}  // namespace nightjar::sim
