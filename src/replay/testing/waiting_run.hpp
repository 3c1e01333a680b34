#pragma once

#include "replay/playback.hpp"

namespace nightjar::replay {

/// A run of a scenario in which the caller decides, tick by tick, when to give each waiting order.
/// Orders with a time, and those that follow on with `Cue::given`, are given without asking.
class WaitingRun {
public:
    /// The mission and the scenario must outlive the run, which writes into the scenario the tick
    /// of each order that is given.
    WaitingRun(const sim::Mission& mission, formats::Scenario& scenario);

    [[nodiscard]] const sim::Mission& mission() const { return mission_; }
    [[nodiscard]] const sim::State& state() const { return state_; }
    [[nodiscard]] bool is_over() const { return has_ended(scenario_, state_); }

    /// The index of the order that waits, if all the operative's earlier ones were given before
    /// this tick. Otherwise `none`.
    [[nodiscard]] int waiting_order_of(int operative) const;

    /// What has happened since the tick in which the operative was last given an order.
    [[nodiscard]] std::span<const formats::EventRecord> events_since_order_to(int operative) const;

    /// Whether a waiting order, and those that follow on from it, could be given now and carried
    /// out to the end with nobody noticing the operative. Other waiting orders are left out.
    [[nodiscard]] bool would_go_unnoticed(int order) const;

    /// Gives a waiting order in this tick.
    void give(int order);

    void tick();

private:
    const sim::Mission& mission_;
    formats::Scenario& scenario_;
    sim::State state_;
    formats::EventLog log_;
    /// For each operative, the indices of their orders that are still to be given, last first.
    std::vector<std::vector<int>> to_give_;
    /// For each operative, where in `log_` the tick of their last order begins.
    std::vector<int> log_start_;
};

/// How often an order that waits to be unseen looks again. Each look simulates the whole order.
constexpr int ticks_between_looks = 6;

}  // namespace nightjar::replay
