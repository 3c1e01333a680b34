#include "render/world/chunk_cache.hpp"

#include <bit>
#include <utility>

namespace nightjar::render {
namespace {

constexpr int painted_pixels = ChunkCache::chunk_pixels + 2 * ChunkCache::bleed;
constexpr std::size_t bytes_per_chunk = std::size_t{4} * painted_pixels * painted_pixels;

int detail_for(float pixels_per_metre) {
    // A little stretching goes unseen, except on a whole map: any coarser, and roofs lose their
    // tiles.
    constexpr float whole_map_scale = 8;
    const float wanted = pixels_per_metre * (pixels_per_metre < whole_map_scale ? 1.1F : 0.8F);
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(wanted, 1.0F, 128.0F))));
}

float metres_across(int detail) {
    return static_cast<float>(ChunkCache::chunk_pixels) / static_cast<float>(detail);
}

constexpr Rect inside_the_bleed =
    grown({{0, 0}, {1, 1}}, -static_cast<float>(ChunkCache::bleed) / painted_pixels);

/// Neighbours round their shared edge to the same pixel, so no crack opens between them.
Rect pixels_of(const ChunkCache::Key& key, const Camera& camera) {
    const auto pixel_at = [&](Vec2 place) {
        const Vec2 exact = camera.to_screen(place);
        return Vec2{std::floor(exact.x + 0.5F), std::floor(exact.y + 0.5F)};
    };
    return {pixel_at(key.area().low), pixel_at(key.area().high)};
}

}  // namespace

platform::TexturePtr texture_of(RenderContext& gfx, const scenery::Picture& picture) {
    return gfx.canvas.renderer().texture_of(picture.pixels.data(), picture.width, picture.height);
}

Rect ChunkCache::Key::area() const {
    const float side = metres_across(detail);
    return rect_at(Vec2{static_cast<float>(column), static_cast<float>(row)} * side, {side, side});
}

Rect ChunkCache::Key::painted_area() const {
    return grown(area(), bleed / static_cast<float>(detail));
}

std::vector<ChunkCache::Key> ChunkCache::keys_in(Rect area, const Camera& camera) {
    const int detail = detail_for(camera.pixels_per_metre());
    const auto index_at = [detail](float metres) {
        return static_cast<int>(std::floor(metres / metres_across(detail)));
    };
    std::vector<Key> keys;
    for (int row = index_at(area.low.y); row <= index_at(area.high.y); ++row) {
        for (int column = index_at(area.low.x); column <= index_at(area.high.x); ++column) {
            keys.push_back({detail, column, row});
        }
    }
    return keys;
}

bool ChunkCache::needs_painting(const Key& key) const {
    const auto found = chunks_.find(key);
    return found == chunks_.end() || found->second.is_stale;
}

scenery::Picture ChunkCache::paint(const Key& key) const {
    return painter_(key.painted_area().low, static_cast<float>(key.detail), painted_pixels,
                    painted_pixels);
}

void ChunkCache::store(const Key& key, const scenery::Picture& picture) {
    chunks_[key] = {texture_of(gfx_, picture), frame_};
}

void ChunkCache::keep(const Key& key) {
    if (const auto found = chunks_.find(key); found != chunks_.end()) {
        found->second.last_frame = frame_;
    }
}

platform::Texture* ChunkCache::texture_at(const Key& key) const {
    const auto found = chunks_.find(key);
    return found == chunks_.end() ? nullptr : found->second.texture.get();
}

void ChunkCache::fit_to_screen(const std::vector<Key>& keys, const Camera& camera) {
    constexpr int most_copies_in_a_frame = 3;
    // Beyond the finest detail, a chunk grows with the zoom.
    constexpr float largest_copy = 2 * chunk_pixels;
    platform::Renderer& renderer = gfx_.canvas.renderer();
    int copies = 0;
    for (const Key& key : keys) {
        Chunk& chunk = chunks_.at(key);
        const Vec2 size = pixels_of(key, camera).size();
        chunk.last_frame_on_screen = frame_;
        if (std::exchange(chunk.size_on_screen, size) != size) {
            chunk.fitted.reset();
        } else if (!chunk.fitted && std::min(size.x, size.y) >= 1 && size.x <= largest_copy &&
                   copies++ < most_copies_in_a_frame) {
            chunk.fitted = renderer.make_target(static_cast<int>(size.x), static_cast<int>(size.y));
            gfx_.canvas.draw_on(*chunk.fitted, [&] {
                gfx_.canvas.copy(chunk.texture.get(), {{}, size}, inside_the_bleed);
            });
        }
    }
}

void ChunkCache::draw_opaque(const Key& key, const Camera& camera) const {
    const Chunk& chunk = chunks_.at(key);
    const Rect pixels = pixels_of(key, camera);
    if (chunk.fitted && chunk.fitted->size() == pixels.size()) {
        gfx_.canvas.copy(chunk.fitted.get(), pixels);
    } else {
        gfx_.canvas.copy(chunk.texture.get(), pixels, inside_the_bleed);
    }
}

std::vector<ChunkCache::Key> ChunkCache::best_pictures_of(const std::vector<Key>& keys) {
    std::vector<Key> ready;
    std::vector<Key> missing;
    for (const Key& key : keys) {
        (chunks_.contains(key) ? ready : missing).push_back(key);
    }
    std::vector<Key> pictures;
    // The map is in order of detail, so the sharpest stand-ins end up on top.
    for (auto& [key, chunk] : chunks_) {
        const Rect inside = grown(key.area(), -0.01F);
        if (std::ranges::any_of(missing,
                                [&](const Key& one) { return overlap(one.area(), inside); })) {
            chunk.last_frame = frame_;
            pictures.push_back(key);
        }
    }
    pictures.insert(pictures.end(), ready.begin(), ready.end());
    return pictures;
}

void ChunkCache::mark_stale(Rect area) {
    for (auto& [key, chunk] : chunks_) {
        chunk.is_stale = chunk.is_stale || overlap(key.area(), area);
    }
}

void ChunkCache::end_frame(std::size_t most_bytes) {
    if (chunks_.size() * bytes_per_chunk > most_bytes) {
        std::erase_if(chunks_,
                      [this](const auto& item) { return item.second.last_frame < frame_ - 1; });
    }
    for (auto& [key, chunk] : chunks_) {
        if (chunk.last_frame_on_screen < frame_ - 1) {
            chunk.fitted.reset();
        }
    }
    ++frame_;
}

}  // namespace nightjar::render
