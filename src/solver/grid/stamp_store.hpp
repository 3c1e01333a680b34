#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>

#include "solver/grid/cell_set.hpp"

namespace nightjar::solver {

/// The cells in which an enemy would see someone in each stance.
struct SeenCells {
    Stamp standing;
    Stamp crawling;
};

/// Remembers what is seen from each pose, for all the threads of a search.
class StampStore {
public:
    using Handle = std::shared_ptr<const SeenCells>;

    /// `make()` must give the same for the same key, as two threads may both call it.
    template <class Make>
    Handle find(std::uint64_t key, Make make) {
        std::unique_lock lock(mutex_);
        if (const auto found = known_.find(key); found != known_.end()) {
            return found->second;
        }
        lock.unlock();
        Handle cells = std::make_shared<const SeenCells>(make());
        lock.lock();
        words_ += cells->standing.words().size() + cells->crawling.words().size();
        if (words_ > most_words) {
            known_.clear();
            words_ = 0;
        }
        return known_[key] = std::move(cells);
    }

private:
    /// About 250 MB.
    static constexpr std::size_t most_words = 12'000'000;

    std::mutex mutex_;
    std::unordered_map<std::uint64_t, Handle> known_;
    std::size_t words_ = 0;
};

}  // namespace nightjar::solver
