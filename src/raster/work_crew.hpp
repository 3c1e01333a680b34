#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace nightjar::raster {

/// Threads that share out numbered pieces of work, round after round. They sleep in between, since
/// a new thread often starts on its maker's core and is no help for the few milliseconds that a
/// round lasts.
class WorkCrew {
public:
    /// `work` is called with each piece's number, on any thread.
    explicit WorkCrew(std::function<void(int)> work) : work_(std::move(work)) {}
    ~WorkCrew();
    WorkCrew(const WorkCrew&) = delete;
    WorkCrew& operator=(const WorkCrew&) = delete;

    /// Starts a round, once the last is finished. There are at least `helpers` threads from now on.
    void start(int pieces, int helpers);
    /// Lends the caller's thread, and returns when every piece is done.
    void finish();
    [[nodiscard]] bool is_idle() const { return unfinished_ == 0; }

private:
    static constexpr int dismissed = -1;

    void take_pieces();

    std::function<void(int)> work_;
    std::atomic<int> unclaimed_ = 0;
    std::atomic<int> unfinished_ = 0;
    /// Declared last, so that they end while the other members exist.
    std::vector<std::jthread> helpers_;
};

}  // namespace nightjar::raster
