#include "render/world/chunk_cache.hpp"

#include <bit>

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
    ++frame_;
}

}  // namespace nightjar::render
