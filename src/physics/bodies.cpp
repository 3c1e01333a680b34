// A b2World has state that cannot be copied, such as the order of its contacts, so a game restored
// into a long-lived world drifts from the original. Here the world lives for one tick.

#include "physics/bodies.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include "core/ticks.hpp"
#include "physics/body_index.hpp"
#include "physics/box2d_shapes.hpp"

namespace nightjar::physics {
namespace {

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;
/// How far one body might be shoved by others in a tick.
constexpr float push_margin = 0.5F;
constexpr std::uint16_t crowd_bit = 1;
constexpr std::uint16_t free_bit = 2;
constexpr std::uint16_t fixed_bit = 4;
constexpr std::uint16_t floor_bit = 8;
constexpr std::uint16_t own_floor_bit = 16;

b2Filter filter_for(const Body& body) {
    const Body::Kind kind = body.kind;
    b2Filter filter;
    filter.categoryBits = fixed_bit;
    filter.maskBits ^= body.own_floor == nullptr ? own_floor_bit : floor_bit;
    if (kind == Body::Kind::crowd || kind == Body::Kind::squeezing) {
        filter.categoryBits = crowd_bit;
    } else if (kind == Body::Kind::free || kind == Body::Kind::slipping) {
        filter.categoryBits = free_bit;
    }
    if (kind == Body::Kind::squeezing || kind == Body::Kind::slipping) {
        filter.maskBits ^= filter.categoryBits;
    }
    return filter;
}

void attach(b2Body& body, const b2Shape& shape, const b2Filter& filter, float density) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = density;
    fixture.filter = filter;
    fixture.friction = 0;
    body.CreateFixture(&fixture);
}

const Region& floor_of(const Body& body, const Region& usual) {
    return body.own_floor == nullptr ? usual : *body.own_floor;
}

float reach_of(const Body& body) {
    return body.radius + length(body.velocity) * seconds_per_tick + push_margin;
}

/// Appends the edges that the body could touch in this tick, and returns whether there were any.
bool find_edges_near(const Body& body, const Region& floor, std::vector<Region::EdgeId>& near) {
    const std::size_t known = near.size();
    const float reach = reach_of(body);
    for (const Region::EdgeId edge : floor.edges_in(square_around(body.at, reach))) {
        if (distance(body.at, nearest_point(floor.edge(edge), body.at)) <= reach) {
            near.push_back(edge);
        }
    }
    return near.size() > known;
}

bool has_neighbour(const BodyIndex& crowd, int self) {
    const Body& body = crowd[self];
    const float reach = reach_of(body);
    bool is_found = false;
    crowd.visit_near(body.at, reach + push_margin, seconds_per_tick, [&](int other) {
        is_found |=
            other != self && distance(body.at, crowd[other].at) <= reach + reach_of(crowd[other]);
    });
    return is_found;
}

/// Whether a body is deep inside a wall, through being too large for the space that it is in.
bool is_buried(const Body& body, const Region& floor) {
    return body.is_movable() && body.radius > push_margin &&
           floor.nearest_edge(body.at, body.radius - push_margin).has_value();
}

void add_walls(b2World& world, const Region& floor, std::vector<Region::EdgeId> edges,
               std::uint16_t category) {
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    const b2BodyDef definition;
    b2Body& walls = *world.CreateBody(&definition);
    b2Filter filter;
    filter.categoryBits = category;
    for (const Region::EdgeId id : edges) {
        attach(walls, shape_of(floor.edge(id)), filter, 0);
    }
}

/// Adds to `near` the rigid bodies that the disc could touch, and returns whether there were any.
bool find_shovers_near(const Body& body, std::span<const RigidBody> shoving, std::set<int>& near) {
    bool is_found = false;
    for (int index = 0; index < count_of(shoving); ++index) {
        const RigidBody& shover = shoving[index];
        if (distance(body.at, shover.pose.at) < reach_of(body) + shover.hull.reach() &&
            shover.placed().gap_to(body.at) < reach_of(body)) {
            near.insert(index);
            is_found = true;
        }
    }
    return is_found;
}

/// The body makes its move again, already turned, so that it carries along whoever is in its way.
void add_shover(b2World& world, const RigidBody& shover) {
    b2BodyDef definition;
    definition.type = b2_kinematicBody;
    definition.position = to_box2d(shover.pose.at - shover.velocity * seconds_per_tick);
    definition.linearVelocity = to_box2d(shover.velocity);
    b2Filter filter;
    filter.categoryBits = fixed_bit;
    attach(*world.CreateBody(&definition), shape_of(shover.hull, shover.pose.facing), filter, 0);
}

/// Nudges apart bodies with the same centre, as Box2D has no direction to push them in.
void separate_coincident(std::span<Body> bodies) {
    constexpr Vec2 nudge{0.001F, 0.002F};
    std::set<std::pair<float, float>> taken;
    for (const Body& body : bodies) {
        if (body.kind == Body::Kind::fixed) {
            taken.emplace(body.at.x, body.at.y);
        }
    }
    for (Body& body : bodies) {
        while (body.is_movable() && !taken.emplace(body.at.x, body.at.y).second) {
            body.at += nudge;
        }
    }
}

b2Body* add_body(b2World& world, const Body& body) {
    b2BodyDef definition;
    definition.type = body.is_movable() ? b2_dynamicBody : b2_staticBody;
    definition.position = to_box2d(body.at);
    definition.linearVelocity = to_box2d(body.velocity);
    definition.fixedRotation = true;
    b2Body* created = world.CreateBody(&definition);
    b2CircleShape shape;
    shape.m_radius = body.radius;
    attach(*created, shape, filter_for(body), body.density);
    return created;
}

}  // namespace

void step_bodies(const Region& floor, std::span<Body> bodies, std::span<const RigidBody> shoving) {
    BodyIndex crowd({bodies.begin(), bodies.end()});
    if (crowd.has_coincident()) {
        separate_coincident(bodies);
        crowd = BodyIndex({bodies.begin(), bodies.end()});
    }
    // Most bodies are nowhere near anything, and need no solver.
    std::vector<Region::EdgeId> edges;
    std::vector<Region::EdgeId> own_edges;
    const Region* own_floor = nullptr;
    std::set<int> shovers;
    std::vector<int> touching;
    for (int index = 0; index < count_of(bodies); ++index) {
        Body& body = bodies[index];
        own_floor = body.own_floor == nullptr ? own_floor : body.own_floor;
        const bool is_near_wall =
            body.is_movable() && find_edges_near(body, floor_of(body, floor),
                                                 body.own_floor == nullptr ? edges : own_edges);
        if ((body.is_movable() && find_shovers_near(body, shoving, shovers)) || is_near_wall ||
            (body.kind != Body::Kind::absent && has_neighbour(crowd, index))) {
            touching.push_back(index);
        } else if (body.kind == Body::Kind::fixed) {
            body.velocity = {};
        } else {
            body.at += body.velocity * seconds_per_tick;
        }
    }

    b2World world({0, 0});
    // Box2D would sweep a buried body against each edge that it overlaps, over and over.
    world.SetContinuousPhysics(
        std::ranges::none_of(bodies, [&](const Body& body) { return is_buried(body, floor); }));
    add_walls(world, floor, std::move(edges), floor_bit);
    if (own_floor != nullptr) {
        add_walls(world, *own_floor, std::move(own_edges), own_floor_bit);
    }
    for (const int index : shovers) {
        add_shover(world, shoving[index]);
    }
    std::vector<std::pair<Body*, const b2Body*>> simulated;
    simulated.reserve(touching.size());
    for (const int index : touching) {
        simulated.emplace_back(&bodies[index], add_body(world, bodies[index]));
    }
    world.Step(seconds_per_tick, velocity_iterations, position_iterations);
    for (const auto& [body, solved] : simulated) {
        Vec2 reached = from_box2d(solved->GetPosition());
        // In a crush, the solver may find no room for a body but on the far side of a wall.
        if (floor_of(*body, floor).first_exit({body->at, reached})) {
            reached = body->at;
        }
        body->velocity = (reached - body->at) / seconds_per_tick;
        body->at = reached;
    }
}

}  // namespace nightjar::physics
