#pragma once

#include <deque>
#include <span>

#include "formats/script.hpp"
#include "sim/tick.hpp"

namespace nightjar {

/// The past of one attempt: what the player did, and a copy of the State every two seconds. Any
/// moment is the copy before it, ticked forward.
class History {
public:
    static constexpr int ticks_between_keyframes = 120;
    static constexpr std::size_t usual_budget = std::size_t{180} << 20;

    /// The mission must outlive it. Beyond the budget, in bytes, the oldest copies are thinned out,
    /// and going back to them takes longer.
    History(const Mission& mission, State origin, std::size_t budget = usual_budget);

    /// Ticks a state that this history leads to, and forgets whatever it held from there on.
    void record(State& state, std::span<const Order> orders, const Difficulty& difficulty,
                Events& events);

    /// Ticks such a state as it was ticked before.
    void replay(State& state, Events& events) const;

    /// Before that tick's orders. It is kept between the first tick and the last.
    [[nodiscard]] State state_at(int tick) const;
    /// How many ticks that takes.
    [[nodiscard]] int cost_of_seeking(int tick) const;

    [[nodiscard]] const Mission& mission() const { return *mission_; }
    [[nodiscard]] const State& origin() const { return keyframes_.front(); }
    [[nodiscard]] int first_tick() const { return origin().tick; }
    [[nodiscard]] int last_tick() const { return last_tick_; }
    [[nodiscard]] const Script& script() const { return script_; }
    /// The events that make the story: sightings, deaths, alarms, objectives and the outcome.
    [[nodiscard]] const Events& milestones() const { return milestones_; }
    /// Of the copies, which is nearly all of it.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    void forget_from(int tick);
    void keep(const State& state);
    [[nodiscard]] const State& keyframe_before(int tick) const;

    const Mission* mission_;
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::deque<State> keyframes_;
    Script script_;
    Events milestones_;
    int last_tick_;
};

}  // namespace nightjar
