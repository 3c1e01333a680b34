#pragma once

#include <optional>
#include <vector>

#include "sim/tick.hpp"

namespace nightjar {

/// One attempt at a mission in real time. It turns frames of any length into whole ticks.
class Session {
public:
    /// The mission must outlive the session.
    explicit Session(const Mission& mission);

    /// The order takes effect in the next tick.
    void give(Order order) { pending_.push_back(order); }

    /// Runs as many ticks as fit in the time that has passed, and returns what happened.
    Events advance(double seconds);

    /// At the difficulty that is in force.
    void restart();

    /// Applies from now on, and to a retry.
    void set_difficulty(const Difficulty& difficulty);

    /// Carries on from a saved game, which also becomes the checkpoint.
    void load(State state);

    /// The checkpoint, if it has been taken since this was last asked; or else null.
    const State* take_new_checkpoint();
    [[nodiscard]] bool has_checkpoint() const { return checkpoint_.has_value(); }

    /// Goes back to the checkpoint, or else to the start. A checkpoint is the first safe moment
    /// after an objective, or after a trigger that asks for one.
    void retry();

    [[nodiscard]] const Mission& mission() const { return mission_; }
    [[nodiscard]] const State& state() const { return state_; }

    /// With the orders that have yet to run taken up, so that a save made in a pause keeps them.
    [[nodiscard]] State state_to_save() const;

    /// For drawing only: between the last two ticks, and showing orders that have yet to run.
    [[nodiscard]] State shown_state() const;

private:
    void run_tick(Events& events);
    void resume_from(State state);

    const Mission& mission_;
    State state_;
    State previous_;
    std::vector<Order> pending_;
    /// Time that has passed but has not been simulated, in ticks.
    double owed_ticks_ = 0;
    std::optional<State> checkpoint_;
    bool checkpoint_is_new_ = false;
    bool checkpoint_is_due_ = false;
};

}  // namespace nightjar
