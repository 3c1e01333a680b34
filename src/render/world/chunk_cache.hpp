#pragma once

#include <functional>
#include <map>

#include "render/camera.hpp"
#include "render/render_context.hpp"
#include "scenery/painter.hpp"

namespace nightjar::render {

platform::TexturePtr texture_of(RenderContext& gfx, const scenery::Picture& picture);

/// A picture of the map, painted into square textures as the camera comes to need them.
class ChunkCache {
public:
    using Painter =
        std::function<scenery::Picture(Vec2 corner, float pixels_per_metre, int width, int height)>;

    /// Each chunk is painted `bleed` pixels larger all round, so that filtering shows no seam.
    static constexpr int chunk_pixels = 256;
    static constexpr int bleed = 1;

    struct Key {
        /// Pixels a metre.
        int detail;
        int column;
        int row;

        auto operator<=>(const Key&) const = default;
        [[nodiscard]] Rect area() const;
        /// The area with its bleed.
        [[nodiscard]] Rect painted_area() const;
    };

    ChunkCache(RenderContext& gfx, Painter painter) : gfx_(gfx), painter_(std::move(painter)) {}

    /// The chunks that cover an area, at the detail that a camera needs.
    static std::vector<Key> keys_in(Rect area, const Camera& camera);

    /// Whether a chunk is missing or stale.
    [[nodiscard]] bool needs_painting(const Key& key) const;
    /// Reads nothing of the cache but its painter, so another thread may call it.
    [[nodiscard]] scenery::Picture paint(const Key& key) const;
    void store(const Key& key, const scenery::Picture& picture);

    /// Marks a chunk as in use.
    void keep(const Key& key);

    /// Null for a chunk that has not been painted yet.
    [[nodiscard]] platform::Texture* texture_at(const Key& key) const;

    /// Stretching the ground is the dearest part of a frame without a graphics card. So once the
    /// zoom holds still, this makes a few copies of chunks at their size on the screen. It changes
    /// the renderer's target, so call it before drawing anything.
    void fit_to_screen(const std::vector<Key>& keys, const Camera& camera);
    /// Draws a painted chunk in place of what is there.
    void draw_opaque(const Key& key, const Camera& camera) const;

    /// The painted chunks to draw in place of these, in order: first those of other details that
    /// stand in for any that are missing, which are marked as in use.
    std::vector<Key> best_pictures_of(const std::vector<Key>& keys);

    /// A stale chunk is still shown until there is time to paint it again.
    void mark_stale(Rect area);

    /// Beyond `most_bytes`, drops the chunks that neither of the last two views has used.
    void end_frame(std::size_t most_bytes);

private:
    struct Chunk {
        platform::TexturePtr texture;
        int last_frame = 0;
        bool is_stale = false;
        /// The size that the chunk last had on the screen, when that was, and any copy of that
        /// size.
        Vec2 size_on_screen = {};
        int last_frame_on_screen = 0;
        platform::TexturePtr fitted = {};
    };

    RenderContext& gfx_;
    Painter painter_;
    std::map<Key, Chunk> chunks_;
    int frame_ = 0;
};

}  // namespace nightjar::render
