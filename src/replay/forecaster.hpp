#pragma once

#include <future>
#include <memory>

#include "replay/forecast.hpp"

namespace nightjar {

/// Keeps a forecast and a sweep up to date on another thread, so that no frame waits for either.
class Forecaster {
public:
    /// The level must outlive it.
    explicit Forecaster(const Level& level) : level_(level) {}

    /// Call once a frame with what the player is considering. With nothing, there is no forecast.
    void update(const State& state, const std::optional<std::vector<Order>>& considered,
                std::optional<Vec2> marker);

    /// Call when the state has jumped.
    void forget();

    /// Each is null unless there is a recent one of what was last asked.
    [[nodiscard]] const Forecast* forecast() const {
        return shown_forecast_ ? &*shown_forecast_ : nullptr;
    }
    [[nodiscard]] const Sweep* sweep() const { return shown_sweep_ ? &*shown_sweep_ : nullptr; }

private:
    struct Answer {
        std::optional<Forecast> forecast;
        std::optional<Sweep> sweep;
    };

    void collect();

    const Level& level_;
    /// A mission keeps a cache, so the other thread has its own. Only a running job touches it.
    std::unique_ptr<Mission> mission_;
    std::optional<Forecast> shown_forecast_;
    std::optional<Sweep> shown_sweep_;
    /// What the shown forecast is of, and what the job is working on.
    std::vector<Order> shown_orders_;
    std::vector<Order> asked_orders_;
    bool job_is_stale_ = false;
    /// Last, so that it is waited for before anything that it uses goes.
    std::future<Answer> job_;
};

}  // namespace nightjar
