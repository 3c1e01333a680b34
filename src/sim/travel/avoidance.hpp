#pragma once

// Getting past other bodies, which the navmesh knows nothing of.

#include "physics/body_index.hpp"
#include "sim/mission.hpp"
#include "sim/state.hpp"

namespace nightjar::sim {

/// The direction and speed that an enemy or operative means to take in this tick.
struct Course {
    /// A unit vector.
    Vec2 direction;
    /// Metres a second. Negative to back away while still facing along `direction`.
    float speed = 0;
    /// The straight-line distance to the end of the path.
    float metres_left = 0;
    /// The direction of the path, whatever swerve `direction` makes.
    Vec2 onward;
};

/// Samples a fan of courses, and takes the one that best keeps to the plan, changes least, and puts
/// off any collision. Where there is no room to pass, the body without right of way backs out.
Course avoid_bodies(Course course, const physics::BodyIndex& bodies, int self, const Region& floor);

/// How far short of a place a body must stop because others are standing on or round it.
float room_taken_at(Vec2 place, const physics::BodyIndex& bodies, int self);

/// A velocity that keeps a flyer from overlapping others.
Vec2 push_from_flyers(const Mission& mission, const State& state, int self);

}  // namespace nightjar::sim
