#pragma once

// Seeded random levels, and slow but plainly right geometry to judge the game by.

#include <cstdint>
#include <functional>

#include "core/random.hpp"
#include "level/level.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {

/// Runs a property for many seeds through RapidCheck, the same ones every time.
void for_many_seeds(int count, const std::function<void(Random&)>& property);

/// Boxes, concave stars, lines and circles of all three types. Half are on a whole-metre grid, so
/// that they touch and line up exactly.
Level random_walls(Random& random, int count, Vec2 size);

/// Adds platforms and roofs of such shapes, and makes some of the walls higher.
void add_random_floors(Random& random, Terrain& terrain);

Vec2 random_point(Random& random, Vec2 size);

/// The edges of the walls as their author drew them, with no union and no index.
std::vector<Segment> edges_of(const Terrain& terrain, WallType weakest);

bool is_in_wall(const Terrain& terrain, WallType weakest, Vec2 point);

/// The least distance from a segment to any of the edges, which is 0 if it crosses one.
float clearance(Segment segment, const std::vector<Segment>& edges);

/// The outlines of the walls of type `weakest`, and of every type that stops more.
std::vector<Polygon> wall_outlines(const Terrain& terrain, WallType weakest);

}  // namespace nightjar::test
