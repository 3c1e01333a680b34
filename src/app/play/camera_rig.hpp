#pragma once

#include <optional>

#include "render/camera.hpp"
#include "ui/input/devices.hpp"

namespace nightjar::app {

/// Moves the camera, but only as the player or a trigger asks, and shakes it in a blast.
class CameraRig {
public:
    /// The camera and the devices must outlive the rig.
    CameraRig(render::Camera& camera, const ui::Devices& devices)
        : camera_(camera), devices_(devices) {}

    /// Makes the camera keep up with the leader, until the player next pans it.
    void follow();
    /// Stops following, and glides to a place only if that is off the screen.
    void bring_into_view(Vec2 place);
    /// Call in each frame in which the leader is steered, so that they cannot leave the screen.
    void keep_in_view() { is_steering_ = true; }
    void pan_to(Vec2 centre, bool is_by_player = true);
    /// Glides to a place for a while, and back. The player comes first: this does nothing just
    /// after a pan, and `pan_to`, `follow` and `stop_showing` all end it.
    void show(Vec2 place, float seconds);
    void stop_showing() { seconds_to_show_ = 0; }
    void zoom(float notches);
    /// Goes round the usual view, a wider one and the widest.
    void step_zoom();
    /// Starts a shake of this size, which then dies away.
    void shake(float metres) { shake_ = std::max(shake_, metres); }

    void update(std::optional<Vec2> leader, bool pans_at_edges, float seconds);

private:
    void zoom_by(float factor, Vec2 pivot);
    void glide(std::optional<Vec2> leader, float seconds);
    [[nodiscard]] Vec2 direction_of_edge() const;

    render::Camera& camera_;
    const ui::Devices& devices_;
    bool following_ = false;
    bool is_steering_ = false;
    Vec2 shown_;
    float seconds_to_show_ = 0;
    /// Where the camera is to come to rest: where the player had left it before it showed a place,
    /// or where it has been asked to go.
    std::optional<Vec2> rest_;
    /// While this counts down after a pan, the camera is the player's alone.
    float seconds_reserved_ = 0;
    float shake_ = 0;
    float shake_heading_ = 0;
};

}  // namespace nightjar::app
