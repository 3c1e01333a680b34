#include "solver/repair/timing_search.hpp"

#include <cmath>
#include <numeric>

#include "core/ticks.hpp"

namespace nightjar::solver {
namespace {

constexpr std::size_t candidates_per_score = 8;
/// What each fulfilled expectation is worth, in groups of orders got past.
constexpr int worth_of_an_expectation = 4;
/// Stuck for this many steps, the search looks about twice as far back.
constexpr float steps_to_double_breadth = 40;
constexpr int first_patience = 70;
/// The sizes of shift, in seconds: a nudge, a gap in a sweep, and a whole round of a patrol.
constexpr std::array longest_shifts{1.0F, 3.0F, 8.0F, 45.0F};

float cost_of(const TrialRun& run) {
    return std::transform_reduce(run.mishaps.begin(), run.mishaps.end(), 0.0F, std::plus{},
                                 [](const Mishap& mishap) { return mishap.cost; });
}

float score_of(const TrialState& end, int progress) {
    float worst_cost = cost_of(end.main);
    for (const SlippedRun& slipped : end.slipped) {
        worst_cost = std::max(worst_cost, cost_of(slipped.run));
    }
    return static_cast<float>(progress + worth_of_an_expectation * end.main.story.fulfilled()) -
           worst_cost;
}

int rank_of(const Candidate& candidate) {
    return static_cast<int>(std::floor(candidate.score));
}

}  // namespace

TimingSearch::TimingSearch(const sim::Mission& mission, const Recording& recording,
                           bool needs_margin, WorkMeter& meter)
    : mission_(mission),
      recording_(recording),

      needs_margin_(needs_margin),
      meter_(meter),
      patience_(first_patience) {}

int TimingSearch::geometric(float mean) {
    int count = 0;
    while (random_.fraction() < mean / (mean + 1)) {
        ++count;
    }
    return count;
}

float TimingSearch::breadth() const {
    return std::sqrt(1 + 3 * static_cast<float>(steps_stuck_) / steps_to_double_breadth);
}

std::shared_ptr<Candidate> TimingSearch::choose_parent() {
    const int rank = geometric(breadth() / 3) % count_of(archive_);
    const std::vector<std::shared_ptr<Candidate>>& peers =
        std::next(archive_.begin(), rank)->second;
    return peers[random_.below(count_of(peers))];
}

/// The moment to do something about: where the trial stopped, or a mishap that may have led there.
Mishap TimingSearch::choose_focus(const Candidate& parent) {
    const TrialRun* failed = parent.trial.failed_run();
    const TrialRun& run = failed == nullptr ? parent.trial.end().main : *failed;
    if (!run.mishaps.empty() && random_.fraction() < 0.35F) {
        return run
            .mishaps[count_of(run.mishaps) - 1 - geometric(breadth()) % count_of(run.mishaps)];
    }
    if (run.setback) {
        return {run.setback->tick, parent.trial.operative_at_fault(mission_.level)};
    }
    if (!run.mishaps.empty() && random_.fraction() < 0.6F) {
        return std::ranges::max(run.mishaps, {}, &Mishap::cost);
    }
    // Something did not happen, and only a recorded time says when it should have.
    const formats::Expectation* missing = run.story.missing();
    return {missing != nullptr && missing->between && random_.fraction() < 0.5F
                ? to_ticks(missing->between->highest)
                : random_.below(run.state.tick + 1)};
}

/// The first group to move: one of the last before the focus, or the first that was yet to come.
int TimingSearch::choose_pivot(const Candidate& parent, Mishap focus) {
    const std::vector<int>& given = parent.trial.end().given;
    const bool is_for_one = focus.operative != none && random_.fraction() < 0.7F;
    std::vector<int> before;
    int next = none;
    for (int index = 0; index < count_of(given); ++index) {
        if (is_for_one && recording_.groups[index].who != focus.operative) {
            continue;
        }
        if (given[index] != none && given[index] <= focus.tick) {
            before.push_back(index);
        } else if (next == none) {
            next = index;
        }
    }
    if (before.empty() || (next != none && random_.fraction() < 0.1F)) {
        return std::max(next, 0);
    }
    std::ranges::stable_sort(before, {}, [&](int index) { return given[index]; });
    return before[count_of(before) - 1 - geometric(1.5F * breadth()) % count_of(before)];
}

/// In ticks. Orders can be late by any amount, but early only by as long as the operative waited.
int TimingSearch::choose_shift() {
    const int sizes = steps_stuck_ < 10 ? 3 : count_of(longest_shifts);
    const float longest = longest_shifts.at(random_.below(sizes));
    const int steps = 1 + random_.below(to_ticks(longest) / repair_step_ticks);
    const bool is_early = random_.fraction() < (longest < longest_shifts.back() ? 0.5F : 0.15F);
    return (is_early ? -steps : steps) * repair_step_ticks;
}

TimingSearch::Variation TimingSearch::vary(const Candidate& parent) {
    const std::vector<OrderGroup>& groups = recording_.groups;
    const std::vector<int>& given = parent.trial.end().given;
    const auto time_of = [&](int index) {
        return given[index] == none ? parent.timing[index] : given[index];
    };
    const int pivot = choose_pivot(parent, choose_focus(parent));
    const int shift = choose_shift();
    const bool moves_everyone = random_.fraction() < 0.6F;
    // Orders past the last that is moved keep their times, as far as the operative can catch up.
    int left_to_move = random_.fraction() < 0.5F ? count_of(groups) : 1 + geometric(3);

    // Whatever the change of rules has left alone still keeps to the recorded times.
    const bool starts_from_recording = random_.fraction() < 0.25F;
    const int offset = starts_from_recording && random_.fraction() < 0.5F ? 0 : shift;

    Variation variation{parent.timing, time_of(pivot)};
    for (int index = 0; index < count_of(groups) && left_to_move > 0; ++index) {
        const OrderGroup& group = groups[index];
        const bool is_later =
            group.who == groups[pivot].who
                ? index >= pivot
                : moves_everyone && (given[index] == none || time_of(index) >= time_of(pivot));
        if (!is_later) {
            continue;
        }
        --left_to_move;
        variation.timing[index] =
            std::max((starts_from_recording ? group.recorded_tick : time_of(index)) + offset, 0);
        // No order can come before the operative's last.
        const int last = group.previous == none ? 0 : given[group.previous];
        if (last != none) {
            const int soonest = std::max(std::min(variation.timing[index], time_of(index)), last);
            variation.first_change = std::min(variation.first_change, soonest);
        }
    }
    return variation;
}

std::shared_ptr<Candidate> TimingSearch::evaluate(Variation variation, const Trial& earlier) {
    Trial trial =
        earlier.vary(mission_, recording_, variation.timing, variation.first_change, meter_);
    const int progress = trial.progress(recording_);
    const float score = score_of(trial.end(), progress);
    return std::make_shared<Candidate>(
        Candidate{std::move(variation.timing), std::move(trial), progress, score});
}

void TimingSearch::keep(const std::shared_ptr<Candidate>& candidate) {
    ++steps_stuck_;
    if (leaders_.empty() || candidate->score > leaders_.back()->score) {
        leaders_.push_back(candidate);
        steps_stuck_ = 0;
    }
    if (!best_ || candidate->score > best_->score) {
        best_ = candidate;
    }
    std::vector<std::shared_ptr<Candidate>>& peers = archive_[rank_of(*candidate)];
    if (peers.size() < candidates_per_score) {
        peers.push_back(candidate);
    } else {
        // The first of each score is kept, since it has been changed the least.
        *std::max_element(peers.begin() + 1, peers.end(), [](const auto& one, const auto& other) {
            return one->children < other->children;
        }) = candidate;
    }
}

/// A way past one order may have spoilt every way past a later one, so the latest gains are
/// dropped.
void TimingSearch::backtrack() {
    leaders_.resize(random_.below(std::max(count_of(leaders_) - 1, 1)) + 1);
    archive_.clear();
    archive_[rank_of(*leaders_.back())] = {leaders_.back()};
    steps_stuck_ = 0;
    patience_ += patience_ / 4;
}

std::shared_ptr<const Candidate> TimingSearch::step() {
    if (steps_stuck_ > patience_) {
        backtrack();
    }
    std::shared_ptr<Candidate> candidate;
    if (archive_.empty() || recording_.groups.empty()) {
        Timing recorded;
        std::ranges::transform(recording_.groups, std::back_inserter(recorded),
                               &OrderGroup::recorded_tick);
        candidate = evaluate({recorded}, Trial(mission_, recording_, needs_margin_));
    } else {
        const std::shared_ptr<Candidate> parent = choose_parent();
        ++parent->children;
        candidate = evaluate(vary(*parent), parent->trial);
    }
    keep(candidate);
    return candidate->trial.failed_run() == nullptr ? candidate : nullptr;
}

}  // namespace nightjar::solver
