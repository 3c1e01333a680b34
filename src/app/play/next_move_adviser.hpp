#pragma once

#include "replay/mission_worker.hpp"
#include "solver/next_move.hpp"
#include "ui/hud/ghosts.hpp"

namespace nightjar::app {

/// Searches for the player's next move on other threads, and plays what it finds as a ghost.
class NextMoveAdviser {
public:
    /// The mission must outlive the adviser.
    explicit NextMoveAdviser(const sim::Mission& mission) : mission_(mission), worker_(mission) {}

    /// Starts a search. The game must stay paused until it ends.
    void ask(const sim::State& state);

    /// Stops the search, and puts the ghost away.
    void forget();

    /// Call once a frame. Returns what to tell the player, in the frame that the search ends.
    std::optional<std::string> update(const sim::State& state, bool is_paused, double seconds);

    [[nodiscard]] bool is_searching() const { return asked_from_.has_value(); }
    [[nodiscard]] bool is_showing() const { return run_.has_value(); }

    /// While time runs, the ghosts keep just ahead of it. In a pause they play on, over and over.
    [[nodiscard]] ui::GhostShow show(const sim::State& state) const;

private:
    [[nodiscard]] std::string words_for(const solver::NextMove& move) const;

    const sim::Mission& mission_;
    /// Kept until the search ends, since an earlier one may have to stop before it can start.
    std::optional<sim::State> asked_from_;
    bool has_started_ = false;
    std::optional<replay::GhostRun> run_;
    double seconds_paused_ = 0;
    replay::MissionWorker<solver::NextMove> worker_;
};

}  // namespace nightjar::app
