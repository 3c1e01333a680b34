#include "vision/horizon.hpp"

#include <gtest/gtest.h>

#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

TEST(Horizon, HoldsTheNearestBlockerWhateverTheOrder) {
    Random random{1};
    for (int round = 0; round < 50; ++round) {
        // Each blocker lies on a side of its own diamond round the eye, so none crosses another.
        std::vector<Blocker> blockers(20);
        for (Blocker& blocker : blockers) {
            const int side = random.below(4);
            const LocalPoint middle = ray_at(side + 0.5);
            const double nearness = random.between(0.1F, 2);
            const int first = random.below(8);
            const int last = first + 1 + random.below(8 - first);
            blocker = {
                {middle.x * nearness, middle.y * nearness}, side + first / 8.0, side + last / 8.0};
        }
        const double end = 1 + random.below(4);
        Horizon horizon(end);
        for (const Blocker& blocker : blockers) {
            horizon.add(blocker);
        }
        Blocker previous{{9, 9}};
        horizon.visit_stretches([&](const Blocker& stretch) {
            EXPECT_EQ(stretch.first_bearing, previous.last_bearing);
            EXPECT_LT(stretch.first_bearing, stretch.last_bearing);
            EXPECT_NE(stretch.line, previous.line);
            previous = stretch;
            for (const Blocker& blocker : blockers) {
                const double from = std::max(blocker.first_bearing, stretch.first_bearing);
                if (from < std::min(blocker.last_bearing, stretch.last_bearing)) {
                    EXPECT_LE(dot(ray_at(from), blocker.line), dot(ray_at(from), stretch.line));
                }
            }
            EXPECT_TRUE(stretch.line == no_line ||
                        std::ranges::any_of(blockers, [&](const Blocker& blocker) {
                            return blocker.line == stretch.line &&
                                   blocker.first_bearing <= stretch.first_bearing &&
                                   blocker.last_bearing >= stretch.last_bearing;
                        }));
        });
        EXPECT_EQ(previous.last_bearing, end);
    }
}

}  // namespace
}  // namespace nightjar::test
