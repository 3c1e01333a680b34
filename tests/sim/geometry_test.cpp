// Building geometry in tiles, and changing only some of them.

#include <set>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "sim/site/obstacles.hpp"
#include "support/levels.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

constexpr int door_count = 12;

/// Random walls of every type, with doors lying across them and across the borders of tiles.
Level site_with_doors(Random& random, Vec2 size, int walls) {
    static const ThingSetup door =
        parse_level(
            level_json(R"("things": [{"id": "a", "type": "door", "rect": [1, 1, 1, 1]}])", 2))
            .things[0];
    Level level = random_walls(random, walls, size);
    for (int index = 0; index < door_count; ++index) {
        const Vec2 at = random_point(random, size);
        level.things.push_back(door);
        level.things.back().body =
            line_shape({at, at + direction_of(random.between(0, 360)) * 3}, 0.3F);
    }
    return level;
}

RemovedObstacles random_changes(Random& random, const Terrain& terrain) {
    RemovedObstacles removed;
    for (int door = 0; door < door_count; ++door) {
        if (random.below(2) == 0) {
            removed.things.push_back(door);
        }
    }
    for (const Wall& wall : terrain.walls) {
        if (wall.type == WallType::fence && random.below(3) == 0) {
            removed.cuts.push_back(wall.shape.outlines[0][0]);
        }
    }
    return removed;
}

/// Every corner of every region and of the navmesh, in order, and each triangle's island.
std::vector<float> numbers_in(const WorldGeometry& geometry) {
    std::vector<float> numbers;
    for (const Region* region :
         {&geometry.open_above(), &geometry.open_below(), &geometry.floor()}) {
        for (const auto [from, to] : region->edges()) {
            numbers.insert(numbers.end(), {from.x, from.y, to.x, to.y});
        }
    }
    for (const HalfEdge triangle : geometry.navmesh().triangles()) {
        numbers.push_back(static_cast<float>(geometry.navmesh().island_of(triangle)));
        for (const Vec2 corner : triangle.corners()) {
            numbers.insert(numbers.end(), {corner.x, corner.y});
        }
    }
    return numbers;
}

TEST(Geometry, TheOrderOfEarlierChangesLeavesNoTrace) {
    for_many_seeds(15, [](Random& random) {
        const Level level = site_with_doors(random, {40, 30}, 40);
        const Mission worn(level);
        for (int change = 0; change < 5; ++change) {
            const RemovedObstacles removed = random_changes(random, level.terrain);
            const Mission fresh(level);
            RC_ASSERT(numbers_in(worn.geometry(removed)) == numbers_in(fresh.geometry(removed)));
        }
    });
}

TEST(Geometry, TilesGiveTheAnswersOfOneWholeMap) {
    int detours = 0;
    for_many_seeds(40, [&](Random& random) {
        Level level = site_with_doors(random, {30, 24}, 30);
        // A circle this large has so many corners that it is cropped to each tile.
        level.terrain.walls.push_back({circle_shape(random_point(random, {30, 24}), 5)});
        level.terrain.tile_size = 4;
        const Mission tiled(level);
        level.terrain.tile_size = 100;
        const Mission whole(level);
        const RemovedObstacles removed = random_changes(random, level.terrain);
        const std::array both{tiled.geometry(removed), whole.geometry(removed)};
        for (int journey = 0; journey < 30; ++journey) {
            const Vec2 from = *both[1].navmesh().nearest_ground(random_point(random, {30, 24}));
            const Vec2 to = *both[1].navmesh().nearest_ground(random_point(random, {30, 24}));
            const auto answers_of = [&](const WorldGeometry& geometry) {
                const auto free_metres = [&](const Region& region) {
                    const auto exit = region.first_exit({from, to});
                    return distance(from, to) * (exit ? exit->fraction : 1);
                };
                const std::optional<Path> path = geometry.navmesh().find_path(from, to);
                detours += path && path->size() > 2 ? 1 : 0;
                return std::array{path ? length_of(*path) : -1, free_metres(geometry.open_above()),
                                  geometry.floor().contains(lerp(from, to, 0.5F)) ? 1.0F : 0.0F};
            };
            EXPECT_THAT(answers_of(both[0]),
                        testing::Pointwise(testing::FloatNear(0.02F), answers_of(both[1])));
        }
    });
    EXPECT_GT(detours, 500);
}

TEST(Geometry, ADoorRebuildsOnlyTheTilesThatItTouches) {
    Random random{1};
    const Mission mission(site_with_doors(random, {100, 80}, 300));
    const auto tiles_in = [](const WorldGeometry& geometry) {
        std::set<const MeshTile*> tiles;
        for (const HalfEdge triangle : geometry.navmesh().triangles()) {
            tiles.insert(triangle.tile);
        }
        return tiles;
    };
    const std::set<const MeshTile*> before = tiles_in(mission.starting_geometry());
    const WorldGeometry opened = mission.geometry({{3}, {}, {}});
    const auto rebuilt = std::ranges::count_if(
        tiles_in(opened), [&](const MeshTile* tile) { return !before.contains(tile); });
    EXPECT_GT(before.size(), 80);
    EXPECT_THAT(rebuilt, testing::AllOf(testing::Ge(1), testing::Le(4)));
}

TEST(Geometry, TheCacheIsBoundedByBytesAndHandlesOutliveIt) {
    Random random{1};
    const Mission mission(site_with_doors(random, {500, 500}, 0));
    const WorldGeometry first = mission.geometry({{0}, {}, {}});
    const std::vector<float> numbers = numbers_in(first);
    std::size_t made = 0;
    for (int doors = 2; made < 2 * most_cached_bytes; ++doors) {
        RemovedObstacles removed;
        for (int door = 0; door < door_count; ++door) {
            if ((doors >> door & 1) != 0) {
                removed.things.push_back(door);
            }
        }
        const WorldGeometry geometry = mission.geometry(removed);
        ASSERT_LE(mission.cached_bytes(), most_cached_bytes);
        for (const int storey : {0, 1, 2}) {
            (void)geometry.open_above(storey);
            (void)geometry.open_below(storey);
        }
        made += geometry.bytes();
    }
    EXPECT_GT(mission.cached_bytes(), most_cached_bytes / 2);
    EXPECT_EQ(numbers_in(first), numbers);
}

/// Which of two patrols still have a path just after a fence is cut beside the first.
std::array<bool, 2> paths_kept_after_a_cut(int format) {
    const Mission mission = mission_with(R"(
        "walls": [{"line": [[4, 2], [4, 8]], "type": "fence"}],
        "enemies": [{"id": "near", "type": "guard", "at": [6, 2], "route": [[6, 8]]},
                    {"id": "far", "type": "guard", "at": [36, 22], "route": [[36, 28]]}])",
                                         format);
    State state = starting_state(mission);
    Events events;
    tick(mission, state, {}, events);
    cut_fence({mission, state, events}, {4, 5});
    return {!state.enemies[0].journey.path.empty(), !state.enemies[1].journey.path.empty()};
}

TEST(Geometry, OnlyThoseNearAChangePlanAgainExceptInFormatOne) {
    EXPECT_THAT(paths_kept_after_a_cut(2), testing::ElementsAre(false, true));
    EXPECT_THAT(paths_kept_after_a_cut(1), testing::ElementsAre(false, false));
}

}  // namespace
}  // namespace nightjar::test
