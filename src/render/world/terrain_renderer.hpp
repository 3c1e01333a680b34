#pragma once

#include <memory>

#include "render/scene.hpp"
#include "render/world/chunk_painter.hpp"
#include "sim/geometry/solids.hpp"

namespace nightjar::render {

/// The ground, the walls and the roofs, as the scenery's painter makes them.
class TerrainRenderer {
public:
    TerrainRenderer(RenderContext& gfx, const level::Terrain& terrain);
    /// The caches call back into this object.
    TerrainRenderer(const TerrainRenderer&) = delete;
    TerrainRenderer& operator=(const TerrainRenderer&) = delete;

    /// Draws all but the roofs. With a time budget, chunks are painted on another thread, and
    /// meanwhile it shows what it painted at another zoom, or else the blurred overview.
    void draw(const Camera& camera, bool has_time_budget);

    /// Whether the last `draw` had every chunk that it wanted.
    [[nodiscard]] bool is_sharp() const { return is_sharp_; }

    /// Draws one roof, after `draw` and in the same way.
    void draw_roof(const Camera& camera, const level::Shape& roof, Color tint);

    /// Paints a few more of the chunks that a camera sees, and returns the share that is ready.
    float prepare(const Camera& camera);

    /// Shows the fences with these cuts in them, and no others.
    void set_cuts(const sim::RemovedObstacles& removed_obstacles);

    /// Switches to an edited terrain, and marks what differs as stale. The old one must be alive.
    void change_terrain(const level::Terrain& terrain);

    /// Takes a wall out of the picture, to be drawn elsewhere. `none` puts it back.
    void lift_wall(int wall);
    void draw_lifted_wall(const Camera& camera, const DepartingWall& wall) const;

    /// The whole map with its roofs, at low resolution.
    platform::Texture* overview();

private:
    struct LiftedWall {
        int index = none;
        const level::Terrain* whole = nullptr;
        level::Terrain rest;
        Rect painted;
        platform::TexturePtr picture;
    };

    /// The chunks of ground and roof in an area, which are marked as in use.
    std::vector<ChunkPainter::Job> use_chunks_in(Rect area, const Camera& camera);
    /// Paints on this thread until a time in `SDL_GetTicks64`. Returns the share that is ready.
    float paint_now(const std::vector<ChunkPainter::Job>& jobs, Uint64 deadline);

    RenderContext& gfx_;
    const level::Terrain* terrain_;
    std::unique_ptr<LiftedWall> lifted_;
    scenery::SceneryPainter painter_;
    std::vector<Vec2> cuts_;
    std::vector<level::Shape> gaps_;
    platform::TexturePtr overview_;
    ChunkCache ground_;
    ChunkCache roofs_;
    bool is_sharp_ = false;
    ChunkPainter background_;
};

}  // namespace nightjar::render
