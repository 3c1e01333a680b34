#pragma once

#include <optional>

#include "render/camera.hpp"
#include "ui/input/devices.hpp"

namespace nightjar::app {

/// Moves the camera: after the leader, or as the player asks, or in a blast.
class CameraRig {
public:
    /// The camera and the devices must outlive the rig.
    CameraRig(render::Camera& camera, const ui::Devices& devices)
        : camera_(camera), devices_(devices) {}

    /// Makes the camera keep up with the leader, until the player next pans it.
    void follow() { following_ = true; }
    void pan_to(Vec2 centre);
    void zoom(float notches);
    /// Goes round the usual view, a wider one and the widest.
    void step_zoom();
    /// Starts a shake of this size, which then dies away.
    void shake(float metres) { shake_ = std::max(shake_, metres); }

    void update(std::optional<Vec2> leader, bool pans_at_edges, float seconds);

private:
    [[nodiscard]] Vec2 direction_of_edge() const;

    render::Camera& camera_;
    const ui::Devices& devices_;
    bool following_ = true;
    float shake_ = 0;
    float shake_heading_ = 0;
};

}  // namespace nightjar::app
