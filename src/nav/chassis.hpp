#pragma once

#include <vector>

#include "core/hull.hpp"

namespace nightjar::nav {

/// What decides where a vehicle can go.
struct Chassis {
    Hull hull;
    /// The radius of the tightest circle that the rear axle can follow, in metres.
    float turning_radius = 1;
    /// How many metres the rear axle is behind the centre. That point never slides sideways.
    float axle = 0;

    [[nodiscard]] Pose axle_of(Pose pose) const {
        return {pose.at - direction_of(pose.facing) * axle, pose.facing};
    }

    /// The pose after rolling some metres, negative for backwards, with the wheel held.
    [[nodiscard]] Pose rolled(Pose pose, float metres, float wheel) const {
        const float turn = to_degrees(metres * wheel / turning_radius);
        const float facing = wrap_heading(pose.facing + turn);
        return {axle_of(pose).at + direction_of(pose.facing + turn / 2) * metres +
                    direction_of(facing) * axle,
                facing};
    }
};

/// One short arc of a drive.
struct DriveStep {
    /// Where the arc ends.
    Pose pose;
    /// The steering along it, from -1 (left) to 1.
    float wheel = 0;
    bool is_reversing = false;
    /// Whether the arc passes so near to something that it should be taken slowly.
    bool is_tight = false;

    /// 1 for forwards, and -1 for backwards.
    [[nodiscard]] float way() const { return is_reversing ? -1 : 1; }
};

constexpr auto fields_of(const DriveStep* /*tag*/) {
    return std::tuple{Field{"pose", &DriveStep::pose}, Field{"wheel", &DriveStep::wheel},
                      Field{"is_reversing", &DriveStep::is_reversing},
                      Field{"is_tight", &DriveStep::is_tight}};
}

}  // namespace nightjar::nav
