#pragma once

#include <future>

#include "replay/session.hpp"

namespace nightjar::app {

/// Runs a copy of the game a little ahead, on another thread, and throws the result away. The
/// geometry and paths that it needed stay cached, so the real tick in which a door opens or an
/// alarm rings finds them ready. A cache changes no result.
class Lookahead {
public:
    /// The mission must outlive this object.
    explicit Lookahead(const sim::Mission& mission) : original_(mission) {}
    ~Lookahead() { stop_.request_stop(); }
    Lookahead(const Lookahead&) = delete;
    Lookahead& operator=(const Lookahead&) = delete;

    /// Call once a frame.
    void update(const replay::Session& session);

    /// Returns once the other thread has caught up with the last `update`.
    void wait() const;

private:
    void run_ahead(sim::State state, const std::vector<sim::Order>& orders);

    const sim::Mission& original_;
    /// When the last run started, and how many orders had been given by then.
    int start_tick_ = none;
    std::size_t orders_given_ = 0;
    /// Only a running job touches these two.
    std::unique_ptr<sim::Mission> mission_;
    std::optional<sim::RemovedObstacles> warmed_up_for_;
    std::stop_source stop_;
    /// Declared last, so that its destructor waits for the job while the other members still exist.
    std::future<void> job_;
};

}  // namespace nightjar::app
