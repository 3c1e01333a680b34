#pragma once

#include "sim/squad/task_rules.hpp"

namespace nightjar {

/// What sets one kind of thing apart. Being shot, blown up and switched by a timer are common to
/// all.
struct ThingRules {
    /// Why an operative cannot use it now.
    std::optional<Refusal> (*check_use)(const Request&, int thing) = nullptr;
    /// Without this, the thing can only be destroyed.
    void (*use)(const World&, int operative, int thing) = nullptr;
    /// Called in each tick until the thing is gone, after timers and power.
    void (*on_tick)(const World&, int thing) = nullptr;
    /// While this holds, a timer that has run out waits to switch the thing.
    bool (*is_jammed)(const Mission&, const State&, int thing) = nullptr;
    /// What events call `Thing::on` becoming true, and false.
    ThingChange turned_on = ThingChange::on;
    ThingChange turned_off = ThingChange::off;
};

/// Each kind's file in `sim/things/` specialises this. If one is missing, the linker names it.
template <ThingKind Kind>
ThingRules thing_rules();

const ThingRules& rules_of(ThingKind kind);

}  // namespace nightjar
