#pragma once

#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {

/// The rules that differ between kinds of thing. Being shot, blown up and switched by a timer are
/// common to all kinds.
struct ThingRules {
    /// Why an operative cannot use the thing now, or nothing if they can.
    std::optional<level::Refusal> (*check_use)(const OrderContext&, int thing) = nullptr;
    /// Uses the thing. Null for a thing that cannot be used.
    void (*use)(const World&, int operative, int thing) = nullptr;
    /// Called in each tick until the thing is gone, after timers and power.
    void (*on_tick)(const World&, int thing) = nullptr;
    /// While this returns true, an expired timer waits to switch the thing.
    bool (*is_jammed)(const Mission&, const State&, int thing) = nullptr;
    /// The changes that events report when `Thing::on` becomes true, and false.
    ThingChange turned_on = ThingChange::on;
    ThingChange turned_off = ThingChange::off;
};

/// Each kind's file in `sim/things/` specialises this. If one is missing, the linker names it.
template <level::ThingKind Kind>
ThingRules thing_rules();

const ThingRules& rules_of(level::ThingKind kind);

}  // namespace nightjar::sim
