#pragma once

#include <optional>
#include <vector>

#include "render/scene.hpp"

namespace nightjar::app {

/// The squad's leaving, after a win. It only poses copies of the State, and is no part of the run.
class EscapeScene {
public:
    /// The mission must outlive the scene, and have an escape.
    EscapeScene(const sim::Mission& mission, const sim::State& ending);

    [[nodiscard]] const level::Escape& escape() const { return *escape_; }
    /// When the vehicle sets off, and when the scene is over, in seconds.
    [[nodiscard]] float seconds_to_board() const { return seconds_to_board_; }
    [[nodiscard]] float length() const;
    [[nodiscard]] bool has_a_vehicle() const { return wall_ != none || thing_ != none; }

    /// Puts the squad and its vehicle where they are this many seconds in.
    [[nodiscard]] sim::State posed(sim::State state, float seconds) const;
    [[nodiscard]] std::optional<render::DepartingWall> departing_wall(float seconds) const;
    /// Where the camera should look.
    [[nodiscard]] Vec2 focus(float seconds) const;

private:
    void choose_vehicle(const sim::State& ending);
    [[nodiscard]] bool is_in_an_open_boat() const;
    [[nodiscard]] float metres_driven(float seconds) const;
    [[nodiscard]] Pose pose_after(float metres) const;

    const sim::Mission& mission_;
    const level::Escape* escape_;
    /// What carries the squad, if either does: an index into the terrain's walls, or the things.
    int wall_ = none;
    int thing_ = none;
    nav::Path route_;
    /// Each operative's run, to the vehicle or along the route. Empty for whoever stays put.
    std::vector<nav::Path> runs_;
    float seconds_to_board_ = 0;
};

}  // namespace nightjar::app
