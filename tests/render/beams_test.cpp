#include "render/world/beams.hpp"

#include <gtest/gtest.h>

#include "sim/senses/eyesight.hpp"
#include "support/levels.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

bool covers(const Area& area, Vec2 point) {
    return std::ranges::any_of(area.triangles,
                               [point](const Polygon& one) { return contains(one, point); });
}

bool is_near_edge(const Area& area, Vec2 point) {
    std::vector<Segment> edges;
    for (const Polygon& outline : area.outlines) {
        for (std::size_t index = 0; index < outline.size(); ++index) {
            edges.push_back(edge_of(outline, index));
        }
    }
    return clearance({point, point}, edges) < 0.01F;
}

TEST(Beams, WhatIsDrawnIsWhatIsSeenForEveryKindOfEnemy) {
    const Mission mission = mission_with(R"("operatives": [{"id": "heron", "at": [1, 1]}],
        "walls": [{"rect": [22, 10, 1, 3]}, {"rect": [18, 16, 3, 0.5], "type": "low"}],
        "bushes": [{"circle": [16, 15, 1.5]}, {"circle": [21, 21, 1]}],
        "patches": [{"rect": [24, 16, 4, 4], "surface": "crops"}, {"circle": [26, 18, 1], "surface": "mud"}],
        "things": [{"id": "shut", "type": "door", "rect": [25, 19, 0.3, 3]},
                   {"id": "opened", "type": "door", "rect": [20, 14.6, 0.3, 1.2]}],
        "shelters": [{"circle": [21, 19, 1]}, {"rect": [17, 17, 2, 6]}],
        "enemies": [{"id": "a", "type": "guard", "at": [15, 15], "facing": 90},
                    {"id": "b", "type": "patrol_car", "at": [19, 13], "facing": 100},
                    {"id": "c", "type": "patrol_car", "at": [26, 15], "facing": 300},
                    {"id": "d", "type": "sentry_gun", "at": [23, 17]},
                    {"id": "e", "type": "flyer", "at": [20, 20]}])");
    State state = starting_state(mission);
    state.removed_obstacles.things = {1};
    Camera camera(mission.level.terrain.bounds(), {1280, 720});
    camera.show_whole_map();
    const std::vector<Beam> beams = beams_in({mission, state, camera});
    const std::vector<Segment> cover = moving_cover(mission, state);
    ASSERT_EQ(beams.size(), 5);

    Random random{5};
    int seen = 0;
    for (int sample = 0; sample < 6000; ++sample) {
        const int enemy = sample % 5;
        Operative& heron = state.operatives[0];
        heron.crawling = random.below(2) == 0;
        heron.at = beams[enemy].cone.eye + random.in_disc(beams[enemy].cone.range * 1.1F);
        const Area& drawn = heron.crawling ? beams[enemy].crawling : beams[enemy].standing;
        if (!is_near_edge(drawn, heron.at)) {
            const bool detected = has_in_sight(mission, state, cover, enemy, 0, Look::in_cone);
            ASSERT_EQ(covers(drawn, heron.at), detected)
                << enemy << " at " << heron.at.x << ", " << heron.at.y;
            seen += detected ? 1 : 0;
        }
    }
    EXPECT_GT(seen, 300);
}

}  // namespace
}  // namespace nightjar::test
