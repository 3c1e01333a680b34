#include "replay/history.hpp"

#include <ranges>

#include "replay/playback.hpp"

namespace nightjar::replay {

bool is_milestone(const sim::Event& event) {
    return event.is<sim::OperativeSeen, sim::BodyFound, sim::AlarmRaised, sim::Died,
                    sim::MissionWon, sim::MissionLost, sim::ObjectiveDone>();
}

History::History(const sim::Mission& mission, sim::State origin, std::size_t budget)
    : mission_(&mission), budget_(budget), origin_(std::move(origin)), last_tick_(origin_.tick) {
    script_.difficulty = origin_.difficulty;
    keyframes_.emplace_back(origin_);
}

void History::forget_from(int tick) {
    script_.cut_at(tick);
    std::erase_if(milestones_, [tick](const sim::Event& event) { return event.tick >= tick; });
    while (keyframes_.size() > 1 && keyframes_.back().tick() > tick) {
        keyframes_.pop_back();
    }
}

void History::keep(const sim::State& state) {
    keyframes_.emplace_back(state, &keyframes_.back());
    while (bytes() > budget_ && keyframes_.size() > 2) {
        // Drop the keyframe that leaves the smallest gap for its age.
        const auto harm_of_losing = [this](int index) {
            const int gap = keyframes_[index + 1].tick() - keyframes_[index - 1].tick();
            return static_cast<double>(gap) / (keyframes_.back().tick() - keyframes_[index].tick());
        };
        const int spare =
            std::ranges::min(std::views::iota(1, count_of(keyframes_) - 1), {}, harm_of_losing);
        keyframes_.erase(keyframes_.begin() + spare);
    }
}

void History::record(sim::State& state, std::span<const sim::Order> orders,
                     const sim::Difficulty& difficulty, sim::Events& events) {
    if (state.tick < last_tick_) {
        forget_from(state.tick);
    }
    if (difficulty != state.difficulty) {
        script_.difficulty_changes.push_back({state.tick, difficulty});
    }
    for (const sim::Order& order : orders) {
        script_.orders.push_back({state.tick, order});
    }
    const auto first_new = std::ssize(events);
    replay(state, events);
    std::copy_if(events.begin() + first_new, events.end(), std::back_inserter(milestones_),
                 is_milestone);
    last_tick_ = state.tick;
    if (state.tick - keyframes_.back().tick() >= ticks_between_keyframes) {
        keep(state);
    }
}

void History::replay(sim::State& state, sim::Events& events) const {
    tick_with(*mission_, state, script_, events);
}

std::size_t History::bytes() const {
    std::size_t total = 0;
    const Keyframe* previous = nullptr;
    for (const Keyframe& keyframe : keyframes_) {
        total += keyframe.bytes(previous);
        previous = &keyframe;
    }
    return total;
}

const Keyframe& History::keyframe_before(int tick) const {
    return *std::prev(
        std::ranges::upper_bound(keyframes_, std::max(tick, first_tick()), {}, &Keyframe::tick));
}

int History::cost_of_seeking(int tick) const {
    return std::clamp(tick, first_tick(), last_tick_) - keyframe_before(tick).tick();
}

sim::State History::state_at(int tick) const {
    sim::State state = keyframe_before(tick).state();
    sim::Events ignored;
    for (int left = cost_of_seeking(tick); left > 0; --left) {
        replay(state, ignored);
    }
    return state;
}

}  // namespace nightjar::replay
