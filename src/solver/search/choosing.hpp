#pragma once

// Picks which of the uses on offer to try next.

#include "solver/search/placing.hpp"

namespace nightjar::solver {

/// The sort of a use: its first order's kind, and the kind of thing that it is aimed at, if any.
using UseSort = std::pair<level::OrderKind, int>;

/// How often each sort of use has been tried in this search, and has helped. So the search learns
/// what works in the level, and needs no opinion of any ability.
struct Experience {
    struct Tally {
        int tries = 0;
        int successes = 0;
    };

    [[nodiscard]] float promise_of(UseSort sort) const;
    void add(const Experience& more);

    std::map<UseSort, Tally> tallies;
};

UseSort sort_of(const level::Level& level, const sim::Use& use);

/// Every use that the squad's abilities offer in a state and the restrictions allow, and the moves
/// that change something: forcing a window, and setting off a trigger.
std::vector<sim::Use> uses_on_offer(const sim::Mission& mission, const Problem& problem,
                                    const sim::State& state, Random& random);

/// Draws uses at random, favouring those that bear on an obstruction.
class UseChooser {
public:
    /// Only uses that pass `is_wanted` are drawn, but any may be a partner's.
    UseChooser(const sim::Mission& mission, const sim::State& state, std::vector<sim::Use> uses,
               const Obstruction& obstruction, const Experience& experience,
               const std::function<bool(const sim::Use&)>& is_wanted);

    /// Each use is drawn at most once. An attack may come with another operative's, at once.
    std::optional<sim::Use> draw(Random& random);

private:
    [[nodiscard]] float relevance_of(const sim::Order& order) const;
    [[nodiscard]] float relevance_at(Vec2 place) const;
    [[nodiscard]] std::optional<sim::Use> with_a_partner(sim::Use use, Random& random) const;

    const sim::Mission& mission_;
    const sim::State& state_;
    const Obstruction& obstruction_;
    std::vector<sim::Use> uses_;
    std::vector<float> weights_;
};

}  // namespace nightjar::solver
