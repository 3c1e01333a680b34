#pragma once

#include <deque>
#include <span>

#include "formats/scenarios/script.hpp"
#include "replay/keyframe.hpp"
#include "sim/tick.hpp"

namespace nightjar::replay {

/// Whether an event makes the story: a sighting, body, death, alarm or objective, or the outcome.
bool is_milestone(const sim::Event& event);

/// The past of one attempt: the player's orders, and a keyframe of the State every two seconds. Any
/// moment is rebuilt by ticking forward from the keyframe before it.
class History {
public:
    static constexpr int ticks_between_keyframes = 120;
    static constexpr std::size_t usual_budget = std::size_t{180} << 20;

    /// The mission must outlive the history. Beyond `budget` bytes, the oldest keyframes are
    /// thinned out, and seeking among them takes longer.
    History(const sim::Mission& mission, sim::State origin, std::size_t budget = usual_budget);

    /// Ticks a state from this history and records the tick, discarding any later history.
    void record(sim::State& state, std::span<const sim::Order> orders,
                const sim::Difficulty& difficulty, sim::Events& events);

    /// Ticks a state from this history with the orders that were recorded for it.
    void replay(sim::State& state, sim::Events& events) const;

    /// The state before a tick's orders. `tick` is clamped to the history's range.
    [[nodiscard]] sim::State state_at(int tick) const;
    /// How many ticks `state_at(tick)` has to simulate.
    [[nodiscard]] int cost_of_seeking(int tick) const;

    [[nodiscard]] const sim::Mission& mission() const { return *mission_; }
    [[nodiscard]] const sim::State& origin() const { return origin_; }
    [[nodiscard]] int first_tick() const { return origin().tick; }
    [[nodiscard]] int last_tick() const { return last_tick_; }
    [[nodiscard]] const formats::Script& script() const { return script_; }
    [[nodiscard]] const sim::Events& milestones() const { return milestones_; }
    /// The memory used by the keyframes, which is nearly all that the history uses.
    [[nodiscard]] std::size_t bytes() const;

private:
    void forget_from(int tick);
    void keep(const sim::State& state);
    [[nodiscard]] const Keyframe& keyframe_before(int tick) const;

    const sim::Mission* mission_;
    std::size_t budget_;
    sim::State origin_;
    std::deque<Keyframe> keyframes_;
    formats::Script script_;
    sim::Events milestones_;
    int last_tick_;
};

}  // namespace nightjar::replay
