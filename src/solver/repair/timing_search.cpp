#include "solver/repair/timing_search.hpp"

#include <cmath>

#include "core/ticks.hpp"

namespace nightjar::solver {
namespace {

constexpr std::size_t candidates_per_score = 8;
/// What each fulfilled expectation is worth, in groups of orders got past.
constexpr float worth_of_an_expectation = 4;
/// Stuck for this many steps, the search looks twice as far back.
constexpr float steps_to_double_breadth = 40;
/// The sizes of shift, in seconds: a nudge, a gap in a sweep, and a whole round of a patrol.
constexpr std::array longest_shifts{1.0F, 3.0F, 8.0F, 45.0F};

float score_of(const Trial& trial, int progress) {
    float score = static_cast<float>(progress) +
                  worth_of_an_expectation * static_cast<float>(trial.end().story.fulfilled());
    for (const Mishap& mishap : trial.end().mishaps) {
        score -= mishap.cost;
    }
    return score;
}

}  // namespace

TimingSearch::TimingSearch(const sim::Mission& mission, const Recording& recording, Timing start,
                           std::vector<int> slips, WorkMeter& meter)
    : mission_(mission),
      recording_(recording),
      start_(std::move(start)),
      slips_(std::move(slips)),
      meter_(meter) {}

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
    const Trial& trial = parent.trial();
    const std::vector<Mishap>& mishaps = trial.end().mishaps;
    if (!mishaps.empty() && random_.fraction() < 0.35F) {
        return mishaps[count_of(mishaps) - 1 - geometric(breadth()) % count_of(mishaps)];
    }
    if (trial.setback) {
        return {trial.setback->tick, trial.operative};
    }
    // Something did not happen, and only a recorded time says when it should have.
    const formats::Expectation* missing = trial.end().story.missing();
    return {missing != nullptr && missing->between && random_.fraction() < 0.5F
                ? to_ticks(missing->between->highest)
                : random_.below(trial.end().state.tick + 1)};
}

/// The first group to move: one of the last before the focus, or the first that was yet to come.
int TimingSearch::choose_pivot(const Candidate& parent, Mishap focus) {
    const std::vector<int>& given = parent.trial().end().given;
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
    const std::vector<int>& given = parent.trial().end().given;
    const int slip = slips_[parent.worst];
    const auto time_of = [&](int index) {
        return given[index] == none ? parent.timing[index] : given[index] - slip;
    };
    const int pivot = choose_pivot(parent, choose_focus(parent));
    const int shift = choose_shift();
    const bool moves_everyone = random_.fraction() < 0.6F;
    // Orders past the last that is moved keep their times, as far as the operative can catch up.
    int left_to_move = random_.fraction() < 0.5F ? count_of(groups) : 1 + geometric(3);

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
        variation.timing[index] = std::max(time_of(index) + shift, 0);
        // No order can come before the operative's last.
        const int last = group.previous == none ? 0 : given[group.previous];
        if (last != none) {
            const int soonest =
                std::max(std::min(variation.timing[index], time_of(index)), last - slip);
            variation.first_change = std::min(variation.first_change, soonest);
        }
    }
    return variation;
}

std::shared_ptr<Candidate> TimingSearch::evaluate(Variation variation, const Candidate* parent) {
    auto candidate = std::make_shared<Candidate>(Candidate{std::move(variation.timing)});
    for (int index = 0; index < count_of(slips_); ++index) {
        // With a slip, an order may come a little sooner than it did in the trial that was varied.
        const int first_change =
            variation.first_change - (slips_.size() > 1 ? ticks_per_second : 0);
        const Trial& trial = candidate->trials.emplace_back(
            run_trial(mission_, recording_, candidate->timing, slips_[index], meter_,
                      parent == nullptr ? nullptr : &parent->trials[index], first_change));
        const int progress = trial.progress(recording_);
        const float score = score_of(trial, progress);
        const auto rank = [](const Trial& one, float value) {
            return std::pair(one.tells_the_story(), value);
        };
        if (index == 0 || rank(trial, score) < rank(candidate->trial(), candidate->score)) {
            candidate->worst = index;
            candidate->progress = progress;
            candidate->score = score;
        }
    }
    return candidate;
}

void TimingSearch::keep(const std::shared_ptr<Candidate>& candidate) {
    ++steps_stuck_;
    if (!best_ || candidate->score > best_->score) {
        best_ = candidate;
        steps_stuck_ = 0;
    }
    std::vector<std::shared_ptr<Candidate>>& peers =
        archive_[static_cast<int>(std::floor(candidate->score))];
    if (peers.size() < candidates_per_score) {
        peers.push_back(candidate);
    } else {
        // The first of each score is kept, since it has been changed the least.
        *std::max_element(peers.begin() + 1, peers.end(), [](const auto& one, const auto& other) {
            return one->children < other->children;
        }) = candidate;
    }
}

std::shared_ptr<const Candidate> TimingSearch::step() {
    std::shared_ptr<Candidate> candidate;
    if (archive_.empty() || recording_.groups.empty()) {
        candidate = evaluate({start_}, nullptr);
    } else {
        const std::shared_ptr<Candidate> parent = choose_parent();
        ++parent->children;
        candidate = evaluate(vary(*parent), parent.get());
    }
    keep(candidate);
    return candidate->trial().tells_the_story() ? candidate : nullptr;
}

}  // namespace nightjar::solver
