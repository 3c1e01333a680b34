#pragma once

#include "replay/mission_worker.hpp"
#include "replay/session.hpp"

namespace nightjar::app {

/// Runs a copy of the game a little ahead, on another thread, and throws the result away. The
/// geometry and paths that it needed stay cached, so the real tick in which a door opens or an
/// alarm rings finds them ready. A cache changes no result.
class Lookahead {
public:
    /// The mission must outlive this object.
    explicit Lookahead(const sim::Mission& mission) : worker_(mission) {}

    /// Call once a frame.
    void update(const replay::Session& session);

    /// Returns once the other thread has caught up with the last `update`.
    void wait() const { worker_.wait(); }

private:
    /// A run's result is the map that it has warmed up for.
    replay::MissionWorker<sim::RemovedObstacles> worker_;
    std::optional<sim::RemovedObstacles> warmed_up_for_;
    /// When the last run started, and how many orders had been given by then.
    int start_tick_ = none;
    std::size_t orders_given_ = 0;
};

}  // namespace nightjar::app
