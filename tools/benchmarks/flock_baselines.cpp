#include "flock_baselines.hpp"

#include <numeric>

#include "core/geometry.hpp"
#include "core/index.hpp"
#include "flock/kernel.hpp"

namespace nightjar::baselines {
namespace {

struct ForceSum {
    const Bird& self;
    const BirdStats& stats;
    Vec2 push = {};
    Vec2 directions = {};
    Vec2 offsets = {};
    float alignment_count = 0;
    float cohesion_count = 0;

    void add(const Bird& other) {
        const Vec2 offset = other.at - self.at;
        const float gap_squared = length_squared(offset);
        if (&other == &self) {
            return;
        }
        if (gap_squared < stats.separation_radius * stats.separation_radius) {
            push -= offset / (gap_squared + softening);
        }
        if (gap_squared < stats.alignment_radius * stats.alignment_radius) {
            directions += other.direction;
            ++alignment_count;
        }
        if (gap_squared < stats.cohesion_radius * stats.cohesion_radius) {
            offsets += offset;
            ++cohesion_count;
        }
    }

    [[nodiscard]] Vec2 force() const {
        Vec2 total = push * stats.separation_weight;
        if (alignment_count > 0) {
            total += (directions / alignment_count - self.direction) * stats.alignment_weight;
        }
        if (cohesion_count > 0) {
            total += offsets * (stats.cohesion_weight / (cohesion_count * stats.cohesion_radius));
        }
        return total;
    }
};

struct TreeQuery {
    const b2DynamicTree& tree;
    ForceSum sum;

    // NOLINTNEXTLINE(readability-identifier-naming): Box2D calls it by this name.
    bool QueryCallback(int proxy) {
        sum.add(*static_cast<const Bird*>(tree.GetUserData(proxy)));
        return true;
    }
};

b2AABB box_around(Vec2 at, float reach) {
    return {{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}};
}

}  // namespace

void refresh_with_scalar_grid(std::span<Bird> birds, const BirdStats& stats) {
    std::vector<Vec2> places(birds.size());
    std::ranges::transform(birds, places.begin(), &Bird::at);
    const Rect bounds = bounds_of(places);
    const auto along = [&](float offset) {
        return 1 + static_cast<int>(offset / stats.alignment_radius);
    };
    const int columns = along(bounds.size().x) + 2;
    const auto cell_of = [&](Vec2 at) {
        return along(at.y - bounds.low.y) * columns + along(at.x - bounds.low.x);
    };

    std::vector<int> starts(columns * (along(bounds.size().y) + 2) + 1);
    for (const Vec2 place : places) {
        ++starts[cell_of(place)];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> sorted(birds.size());
    for (int bird = 0; bird < count_of(birds); ++bird) {
        sorted[--starts[cell_of(places[bird])]] = bird;
    }
    for (const int bird : sorted) {
        ForceSum sum{birds[bird], stats};
        const int home = cell_of(places[bird]);
        for (const int middle : {home - columns, home, home + columns}) {
            for (int slot = starts[middle - 1]; slot < starts[middle + 2]; ++slot) {
                sum.add(birds[sorted[slot]]);
            }
        }
        birds[bird].social_force = sum.force();
    }
}

TreeFlock::TreeFlock(std::span<Bird> birds) : birds_(birds) {
    for (Bird& bird : birds) {
        proxies_.push_back(tree_.CreateProxy(box_around(bird.at, 0), &bird));
    }
}

void TreeFlock::follow_birds() {
    for (int bird = 0; bird < count_of(birds_); ++bird) {
        tree_.MoveProxy(proxies_[bird], box_around(birds_[bird].at, 0), {0, 0});
    }
}

void TreeFlock::refresh(const BirdStats& stats) {
    for (Bird& bird : birds_) {
        TreeQuery query{tree_, {bird, stats}};
        tree_.Query(&query, box_around(bird.at, stats.alignment_radius));
        bird.social_force = query.sum.force();
    }
}

}  // namespace nightjar::baselines
