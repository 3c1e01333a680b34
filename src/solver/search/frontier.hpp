#pragma once

#include <set>

#include "solver/search/expansion.hpp"

namespace nightjar::solver {

/// The plans that are worth adding to. The furthest stage gets most turns, and within a stage the
/// cheapest plan. Each turn counts against the plan and its niche, so no dead end holds the search.
class Frontier {
public:
    using NodeHandle = std::shared_ptr<const Node>;

    struct Turn {
        NodeHandle node;
        bool is_first = false;
    };

    /// `parent` is null for the first node.
    void add(NodeHandle node, const Node* parent);

    /// Nothing once every plan has had all its turns.
    std::optional<Turn> take_turn(Random& random);

    /// Leaves a plan no more turns, or a few if it can still reach a goal.
    void note_dead_end(const Node& node, bool reaches_a_goal);

    /// Drops every plan that has this manoeuvre in it, now and from now on.
    void rule_out(const std::shared_ptr<const Manoeuvre>& manoeuvre);
    [[nodiscard]] bool is_ruled_out(const Node& node) const;

private:
    struct Entry {
        NodeHandle node;
        /// The cost, adjusted for the plan's length and for any new ground that it opens.
        float priority = 0;
        int turns = 0;
        int most_turns = 0;
    };

    struct Pool {
        std::vector<Entry> entries;
        std::map<std::uint64_t, int> turns_of_niches;
        /// For each operative, everywhere that any plan of the stage has let them reach.
        std::vector<CellSet> explored;

        [[nodiscard]] float rank_of(const Entry& entry) const;
    };

    std::map<Stage, Pool> pools_;
    std::set<std::shared_ptr<const Manoeuvre>> ruled_out_;
};

}  // namespace nightjar::solver
