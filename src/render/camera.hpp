#pragma once

#include <optional>

#include "core/geometry.hpp"

namespace nightjar::render {

/// Maps metres to pixels. Its centre can be anywhere on the map.
class Camera {
public:
    /// The default zoom, in pixels a metre on a 1280x720 screen.
    static constexpr float usual_zoom = 28;

    /// `scale` is the pixels in a unit of zoom, for a view that is only a part of the screen.
    Camera(Rect map, Vec2 screen, std::optional<float> scale = {});

    void set_screen(Vec2 screen);
    void look_at(Vec2 centre);
    /// The centre that shows a place well inside the screen, and little beyond the edge of the map.
    [[nodiscard]] Vec2 framing_of(Vec2 place) const;
    void frame(Vec2 place) { look_at(framing_of(place)); }
    void set_zoom(float zoom);
    void show_whole_map();
    /// Fits a part of the world into a part of the screen.
    void fit(Rect metres, Rect pixels);
    /// Offsets the picture by some metres for screen shake, without moving the centre.
    void set_shake(Vec2 shake) { shake_ = shake; }

    /// A camera with the same view, for a picture of another size.
    [[nodiscard]] Camera resized(Vec2 screen) const;

    /// Zooms within the player's limits, keeping what is under `pivot` (in pixels) in its place.
    void zoom_by(float factor, Vec2 pivot);

    [[nodiscard]] Vec2 centre() const { return centre_; }
    [[nodiscard]] float zoom() const { return zoom_; }
    [[nodiscard]] Vec2 screen() const { return screen_; }
    [[nodiscard]] float pixels_per_metre() const;
    [[nodiscard]] Vec2 to_screen(Vec2 world) const { return world * pixels_per_metre() + origin(); }
    [[nodiscard]] Vec2 to_world(Vec2 pixel) const {
        return (pixel - origin()) / pixels_per_metre();
    }
    [[nodiscard]] Polygon to_screen(Polygon world) const;

    /// What is on the screen, in metres.
    [[nodiscard]] Rect view() const { return {to_world({}), to_world(screen_)}; }
    [[nodiscard]] bool shows(Vec2 world, float radius) const {
        return contains(grown(view(), radius), world);
    }

private:
    [[nodiscard]] Vec2 origin() const;
    [[nodiscard]] float zoom_to_fit() const;

    Rect map_;
    Vec2 screen_;
    Vec2 centre_;
    Vec2 shake_;
    std::optional<float> scale_;
    float zoom_ = usual_zoom;
};

}  // namespace nightjar::render
