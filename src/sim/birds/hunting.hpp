#pragma once

// Which flock a hunter chases, and what a flock flees, without a look at every other flock.
//
// Flocks move one after another, so each sees the new places of those before it. These finders
// index the places at the start, search as much wider as a tick can move them, and test what they
// find against the state as it is now. So a finder lasts for one tick.

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/point_index.hpp"
#include "sim/world.hpp"

namespace nightjar::sim {

class PreyFinder {
public:
    PreyFinder(const Mission& mission, const State& state) : mission_(mission), state_(state) {}

    /// The flock that a hunter is chasing, or `none`: the one in the air that is nearest its home,
    /// and the first of equals. A hunter alternates between hunting and rest.
    [[nodiscard]] int prey_of(int hunter);

private:
    [[nodiscard]] PointIndex index_centres();
    [[nodiscard]] int nearest_prey_to(const PointIndex& centres, Vec2 place, float reach) const;

    const Mission& mission_;
    const State& state_;
    /// Made when a hunter first asks, as most levels have none.
    std::optional<PointIndex> centres_;
    float margin_ = 0;
};

class ThreatFinder {
public:
    /// Every bird checks every threat, so the number of threats is capped.
    static constexpr int most_threats = 16;

    ThreatFinder(const Mission& mission, const State& state);

    /// The positions that a flock avoids: nearby hunters, then flyers that it is not mobbing, each
    /// in the level's order. Those too far from its birds to flee are left out. The result lasts
    /// until the next call.
    [[nodiscard]] std::span<const Vec2> threats_to(int flock);

private:
    /// The first `most_threats` of `places_` that are near a flock's centre, by index, in any
    /// order.
    [[nodiscard]] std::span<int> noticed_by(int flock);

    const Mission& mission_;
    const State& state_;
    /// Where the state keeps the position of each hunting bird, and then of each active flyer.
    std::vector<const Vec2*> places_;
    int hunter_count_ = 0;
    PointIndex index_;
    float margin_ = 0;
    // These are members only so that each flock can use the last one's memory.
    std::vector<int> found_;
    std::array<Vec2, most_threats> threats_;
};

}  // namespace nightjar::sim
