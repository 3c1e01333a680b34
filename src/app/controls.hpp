#pragma once

#include <optional>
#include <set>

#include "platform/sdl.hpp"
#include "view/camera.hpp"

namespace nightjar {

/// Knows which keys are down and where the mouse is, and moves the camera by them.
class Controls {
public:
    /// Keys are bound by where they are on the keyboard, not by what is printed on them.
    void set_key(SDL_Scancode key, bool down);
    [[nodiscard]] bool is_held(SDL_Scancode key) const { return held_.contains(key); }
    [[nodiscard]] bool is_running() const;
    /// Whether a selection adds to the group.
    [[nodiscard]] bool is_adding() const;
    [[nodiscard]] Vec2 steering() const;

    /// Where the mouse is, in pixels, or nothing once it has left the window.
    void set_mouse(std::optional<Vec2> pixel) { mouse_ = pixel; }
    [[nodiscard]] std::optional<Vec2> mouse() const { return mouse_; }

    /// Makes the camera keep up with the leader, until the player next pans it.
    void follow() { following_ = true; }
    void pan_to(Camera& camera, Vec2 centre);
    void zoom(Camera& camera, float notches) const;
    void move_camera(Camera& camera, std::optional<Vec2> leader, float seconds);

private:
    [[nodiscard]] Vec2 direction_of_keys(SDL_Scancode up, SDL_Scancode left, SDL_Scancode down,
                                         SDL_Scancode right) const;
    [[nodiscard]] Vec2 direction_of_edge(Vec2 screen) const;

    /// Kept from events, because SDL's own record misses those that a test pushes.
    std::set<SDL_Scancode> held_;
    std::optional<Vec2> mouse_;
    bool following_ = true;
};

}  // namespace nightjar
