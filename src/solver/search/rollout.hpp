#pragma once

#include <list>

#include "solver/routes/flood.hpp"
#include "solver/search/plan_recording.hpp"

namespace nightjar::solver {

/// What follows a plan's last manoeuvre if nothing more is done: what the enemies do, and where
/// each operative could be. It points into the workspace's caches and the plan.
class Rollout {
public:
    /// `cells` has where each operative could be at first, unless a manoeuvre has yet to end.
    Rollout(Workspace& workspace, const Plan& plan, const Runs& runs,
            const std::vector<CellSet>& cells, int steps, int margin,
            Detail detail = Detail::nothing);
    Rollout(const Rollout&) = delete;
    Rollout& operator=(const Rollout&) = delete;

    [[nodiscard]] const PlanRecording& recording() const { return recording_; }
    [[nodiscard]] const Timeline& timeline() const { return recording_.timeline; }

    /// The last step up to which the whole squad can stay unnoticed.
    [[nodiscard]] int last_step() const { return last_step_; }
    /// Whether someone is bound to be noticed before the end, unless more is done.
    [[nodiscard]] bool is_doomed() const { return is_doomed_; }
    [[nodiscard]] bool is_won() const { return recording_.is_won && !is_doomed_; }

    /// Null for an operative who stays on the map: one who is aboard, tied up or still busy.
    [[nodiscard]] const Flood* flood_of(int operative) const {
        return floods_[operative] ? &*floods_[operative] : nullptr;
    }
    /// Only for an operative who has a flood.
    [[nodiscard]] const Dangers& dangers_of(int operative) const { return *dangers_of_[operative]; }

    /// Where each operative could be in a step, for a rollout that starts there.
    [[nodiscard]] std::vector<CellSet> cells_at(int step) const;

private:
    PlanRecording recording_;
    int last_step_ = 0;
    bool is_doomed_ = false;
    std::list<Dangers> dangers_;
    std::vector<const Dangers*> dangers_of_;
    std::vector<std::optional<Flood>> floods_;
};

}  // namespace nightjar::solver
