#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "formats/saves/save_format.hpp"
#include "replay/history.hpp"
#include "replay/mission_worker.hpp"

namespace nightjar::replay {

/// One attempt at a mission in real time, which turns frames of any length into whole ticks. Only
/// orders and the difficulty ever change the state, so the history is always a true replay.
class Session {
public:
    /// The mission must outlive the session.
    explicit Session(const sim::Mission& mission, const sim::Difficulty& difficulty = {});

    /// Queues an order for the next tick.
    void give(sim::Order order) { give(std::span(&order, 1)); }
    /// Queues orders that count as one step, such as those of one click.
    void give(std::span<const sim::Order> step);
    [[nodiscard]] const std::vector<sim::Order>& pending() const { return pending_; }
    /// Takes back the last pending step, other than steering. Returns whether there was one.
    bool undo();

    /// Runs as many ticks as fit in the time that has passed, and returns their events. After a
    /// `seek`, the first tick discards the rest of the history.
    sim::Events advance(double seconds);

    /// Like `advance`, but replays the recorded history, and stops at its end.
    sim::Events advance_replay(double seconds);

    /// Goes to any moment of the history, and lets go of the keys that were held then.
    void seek(int tick);

    void restart();

    /// Goes back to the checkpoint, or else to the start. A checkpoint is the first safe moment
    /// after an objective, or after a trigger that asks for one. Finding a moment safe takes
    /// the next half second.
    void retry();
    [[nodiscard]] bool has_checkpoint() const;
    /// The snapshot to save, if the last `advance` took a checkpoint.
    std::optional<formats::SaveSnapshot> take_new_checkpoint();

    /// The difficulty applies from the next tick on, even after a rewind.
    void set_difficulty(const sim::Difficulty& difficulty) { difficulty_ = difficulty; }
    [[nodiscard]] const sim::Difficulty& difficulty() const { return difficulty_; }

    /// Whether the history passes through this very state.
    [[nodiscard]] bool remembers(const sim::State& state) const;
    void adopt(History history);
    /// Carries on from a saved game, which also becomes the checkpoint. Unless the history passes
    /// through the saved state, a new history starts there.
    void load(const formats::SaveSnapshot& saved);
    [[nodiscard]] formats::SaveSnapshot snapshot_to_save() const { return snapshot_with(pending_); }

    [[nodiscard]] const sim::Mission& mission() const { return mission_; }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const sim::State& state() const { return state_; }
    /// Like `state()`, but frozen at the moment that the mission was won or lost.
    [[nodiscard]] const sim::State& state_of_play() const { return ending_ ? *ending_ : state_; }

    /// The state to draw: interpolated between the last two ticks, with pending orders applied.
    [[nodiscard]] sim::State shown_state() const;

private:
    struct Checkpoint {
        int tick = 0;
        std::vector<sim::Order> orders;
    };

    /// The moment that will be the next checkpoint, if its trial finds it safe.
    struct Candidate {
        formats::SaveSnapshot snapshot;
        /// The verdict is taken after so many more ticks or paused frames, however early it comes,
        /// so that the checkpoints do not depend on the machine's speed.
        int steps_to_wait = 0;
    };

    /// Takes one tick from the accumulated time, if there is one. The caller must then run it.
    bool take_owed_tick();
    void run_tick(sim::Events& events);
    void begin_trial();
    void wait_on_trial();
    void end_trial();
    void note_ending();
    void resume_from(sim::State state);
    [[nodiscard]] formats::SaveSnapshot snapshot_with(std::vector<sim::Order> pending) const;

    const sim::Mission& mission_;
    sim::Difficulty difficulty_;
    History history_;
    sim::State state_;
    sim::State previous_;
    std::optional<sim::State> ending_;
    std::vector<sim::Order> pending_;
    /// The pending orders that belong to the same step as the one before, by index.
    std::set<int> continuations_;
    /// Time that has passed but has not been simulated, in ticks.
    double owed_ticks_ = 0;
    /// The attempt's checkpoints, oldest first.
    std::vector<Checkpoint> checkpoints_;
    std::optional<formats::SaveSnapshot> new_checkpoint_;
    /// When a checkpoint was last earned, or `none` if one has been taken since.
    int earned_tick_ = none;
    std::optional<Candidate> candidate_;
    MissionWorker<bool> trial_{mission_};
};

}  // namespace nightjar::replay
