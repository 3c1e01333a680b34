#include "render/world/terrain_renderer.hpp"

#include <limits>

#include "core/angle.hpp"
#include "level/outlines.hpp"
#include "render/world/area.hpp"

namespace nightjar::render {
namespace {

constexpr float overview_pixels = 640;
constexpr Uint64 milliseconds_while_loading = 50;
constexpr std::size_t most_bytes_of_ground = 48 << 20;
constexpr std::size_t most_bytes_of_roofs = 16 << 20;

/// Where a point of the map is in a picture of an area, from 0 to 1.
Vec2 texture_place(Rect painted, Vec2 point) {
    const Vec2 offset = nearest_point(painted, point) - painted.low;
    return {offset.x / painted.size().x, offset.y / painted.size().y};
}

}  // namespace

TerrainRenderer::TerrainRenderer(RenderContext& gfx, const level::Terrain& terrain)
    : gfx_(gfx),
      terrain_(&terrain),
      painter_(terrain),
      ground_(gfx, [this](auto... window) { return painter_.paint(window..., gaps_); }),
      roofs_(gfx, [this](auto... window) { return painter_.paint_roofs(window...); }) {}

void TerrainRenderer::change_terrain(const level::Terrain& terrain) {
    background_.stop();
    for (const Rect area : painter_.change_terrain(terrain)) {
        ground_.mark_stale(area);
        roofs_.mark_stale(area);
        overview_.reset();
    }
    terrain_ = &terrain;
}

void TerrainRenderer::lift_wall(int wall) {
    constexpr float most_pixels = 1024;
    if (wall == (lifted_ ? lifted_->index : none)) {
        return;
    }
    if (lifted_) {
        change_terrain(*lifted_->whole);
        lifted_.reset();
    }
    if (wall != none) {
        background_.stop();
        const Rect bounds = terrain_->walls[wall].shape.bounds;
        const float detail = std::min(48.0F, most_pixels / length(bounds.size()));
        const Vec2 pixels{std::ceil(bounds.size().x * detail), std::ceil(bounds.size().y * detail)};
        const scenery::Picture picture = painter_.paint(
            bounds.low, detail, static_cast<int>(pixels.x), static_cast<int>(pixels.y));
        lifted_ = std::make_unique<LiftedWall>(LiftedWall{wall, terrain_, *terrain_,
                                                          rect_at(bounds.low, pixels / detail),
                                                          texture_of(gfx_, picture)});
        lifted_->rest.walls.erase(lifted_->rest.walls.begin() + wall);
        change_terrain(lifted_->rest);
    }
}

void TerrainRenderer::draw_lifted_wall(const Camera& camera, const DepartingWall& wall) const {
    const level::Shape& shape = lifted_->whole->walls[lifted_->index].shape;
    const Area area = area_of(shape.outlines);
    const auto vertex = [&](Vec2 point) {
        return Vertex{camera.to_screen(wall.at + rotated(point - shape.bounds.centre(), wall.turn)),
                      faded({}, wall.opacity), texture_place(lifted_->painted, point)};
    };
    for (const Polygon& corners : area.triangles) {
        gfx_.canvas.triangle({vertex(corners[0]), vertex(corners[1]), vertex(corners[2])},
                             lifted_->picture.get());
    }
}

void TerrainRenderer::set_cuts(const sim::RemovedObstacles& removed_obstacles) {
    // How many metres the shadow of a cut piece of fence can reach.
    constexpr float reach_of_a_cut = 4;
    if (cuts_ == removed_obstacles.cuts) {
        return;
    }
    background_.stop();
    cuts_.insert(cuts_.end(), removed_obstacles.cuts.begin(), removed_obstacles.cuts.end());
    for (const Vec2 cut : cuts_) {
        ground_.mark_stale(square_around(cut, reach_of_a_cut));
    }
    cuts_ = removed_obstacles.cuts;
    gaps_ = sim::gaps_of(removed_obstacles);
}

platform::Texture* TerrainRenderer::overview() {
    if (!overview_) {
        background_.stop();
        const float detail =
            std::min(overview_pixels / std::max(terrain_->size.x, terrain_->size.y), 16.0F);
        overview_ = texture_of(gfx_, painter_.paint_map(detail, gaps_));
    }
    return overview_.get();
}

std::vector<ChunkPainter::Job> TerrainRenderer::use_chunks_in(Rect area, const Camera& camera) {
    std::vector<ChunkPainter::Job> jobs;
    for (const ChunkCache::Key& key : ChunkCache::keys_in(area, camera)) {
        jobs.push_back({&ground_, key});
        if (std::ranges::any_of(terrain_->roofs, [&](const level::Roof& roof) {
                return overlap(roof.shape.bounds, key.area());
            })) {
            jobs.push_back({&roofs_, key});
        }
    }
    for (const auto& [cache, key] : jobs) {
        cache->keep(key);
    }
    return jobs;
}

float TerrainRenderer::paint_now(const std::vector<ChunkPainter::Job>& jobs, Uint64 deadline) {
    int ready = 0;
    for (const auto& [cache, key] : jobs) {
        if (cache->needs_painting(key)) {
            background_.stop();
        }
        if (cache->needs_painting(key) && SDL_GetTicks64() < deadline) {
            cache->store(key, cache->paint(key));
        }
        ready += cache->needs_painting(key) ? 0 : 1;
    }
    return static_cast<float>(ready) / static_cast<float>(jobs.size());
}

float TerrainRenderer::prepare(const Camera& camera) {
    return paint_now(use_chunks_in(camera.view(), camera),
                     SDL_GetTicks64() + milliseconds_while_loading);
}

void TerrainRenderer::draw(const Camera& camera, bool has_time_budget) {
    const std::vector<ChunkCache::Key> visible = ChunkCache::keys_in(camera.view(), camera);
    std::vector<ChunkPainter::Job> jobs = use_chunks_in(camera.view(), camera);
    if (has_time_budget) {
        const Rect nearby = grown(camera.view(), visible.front().area().size().x);
        std::ranges::copy(use_chunks_in(nearby, camera), std::back_inserter(jobs));
        background_.paint_next(jobs);
    } else {
        paint_now(jobs, std::numeric_limits<Uint64>::max());
    }

    is_sharp_ = std::ranges::none_of(
        jobs, [](const ChunkPainter::Job& job) { return job.cache->needs_painting(job.key); });
    const std::vector<ChunkCache::Key> pictures = ground_.best_pictures_of(visible);
    ground_.fit_to_screen(pictures, camera);
    if (pictures != visible) {
        gfx_.canvas.clear(rgb(0x0c1a12));
        gfx_.canvas.image(overview(), {camera.to_screen(Vec2{}), camera.to_screen(terrain_->size)});
    }
    for (const ChunkCache::Key& key : pictures) {
        ground_.draw_opaque(key, camera);
    }
    ground_.end_frame(most_bytes_of_ground);
    roofs_.end_frame(most_bytes_of_roofs);
}

void TerrainRenderer::draw_roof(const Camera& camera, const level::Shape& roof, Color tint) {
    const auto draw_piece = [&](Rect part, platform::Texture* texture, Rect painted) {
        const auto vertex = [&](Vec2 point) {
            return Vertex{camera.to_screen(point), tint, texture_place(painted, point)};
        };
        for (const Polygon& corners : area_of(level::cropped(roof.outlines, part)).triangles) {
            gfx_.canvas.triangle({vertex(corners[0]), vertex(corners[1]), vertex(corners[2])},
                                 texture);
        }
    };
    const std::vector<ChunkCache::Key> wanted =
        ChunkCache::keys_in(clipped(roof.bounds, camera.view()), camera);
    for (const ChunkCache::Key& key : wanted) {
        if (roofs_.texture_at(key) == nullptr) {
            draw_piece(key.painted_area(), overview(), terrain_->bounds());
        }
    }
    // Each piece laps over the next, so that no crack opens between them.
    for (const ChunkCache::Key& key : roofs_.best_pictures_of(wanted)) {
        draw_piece(key.painted_area(), roofs_.texture_at(key), key.painted_area());
    }
}

}  // namespace nightjar::render
