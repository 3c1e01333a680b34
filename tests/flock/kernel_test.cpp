#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/hash.hpp"
#include "flock/steering.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

constexpr BirdStats kernel_stats{.separation_radius = 1.8F,
                                 .separation_weight = 2,
                                 .alignment_radius = 6,
                                 .alignment_weight = 3,
                                 .cohesion_radius = 4,
                                 .cohesion_weight = 2};

std::vector<Bird> scattered_birds(Random& random, int count, float radius) {
    std::vector<Bird> birds(count);
    for (Bird& bird : birds) {
        bird.at = random.in_disc(radius);
        bird.direction = direction_of(random.between(0, full_turn));
    }
    return birds;
}

Neighbourhood by_brute_force(const std::vector<Bird>& birds, const Bird& self) {
    Neighbourhood near;
    for (const Bird& other : birds) {
        const Vec2 offset = other.at - self.at;
        const float gap = &other == &self ? 1e9F : length(offset);
        if (gap < kernel_stats.separation_radius) {
            near.push -= offset / (gap * gap + softening);
        }
        if (gap < kernel_stats.alignment_radius) {
            near.directions += other.direction;
            ++near.alignment_count;
        }
        if (gap < kernel_stats.cohesion_radius) {
            near.offsets += offset;
            ++near.cohesion_count;
        }
    }
    return near;
}

Neighbourhood by_kernel(const NeighbourGrid& grid, int slot) {
    Neighbourhood near;
    sum_neighbours(grid, kernel_stats, {&slot, 1}, {&near, 1}, best_kernel());
    return near;
}

TEST(Kernel, FindsWhatBruteForceFindsInALooseFlock) {
    for_many_seeds(20, [](Random& random) {
        std::vector<Bird> birds = scattered_birds(random, 2 + random.below(150), 22);
        if (birds.size() < 40) {
            // A flock of only a cell or two across has the end of one row near the start of the
            // next.
            birds = scattered_birds(random, count_of(birds), 5);
        }
        birds[1].at = birds[0].at;
        const NeighbourGrid grid(birds, kernel_stats.alignment_radius);
        RC_ASSERT(!grid.is_crowded);
        for (int slot = 0; slot < count_of(grid.birds); ++slot) {
            if (grid.birds[slot] == none) {
                continue;
            }
            const Neighbourhood found = by_kernel(grid, slot);
            const Neighbourhood truth = by_brute_force(birds, birds[grid.birds[slot]]);

            RC_ASSERT(found.alignment_count == truth.alignment_count);
            RC_ASSERT(found.cohesion_count == truth.cohesion_count);
            RC_ASSERT(distance(found.push, truth.push) < 0.001F);
            RC_ASSERT(distance(found.directions, truth.directions) < 0.001F);
            RC_ASSERT(distance(found.offsets, truth.offsets) < 0.001F);
        }
    });
}

TEST(Kernel, EveryPathGivesTheSameBits) {
    if (best_kernel() == Kernel::portable) {
        GTEST_SKIP() << "this processor has only the portable path";
    }
    for_many_seeds(20, [](Random& random) {
        const int count = 1 + random.below(900);
        std::vector<Bird> portable = scattered_birds(random, count, random.between(0, 40));
        std::vector<Bird> vectorised = portable;
        refresh_social_forces(portable, kernel_stats, {}, Kernel::portable);
        refresh_social_forces(vectorised, kernel_stats, {}, Kernel::avx2);
        RC_ASSERT(hash_of(portable) == hash_of(vectorised));
    });
}

TEST(Kernel, TheShortcutForOneRadiusGivesTheSameBits) {
    for_many_seeds(20, [](Random& random) {
        BirdStats stats = kernel_stats;
        stats.cohesion_radius = stats.alignment_radius;
        NeighbourGrid grid(scattered_birds(random, 1 + random.below(150), 22),
                           stats.alignment_radius);
        RC_ASSERT(!grid.is_crowded);
        const auto sums = [&](Kernel kernel) {
            std::vector<Neighbourhood> results(grid.slot_of_bird.size());
            sum_neighbours(grid, stats, grid.slot_of_bird, results, kernel);
            const std::span<const std::byte> bytes = std::as_bytes(std::span(results));
            return std::vector(bytes.begin(), bytes.end());
        };
        const std::vector<std::byte> portable = sums(Kernel::portable);
        const std::vector<std::byte> best = sums(best_kernel());
        // A grid that claims to be crowded gets the general loop.
        grid.is_crowded = true;
        RC_ASSERT((portable == sums(Kernel::portable) && best == portable));
    });
}

TEST(Kernel, AReusedGridKeepsNothingOfTheLastFlock) {
    NeighbourGrid reused;
    for_many_seeds(20, [&](Random& random) {
        const int count = 1 + random.below(400);
        const std::vector<Bird> birds = scattered_birds(random, count, random.between(0, 40));
        const NeighbourGrid fresh(birds, kernel_stats.alignment_radius);
        reused.sort(birds, kernel_stats.alignment_radius);
        RC_ASSERT(reused.cell_starts == fresh.cell_starts);
        RC_ASSERT(reused.slot_of_bird == fresh.slot_of_bird);
        RC_ASSERT(reused.is_crowded == fresh.is_crowded);
        RC_ASSERT(std::equal(fresh.birds.begin(), fresh.birds.end(), reused.birds.begin()));
        for (const auto array : {&NeighbourGrid::x, &NeighbourGrid::y, &NeighbourGrid::direction_x,
                                 &NeighbourGrid::direction_y}) {
            RC_ASSERT(
                std::equal((fresh.*array).begin(), (fresh.*array).end(), (reused.*array).begin()));
        }
    });
}

TEST(Kernel, ATightClumpCostsABoundedNumberOfNeighbours) {
    Random random{3};
    const NeighbourGrid grid(scattered_birds(random, 20'000, 0.9F), 0.6F);
    for (int number = 0; number < 20'000; number += 500) {
        const int slot = find_index(grid.birds, [number](int bird) { return bird == number; });
        EXPECT_GT(by_kernel(grid, slot).alignment_count, 10);
        EXPECT_LE(by_kernel(grid, slot).alignment_count, 9 * NeighbourGrid::most_per_cell);
    }
}

TEST(Kernel, EachBirdLooksAboutOnlyInItsTurn) {
    Random random{4};
    std::vector<Bird> birds = scattered_birds(random, 60, 5);
    refresh_social_forces(birds, kernel_stats, {5, 12});
    for (int number = 0; number < count_of(birds); ++number) {
        EXPECT_EQ(birds[number].social_force != Vec2{}, number % 12 == 5) << number;
    }
}

}  // namespace
}  // namespace nightjar::test
