#pragma once

#include "render/quality.hpp"
#include "render/world/world_view.hpp"

namespace nightjar::render {

/// Draws the world at the resolution that the quality setting allows, and scales it to the screen.
class RenderScaler {
public:
    explicit RenderScaler(RenderContext& gfx) : gfx_(gfx) {}

    void set_quality(Quality quality) { quality_ = quality; }

    /// The camera for the resolution that the world is really drawn at.
    [[nodiscard]] Camera camera_for(const Camera& camera) const;

    void draw(WorldView& view, const Scene& scene, const Effects& effects, bool has_time_budget);

    /// The two halves of `draw`, for a picture that is to be shown more than once.
    void draw_and_keep(WorldView& view, const Scene& scene, const Effects& effects,
                       bool has_time_budget);
    void show_kept();
    /// Shows it moved by some pixels, on the colour of its corner.
    void show_kept_moved(Vec2 pixels);
    /// Until this changes, the kept picture is the last that was drawn.
    [[nodiscard]] int pictures_drawn() const { return pictures_drawn_; }

    /// A small picture of the world round a place, in a texture that lasts until the next call.
    platform::Texture* close_up(WorldView& view, const Scene& scene, const Effects& effects,
                                Vec2 centre, Vec2 pixels);

    /// A small picture of the world round the leading operative, for a saved game. The next
    /// `draw` of that view shows the same picture, so that saving does not cost a second frame.
    platform::SurfacePtr thumbnail(WorldView& view, const Scene& scene, const Effects& effects);

private:
    void draw_into(platform::Texture* target, const Camera& camera, WorldView& view,
                   const Scene& scene, const Effects& effects, bool has_time_budget);

    RenderContext& gfx_;
    Quality quality_ = Quality::high;
    platform::TexturePtr kept_;
    int pictures_drawn_ = 0;
    const WorldView* drawn_for_thumbnail_ = nullptr;
    platform::TexturePtr close_up_;
    Vec2 close_up_size_;
};

}  // namespace nightjar::render
