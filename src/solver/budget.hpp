#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace nightjar::solver {

/// When to give up. With neither limit, the search ends when it has nothing left to try.
struct SearchBudget {
    std::optional<double> seconds = {};
    /// A limit on the ticks simulated. Unlike time, work is the same on every run.
    std::optional<std::int64_t> work = {};
    /// Lets another thread cancel the search.
    std::stop_token stop = {};
};

/// Called with a line of text now and then, to say how a search is going.
using ProgressListener = std::function<void(const std::string&)>;

/// Counts work and time against a `SearchBudget`.
class WorkMeter {
public:
    explicit WorkMeter(SearchBudget budget = {}) : budget_(std::move(budget)) {}

    /// Counts some work. Returns false if there was not that much left to spend.
    bool spend(std::int64_t units = 1) {
        work_ += units;
        is_spent_ = is_spent_ || budget_.stop.stop_requested() ||
                    (budget_.work && work_ > *budget_.work) ||
                    (budget_.seconds && seconds() > *budget_.seconds);
        return !is_spent_;
    }

    /// What is left of the budget, for a part of the work that has a meter of its own.
    [[nodiscard]] SearchBudget remainder() const {
        return {budget_.seconds ? std::optional(*budget_.seconds - seconds()) : std::nullopt,
                budget_.work ? std::optional(*budget_.work - work_) : std::nullopt, budget_.stop};
    }

    [[nodiscard]] bool is_spent() const { return is_spent_; }
    [[nodiscard]] std::int64_t work() const { return work_; }

    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
    }

private:
    SearchBudget budget_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::int64_t work_ = 0;
    bool is_spent_ = false;
};

}  // namespace nightjar::solver
