#include "render/render_scaler.hpp"

#include "platform/thumbnail.hpp"

namespace nightjar::render {
namespace {

struct QualityPreset {
    /// The most rows of pixels that the world is drawn with.
    float rows;
    float decoration;
};

QualityPreset preset_of(Quality quality) {
    switch (quality) {
        case Quality::low:
            return {480, 0};
        case Quality::medium:
            return {1080, 0.5F};
        case Quality::high:
            break;
    }
    return {1e6F, 1};
}

/// A thumbnail shows this share of the screen's height, so that figures can be made out.
constexpr float share_in_thumbnail = 0.7F;

}  // namespace

Camera RenderScaler::camera_for(const Camera& camera) const {
    const Vec2 screen = camera.screen();
    const float rows = std::min(screen.y, preset_of(quality_).rows);
    return camera.resized({std::max(std::round(screen.x * rows / screen.y), 1.0F), rows});
}

void RenderScaler::draw_into(platform::Texture* target, const Camera& camera, WorldView& view,
                             const Scene& scene, const Effects& effects, bool has_time_budget) {
    ++pictures_drawn_;
    Scene projected = scene.seen_by(camera);
    projected.decoration = preset_of(quality_).decoration;
    gfx_.canvas.renderer().set_target(target);
    view.draw(projected, effects, has_time_budget);
    gfx_.canvas.renderer().set_target(nullptr);
}

void RenderScaler::draw(WorldView& view, const Scene& scene, const Effects& effects,
                        bool has_time_budget) {
    if (std::exchange(drawn_for_thumbnail_, nullptr) == &view) {
        show_kept();
    } else if (camera_for(scene.camera).screen() == scene.camera.screen()) {
        draw_into(nullptr, scene.camera, view, scene, effects, has_time_budget);
    } else {
        draw_and_keep(view, scene, effects, has_time_budget);
        show_kept();
    }
}

void RenderScaler::draw_and_keep(WorldView& view, const Scene& scene, const Effects& effects,
                                 bool has_time_budget) {
    const Camera camera = camera_for(scene.camera);
    if (const Vec2 size = camera.screen(); !kept_ || kept_->size() != size) {
        kept_ =
            gfx_.canvas.renderer().make_target(static_cast<int>(size.x), static_cast<int>(size.y));
    }
    draw_into(kept_.get(), camera, view, scene, effects, has_time_budget);
}

void RenderScaler::show_kept() {
    gfx_.canvas.copy(kept_.get(), {{}, gfx_.canvas.size()});
}

void RenderScaler::show_kept_moved(Vec2 pixels) {
    gfx_.canvas.copy(kept_.get(), {{}, gfx_.canvas.size()}, {});
    gfx_.canvas.copy(kept_.get(), rect_at(pixels, gfx_.canvas.size()));
}

platform::Texture* RenderScaler::close_up(WorldView& view, const Scene& scene,
                                          const Effects& effects, Vec2 centre, Vec2 pixels) {
    // Wide enough for a guard's cone, whichever way he faces.
    constexpr float metres_high = 15;
    pixels = {std::round(pixels.x), std::round(pixels.y)};
    if (std::exchange(close_up_size_, pixels) != pixels) {
        close_up_ = gfx_.canvas.renderer().make_target(static_cast<int>(pixels.x),
                                                       static_cast<int>(pixels.y));
    }
    Camera camera(scene.mission.level.terrain.bounds(), pixels, gfx_.scale());
    camera.set_zoom(pixels.y / (metres_high * gfx_.scale()));
    camera.look_at(centre);
    gfx_.fixed_scale = 0.8F * gfx_.scale();
    draw_into(close_up_.get(), camera, view, scene, effects, true);
    gfx_.fixed_scale.reset();
    return close_up_.get();
}

platform::SurfacePtr RenderScaler::thumbnail(WorldView& view, const Scene& scene,
                                             const Effects& effects) {
    const Camera whole = camera_for(scene.camera);
    const Vec2 size = whole.screen();
    constexpr Vec2 shape{platform::thumbnail_width, platform::thumbnail_height};
    const Vec2 part = shape * (share_in_thumbnail * std::min(size.x / shape.x, size.y / shape.y));
    const Vec2 subject = scene.selected() == none
                             ? size / 2
                             : whole.to_screen(scene.state.operatives[scene.selected()].at);
    const Vec2 corner = nearest_point(Rect{{}, size - part}, subject - part / 2);
    const auto share_of = [size](Vec2 pixel) { return Vec2{pixel.x / size.x, pixel.y / size.y}; };
    draw_and_keep(view, scene, effects, true);
    drawn_for_thumbnail_ = &view;

    platform::Renderer& renderer = gfx_.canvas.renderer();
    // Shrinking in two steps smooths the picture, and only a small copy leaves the graphics card.
    const platform::TexturePtr copy =
        renderer.make_target(2 * platform::thumbnail_width, 2 * platform::thumbnail_height);
    platform::SurfacePtr large;
    gfx_.canvas.draw_on(*copy, [&] {
        gfx_.canvas.copy(kept_.get(), {{}, copy->size()},
                         {share_of(corner), share_of(corner + part)});
        large = renderer.read_pixels();
    });
    platform::SurfacePtr small =
        platform::make_surface(platform::thumbnail_width, platform::thumbnail_height);
    SDL_SoftStretchLinear(large.get(), nullptr, small.get(), nullptr);
    return small;
}

}  // namespace nightjar::render
