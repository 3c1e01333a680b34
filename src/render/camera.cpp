#include "render/camera.hpp"

#include <algorithm>

#include "render/render_context.hpp"

namespace nightjar::render {
namespace {

constexpr float closest_zoom = 72;
constexpr float farthest_zoom = 9;
/// Metres beyond the edge of the map that a framed view shows, unless its subject needs more.
constexpr float overshoot = 5;
constexpr float fitting_margin = 1.5F;
/// The share of the view, each way, that a framed place is kept within. No panel reaches that far.
constexpr float safe_share = 0.54F;

float keep_within(float centre, float half_view, float low, float high) {
    return 2 * half_view >= high - low ? (low + high) / 2
                                       : std::clamp(centre, low + half_view, high - half_view);
}

}  // namespace

Camera::Camera(Rect map, Vec2 screen, std::optional<float> scale)
    : map_(map), screen_(screen), centre_(map.centre()), scale_(scale) {}

void Camera::set_screen(Vec2 screen) {
    screen_ = screen;
}

void Camera::look_at(Vec2 centre) {
    centre_ = nearest_point(map_, centre);
}

Vec2 Camera::framing_of(Vec2 place) const {
    const Rect limits = grown(map_, overshoot);
    const Vec2 half_view = screen_ / (2 * pixels_per_metre());
    const Vec2 within{keep_within(place.x, half_view.x, limits.low.x, limits.high.x),
                      keep_within(place.y, half_view.y, limits.low.y, limits.high.y)};
    const Vec2 slack = half_view * safe_share;
    return nearest_point(Rect{place - slack, place + slack}, within);
}

void Camera::set_zoom(float zoom) {
    zoom_ = zoom;
}

void Camera::show_whole_map() {
    zoom_ = zoom_to_fit();
    centre_ = map_.centre();
}

void Camera::fit(Rect metres, Rect pixels) {
    const float fitting =
        std::min(pixels.size().x / metres.size().x, pixels.size().y / metres.size().y);
    zoom_ = fitting / interface_scale(screen_);
    centre_ = metres.centre() - (pixels.centre() - screen_ / 2) / fitting;
}

Camera Camera::resized(Vec2 screen) const {
    Camera camera = *this;
    camera.screen_ = screen;
    return camera;
}

void Camera::zoom_by(float factor, Vec2 pivot) {
    const Vec2 under_pivot = to_world(pivot);
    const float farthest = std::clamp(zoom_to_fit(), farthest_zoom, usual_zoom);
    zoom_ = std::clamp(zoom_ * factor, farthest, closest_zoom);
    look_at(under_pivot - (pivot - screen_ / 2) / pixels_per_metre());
}

float Camera::pixels_per_metre() const {
    return zoom_ * scale_.value_or(interface_scale(screen_));
}

Polygon Camera::to_screen(Polygon world) const {
    for (Vec2& point : world) {
        point = to_screen(point);
    }
    return world;
}

Vec2 Camera::origin() const {
    // Moving by whole pixels keeps fine textures from shimmering.
    const Vec2 exact = screen_ / 2 - (centre_ + shake_) * pixels_per_metre();
    return {std::round(exact.x), std::round(exact.y)};
}

float Camera::zoom_to_fit() const {
    const Vec2 size = grown(map_, fitting_margin).size();
    return std::min(screen_.x / size.x, screen_.y / size.y) / interface_scale(screen_);
}

}  // namespace nightjar::render
