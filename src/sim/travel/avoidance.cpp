#include "sim/travel/avoidance.hpp"

#include <algorithm>
#include <limits>

#include "core/angle.hpp"

namespace nightjar::sim {
namespace {

constexpr float elbow_room = 0.1F;
constexpr float seconds_looked_ahead = 2;
/// A body slower than this many metres a second counts as standing.
constexpr float standing_speed = 0.15F;

// Costs are measured against that of stopping dead, which is 1.
constexpr float cost_of_change = 0.45F;
constexpr float cost_of_collision = 0.9F;
constexpr float cost_of_wall = 2;
/// Backing straight away never clears the way, so stepping aside is better where there is room.
constexpr float cost_of_backing_straight = 0.7F;
/// A small bias, so that two bodies that meet head on both keep to the right.
constexpr float cost_of_going_left = 0.06F;
/// The share of a collision's cost that counts when the oncoming body is the one to give way.
constexpr float right_of_way_share = 0.3F;

/// The larger body has right of way, or the lower index if they are the same size.
bool has_right_of_way(const physics::BodyIndex& bodies, int self, int other) {
    return std::pair(bodies[self].radius, -self) > std::pair(bodies[other].radius, -other);
}

/// A body that may be in the way.
struct Neighbour {
    const physics::Body* body;
    /// The unit vector towards it.
    Vec2 towards;
    /// The share of a collision's cost that counts.
    float share;
};

/// Zero for a velocity that misses the other body, and more the sooner that it would hit.
float collision_cost(const physics::Body& me, Vec2 velocity, const Neighbour& neighbour,
                     float seconds_ahead) {
    const physics::Body& other = *neighbour.body;
    const Vec2 relative = velocity - other.velocity;
    const float closing = dot(relative, neighbour.towards);
    if (closing <= 0) {
        return 0;
    }
    const std::optional<float> touch = first_touch({me.at, me.at + relative * seconds_ahead},
                                                   other.at, me.radius + other.radius + elbow_room);
    if (!touch) {
        return 0;
    }
    // A gentle brush matters less than a head-on meeting.
    constexpr float softening = 0.25F;
    const float urgency =
        1 / (*touch * seconds_ahead + softening) - 1 / (seconds_looked_ahead + softening);
    return neighbour.share * (cost_of_collision * urgency * std::min(2 * closing, 1.0F));
}

class CourseScorer {
public:
    CourseScorer(const Course& plan, const physics::BodyIndex& bodies, int self)
        : plan_(plan),
          me_(bodies[self]),
          // Nothing beyond the end of the path is in the way.
          seconds_ahead_(std::min(seconds_looked_ahead, plan.metres_left / plan.speed)) {
        const float my_reach = plan.speed * seconds_ahead_ + me_.radius + elbow_room;
        bodies.visit_near(me_.at, my_reach, seconds_ahead_, [&](int index) {
            const physics::Body& other = bodies[index];
            const float its_reach = length(other.velocity) * seconds_ahead_ + other.radius;
            if (index != self && other.is_movable() &&
                distance(me_.at, other.at) < my_reach + its_reach) {
                const bool will_yield = has_right_of_way(bodies, self, index) &&
                                        dot(other.velocity, plan.direction) < -standing_speed;
                near_.push_back(
                    {&other, normalised(other.at - me_.at), will_yield ? right_of_way_share : 1});
            }
        });
    }

    [[nodiscard]] bool would_collide(Vec2 velocity) const {
        return std::ranges::any_of(near_, [&](const Neighbour& other) {
            return collision_cost(me_, velocity, other, seconds_ahead_) > 0;
        });
    }

    /// A course's cost before any surcharge, or nothing once it is clear that with the surcharge it
    /// cannot be below `limit`. In a crowd, that saves most of the work.
    [[nodiscard]] std::optional<float> cost_of(const Course& course, float surcharge, float limit) {
        const Vec2 velocity = course.direction * course.speed;
        const float detour = distance(velocity, plan_.direction * plan_.speed);
        const float change = distance(velocity, me_.velocity);
        const float effort = (detour + cost_of_change * change) / plan_.speed;
        if (effort + surcharge >= limit) {
            return std::nullopt;
        }
        float worst = 0;
        for (auto other = near_.begin(); other != near_.end(); ++other) {
            worst = std::max(worst, collision_cost(me_, velocity, *other, seconds_ahead_));
            if (effort + worst + surcharge >= limit) {
                // Whoever rules out one course is likely to rule out the next.
                std::rotate(near_.begin(), other, other + 1);
                return std::nullopt;
            }
        }
        return effort + worst;
    }

private:
    Course plan_;
    const physics::Body& me_;
    float seconds_ahead_;
    std::vector<Neighbour> near_;
};

bool leads_into_wall(const physics::Body& me, Vec2 direction, const Region& floor) {
    const Vec2 probe = me.at + direction * me.radius;
    return floor.nearest_edge(probe, 0.7F * me.radius).has_value();
}

}  // namespace

Course avoid_bodies(Course course, const physics::BodyIndex& bodies, int self,
                    const Region& floor) {
    if (bodies[self].kind == physics::Body::Kind::squeezing) {
        return course;
    }
    CourseScorer scorer(course, bodies, self);
    if (!scorer.would_collide(course.direction * course.speed)) {
        return course;
    }
    Course best = course;
    float least = std::numeric_limits<float>::infinity();
    enum class Walls { ignored, minded };
    const auto consider = [&](Vec2 direction, float pace, float surcharge, Walls walls) {
        const Course candidate{direction, course.speed * pace, course.metres_left, course.onward};
        const std::optional<float> cost = scorer.cost_of(candidate, surcharge, least);
        if (cost && walls == Walls::minded &&
            leads_into_wall(bodies[self], direction * std::copysign(1.0F, pace), floor)) {
            surcharge += cost_of_wall;
        }
        if (cost && *cost + surcharge < least) {
            least = *cost + surcharge;
            best = candidate;
        }
    };
    for (const float pace : {1.0F, 0.7F, 0.35F, 0.0F, -0.5F, -1.0F}) {
        consider(course.direction, pace, pace < 0 ? cost_of_backing_straight : 0, Walls::ignored);
    }
    for (const float turn : {12.0F, 25.0F, 40.0F, 58.0F, 78.0F, 90.0F}) {
        for (const float side : {1.0F, -1.0F}) {
            const Vec2 direction = rotated(course.direction, side * turn);
            for (const float pace : {1.0F, 0.55F, -0.7F}) {
                consider(direction, pace, side < 0 ? cost_of_going_left : 0, Walls::minded);
            }
        }
    }
    return best;
}

float room_taken_at(Vec2 place, const physics::BodyIndex& bodies, int self) {
    const physics::Body& me = bodies[self];
    if (me.kind == physics::Body::Kind::absent) {
        return 0;
    }
    const float my_distance = distance(me.at, place);
    float taken = 0;
    bodies.visit_near(place, me.radius + elbow_room, 0, [&](int index) {
        const physics::Body& other = bodies[index];
        const float clearance = me.radius + other.radius + elbow_room;
        const float its_distance = distance(other.at, place);
        if (index != self && other.is_movable() &&
            its_distance < std::min(clearance, my_distance) &&
            length(other.velocity) < standing_speed) {
            taken = std::max(taken, its_distance + clearance);
        }
    });
    return taken;
}

Vec2 push_from_flyers(const Mission& mission, const State& state, int self) {
    constexpr float push_per_metre = 2;
    Vec2 push;
    for (const int index : mission.flyers) {
        if (index == self || !state.enemies[index].is_present()) {
            continue;
        }
        const Vec2 away = state.enemies[self].at - state.enemies[index].at;
        const float overlap =
            mission.stats_of(self).body_radius + mission.stats_of(index).body_radius - length(away);
        const Vec2 direction =
            away == Vec2{} ? Vec2{index < self ? 1.0F : -1.0F, 0} : normalised(away);
        push += direction * (push_per_metre * std::max(overlap, 0.0F));
    }
    return push;
}

}  // namespace nightjar::sim
