#pragma once

#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {

/// The answer to "would this order work?". The cursor shows it, and `begin_task` acts on it.
struct OrderCheck {
    std::optional<level::Refusal> refusal;
    /// The path to where the task would be done from. A single point if no walk is needed.
    nav::Path approach;
    /// Why the task would be given up on arrival, unless its target turns or calms down first.
    std::optional<level::Refusal> warning = {};
};

OrderCheck check_order(const OrderContext& request);

/// Why a task cannot be done, wherever the operative stands.
std::optional<level::Refusal> refusal_of(const OrderContext& request);

/// Whether an operative is aboard something in which a kind of task cannot be done.
bool must_get_out_for(const Mission& mission, const State& state, int operative,
                      level::OrderKind kind);

/// The ticks left of an operative's cooldown for a kind of task. Zero if ready.
int ticks_until_ready(const Mission& mission, const State& state, int operative,
                      level::OrderKind kind);

/// The task that an operative is working at or has only just done, as an onlooker would see it.
std::optional<level::OrderKind> visible_task(const State& state, int operative);

/// Whether an operative has fired a gun within the last second.
bool has_just_fired(const State& state, int operative);

/// Starts a task in place of any other. A refusal is reported, and stops the plan.
void begin_task(const World& world, const Order& order);

/// Takes each operative a tick further with their task: walking to it, waiting, or working.
void pursue_tasks(const World& world);

}  // namespace nightjar::sim
