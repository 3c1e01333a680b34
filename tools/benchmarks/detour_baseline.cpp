#include "detour_baseline.hpp"

#include <memory>

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

namespace nightjar::baselines {
namespace {

constexpr float voxel = 0.1F;
constexpr int headroom_voxels = 3;
constexpr int corners_in_a_polygon = 6;

using Place = std::array<float, 3>;
template <class Part>
using Made = std::unique_ptr<Part, void (*)(Part*)>;

Place on_the_ground(Vec2 point) {
    return {point.x, 0, point.y};
}

void require(bool has_worked) {
    if (!has_worked) {
        throw std::runtime_error("Recast could not build its mesh");
    }
}

Made<rcCompactHeightfield> open_ground(rcContext& context, const Terrain& terrain) {
    const int columns = static_cast<int>(terrain.size.x / voxel);
    const int rows = static_cast<int>(terrain.size.y / voxel);
    const Place low{0, -1, 0};
    const Place high{terrain.size.x, 1, terrain.size.y};
    rcHeightfield floor;
    require(rcCreateHeightfield(&context, floor, columns, rows, low.data(), high.data(), voxel, 1));
    for (int cell = 0; cell < columns * rows; ++cell) {
        require(
            rcAddSpan(&context, floor, cell % columns, cell / columns, 0, 1, RC_WALKABLE_AREA, 1));
    }
    Made<rcCompactHeightfield> ground(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    require(rcBuildCompactHeightfield(&context, headroom_voxels, 1, floor, *ground));
    for (const Wall& wall : terrain.walls) {
        std::vector<float> corners;
        for (const Vec2 corner : wall.shape.points) {
            std::ranges::copy(on_the_ground(corner), std::back_inserter(corners));
        }
        rcMarkConvexPolyArea(&context, corners.data(), count_of(wall.shape.points), -1, 1,
                             RC_NULL_AREA, *ground);
    }
    return ground;
}

Made<rcPolyMesh> polygons_for(const Terrain& terrain, float radius) {
    // The settings of Recast's own demonstration.
    constexpr int least_region = 64;
    constexpr int merged_region = 400;
    constexpr float outline_error = 1.3F;
    constexpr int longest_edge = 120;
    rcContext context(false);
    const Made<rcCompactHeightfield> ground = open_ground(context, terrain);
    require(rcErodeWalkableArea(&context, static_cast<int>(std::lround(radius / voxel)), *ground));
    require(rcBuildDistanceField(&context, *ground));
    require(rcBuildRegions(&context, *ground, 0, least_region, merged_region));
    const Made<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    require(rcBuildContours(&context, *ground, outline_error, longest_edge, *outlines));
    Made<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    require(rcBuildPolyMesh(&context, *outlines, corners_in_a_polygon, *polygons));
    std::fill_n(polygons->flags, polygons->npolys, 1);
    return polygons;
}

}  // namespace

PlainDetour::PlainDetour(const Terrain& terrain, float radius) {
    constexpr int most_nodes = 65'535;
    const Made<rcPolyMesh> polygons = polygons_for(terrain, radius);
    dtNavMeshCreateParams recipe{};
    recipe.verts = polygons->verts;
    recipe.vertCount = polygons->nverts;
    recipe.polys = polygons->polys;
    recipe.polyAreas = polygons->areas;
    recipe.polyFlags = polygons->flags;
    recipe.polyCount = polygons->npolys;
    recipe.nvp = polygons->nvp;
    recipe.walkableClimb = 1;
    recipe.cs = polygons->cs;
    recipe.ch = polygons->ch;
    recipe.buildBvTree = true;
    std::ranges::copy(polygons->bmin, recipe.bmin);
    std::ranges::copy(polygons->bmax, recipe.bmax);
    unsigned char* bytes = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&recipe, &bytes, &size));
    require(dtStatusSucceed(mesh_.init(bytes, size, DT_TILE_FREE_DATA)));
    require(dtStatusSucceed(query_.init(&mesh_, most_nodes)));
}

Path PlainDetour::find_path(Vec2 from, Vec2 to) const {
    constexpr int longest = 1024;
    constexpr Place reach{0.5F, 2, 0.5F};
    const dtQueryFilter anywhere;
    Place start{};
    Place goal{};
    dtPolyRef first = 0;
    dtPolyRef last = 0;
    query_.findNearestPoly(on_the_ground(from).data(), reach.data(), &anywhere, &first,
                           start.data());
    query_.findNearestPoly(on_the_ground(to).data(), reach.data(), &anywhere, &last, goal.data());

    std::array<dtPolyRef, longest> corridor{};
    int crossed = 0;
    query_.findPath(first, last, start.data(), goal.data(), &anywhere, corridor.data(), &crossed,
                    longest);
    if (crossed == 0 || corridor.at(crossed - 1) != last) {
        return {};
    }
    std::array<Place, longest> corners{};
    int count = 0;
    query_.findStraightPath(start.data(), goal.data(), corridor.data(), crossed, corners[0].data(),
                            nullptr, nullptr, &count, longest);
    Path path;
    for (const Place& corner : std::span(corners).first(count)) {
        path.push_back({corner[0], corner[2]});
    }
    return path;
}

}  // namespace nightjar::baselines
