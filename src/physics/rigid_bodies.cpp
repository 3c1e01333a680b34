// Box2D turns a body with the system's sine, which would make a replay depend on the machine. So it
// is asked two things that need no turning: the velocities after the collisions, and then how to
// slide the bodies apart. The move in between is made here.

#include "physics/rigid_bodies.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "core/index.hpp"
#include "core/ticks.hpp"
#include "physics/box2d_shapes.hpp"

namespace nightjar::physics {
namespace {

constexpr int impulse_iterations = 12;
constexpr int separating_iterations = 40;
constexpr float bounce = 0.15F;
/// No point of a body moves further in a tick, in metres, so none can pass through a wall.
constexpr float longest_step = 0.3F;
/// How many metres a shoved bystander may lag behind.
constexpr float deepest_shove = 0.15F;

/// The bodies that may touch something in this tick, and the walls near them.
struct Contacts {
    std::vector<int> bodies;
    std::vector<Segment> walls;
};

float step_of(const RigidBody& body) {
    return (length(body.velocity) + std::abs(to_radians(body.spin)) * body.hull.reach()) *
           seconds_per_tick;
}

void limit_speed(RigidBody& body) {
    const float limit =
        std::min({longest_step, body.hull.half_size.x / 2, body.hull.half_size.y / 2});
    if (const float step = step_of(body); step > limit) {
        body.velocity = body.velocity * (limit / step);
        body.spin *= limit / step;
    }
}

float gap_between(const RigidBody& one, const RigidBody& other) {
    const float at_least =
        distance(one.pose.at, other.pose.at) - one.hull.reach() - other.hull.reach();
    return at_least > 2 * longest_step ? at_least : one.placed().gap_to(other.placed());
}

/// A body that is at rest joins in only if a chain of neighbours links it to one that is moving.
Contacts find_contacts(const Region& floor, std::span<const RigidBody> bodies) {
    std::vector<int> awake = indices_where(bodies, std::not_fn(&RigidBody::is_still));
    Contacts contacts;
    std::vector<Region::EdgeId> edges;
    for (int next = 0; next < count_of(awake); ++next) {
        const int index = awake[next];
        const PlacedHull hull = bodies[index].placed();
        bool is_near = false;
        for (int other = 0; other < count_of(bodies); ++other) {
            if (other != index && gap_between(bodies[index], bodies[other]) < 2 * longest_step) {
                is_near = true;
                if (std::ranges::count(awake, other) == 0) {
                    awake.push_back(other);
                }
            }
        }
        const float reach =
            is_near ? 2 * longest_step : step_of(bodies[index]) + 2 * deepest_overlap;
        for (const Region::EdgeId edge : floor.edges_in(grown(hull.bounds(), reach))) {
            if (hull.gap_to(floor.edge(edge)) < reach) {
                edges.push_back(edge);
                is_near = true;
            }
        }
        if (is_near) {
            contacts.bodies.push_back(index);
        }
    }
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    std::ranges::transform(edges, std::back_inserter(contacts.walls),
                           [&](Region::EdgeId edge) { return floor.edge(edge); });
    return contacts;
}

enum class Pass { collide, separate };

b2Body* add_rigid_body(b2World& world, const RigidBody& body, Pass pass) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = to_box2d(body.pose.at);
    definition.fixedRotation = pass == Pass::separate;
    if (pass == Pass::collide) {
        definition.linearVelocity = to_box2d(body.velocity);
        definition.angularVelocity = to_radians(body.spin);
    }
    const b2PolygonShape shape = shape_of(body.hull, body.pose.facing);
    const Vec2 half = body.hull.half_size;
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = body.mass / (4 * half.x * half.y - 2 * body.hull.bevel * body.hull.bevel);
    fixture.friction = 0;
    fixture.restitution = bounce;
    b2Body* created = world.CreateBody(&definition);
    created->CreateFixture(&fixture);
    return created;
}

void solve(std::span<RigidBody> bodies, const Contacts& contacts, Pass pass) {
    if (contacts.bodies.empty()) {
        return;
    }
    b2World world({0, 0});
    world.SetContinuousPhysics(false);
    const b2BodyDef definition;
    b2Body& walls = *world.CreateBody(&definition);
    for (const Segment wall : contacts.walls) {
        const b2EdgeShape shape = shape_of(wall);
        walls.CreateFixture(&shape, 0);
    }
    std::vector<const b2Body*> solved;
    solved.reserve(contacts.bodies.size());
    for (const int index : contacts.bodies) {
        solved.push_back(add_rigid_body(world, bodies[index], pass));
    }
    world.Step(seconds_per_tick, pass == Pass::collide ? impulse_iterations : 0,
               pass == Pass::separate ? separating_iterations : 0);
    for (int number = 0; number < count_of(solved); ++number) {
        RigidBody& body = bodies[contacts.bodies[number]];
        if (pass == Pass::collide) {
            body.velocity = from_box2d(solved[number]->GetLinearVelocity());
            body.spin = to_degrees(solved[number]->GetAngularVelocity());
        } else if (const Vec2 at = from_box2d(solved[number]->GetPosition());
                   distance(at, body.pose.at) > deepest_overlap / 2 || !body.is_still()) {
            // Rounding alone must not stir a body that is at rest.
            body.pose.at = at;
        }
    }
}

bool is_worse(float gap, float gap_before, float allowed_overlap) {
    return gap < -allowed_overlap && gap < gap_before;
}

/// Whether a body has been pressed into something that could not give way.
bool is_crushing(int index, std::span<const RigidBody> bodies, std::span<const RigidBody> before,
                 const Region& floor, std::span<const Bystander> bystanders) {
    const PlacedHull now = bodies[index].placed();
    const PlacedHull then = before[index].placed();
    for (int other = 0; other < count_of(bodies); ++other) {
        if (other != index &&
            is_worse(gap_between(bodies[index], bodies[other]),
                     gap_between(before[index], before[other]), deepest_overlap)) {
            return true;
        }
    }
    const Rect near = now.bounds();
    const auto is_pinned = [&](const Bystander& one) {
        return contains(grown(near, one.radius), one.at) &&
               is_worse(now.gap_to(one.at) - one.radius, then.gap_to(one.at) - one.radius,
                        deepest_shove + step_of(before[index]));
    };
    const float gap = now.gap_to(floor, 0);
    return (gap < 0 && is_worse(gap, then.gap_to(floor, 0), deepest_overlap)) ||
           std::ranges::any_of(bystanders, is_pinned);
}

/// The solver is soft, and lets a heavy body press a light one into a wall. Such a move is undone,
/// and so is any other that then has no room.
void undo_crushes(std::span<RigidBody> bodies, std::span<const RigidBody> before,
                  const Region& floor, std::span<const Bystander> bystanders) {
    for (bool is_settled = false; !is_settled;) {
        is_settled = true;
        for (int index = 0; index < count_of(bodies); ++index) {
            RigidBody& body = bodies[index];
            if (body.pose != before[index].pose &&
                is_crushing(index, bodies, before, floor, bystanders)) {
                body = {body.hull, body.mass, before[index].pose, {}, 0};
                is_settled = false;
            }
        }
    }
}

}  // namespace

void step_rigid_bodies(const Region& floor, std::span<RigidBody> bodies,
                       std::span<const Bystander> bystanders) {
    std::ranges::for_each(bodies, limit_speed);
    const std::vector<RigidBody> before(bodies.begin(), bodies.end());
    const Contacts contacts = find_contacts(floor, bodies);

    solve(bodies, contacts, Pass::collide);
    for (RigidBody& body : bodies) {
        limit_speed(body);
        body.pose = {body.pose.at + body.velocity * seconds_per_tick,
                     wrap_heading(body.pose.facing + body.spin * seconds_per_tick)};
    }
    solve(bodies, contacts, Pass::separate);
    undo_crushes(bodies, before, floor, bystanders);
}

}  // namespace nightjar::physics
