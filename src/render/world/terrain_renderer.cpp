#include "render/world/terrain_renderer.hpp"

#include "level/outlines.hpp"
#include "render/world/area.hpp"

namespace nightjar::render {
namespace {

constexpr float overview_pixels = 640;
constexpr Uint64 milliseconds_for_nearby = 1;
constexpr Uint64 milliseconds_while_loading = 50;
constexpr std::size_t most_bytes_of_ground = 61 << 20;
constexpr std::size_t most_bytes_of_roofs = 16 << 20;

}  // namespace

TerrainRenderer::TerrainRenderer(RenderContext& gfx, const level::Terrain& terrain)
    : gfx_(gfx),
      terrain_(&terrain),
      painter_(terrain),
      ground_(gfx, [this](auto... window) { return painter_.paint(window..., gaps_); }),
      roofs_(gfx, [this](auto... window) { return painter_.paint_roofs(window...); }) {}

void TerrainRenderer::change_terrain(const level::Terrain& terrain) {
    for (const Rect area : painter_.change_terrain(terrain)) {
        ground_.mark_stale(area);
        roofs_.mark_stale(area);
        overview_.reset();
    }
    terrain_ = &terrain;
}

void TerrainRenderer::set_cuts(const sim::RemovedObstacles& removed_obstacles) {
    // How many metres the shadow of a cut piece of fence can reach.
    constexpr float reach_of_a_cut = 4;
    if (cuts_ == removed_obstacles.cuts) {
        return;
    }
    cuts_.insert(cuts_.end(), removed_obstacles.cuts.begin(), removed_obstacles.cuts.end());
    for (const Vec2 cut : cuts_) {
        ground_.mark_stale(square_around(cut, reach_of_a_cut));
    }
    cuts_ = removed_obstacles.cuts;
    gaps_ = sim::gaps_of(removed_obstacles);
}

SDL_Texture* TerrainRenderer::overview() {
    if (!overview_) {
        const float detail =
            std::min(overview_pixels / std::max(terrain_->size.x, terrain_->size.y), 16.0F);
        overview_ = texture_of(gfx_, painter_.paint_map(detail, gaps_));
    }
    return overview_.get();
}

std::vector<ChunkCache::Key> TerrainRenderer::roof_keys(const Camera& camera) const {
    std::vector<ChunkCache::Key> keys = ChunkCache::keys_in(camera.view(), camera);
    std::erase_if(keys, [this](const ChunkCache::Key& key) {
        return std::ranges::none_of(terrain_->roofs, [&](const level::Roof& roof) {
            return overlap(roof.shape.bounds, key.area());
        });
    });
    return keys;
}

float TerrainRenderer::prepare(const Camera& camera) {
    const Uint64 deadline = SDL_GetTicks64() + milliseconds_while_loading;
    int wanted = 0;
    int ready = 0;
    for (const auto& [cache, keys] :
         {std::pair(&ground_, ChunkCache::keys_in(camera.view(), camera)),
          std::pair(&roofs_, roof_keys(camera))}) {
        cache->paint_missing(keys, deadline);
        for (const ChunkCache::Key& key : keys) {
            ++wanted;
            ready += cache->texture_at(key) == nullptr ? 0 : 1;
        }
    }
    return static_cast<float>(ready) / static_cast<float>(wanted);
}

void TerrainRenderer::draw_chunk(const Camera& camera, Rect area, SDL_Texture* texture) const {
    // Neighbours round their shared edge to the same pixel, so no crack opens between them.
    const Vec2 low = camera.to_screen(area.low);
    const Vec2 high = camera.to_screen(area.high);
    const auto pixel = [](float exact) { return static_cast<int>(std::floor(exact + 0.5F)); };
    const SDL_Rect target{pixel(low.x), pixel(low.y), pixel(high.x) - pixel(low.x),
                          pixel(high.y) - pixel(low.y)};
    const SDL_Rect source{ChunkCache::bleed, ChunkCache::bleed, ChunkCache::chunk_pixels,
                          ChunkCache::chunk_pixels};
    SDL_RenderCopy(gfx_.canvas.renderer(), texture, &source, &target);
}

void TerrainRenderer::draw(const Camera& camera, bool has_time_budget) {
    const std::vector<ChunkCache::Key> visible = ChunkCache::keys_in(camera.view(), camera);
    const Uint64 deadline = painting_deadline(has_time_budget);
    const Uint64 early_deadline = has_time_budget ? SDL_GetTicks64() + milliseconds_for_nearby : 0;
    ground_.paint_missing(visible, deadline);
    roofs_.paint_missing(roof_keys(camera), deadline);
    const Rect nearby = grown(camera.view(), visible.front().area().size().x);
    ground_.paint_missing(ChunkCache::keys_in(nearby, camera), early_deadline);

    const auto is_ready = [this](const ChunkCache::Key& key) {
        return ground_.texture_at(key) != nullptr;
    };
    if (!std::ranges::all_of(visible, is_ready)) {
        gfx_.canvas.clear(rgb(0x0c1a12));
        gfx_.canvas.image(overview(), {camera.to_screen(Vec2{}), camera.to_screen(terrain_->size)});
    }
    gfx_.canvas.flush();
    for (const ChunkCache::Key& key : visible) {
        if (is_ready(key)) {
            draw_chunk(camera, key.area(), ground_.texture_at(key));
        }
    }
    ground_.end_frame(most_bytes_of_ground);
    roofs_.end_frame(most_bytes_of_roofs);
}

void TerrainRenderer::draw_roof(const Camera& camera, const level::Shape& roof, Color tint) {
    for (const ChunkCache::Key& key :
         ChunkCache::keys_in(clipped(roof.bounds, camera.view()), camera)) {
        SDL_Texture* chunk = roofs_.texture_at(key);
        SDL_Texture* texture = chunk == nullptr ? overview() : chunk;
        const Rect painted = chunk == nullptr ? terrain_->bounds() : key.painted_area();
        const auto vertex = [&](Vec2 point) {
            const Vec2 offset = nearest_point(painted, point) - painted.low;
            return Vertex{camera.to_screen(point),
                          tint,
                          {offset.x / painted.size().x, offset.y / painted.size().y}};
        };
        // Each piece laps over the next, so that no crack opens between them.
        for (const Polygon& corners :
             area_of(level::cropped(roof.outlines, key.painted_area())).triangles) {
            gfx_.canvas.triangle({vertex(corners[0]), vertex(corners[1]), vertex(corners[2])},
                                 texture);
        }
    }
}

}  // namespace nightjar::render
