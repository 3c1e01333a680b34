#include "render/world/terrain_renderer.hpp"

#include <bit>
#include <limits>

namespace nightjar::render {
namespace {

constexpr int chunk_pixels = 256;
/// Each chunk is painted this many pixels larger all round, so that filtering shows no seam.
constexpr int bleed = 1;
constexpr int painted_pixels = chunk_pixels + 2 * bleed;
constexpr float overview_pixels = 640;
constexpr Uint64 milliseconds_for_visible = 8;
constexpr Uint64 milliseconds_for_nearby = 1;
constexpr Uint64 milliseconds_while_loading = 50;
/// Beyond this many chunks (about 64 MB), all that are not in use are evicted.
constexpr std::size_t most_chunks = 240;

int detail_for(float pixels_per_metre) {
    // A little stretching goes unseen, except on a whole map: any coarser, and roofs lose their
    // tiles.
    constexpr float whole_map_scale = 8;
    const float wanted = pixels_per_metre * (pixels_per_metre < whole_map_scale ? 1.1F : 0.8F);
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(wanted, 1.0F, 128.0F))));
}

float metres_across(int detail) {
    return static_cast<float>(chunk_pixels) / static_cast<float>(detail);
}

std::vector<std::tuple<int, int, int>> chunks_in(Rect area, int detail) {
    const auto index_at = [detail](float metres) {
        return static_cast<int>(std::floor(metres / metres_across(detail)));
    };
    std::vector<std::tuple<int, int, int>> keys;
    for (int row = index_at(area.low.y); row <= index_at(area.high.y); ++row) {
        for (int column = index_at(area.low.x); column <= index_at(area.high.x); ++column) {
            keys.emplace_back(detail, column, row);
        }
    }
    return keys;
}

Rect area_of(const std::tuple<int, int, int>& key) {
    const auto [detail, column, row] = key;
    const float side = metres_across(detail);
    return rect_at(Vec2{static_cast<float>(column), static_cast<float>(row)} * side, {side, side});
}

}  // namespace

TerrainRenderer::TerrainRenderer(RenderContext& gfx, const level::Terrain& terrain)
    : gfx_(gfx), terrain_(&terrain), painter_(terrain) {}

platform::Texture TerrainRenderer::paint(Vec2 corner, float pixels_per_metre, int width,
                                         int height) {
    const scenery::Picture picture = painter_.paint(corner, pixels_per_metre, width, height, gaps_);
    platform::Texture texture =
        platform::make_texture(gfx_.canvas.renderer(), width, height, SDL_TEXTUREACCESS_STATIC);
    SDL_UpdateTexture(texture.get(), nullptr, picture.pixels.data(), width * 4);
    return texture;
}

void TerrainRenderer::mark_stale(Rect area) {
    for (auto& [key, chunk] : chunks_) {
        chunk.is_stale = chunk.is_stale || overlap(area_of(key), area);
    }
}

void TerrainRenderer::change_terrain(const level::Terrain& terrain) {
    for (const Rect area : painter_.change_terrain(terrain)) {
        mark_stale(area);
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
        mark_stale(square_around(cut, reach_of_a_cut));
    }
    cuts_ = removed_obstacles.cuts;
    gaps_ = gaps_of(removed_obstacles);
}

SDL_Texture* TerrainRenderer::overview() {
    if (!overview_) {
        const float detail =
            std::min(overview_pixels / std::max(terrain_->size.x, terrain_->size.y), 16.0F);
        overview_ = paint({}, detail, static_cast<int>(std::ceil(terrain_->size.x * detail)),
                          static_cast<int>(std::ceil(terrain_->size.y * detail)));
    }
    return overview_.get();
}

void TerrainRenderer::paint_missing(const std::vector<Key>& keys, Uint64 deadline) {
    for (const Key& key : keys) {
        if ((!chunks_.contains(key) || chunks_[key].is_stale) && SDL_GetTicks64() < deadline) {
            const auto detail = static_cast<float>(std::get<0>(key));
            const Vec2 corner = grown(area_of(key), bleed / detail).low;
            chunks_[key] = {paint(corner, detail, painted_pixels, painted_pixels)};
        }
        if (const auto found = chunks_.find(key); found != chunks_.end()) {
            found->second.last_frame = frame_;
        }
    }
}

float TerrainRenderer::prepare(const Camera& camera) {
    const std::vector<Key> wanted = chunks_in(camera.view(), detail_for(camera.pixels_per_metre()));
    paint_missing(wanted, SDL_GetTicks64() + milliseconds_while_loading);
    const auto ready =
        std::ranges::count_if(wanted, [this](const Key& key) { return chunks_.contains(key); });
    return static_cast<float>(ready) / static_cast<float>(wanted.size());
}

void TerrainRenderer::draw_chunk(const Camera& camera, const Key& key, SDL_Texture* texture) const {
    // Neighbours round their shared edge to the same pixel, so no crack opens between them.
    const Vec2 low = camera.to_screen(area_of(key).low);
    const Vec2 high = camera.to_screen(area_of(key).high);
    const auto pixel = [](float exact) { return static_cast<int>(std::floor(exact + 0.5F)); };
    const SDL_Rect target{pixel(low.x), pixel(low.y), pixel(high.x) - pixel(low.x),
                          pixel(high.y) - pixel(low.y)};
    const SDL_Rect source{bleed, bleed, chunk_pixels, chunk_pixels};
    SDL_RenderCopy(gfx_.canvas.renderer(), texture, &source, &target);
}

void TerrainRenderer::draw(const Camera& camera, bool has_time_budget) {
    ++frame_;
    const int detail = detail_for(camera.pixels_per_metre());
    const std::vector<Key> visible = chunks_in(camera.view(), detail);
    const Uint64 now = SDL_GetTicks64();
    paint_missing(visible, has_time_budget ? now + milliseconds_for_visible
                                           : std::numeric_limits<Uint64>::max());
    paint_missing(chunks_in(grown(camera.view(), metres_across(detail)), detail),
                  has_time_budget ? now + milliseconds_for_nearby : 0);

    const auto is_ready = [this](const Key& key) { return chunks_.contains(key); };
    if (!std::ranges::all_of(visible, is_ready)) {
        gfx_.canvas.clear(rgb(0x0c1a12));
        gfx_.canvas.image(overview(), {camera.to_screen(Vec2{}), camera.to_screen(terrain_->size)});
    }
    gfx_.canvas.flush();
    for (const Key& key : visible) {
        if (is_ready(key)) {
            draw_chunk(camera, key, chunks_[key].texture.get());
        }
    }
    if (chunks_.size() > most_chunks) {
        std::erase_if(chunks_,
                      [this](const auto& item) { return item.second.last_frame != frame_; });
    }
}

}  // namespace nightjar::render
