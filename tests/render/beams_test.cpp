#include "render/world/light/beams.hpp"

#include <map>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "sim/senses/eyesight.hpp"
#include "support/brute_force_sight.hpp"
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
    Lamplight lamplight;
    const std::vector<Beam> beams = beams_in({mission, state, camera}, lamplight);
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

/// Random walls, platforms, roofs and lamps, with a guard somewhere clear of their edges.
Level random_site(Random& random) {
    static const Level cast = parse_level(level_json(R"(
        "operatives": [{"id": "heron", "at": [1, 1]}],
        "enemies": [{"id": "guard", "type": "guard", "at": [1, 1], "stats": {"fov": 200, "near_zone": 0.4}}],
        "lamps": [{"at": [1, 1]}, {"at": [1, 1]}, {"at": [1, 1]}])",
                                                     2));
    Level level = cast;
    Terrain& terrain = level.terrain;
    terrain.size = {24, 20};
    terrain.walls = random_walls(random, 9, terrain.size).terrain.walls;
    add_random_floors(random, terrain);
    std::vector<Segment> edges = edges_of(terrain, WallType::fence);
    for (const Platform& platform : terrain.platforms) {
        std::ranges::copy(nightjar::edges_of(platform.shape.outlines), std::back_inserter(edges));
    }
    const auto open_place = [&] {
        while (true) {
            const Vec2 place = random_point(random, terrain.size);
            if (!is_in_wall(terrain, WallType::fence, place) &&
                clearance({place, place}, edges) > 0.3F) {
                return place;
            }
        }
    };
    for (Lamp& lamp : terrain.lamps) {
        lamp.at = open_place();
    }
    level.enemies[0].at = open_place();
    level.enemies[0].facing = heading_of(terrain.size / 2 - level.enemies[0].at);
    return level;
}

TEST(Beams, OverFloorsAndLamplightDrawingAndDetectionMatchBruteForce) {
    // How often someone was seen and was hidden, by how many storeys above the guard they were.
    std::map<int, std::array<int, 2>> answers;
    int seen_by_lamplight = 0;
    for_many_seeds(120, [&](Random& random) {
        const Mission mission(random_site(random));
        const BruteForceSight brute_force(mission.level.terrain);
        State state = starting_state(mission);
        Camera camera(mission.level.terrain.bounds(), {1280, 720});
        camera.show_whole_map();
        Lamplight lamplight;
        const Beam beam = beams_in({mission, state, camera}, lamplight).at(0);
        const float near_range = near_zone_of(mission, state, 0).range;
        Operative& heron = state.operatives[0];
        for (int sample = 0; sample < 100; ++sample) {
            heron.crawling = random.below(2) == 0;
            heron.at = beam.cone.eye + direction_of(random.between(-110, 110) + beam.cone.facing) *
                                           (0.13F * static_cast<float>(sample));
            const std::optional<bool> truth =
                brute_force.sees(beam.cone, near_range, heron.at, heron.crawling);
            if (!truth) {
                continue;
            }
            RC_ASSERT(has_in_sight(mission, state, {}, 0, 0, Look::in_cone) == *truth);
            RC_ASSERT(covers(heron.crawling ? beam.crawling : beam.standing, heron.at) == *truth);
            ++answers[brute_force.storey_at(heron.at) - brute_force.storey_at(beam.cone.eye)]
                     [*truth];
            seen_by_lamplight +=
                *truth && heron.crawling && distance(beam.cone.eye, heron.at) > near_range ? 1 : 0;
        }
    });
    for (int rise = -top_storey; rise <= top_storey; ++rise) {
        EXPECT_THAT(answers[rise], testing::Each(testing::Gt(20))) << rise;
    }
    EXPECT_GT(seen_by_lamplight, 50);
}

}  // namespace
}  // namespace nightjar::test
