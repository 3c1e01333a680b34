#include "solver/prover.hpp"

#include <set>

#include <fmt/format.h>

#include "replay/playback.hpp"
#include "sim/tick.hpp"
#include "solver/legs.hpp"
#include "solver/proof_text.hpp"

namespace nightjar {
namespace {

/// Wide margins and short waits come first, since they make the best proofs and cost the least.
constexpr auto tactics_to_try = std::to_array<Tactics>({
    {.margin_seconds = 0.4, .patience_seconds = 25, .linger_seconds = 1},
    {.margin_seconds = 0.3, .patience_seconds = 50, .linger_seconds = 6, .leaves_room = true},
    {.margin_seconds = 0.2, .patience_seconds = 60, .linger_seconds = 0},
    {.margin_seconds = 0.2, .patience_seconds = 90, .linger_seconds = 2, .shortest_seconds = 13},
    {.margin_seconds = 0.1, .patience_seconds = 240, .linger_seconds = 0},
    {.margin_seconds = 0.2, .patience_seconds = 120, .linger_seconds = 0, .leaves_room = true},
    {.margin_seconds = 0.2, .patience_seconds = 240, .linger_seconds = 15, .shortest_seconds = 31},
});

/// A detour is an errand that serves no objective, or one that is undone again. They are rationed,
/// so that trying errands in every order cannot starve the other tactics.
constexpr int detours_in_first_round = 8;
constexpr int growth_of_each_round = 4;
/// A win with a narrower margin than planned is searched for again, avoiding its tightest spot.
constexpr int most_wins_for_one_tactic = 3;
constexpr std::size_t most_lattices_kept = 8;

/// What tells one stage of a mission from another, leaving out the time and exact places.
std::vector<int> stage_of(const State& state, const Errand& latest) {
    std::vector<int> stage = latest.operatives;
    stage.push_back(latest.task ? latest.task->target.index : none);
    for (const Progress progress : state.objectives) {
        stage.push_back(static_cast<int>(progress));
    }
    for (const Thing& thing : state.things) {
        stage.push_back(thing.gone ? none : static_cast<int>(thing.on));
    }
    for (const Operative& operative : state.operatives) {
        stage.push_back(static_cast<int>(operative.captive));
    }
    return stage;
}

/// A depth-first search through errands. Each step is played for real, so the next one starts from
/// a true state of the game.
class ErrandSearch {
public:
    ErrandSearch(const Mission& mission, const ProofBudget& budget,
                 const ProgressListener& listener)
        : mission_(mission),
          listener_(listener),
          effort_(budget, [this] { tell("still searching"); }),
          needed_(needed_objectives(mission.level)) {}

    ProofResult run() {
        for (int detours = detours_in_first_round; was_cut_short_ && !is_over();
             detours *= growth_of_each_round) {
            was_cut_short_ = false;
            for (const Tactics& tactics : tactics_to_try) {
                if (!is_over()) {
                    search_with(tactics, detours);
                }
            }
        }
        result_.is_out_of_budget = !result_.proof && effort_.is_spent();
        result_.work = effort_.work();
        return result_;
    }

private:
    [[nodiscard]] bool is_over() const {
        return result_.proof || effort_.is_spent() || has_done_all_it_can_;
    }

    /// A plan samples the enemies only now and then, so it may fall one step short.
    [[nodiscard]] bool has_planned_margin() const {
        return result_.proof &&
               result_.proof->margin.ticks >= to_ticks(tactics_.margin_seconds) - margin_step_ticks;
    }

    void tell(const std::string& line) const {
        if (listener_) {
            listener_(line);
        }
    }

    void search_with(const Tactics& tactics, int detours) {
        tactics_ = tactics;
        trouble_spots_.clear();
        for (int wins = 0; wins < most_wins_for_one_tactic; ++wins) {
            tell(fmt::format("searching with a margin of {} s and up to {} s of waiting a leg",
                             tactics.margin_seconds, tactics.patience_seconds));
            has_won_ = false;
            detours_left_ = detours;
            stages_.clear();

            search_from(without_birds(starting_state(mission_)), {});
            if (!has_won_ || has_planned_margin()) {
                return;
            }
        }
    }

    void search_from(const State& state, const std::vector<TimedOrder>& orders) {
        const std::vector<int> done = note_headway(state);
        if (state.outcome == Outcome::won) {
            judge(orders);
            return;
        }
        has_done_all_it_can_ = std::ranges::all_of(needed_, [&](int objective) {
            return state.objectives[objective] == Progress::done ||
                   depends_on_force(mission_.level, objective);
        });
        for (const Errand& errand : errands_from(mission_, state)) {
            was_cut_short_ = was_cut_short_ || detours_left_ < 0;
            if (has_won_ || has_done_all_it_can_ || detours_left_ < 0 || !effort_.spend()) {
                return;
            }
            tell(fmt::format("{} of {} objectives done at {:.1f} s; planning for {}", done.size(),
                             needed_.size(), to_seconds(state.tick),
                             describe(mission_.level, errand)));
            const LegResult result = attempt_leg(mission_, lattice_for(state), state, errand,
                                                 tactics_, trouble_spots_, effort_);
            if (!result.leg) {
                note_setback(done, errand, result);
            } else if (stages_.insert(stage_of(result.leg->end, errand)).second) {
                std::vector<TimedOrder> longer = orders;
                std::ranges::copy(result.leg->orders, std::back_inserter(longer));
                detours_left_ -= errand.objective == none ? 1 : 0;
                search_from(result.leg->end, longer);
                detours_left_ -= errand.objective == none ? 0 : 1;
            }
        }
    }

    const Lattice& lattice_for(const State& state) {
        const auto found = std::ranges::find(lattices_, state.clearings, &Lattice::clearings);
        if (found != lattices_.end()) {
            return *found;
        }
        if (lattices_.size() == most_lattices_kept) {
            lattices_.pop_front();
        }
        return lattices_.emplace_back(mission_, state.clearings);
    }

    /// Returns the needed objectives that are done.
    std::vector<int> note_headway(const State& state) {
        std::vector<int> done;
        std::ranges::copy_if(needed_, std::back_inserter(done), [&](int objective) {
            return state.objectives[objective] == Progress::done;
        });
        if (done.size() > result_.headway.objectives.size()) {
            result_.headway = {done, state.tick};
            least_metres_short_ = no_way;
        }
        return done;
    }

    /// Keeps the nearest miss at an objective, from among the furthest stages.
    void note_setback(const std::vector<int>& done, const Errand& errand, const LegResult& result) {
        Headway& headway = result_.headway;
        const bool is_nearer =
            errand.objective != none && result.closest.metres_short < least_metres_short_;
        if (done == headway.objectives && (headway.setback.empty() || is_nearer)) {
            headway.setback = effort_.is_spent() ? fmt::format("It was planning for {}.",
                                                               describe(mission_.level, errand))
                                                 : setback_text(mission_.level, errand, result);
            least_metres_short_ = is_nearer ? result.closest.metres_short : least_metres_short_;
        }
    }

    void judge(std::vector<TimedOrder> orders) {
        tell("checking the win from the start: on time, early and late");
        const TrialRun on_time = run_trial(mission_, orders);
        std::erase_if(orders, [&](const TimedOrder& timed) { return timed.tick > on_time.tick; });
        const TimingMargin margin =
            on_time.is_won_unseen ? measure_margin(mission_, orders) : TimingMargin{0, on_time};
        has_won_ = true;
        if (margin.ticks > (result_.proof ? result_.proof->margin.ticks : 0)) {
            result_.proof = {std::move(orders), on_time.tick, margin};
        }
        if (has_planned_margin()) {
            return;
        }
        const TrialRun& failure = *margin.failure;
        result_.headway.setback = "A win failed its check. " + trial_text(failure);
        if (!failure.enemy.empty()) {
            trouble_spots_.push_back(trouble_spot(failure.at, failure.tick));
        }
    }

    const Mission& mission_;
    const ProgressListener& listener_;
    Effort effort_;
    std::vector<int> needed_;
    std::list<Lattice> lattices_;
    ProofResult result_;
    float least_metres_short_ = no_way;
    /// All that is left needs a kill or a blast.
    bool has_done_all_it_can_ = false;
    /// The last round left errands untried.
    bool was_cut_short_ = true;

    // These belong to the tactics being tried.
    Tactics tactics_;
    std::vector<KeepOut> trouble_spots_;
    std::set<std::vector<int>> stages_;
    int detours_left_ = 0;
    bool has_won_ = false;
};

}  // namespace

ProofResult prove(const Mission& mission, const ProofBudget& budget,
                  const ProgressListener& listener) {
    return ErrandSearch(mission, budget, listener).run();
}

Scenario scenario_of(const Level& level, const Proof& proof) {
    constexpr int spare_seconds = 2;
    Expectation won;
    won.kind = EventKind::won;
    Expectation never_seen;
    never_seen.kind = EventKind::seen;
    never_seen.count = 0;

    Scenario scenario;
    scenario.level = level;
    scenario.ticks = (proof.winning_tick / ticks_per_second + spare_seconds) * ticks_per_second;
    scenario.orders = proof.orders;
    scenario.expectations = {won, never_seen};
    return scenario;
}

}  // namespace nightjar
