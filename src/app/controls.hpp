#pragma once

#include <optional>
#include <set>

#include "platform/sdl.hpp"
#include "timeline/session.hpp"
#include "view/camera.hpp"

namespace nightjar {

/// Turns the mouse and the keys into orders and camera moves during play.
class Controls {
public:
    /// Keys are bound by where they are on the keyboard, not by what is printed on them.
    void set_key(SDL_Scancode key, bool down);
    [[nodiscard]] bool is_held(SDL_Scancode key) const { return held_.contains(key); }

    /// Where the mouse is, in pixels, or nothing once it has left the window.
    void set_mouse(std::optional<Vec2> pixel) { mouse_ = pixel; }
    [[nodiscard]] std::optional<Vec2> mouse() const { return mouse_; }

    /// Takes up a new or rewound attempt.
    void reset(const State& state);

    [[nodiscard]] int selected() const { return selected_; }
    void select(Session& session, int operative);

    /// Selects the operative at a place, or else sends the selected one there.
    void click(Session& session, const Camera& camera, Vec2 place, bool run);
    void toggle_crawl(Session& session) const;

    /// Fires at the living enemy nearest to the mouse, if that is close, or else at the easiest.
    void shoot(Session& session, const Camera& camera) const;

    /// Gives an order whenever the direction keys change.
    void steer(Session& session);

    /// Moves the camera as the player asks. That stops it following, until the next order.
    void pan_to(Camera& camera, Vec2 centre);
    void zoom(Camera& camera, float notches) const;
    void move_camera(Camera& camera, const State& state, float seconds);

    [[nodiscard]] bool is_running() const;

private:
    [[nodiscard]] Vec2 direction_of_keys(SDL_Scancode up, SDL_Scancode left, SDL_Scancode down,
                                         SDL_Scancode right) const;
    [[nodiscard]] Vec2 direction_of_edge(Vec2 screen) const;

    /// Kept from events, because SDL's own record misses those that a test pushes.
    std::set<SDL_Scancode> held_;
    std::optional<Vec2> mouse_;
    int selected_ = none;
    Order last_steer_;
    bool following_ = true;
};

}  // namespace nightjar
