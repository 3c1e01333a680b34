#pragma once

#include <map>
#include <tuple>

#include "render/camera.hpp"
#include "render/render_context.hpp"
#include "scenery/painter.hpp"
#include "sim/world_geometry.hpp"

namespace nightjar::render {

/// The ground and the walls, painted into square chunks as the camera comes to need them.
class TerrainRenderer {
public:
    TerrainRenderer(RenderContext& gfx, const level::Terrain& terrain);

    /// With a time budget, paints only a few chunks and shows the blurred overview for the rest.
    void draw(const Camera& camera, bool has_time_budget);

    /// Paints a few more of the chunks that a camera sees, and returns the share that is ready.
    float prepare(const Camera& camera);

    /// Shows the fences with these cuts in them, and no others.
    void set_cuts(const sim::RemovedObstacles& removed_obstacles);

    /// Switches to an edited terrain, and marks what differs as stale. The old one must be alive.
    void change_terrain(const level::Terrain& terrain);

    /// The whole map, at low resolution.
    SDL_Texture* overview();

private:
    /// Identifies a chunk: pixels a metre, column and row.
    using Key = std::tuple<int, int, int>;

    struct Chunk {
        platform::Texture texture;
        int last_frame = 0;
        /// A stale chunk is still shown until there is time to paint it again.
        bool is_stale = false;
    };

    [[nodiscard]] platform::Texture paint(Vec2 corner, float pixels_per_metre, int width,
                                          int height);
    void mark_stale(Rect area);
    void paint_missing(const std::vector<Key>& keys, Uint64 deadline);
    void draw_chunk(const Camera& camera, const Key& key, SDL_Texture* texture) const;

    RenderContext& gfx_;
    const level::Terrain* terrain_;
    scenery::SceneryPainter painter_;
    std::vector<Vec2> cuts_;
    std::vector<level::Shape> gaps_;
    platform::Texture overview_;
    std::map<Key, Chunk> chunks_;
    int frame_ = 0;
};

}  // namespace nightjar::render
