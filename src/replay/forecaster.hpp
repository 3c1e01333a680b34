#pragma once

#include "replay/forecast.hpp"
#include "replay/mission_worker.hpp"

namespace nightjar::replay {

/// Keeps a `Forecast` and a `WatchForecast` up to date on another thread, so that no frame waits.
class Forecaster {
public:
    /// The mission must outlive the forecaster.
    explicit Forecaster(const sim::Mission& mission) : worker_(mission) {}

    /// Call once a frame with the orders being considered. `std::nullopt` turns the forecast off.
    void update(const sim::State& state, const std::optional<std::vector<sim::Order>>& considered,
                std::optional<Vec2> marker, bool is_paused = true);

    /// Drops both forecasts. Call when the state has jumped, as on a rewind or a load.
    void forget();

    /// The latest forecasts. Either is null unless it is recent and fits what was last asked.
    [[nodiscard]] const Forecast* forecast() const {
        return shown_forecast_ ? &*shown_forecast_ : nullptr;
    }
    /// Whether a forecast has been asked for, and there is none to show yet.
    [[nodiscard]] bool is_working() const { return is_wanted_ && !shown_forecast_; }
    [[nodiscard]] const WatchForecast* watch_forecast() const {
        return shown_watch_ ? &*shown_watch_ : nullptr;
    }

private:
    struct Answer {
        std::optional<Forecast> forecast;
        std::optional<WatchForecast> watch_forecast;
    };

    void collect();

    MissionWorker<Answer> worker_;
    std::optional<Forecast> shown_forecast_;
    std::optional<WatchForecast> shown_watch_;
    /// The orders behind the forecast on show, and behind the one being computed.
    std::vector<sim::Order> shown_orders_;
    std::vector<sim::Order> asked_orders_;
    bool was_paused_ = true;
    bool is_wanted_ = false;
};

}  // namespace nightjar::replay
