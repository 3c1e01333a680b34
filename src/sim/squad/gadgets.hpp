#pragma once

#include "core/ticks.hpp"
#include "sim/world.hpp"

namespace nightjar::sim {

/// How long a thrown gadget flies, whatever the distance.
constexpr int ticks_of_flight = 3 * ticks_per_second / 5;

struct GadgetRules {
    /// `on_tick` is called in each tick while the timer runs, and `on_expiry` once as it runs out.
    void (*on_tick)(const World&, Gadget&) = nullptr;
    void (*on_expiry)(const World&, Gadget&) = nullptr;
    /// Called in each tick while no timer runs.
    void (*while_idle)(const World&, Gadget&) = nullptr;
    /// The gadget stays when its timer has run out.
    bool outlasts_timer = false;
};

/// The file of the ability that leaves the gadget specialises this.
template <Gadget::Kind Kind>
GadgetRules gadget_rules();

template <Gadget::Kind Kind>
void throw_gadget(const World& world, const Order& order) {
    world.state.gadgets.push_back(
        {Kind, order.who, order.point, world.state.operatives[order.who].at, ticks_of_flight});
}

/// The first gadget of a kind that an operative has left on the map, or `none`.
inline int gadget_of(const State& state, int operative, Gadget::Kind kind) {
    return find_index(state.gadgets, [=](const Gadget& gadget) {
        return gadget.kind == kind && gadget.owner == operative;
    });
}

/// Runs each gadget's timer: lands what was thrown, plays decoys and burns fuses.
void update_gadgets(const World& world);

}  // namespace nightjar::sim
