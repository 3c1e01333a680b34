#pragma once

// Plays a plan in the real simulation, with the operatives on the map only for their manoeuvres.

#include "solver/routes/dangers.hpp"
#include "solver/search/workspace.hpp"

namespace nightjar::solver {

/// One playing of a plan.
struct Run {
    /// The plan's clock, which is what its orders go by.
    [[nodiscard]] int now() const { return state.tick - ticks_late; }

    sim::State state;
    int ticks_late = 0;
    /// Those of the latest step.
    sim::Events events = {};
};

/// The same moment of a plan: on time, and then perhaps early and late. A proof must hold in all
/// three, and a lure that comes a little late can change a patrol for good.
using Runs = std::vector<Run>;

/// The three runs from a state. The plan's clock starts a step in, so that one can be early.
Runs runs_from(const sim::Mission& mission, sim::State state);

/// Returns false if the step spoils a proof in any run, or if the budget has run out.
bool play_step(Workspace& workspace, const Plan& plan, Runs& runs);

constexpr int steps_between_snapshots = 4;

/// Where an enemy is, and in which state of its brain.
struct EnemyStatus {
    Vec2 at;
    int mood = 0;
};

struct PlanRecording {
    /// It ends early at a win, or just before anything that spoils a proof.
    Timeline timeline;
    bool is_spoilt = false;
    bool is_won = false;
    /// If asked for: the runs at every `steps_between_snapshots`.
    std::vector<Runs> snapshots;
    /// If asked for: by step, run and enemy.
    std::vector<std::vector<std::vector<EnemyStatus>>> statuses;
    /// The run on time, as it is at the end.
    sim::State end;
};

/// What to keep, apart from the timeline.
enum class Detail { nothing, snapshots, enemies };

PlanRecording record(Workspace& workspace, const Plan& plan, Runs runs, int steps,
                     Detail detail = Detail::nothing);

}  // namespace nightjar::solver
