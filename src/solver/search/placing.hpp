#pragma once

// Finds a time and places at which a use could begin.

#include "sim/squad/task_rules.hpp"
#include "solver/search/assessment.hpp"
#include "solver/search/proposal.hpp"

namespace nightjar::solver {

struct Placing {
    /// An index into the rollout's snapshots.
    int snapshot = 0;
    Proposal proposal;
};

/// Works on a rollout that has kept its snapshots. All the arguments must outlive it.
class Placer {
public:
    Placer(Workspace& workspace, const Plan& plan, const Rollout& rollout, Random& random)
        : workspace_(workspace), plan_(plan), rollout_(rollout), random_(random) {}

    /// The first chance after a random moment, most often an early one. Someone who is free to
    /// stand anywhere stands near `goal`.
    std::optional<Placing> place(const sim::Use& use, const Goal& goal);

    /// A moment at which all of a goal's operatives can be in its area.
    std::optional<Placing> gather(const Goal& goal);

    /// Whether everyone who has a first order gets near enough at some time. This is quick.
    [[nodiscard]] bool could_ever_begin(const sim::Use& use, const sim::State& state) const;

    [[nodiscard]] int snapshots() const {
        return rollout_.last_step() / steps_between_snapshots + 1;
    }

private:
    /// A circle that holds everywhere that an order could be given from.
    struct Zone {
        Vec2 centre;
        float radius = 0;
    };

    [[nodiscard]] Zone zone_of(const sim::Use& use, const sim::Order& order,
                               const sim::State& state) const;
    [[nodiscard]] bool is_free(int operative, int step) const;
    [[nodiscard]] std::vector<int> cells_to_stand_in(int operative, int step, const Stamp& zone,
                                                     const Proposal& others) const;
    [[nodiscard]] Actor actor_at(int operative, int cell, int step) const;
    std::optional<Actor> actor_for(const sim::Use& use, const sim::Order& order, int step,
                                   std::vector<int> cells, const Goal& goal);
    std::optional<Proposal> propose_at(const sim::Use& use, const Goal& goal, int snapshot,
                                       int& tries_left);
    /// The snapshots in the order to try them.
    std::vector<int> shuffled_times();

    Workspace& workspace_;
    const Plan& plan_;
    const Rollout& rollout_;
    Random& random_;
    /// For each operative, the cells of the zone that was last asked for.
    std::map<int, std::pair<Zone, Stamp>> zones_;
};

}  // namespace nightjar::solver
