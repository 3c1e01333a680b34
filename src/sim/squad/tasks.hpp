#pragma once

#include "sim/squad/task_rules.hpp"

namespace nightjar {

/// The answer to "would this order work?". The cursor shows it, and `begin_task` acts on it.
struct Prospect {
    std::optional<Refusal> refusal;
    /// The way to where it would be done from. It is one point if that is here.
    Path approach;
};

Prospect prospect_of(const Request& request);

/// Until an operative's cooldown for a kind of task is over.
int ticks_until_ready(const Mission& mission, const State& state, int operative, OrderKind kind);

/// The task that they are working at or have only just done, which anyone watching would see.
std::optional<OrderKind> visible_task(const State& state, int operative);

/// Takes up a task in place of any other, or refuses it and carries on as before.
void begin_task(const World& world, const Order& order);

/// Takes each operative a tick further with their task: walking to it, waiting, or working.
void pursue_tasks(const World& world);

}  // namespace nightjar
