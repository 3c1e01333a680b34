#include "replay/keyframe.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include <gtest/gtest.h>

#include "core/angle.hpp"
#include "core/hash.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {
namespace {

/// Every bird has its own place and direction, and the same other fields.
State state_with_flocks_of(std::initializer_list<int> counts) {
    Random random{1};
    State state;
    state.tick = 240;
    for (const int count : counts) {
        std::vector<Bird>& birds = state.flocks.emplace_back().birds;
        birds.resize(count);
        for (Bird& bird : birds) {
            bird.at = random.in_disc(50);
            bird.direction = direction_of(random.between(0, full_turn));
            bird.wing_phase = 0.3F;
        }
    }
    return state;
}

TEST(Keyframe, GivesBackEveryBitOfFlocksOfAnySize) {
    State state = state_with_flocks_of({3, 1000, 0, 257});
    using Limits = std::numeric_limits<float>;
    const std::array odd{
        0.0F, -0.0F, 7.0F, Limits::denorm_min(), Limits::infinity(), Limits::quiet_NaN()};
    auto bird = state.flocks[1].birds.begin();
    for (const float x : odd) {
        for (const float y : odd) {
            (bird++)->direction = {x, y};
        }
    }
    const Keyframe keyframe(state);
    const State restored = keyframe.state();
    EXPECT_EQ(keyframe.tick(), state.tick);
    ASSERT_EQ(hash_of(restored), hash_of(state));
    for (int index = 0; index < count_of(state.flocks); ++index) {
        EXPECT_TRUE(std::ranges::equal(std::as_bytes(std::span(restored.flocks[index].birds)),
                                       std::as_bytes(std::span(state.flocks[index].birds))));
    }
}

TEST(Keyframe, ALargeFlockCostsLittleMoreThanWhatCannotBeGuessed) {
    constexpr int count = 2500;
    const std::size_t added = Keyframe(state_with_flocks_of({count})).bytes() -
                              Keyframe(state_with_flocks_of({0})).bytes();
    // Only a place and a direction, which are four floats, differ from bird to bird.
    const double floats_for_each_bird = static_cast<double>(added) / count / sizeof(float);
    EXPECT_GT(floats_for_each_bird, 3);
    EXPECT_LT(floats_for_each_bird, 3.8);
}

TEST(Keyframe, WhatHasNotChangedLatelyIsKeptOnceAndOutlivesTheFirstKeyframe) {
    Random random{1};
    State state;
    std::vector<Vec2>& trail = state.record.trails.emplace_back().points;
    trail.resize(900);
    std::ranges::generate(trail, [&] { return random.in_disc(50); });
    std::optional<Keyframe> first(state);

    trail.push_back({1, 2});
    state.tick = 120;
    const Keyframe soon(state, &*first);
    EXPECT_LT(soon.bytes(&*first), first->bytes() / 10);

    State much_later = state;
    much_later.tick = 100'000;
    EXPECT_GE(Keyframe(much_later, &soon).bytes(&soon), first->bytes());

    first.reset();
    EXPECT_EQ(hash_of(soon.state()), hash_of(state));
}

}  // namespace
}  // namespace nightjar::test
