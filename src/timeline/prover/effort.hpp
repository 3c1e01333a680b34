#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace nightjar {

/// When to give up. With neither limit, the search ends when it has nothing left to try.
struct ProofBudget {
    std::optional<double> seconds = {};
    /// Ticks simulated plus places searched. Unlike time, it is the same on every run.
    std::optional<std::int64_t> work = {};
};

/// How much of a budget has been used.
class Effort {
public:
    explicit Effort(const ProofBudget& budget = {}) : budget_(budget) {}

    /// Counts one unit of work. Returns false if there was none left to spend.
    bool spend() {
        ++work_;
        is_spent_ = is_spent_ || (budget_.work && work_ > *budget_.work) ||
                    (budget_.seconds && seconds() > *budget_.seconds);
        return !is_spent_;
    }

    [[nodiscard]] bool is_spent() const { return is_spent_; }
    [[nodiscard]] std::int64_t work() const { return work_; }

    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
    }

private:
    ProofBudget budget_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::int64_t work_ = 0;
    bool is_spent_ = false;
};

}  // namespace nightjar
