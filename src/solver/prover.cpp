#include "solver/prover.hpp"

#include <deque>
#include <memory>
#include <set>

#include <fmt/format.h>

#include "replay/playback.hpp"
#include "sim/tick.hpp"
#include "solver/proof_text.hpp"
#include "solver/squad_planner.hpp"

namespace nightjar::solver {
namespace {

/// Wide margins and short waits come first, since they make the best proofs and cost the least.
constexpr auto settings_to_try = std::to_array<PlanSettings>({
    {.margin_seconds = 0.4, .extra_seconds = 25, .linger_seconds = 1},
    {.margin_seconds = 0.3, .extra_seconds = 50, .linger_seconds = 6, .leaves_room = true},
    {.margin_seconds = 0.2, .extra_seconds = 60, .linger_seconds = 0},
    {.margin_seconds = 0.2, .extra_seconds = 90, .linger_seconds = 2, .shortest_seconds = 13},
    {.margin_seconds = 0.1, .extra_seconds = 240, .linger_seconds = 0},
    {.margin_seconds = 0.2, .extra_seconds = 120, .linger_seconds = 0, .leaves_room = true},
    {.margin_seconds = 0.2, .extra_seconds = 240, .linger_seconds = 15, .shortest_seconds = 31},
});

/// A detour is a subgoal that serves no objective, or one that the search backtracks from. Detours
/// are limited, so that trying subgoals in every order cannot starve the other settings.
constexpr int detours_in_first_round = 8;
constexpr int growth_of_each_round = 4;
/// A win with a narrower margin than planned is searched for again, avoiding its tightest spot.
constexpr int most_wins_for_one_setting = 3;
constexpr std::size_t most_grids_kept = 8;

/// The key by which the search detects repeated states. It leaves out the time and exact positions.
std::vector<int> search_key_of(const sim::State& state, const Subgoal& latest) {
    std::vector<int> key = latest.operatives;
    key.push_back(latest.task ? latest.task->target.index : none);
    for (const sim::Progress progress : state.objectives) {
        key.push_back(static_cast<int>(progress));
    }
    for (const sim::Thing& thing : state.things) {
        key.push_back(thing.gone ? none : static_cast<int>(thing.on));
    }
    for (const sim::Operative& operative : state.operatives) {
        key.push_back(static_cast<int>(operative.captive));
    }
    return key;
}

/// A depth-first search over subgoals. Each plan is played in the real simulation, so the next one
/// starts from a true state of the game.
class SubgoalSearch {
public:
    SubgoalSearch(const sim::Mission& mission, const SearchBudget& budget,
                  const ProgressListener& listener)
        : mission_(mission),
          listener_(listener),
          meter_(budget, [this] { report("still searching"); }),
          needed_(needed_objectives(mission.level)) {}

    ProofResult run() {
        for (int detours = detours_in_first_round; was_cut_short_ && !is_over();
             detours *= growth_of_each_round) {
            was_cut_short_ = false;
            for (const PlanSettings& settings : settings_to_try) {
                if (!is_over()) {
                    search_with(settings, detours);
                }
            }
        }
        result_.is_out_of_budget = !result_.proof && meter_.is_spent();
        result_.work = meter_.work();
        return result_;
    }

private:
    [[nodiscard]] bool is_over() const {
        return result_.proof || meter_.is_spent() || has_done_all_it_can_;
    }

    /// A plan samples the enemies only now and then, so it may fall one step short.
    [[nodiscard]] bool has_planned_margin() const {
        return result_.proof && result_.proof->margin.ticks >=
                                    to_ticks(settings_.margin_seconds) - margin_step_ticks;
    }

    void report(const std::string& line) const {
        if (listener_) {
            listener_(line);
        }
    }

    void search_with(const PlanSettings& settings, int detours) {
        settings_ = settings;
        trouble_spots_.clear();
        for (int wins = 0; wins < most_wins_for_one_setting; ++wins) {
            report(fmt::format("searching with a margin of {} s and up to {} s of waiting a leg",
                               settings.margin_seconds, settings.extra_seconds));
            has_won_ = false;
            detours_left_ = detours;
            visited_.clear();

            search_from(replay::without_birds(starting_state(mission_)), {});
            if (!has_won_ || has_planned_margin()) {
                return;
            }
        }
    }

    void search_from(const sim::State& state, const std::vector<formats::TimedOrder>& orders) {
        const std::vector<int> done = note_progress(state);
        if (state.outcome == sim::Outcome::won) {
            verify_win(orders);
            return;
        }
        has_done_all_it_can_ = std::ranges::all_of(needed_, [&](int objective) {
            return state.objectives[objective] == sim::Progress::done ||
                   depends_on_force(mission_.level, objective);
        });
        for (const Subgoal& subgoal : subgoals_from(mission_, state)) {
            was_cut_short_ = was_cut_short_ || detours_left_ < 0;
            if (has_won_ || has_done_all_it_can_ || detours_left_ < 0 || !meter_.spend()) {
                return;
            }
            report(fmt::format("{} of {} objectives done at {:.1f} s; planning for {}", done.size(),
                               needed_.size(), to_seconds(state.tick),
                               describe(mission_.level, subgoal)));
            const PlanResult result = plan_subgoal(mission_, *grid_for(state), state, subgoal,
                                                   settings_, trouble_spots_, meter_);
            if (!result.plan) {
                note_failure(done, subgoal, result);
            } else if (visited_.insert(search_key_of(result.plan->end, subgoal)).second) {
                std::vector<formats::TimedOrder> longer = orders;
                std::ranges::copy(result.plan->orders, std::back_inserter(longer));
                detours_left_ -= subgoal.objective == none ? 1 : 0;
                search_from(result.plan->end, longer);
                detours_left_ -= subgoal.objective == none ? 0 : 1;
            }
        }
    }

    std::shared_ptr<const WalkGrid> grid_for(const sim::State& state) {
        const auto found =
            std::ranges::find(grids_, state.removed_obstacles, &WalkGrid::removed_obstacles);
        if (found != grids_.end()) {
            return *found;
        }
        if (grids_.size() == most_grids_kept) {
            grids_.pop_front();
        }
        return grids_.emplace_back(std::make_shared<WalkGrid>(mission_, state.removed_obstacles));
    }

    /// Returns the needed objectives that are done.
    std::vector<int> note_progress(const sim::State& state) {
        std::vector<int> done;
        std::ranges::copy_if(needed_, std::back_inserter(done), [&](int objective) {
            return state.objectives[objective] == sim::Progress::done;
        });
        if (done.size() > result_.furthest.objectives.size()) {
            result_.furthest = {done, state.tick};
            least_metres_short_ = no_path;
        }
        return done;
    }

    /// Records a failure if it is the nearest miss at an objective, from the furthest state so far.
    void note_failure(const std::vector<int>& done, const Subgoal& subgoal,
                      const PlanResult& result) {
        SearchProgress& furthest = result_.furthest;
        const bool is_nearer =
            subgoal.objective != none && result.closest.metres_short < least_metres_short_;
        if (done == furthest.objectives && (furthest.failure_reason.empty() || is_nearer)) {
            furthest.failure_reason =
                meter_.is_spent()
                    ? fmt::format("It was planning for {}.", describe(mission_.level, subgoal))
                    : failure_text(mission_.level, subgoal, result);
            least_metres_short_ = is_nearer ? result.closest.metres_short : least_metres_short_;
        }
    }

    void verify_win(std::vector<formats::TimedOrder> orders) {
        report("checking the win from the start: on time, early and late");
        const VerificationRun on_time = verify_orders(mission_, orders);
        std::erase_if(orders,
                      [&](const formats::TimedOrder& timed) { return timed.tick > on_time.tick; });
        const TimingMargin margin =
            on_time.is_won_unseen ? measure_margin(mission_, orders) : TimingMargin{0, on_time};
        has_won_ = true;
        if (margin.ticks > (result_.proof ? result_.proof->margin.ticks : 0)) {
            result_.proof = {std::move(orders), on_time.tick, margin};
        }
        if (has_planned_margin()) {
            return;
        }
        const VerificationRun& failure = *margin.failure;
        result_.furthest.failure_reason = "A win failed its check. " + verification_text(failure);
        if (!failure.enemy.empty()) {
            trouble_spots_.push_back(trouble_spot(failure.at, failure.tick));
        }
    }

    const sim::Mission& mission_;
    const ProgressListener& listener_;
    WorkMeter meter_;
    std::vector<int> needed_;
    std::deque<std::shared_ptr<const WalkGrid>> grids_;
    ProofResult result_;
    float least_metres_short_ = no_path;
    /// Whether every remaining objective needs a kill or a blast.
    bool has_done_all_it_can_ = false;
    /// Whether the last round left subgoals untried.
    bool was_cut_short_ = true;

    // The state of the search with the current settings.
    PlanSettings settings_;
    std::vector<KeepOut> trouble_spots_;
    std::set<std::vector<int>> visited_;
    int detours_left_ = 0;
    bool has_won_ = false;
};

}  // namespace

ProofResult prove(const sim::Mission& mission, const SearchBudget& budget,
                  const ProgressListener& listener) {
    return SubgoalSearch(mission, budget, listener).run();
}

formats::Scenario scenario_of(const level::Level& level, const Proof& proof) {
    constexpr int spare_seconds = 2;
    formats::Expectation won;
    won.kind = formats::EventKind::won;
    formats::Expectation never_seen;
    never_seen.kind = formats::EventKind::seen;
    never_seen.count = 0;

    formats::Scenario scenario;
    scenario.level = level;
    scenario.ticks = (proof.winning_tick / ticks_per_second + spare_seconds) * ticks_per_second;
    scenario.orders = proof.orders;
    scenario.expectations = {won, never_seen};
    return scenario;
}

}  // namespace nightjar::solver
