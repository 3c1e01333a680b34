#include "replay/forecaster.hpp"

#include <utility>

namespace nightjar::replay {
namespace {

constexpr int ticks_between_forecasts = 6;
/// In ticks. With an older forecast, giving the order now could well end differently.
constexpr int oldest_forecast = 24;
constexpr int ticks_between_watch_forecasts = 30;

/// Whether orders are so alike that the old forecast may stay up while the next is computed.
bool are_alike(const std::vector<sim::Order>& first, const std::vector<sim::Order>& second) {
    constexpr float near_enough = 1;
    return std::ranges::equal(first, second, [](sim::Order one, const sim::Order& other) {
        const bool is_near =
            distance(std::exchange(one.point, other.point), other.point) < near_enough;
        return is_near && one == other;
    });
}

}  // namespace

void Forecaster::forget() {
    shown_forecast_.reset();
    shown_watch_.reset();
    is_wanted_ = false;
    worker_.cancel();
}

void Forecaster::collect() {
    Answer answer = worker_.take_result().value_or(Answer{});
    if (answer.forecast) {
        shown_forecast_ = std::move(answer.forecast);
        shown_orders_ = asked_orders_;
    }
    if (answer.watch_forecast) {
        shown_watch_ = std::move(answer.watch_forecast);
    }
}

void Forecaster::update(const sim::State& state,
                        const std::optional<std::vector<sim::Order>>& considered,
                        std::optional<Vec2> marker, bool is_paused) {
    if (std::exchange(was_paused_, is_paused) != is_paused) {
        forget();
    }
    collect();
    is_wanted_ = considered.has_value();
    const std::vector<sim::Order> orders = considered.value_or(std::vector<sim::Order>{});
    if (!are_alike(orders, asked_orders_)) {
        worker_.cancel();
    }
    if (shown_forecast_ && (!considered || !are_alike(orders, shown_orders_) ||
                            state.tick - shown_forecast_->first_tick > oldest_forecast)) {
        shown_forecast_.reset();
    }
    if (shown_watch_ && shown_watch_->place != marker) {
        shown_watch_.reset();
    }
    const bool wants_forecast =
        considered && (!shown_forecast_ || orders != shown_orders_ ||
                       state.tick - shown_forecast_->first_tick >= ticks_between_forecasts);
    const bool wants_watch = marker && (!shown_watch_ || state.tick - shown_watch_->first_tick >=
                                                             ticks_between_watch_forecasts);
    if (worker_.is_busy() || (!wants_forecast && !wants_watch)) {
        return;
    }
    const Vec2 place = marker.value_or(Vec2{});
    asked_orders_ = orders;
    const int most_ticks = is_paused ? longest_forecast_ticks : longest_live_forecast_ticks;
    worker_.start([=](const sim::Mission& mission, const std::stop_token& stop) {
        Answer answer;
        if (wants_forecast) {
            answer.forecast = replay::forecast(mission, state, orders, most_ticks, stop);
        }
        if (wants_watch) {
            answer.watch_forecast = forecast_watch(mission, state, place);
        }
        return answer;
    });
}

}  // namespace nightjar::replay
