#include "app/controls.hpp"

namespace nightjar {
namespace {

constexpr float edge_pixels = 4;
constexpr float screens_per_second = 1.1F;
/// How quickly the camera closes on the operative that it follows.
constexpr float following_rate = 3;
constexpr float zoom_per_notch = 1.15F;
constexpr float notches_per_second = 8;

}  // namespace

void Controls::set_key(SDL_Scancode key, bool down) {
    if (down) {
        held_.insert(key);
    } else {
        held_.erase(key);
    }
}

bool Controls::is_running() const {
    return is_held(SDL_SCANCODE_LSHIFT) || is_held(SDL_SCANCODE_RSHIFT);
}

bool Controls::is_adding() const {
    return is_held(SDL_SCANCODE_LCTRL) || is_held(SDL_SCANCODE_RCTRL);
}

Vec2 Controls::steering() const {
    return direction_of_keys(SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D);
}

void Controls::pan_to(Camera& camera, Vec2 centre) {
    camera.look_at(centre);
    following_ = false;
}

void Controls::zoom(Camera& camera, float notches) const {
    const Vec2 middle = camera.screen() / 2;
    camera.zoom_by(std::pow(zoom_per_notch, notches),
                   following_ ? middle : mouse_.value_or(middle));
}

void Controls::move_camera(Camera& camera, std::optional<Vec2> leader, float seconds) {
    const Vec2 pan = direction_of_keys(SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN,
                                       SDL_SCANCODE_RIGHT) +
                     direction_of_edge(camera.screen());
    if (pan != Vec2{}) {
        const float metres = screens_per_second * camera.view().size().y * seconds;
        pan_to(camera, camera.centre() + normalised(pan) * metres);
    } else if (following_ && leader) {
        const float closing = 1 - std::exp(-following_rate * seconds);
        camera.look_at(lerp(camera.centre(), *leader, closing));
    }
    const Vec2 zoom_keys = direction_of_keys(SDL_SCANCODE_KP_MINUS, SDL_SCANCODE_MINUS,
                                             SDL_SCANCODE_KP_PLUS, SDL_SCANCODE_EQUALS);
    if (zoom_keys != Vec2{}) {
        zoom(camera, (zoom_keys.x + zoom_keys.y) * notches_per_second * seconds);
    }
}

Vec2 Controls::direction_of_keys(SDL_Scancode up, SDL_Scancode left, SDL_Scancode down,
                                 SDL_Scancode right) const {
    const auto push = [this](SDL_Scancode key) { return is_held(key) ? 1.0F : 0.0F; };
    return {push(right) - push(left), push(down) - push(up)};
}

Vec2 Controls::direction_of_edge(Vec2 screen) const {
    if (!mouse_) {
        return {};
    }
    return normalised(*mouse_ - nearest_point(grown(Rect{{}, screen}, -edge_pixels), *mouse_));
}

}  // namespace nightjar
