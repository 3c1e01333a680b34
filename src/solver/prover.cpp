#include "solver/prover.hpp"

#include <fmt/format.h>

#include "core/parallel.hpp"
#include "solver/search/checking.hpp"
#include "solver/search/frontier.hpp"
#include "solver/search/job_queue.hpp"

namespace nightjar::solver {
namespace {

/// One search from the start. `margin` is in steps, on top of the runs that are early and late.
struct Round {
    int margin = 0;
    /// It ends after this many turns that get no further.
    int patience = 0;
};
/// A wide margin makes the best proof, so an easy level gets one. The others repeat, ever longer.
constexpr Round easy_round{3, 3};
constexpr auto hard_rounds = std::to_array<Round>({{1, 150}, {0, 250}});

/// More jobs than two cores can run, so that neither waits for the other.
constexpr int expansions_at_once = 3;
constexpr int steps_of_watching = 60 * steps_per_second;
/// Checking a plan is expected to take this many times its own ticks.
constexpr int work_of_a_check = 10;
/// Between checks of plans that do not win, the search does this many times their work.
constexpr int searching_to_checking = 5;
constexpr float worthwhile_saving = 5;

using NodeHandle = Frontier::NodeHandle;

bool is_further(const Node& one, const Node& other) {
    return std::pair(one.assessment.stage.depth, -one.assessment.cost - worthwhile_saving) >
           std::pair(other.assessment.stage.depth, -other.assessment.cost);
}

class Search {
public:
    Search(const sim::Mission& mission, const Problem& problem, const SearchBudget& budget,
           const ProgressListener& listener, Threads threads)
        : mission_(mission),
          problem_(problem),
          listener_(listener),
          relay_(budget.stop, [this] { stop_.request_stop(); }),
          meter_({budget.seconds, budget.work, stop_.get_token()}),
          site_(mission, planning_spacing),
          expansions_(workspaces(expansions_at_once), launch_for(threads)),
          checks_(workspaces(1), launch_for(threads)) {}
    ~Search() { stop_.request_stop(); }
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    ProofResult run() {
        if (begin()) {
            search(easy_round);
            bool may_find_more = true;
            for (int scale = 1; may_find_more && !is_over(); scale *= 2) {
                may_find_more = false;
                for (const auto& [margin, patience] : hard_rounds) {
                    may_find_more =
                        (!is_over() && search({margin, patience * scale})) || may_find_more;
                }
            }
        }
        if (!result_.proof && !result_.attempt && !result_.failed_opening) {
            // Whoever sees a squad that does nothing is the likeliest reason.
            const VerificationRun idle = verify_orders(mission_, problem_, {}, 0, meter_);
            result_.failed_opening = idle.enemy.empty() ? std::nullopt : std::optional(idle);
        }
        result_.is_out_of_budget = !result_.proof && meter_.is_spent();
        result_.work = meter_.work();
        return std::move(result_);
    }

private:
    static std::launch launch_for(Threads threads) {
        return threads == Threads::one ? std::launch::deferred : std::launch::async;
    }

    [[nodiscard]] std::vector<std::unique_ptr<Workspace>> workspaces(int count) {
        std::vector<std::unique_ptr<Workspace>> all(count);
        for (auto& workspace : all) {
            workspace = std::make_unique<Workspace>(mission_, site_, problem_, watches_, store_);
        }
        return all;
    }

    [[nodiscard]] bool is_over() const {
        return result_.proof || meter_.is_spent() ||
               (problem_.wants_next_objective && result_.attempt &&
                result_.attempt->makes_progress);
    }

    /// Plays the opening, and watches the enemies. Returns whether there is anything to search
    /// from.
    bool begin() {
        auto opened = play_opening(mission_, problem_, meter_);
        if (const auto* failure = std::get_if<VerificationRun>(&opened)) {
            result_.failed_opening = meter_.is_spent() ? std::nullopt : std::optional(*failure);
            return false;
        }
        expansions_.start(meter_, [this, &opened](Workspace& workspace) {
            Expansion first;
            const Runs runs = runs_from(workspace.mission, std::get<sim::State>(opened));
            if (std::optional<Node> root = first_node(workspace, {{}, runs}, 0)) {
                Node& node = first.children.emplace_back(std::move(*root));
                watches_ = watches_in(
                    workspace.mission, site_,
                    record(workspace, node.plan, {node.runs.front()}, steps_of_watching).timeline);
                evaluate(workspace, node, 0);
            }
            return first;
        });
        auto [first, work, is_cut_short] = expansions_.take();
        if (meter_.spend(work) && !first.children.empty()) {
            root_ = std::make_shared<const Node>(std::move(first.children.front()));
        }
        return root_ != nullptr;
    }

    /// Returns false if it has tried all that it can think of.
    bool search(Round round) {
        if (listener_) {
            listener_(fmt::format("searching from the start, with a margin of {:.1f} s",
                                  to_seconds((round.margin + 1) * ticks_per_step)));
        }
        margin_ = round.margin;
        frontier_ = {};
        furthest_ = nullptr;
        strikes_.clear();
        consider(root_, nullptr);
        std::deque<NodeHandle> parents;
        for (turns_left_ = patience_ = round.patience; !is_over();) {
            run_checks();
            while (!expansions_.is_full() && turns_left_ > 0 && !is_over()) {
                const std::optional<Frontier::Turn> turn = frontier_.take_turn(random_);
                if (!turn) {
                    break;
                }
                --turns_left_;
                parents.push_back(turn->node);
                expansions_.start(meter_, [turn, margin = margin_, experience = experience_,
                                           seed = random_.next()](Workspace& workspace) {
                    return expand(workspace, *turn->node, margin, experience, turn->is_first,
                                  {seed});
                });
            }
            if (expansions_.empty() || is_over()) {
                break;
            }
            auto [expansion, work, is_cut_short] = expansions_.take();
            meter_.spend(work);
            experience_.add(expansion.experience);
            const bool has_new_plans = std::ranges::any_of(
                expansion.children,
                [&](const Node& child) { return child.plan != parents.front()->plan; });
            for (Node& child : expansion.children) {
                consider(std::make_shared<const Node>(std::move(child)), parents.front().get());
            }
            if (expansion.is_dead_end) {
                frontier_.note_dead_end(*parents.front(), has_new_plans);
            }
            parents.pop_front();
        }
        // With nothing left to try, the furthest plan is the last word, and is worth a check.
        work_for_next_check_ = turns_left_ > 0 ? 0 : work_for_next_check_;
        run_checks();
        finish_check();
        return turns_left_ <= 0;
    }

    void consider(const NodeHandle& node, const Node* parent) {
        const Assessment& assessment = node->assessment;
        const bool is_enough = problem_.wants_next_objective && !assessment.is_doomed &&
                               assessment.stage.depth > root_->assessment.stage.depth;
        if (assessment.is_won || is_enough) {
            wins_.push_back(node);
            return;
        }
        frontier_.add(node, parent);
        if (furthest_ == nullptr || frontier_.is_ruled_out(*furthest_) ||
            (!assessment.is_doomed && !frontier_.is_ruled_out(*node) &&
             is_further(*node, *furthest_))) {
            furthest_ = node;
            turns_left_ = margin_ == easy_round.margin && parent != nullptr &&
                                  assessment.stage.depth == parent->assessment.stage.depth
                              ? turns_left_
                              : patience_;
            report(*node);
        }
    }

    void report(const Node& node) {
        if (listener_ && std::exchange(reported_, node.assessment.stage) != node.assessment.stage) {
            listener_(
                fmt::format("{} of the objectives' parts and the plan's steps done, {:.0f} s in",
                            node.assessment.stage.depth, to_seconds(node.runs.front().now())));
        }
    }

    /// Checks each win at once. Now and then it also checks the furthest plan, which gives the best
    /// attempt, and stops the search from building on a plan that cannot be played.
    void run_checks() {
        if (meter_.work() >= work_for_result_) {
            finish_check();
        }
        for (const NodeHandle& win : std::exchange(wins_, {})) {
            finish_check();
            if (!is_over() && !frontier_.is_ruled_out(*win)) {
                start_check(win);
                finish_check();
            }
        }
        const bool is_news = checked_ == nullptr ||
                             furthest_->assessment.stage.depth > checked_->assessment.stage.depth;
        if (checks_.empty() && !is_over() && (is_news || meter_.work() >= work_for_next_check_) &&
            furthest_ != checked_ && !frontier_.is_ruled_out(*furthest_) &&
            (best_ == nullptr || furthest_ != root_)) {
            start_check(furthest_);
        }
    }

    void start_check(const NodeHandle& node) {
        checked_ = node;
        work_for_result_ = meter_.work() + std::int64_t{work_of_a_check} *
                                               (node->last_tick - node->plan.front()->start_tick);
        checks_.start(meter_,
                      [this, node, margin = node == root_ ? 0 : margin_](Workspace& workspace) {
                          return check_plan(workspace, *root_, *node, margin);
                      });
    }

    void finish_check() {
        if (checks_.empty()) {
            return;
        }
        auto [check, work, is_cut_short] = checks_.take();
        meter_.spend(work);
        work_for_next_check_ = meter_.work() + searching_to_checking * work;
        if (check.proof) {
            result_.proof = std::move(check.proof);
        } else if (is_cut_short) {
            return;
        } else if (check.fault != none) {
            blame(checked_->plan, check.fault);
        } else if (best_ == nullptr || is_further(*checked_, *best_)) {
            best_ = checked_;
            result_.attempt = std::move(check.attempt);
        }
        if (check.continuation) {
            consider(std::make_shared<const Node>(std::move(*check.continuation)), checked_.get());
        }
    }

    /// The way to a manoeuvre may be bad because of the one before it, so that one gets a strike.
    void blame(const Plan& plan, int fault) {
        constexpr int most_strikes = 3;
        if (fault > 0 && fault < count_of(plan)) {
            frontier_.rule_out(plan[fault]);
        }
        if (fault > 1 && (fault == count_of(plan) || ++strikes_[plan[fault - 1]] == most_strikes)) {
            frontier_.rule_out(plan[fault - 1]);
        }
    }

    const sim::Mission& mission_;
    const Problem& problem_;
    const ProgressListener& listener_;
    std::stop_source stop_ = new_stop_source();
    std::stop_callback<std::function<void()>> relay_;
    WorkMeter meter_;
    Site site_;
    std::vector<Watch> watches_;
    StampStore store_;
    NodeHandle root_;
    Random random_;
    Experience experience_;
    ProofResult result_;
    /// The plan behind the result's attempt.
    NodeHandle best_;

    // The present round.
    int margin_ = 0;
    int patience_ = 0;
    int turns_left_ = 0;
    Frontier frontier_;
    NodeHandle furthest_;
    std::optional<Stage> reported_;
    std::vector<NodeHandle> wins_;
    std::map<std::shared_ptr<const Manoeuvre>, int> strikes_;

    /// The plan that is being checked, or was last.
    NodeHandle checked_;
    /// A check runs beside the search, and is waited for once the work has come to this.
    std::int64_t work_for_result_ = 0;
    std::int64_t work_for_next_check_ = 0;

    // Declared last, so that their jobs end while all the rest still exists.
    JobQueue<Expansion> expansions_;
    JobQueue<Check> checks_;
};

}  // namespace

ProofResult prove(const sim::Mission& mission, const Problem& problem, const SearchBudget& budget,
                  const ProgressListener& listener, Threads threads) {
    return Search(mission, problem, budget, listener, threads).run();
}

}  // namespace nightjar::solver
