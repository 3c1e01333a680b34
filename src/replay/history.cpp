#include "replay/history.hpp"

#include <ranges>

#include "replay/playback.hpp"

namespace nightjar::replay {
namespace {

/// The heap memory that a value owns, including an estimate of the allocator's overhead.
template <class Type>
std::size_t bytes_owned_by(const Type& value) {
    constexpr std::size_t overhead_of_a_block = 24;
    if constexpr (std::is_trivially_copyable_v<Type>) {
        return 0;
    } else if constexpr (HasFields<Type>) {
        std::size_t bytes = 0;
        for_each_field<Type>(
            [&](const auto& field) { bytes += bytes_owned_by(value.*field.member); });
        return bytes;
    } else {
        using Item = typename Type::value_type;
        std::size_t bytes = value.empty() ? 0 : overhead_of_a_block;
        for (const Item& item : value) {
            bytes += sizeof(Item) + bytes_owned_by(item);
        }
        return bytes;
    }
}

std::size_t bytes_of(const sim::State& state) {
    return sizeof(sim::State) + bytes_owned_by(state);
}

}  // namespace

bool is_milestone(const sim::Event& event) {
    return event.is<sim::OperativeSeen, sim::BodyFound, sim::AlarmRaised, sim::Died,
                    sim::MissionWon, sim::MissionLost, sim::ObjectiveDone>();
}

History::History(const sim::Mission& mission, sim::State origin, std::size_t budget)
    : mission_(&mission), budget_(budget), last_tick_(origin.tick) {
    script_.difficulty = origin.difficulty;
    bytes_ = bytes_of(origin);
    keyframes_.push_back(std::move(origin));
}

void History::forget_from(int tick) {
    script_.cut_at(tick);
    std::erase_if(milestones_, [tick](const sim::Event& event) { return event.tick >= tick; });
    while (keyframes_.size() > 1 && keyframes_.back().tick > tick) {
        bytes_ -= bytes_of(keyframes_.back());
        keyframes_.pop_back();
    }
}

void History::keep(const sim::State& state) {
    keyframes_.push_back(state);
    bytes_ += bytes_of(state);
    while (bytes_ > budget_ && keyframes_.size() > 2) {
        // Drop the keyframe that leaves the smallest gap for its age.
        const auto harm_of_losing = [this](int index) {
            const int gap = keyframes_[index + 1].tick - keyframes_[index - 1].tick;
            return static_cast<double>(gap) / (keyframes_.back().tick - keyframes_[index].tick);
        };
        const int spare =
            std::ranges::min(std::views::iota(1, count_of(keyframes_) - 1), {}, harm_of_losing);
        bytes_ -= bytes_of(keyframes_[spare]);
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
    if (state.tick - keyframes_.back().tick >= ticks_between_keyframes) {
        keep(state);
    }
}

void History::replay(sim::State& state, sim::Events& events) const {
    tick_with(*mission_, state, script_, events);
}

const sim::State& History::keyframe_before(int tick) const {
    return *std::prev(
        std::ranges::upper_bound(keyframes_, std::max(tick, first_tick()), {}, &sim::State::tick));
}

int History::cost_of_seeking(int tick) const {
    return std::clamp(tick, first_tick(), last_tick_) - keyframe_before(tick).tick;
}

sim::State History::state_at(int tick) const {
    sim::State state = keyframe_before(tick);
    sim::Events ignored;
    for (int left = cost_of_seeking(tick); left > 0; --left) {
        replay(state, ignored);
    }
    return state;
}

}  // namespace nightjar::replay
