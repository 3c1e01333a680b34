#pragma once

#include <optional>

#include "render/camera.hpp"
#include "ui/input/devices.hpp"

namespace nightjar::app {

/// Moves the camera: after the leader, as the player or a trigger asks, or in a blast.
class CameraRig {
public:
    /// The camera and the devices must outlive the rig.
    CameraRig(render::Camera& camera, const ui::Devices& devices)
        : camera_(camera), devices_(devices) {}

    /// Makes the camera keep up with the leader, until the player next pans it.
    void follow();
    void pan_to(Vec2 centre);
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
    void glide(std::optional<Vec2> leader, float seconds);
    [[nodiscard]] Vec2 direction_of_edge() const;

    render::Camera& camera_;
    const ui::Devices& devices_;
    bool following_ = true;
    Vec2 shown_;
    float seconds_to_show_ = 0;
    /// Where the player had left the camera, if it is showing a place or on its way back.
    std::optional<Vec2> way_back_;
    /// While this counts down after a pan, the camera is the player's alone.
    float seconds_reserved_ = 0;
    float shake_ = 0;
    float shake_heading_ = 0;
};

}  // namespace nightjar::app
