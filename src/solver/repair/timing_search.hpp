#pragma once

#include <map>

#include "core/random.hpp"
#include "solver/repair/trial.hpp"

namespace nightjar::solver {

/// A timing, and how its trial went.
struct Candidate {
    Timing timing;
    Trial trial;
    int progress = 0;
    float score = 0;
    /// How many variations of it have been tried.
    int children = 0;
};

/// A seeded random search. It keeps a few candidates for each order that one has got as far as, and
/// varies the orders before the place where one of the better ones stopped. The longer that it is
/// stuck, the further back and the wider it tries, and in the end it backtracks.
class TimingSearch {
public:
    /// The references must outlive the search.
    TimingSearch(const sim::Mission& mission, const Recording& recording, bool needs_margin,
                 WorkMeter& meter);

    /// Tries one more timing, starting with the recorded one. Returns it if none of its runs went
    /// wrong, and otherwise null.
    std::shared_ptr<const Candidate> step();

    /// The candidate with the best score so far. There is one after the first step.
    [[nodiscard]] const Candidate& best() const { return *best_; }

private:
    /// A change to a timing, which makes no difference before `first_change`.
    struct Variation {
        Timing timing;
        int first_change = 0;
    };

    std::shared_ptr<Candidate> choose_parent();
    Mishap choose_focus(const Candidate& parent);
    int choose_pivot(const Candidate& parent, Mishap focus);
    int choose_shift();
    Variation vary(const Candidate& parent);
    std::shared_ptr<Candidate> evaluate(Variation variation, const Trial& earlier);
    void keep(const std::shared_ptr<Candidate>& candidate);
    void backtrack();
    /// From 0 upwards, each less likely than the last, and `mean` on average.
    int geometric(float mean);
    /// Starts at 1, and grows while the search is stuck.
    [[nodiscard]] float breadth() const;

    const sim::Mission& mission_;
    const Recording& recording_;
    bool needs_margin_;
    WorkMeter& meter_;
    Random random_{1};
    /// By score, in whole groups of orders, best first.
    std::map<int, std::vector<std::shared_ptr<Candidate>>, std::greater<>> archive_;
    /// The candidates that have led the archive in turn, and the steps since the last was found.
    std::vector<std::shared_ptr<Candidate>> leaders_;
    int steps_stuck_ = 0;
    /// How many steps it may be stuck for before it backtracks.
    int patience_;
    std::shared_ptr<Candidate> best_;
};

}  // namespace nightjar::solver
