#include "editor/preview/playback.hpp"

#include "core/ticks.hpp"
#include "replay/playback.hpp"
#include "solver/routes/patrol_recording.hpp"

namespace nightjar {
namespace {

constexpr int ticks_between_keyframes = 2 * ticks_per_second;
/// A level with more birds than this is previewed without them, as seeking would be slow.
constexpr int most_previewed_birds = 2'000;

State with_few_birds(const State& state) {
    int birds = 0;
    for (const Flock& flock : state.flocks) {
        birds += count_of(flock.birds);
    }
    return birds > most_previewed_birds ? without_birds(state) : state;
}

}  // namespace

PreviewPlayback::PreviewPlayback(const Mission& mission,
                                 std::optional<std::vector<TimedOrder>> orders)
    : mission_(mission),
      orders_(std::move(orders)),
      start_(starting_state(mission)),
      state_(with_few_birds(start_)) {
    if (!orders_) {
        send_squad_indoors(state_);
    }
    keyframes_.push_back(state_);
}

bool PreviewPlayback::seek(int wanted_tick) {
    const State& keyframe =
        keyframes_[std::min(wanted_tick / ticks_between_keyframes, count_of(keyframes_) - 1)];
    if (state_.tick > wanted_tick || state_.tick < keyframe.tick) {
        state_ = keyframe;
    }
    if (state_.tick < wanted_tick) {
        Events ignored;
        tick_with(mission_, state_, orders_ ? std::span(*orders_) : std::span<TimedOrder>(),
                  ignored);
        if (state_.tick == count_of(keyframes_) * ticks_between_keyframes) {
            keyframes_.push_back(state_);
        }
    }
    return state_.tick == wanted_tick;
}

State PreviewPlayback::shown() const {
    if (state_.tick == 0) {
        return start_;
    }
    State state = state_;
    if (!orders_) {
        state.operatives = start_.operatives;
    }
    return state;
}

}  // namespace nightjar
