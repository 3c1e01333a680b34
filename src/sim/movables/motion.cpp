#include "sim/movables/motion.hpp"

#include "core/ticks.hpp"
#include "sim/abilities/push.hpp"
#include "sim/movables/crew.hpp"
#include "sim/movables/impacts.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/movables/trail.hpp"
#include "sim/movables/tyres.hpp"
#include "sim/movables/vehicles.hpp"
#include "sim/site/obstacles.hpp"
#include "sim/things/hazard.hpp"

namespace nightjar::sim {
namespace {

/// A body is parked once it has been still for this long. A crew's engine idles for longer.
constexpr int ticks_to_park = ticks_per_second / 3;
constexpr int ticks_of_idling = 2 * ticks_per_second;
constexpr int ticks_between_engine_noises = ticks_per_second / 2;

physics::RigidBody rigid_body_of(const MovableSetup& setup, const Movable& body) {
    return {setup.hull(), setup.mass, body.pose, body.velocity, body.spin};
}

/// Whether a body has no place on the map: indoors, absent, or destroyed without leaving a wreck.
bool is_off_the_map(const Mission& mission, const State& state, level::Target owner) {
    if (owner.is_enemy()) {
        return state.enemies[owner.index].is_off_the_map();
    }
    const Thing& thing = state.things[owner.index];
    return thing.gone && thing.ticks_left == 0 &&
           !mission.level.things[owner.index].type.leaves_wreck;
}

/// Everyone on the ground. Those in a hideout count, since they will step out where they went in.
std::vector<physics::Bystander> bystanders_of(const Mission& mission, const State& state) {
    std::vector<physics::Bystander> bystanders;
    bystanders.reserve(state.operatives.size() + state.enemies.size());
    for (const Operative& operative : state.operatives) {
        if (!operative.is_aboard() && !operative.climb.is_under_way()) {
            bystanders.push_back({operative.at, level::operative_radius});
        }
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const level::EnemyType& type = mission.type_of(index);
        const Enemy& enemy = state.enemies[index];
        if (enemy.is_present() && type.is_ground_mover() && !type.hull() &&
            !enemy.climb.is_under_way()) {
            bystanders.push_back({enemy.at, type.stats.body_radius});
        }
    }
    return bystanders;
}

void apply_forces(const World& world, int index) {
    const MovableSetup& setup = world.mission.movables[index];
    Movable& body = world.state.movables[index];
    if (is_off_the_map(world.mission, world.state, setup.owner)) {
        body.status = Movable::Status::absent;
    } else if (setup.owner.is_enemy() && world.state.enemies[setup.owner.index].is_active()) {
        // `drive_car` has worked its controls.
        body.status = Movable::Status::loose;
    } else if (!body.crew.empty()) {
        drive_vehicle(world, index);
    } else if (body.metres_to_roll > 0) {
        roll_on(world, index);
    } else if (body.is_loose()) {
        apply_friction(setup, body);
    }
}

void step_in(Medium medium, const World& world) {
    std::vector<int> indices;
    std::vector<physics::RigidBody> bodies;
    for (int index = 0; index < count_of(world.state.movables); ++index) {
        if (world.state.movables[index].is_solid() &&
            world.mission.movables[index].medium == medium) {
            indices.push_back(index);
            bodies.push_back(
                rigid_body_of(world.mission.movables[index], world.state.movables[index]));
        }
    }
    if (std::ranges::all_of(bodies, &physics::RigidBody::is_still)) {
        return;
    }
    const WorldGeometry geometry = world.geometry();
    step_rigid_bodies(geometry.region(hull_floor(medium, Layer::Omits::movables)), bodies,
                      bystanders_of(world.mission, world.state));
    for (int number = 0; number < count_of(indices); ++number) {
        const physics::RigidBody& moved = bodies[number];
        Movable& body = world.state.movables[indices[number]];
        const Vec2 before = std::exchange(body.velocity, moved.velocity);
        body.spin = moved.spin;
        if (std::exchange(body.pose, moved.pose) != moved.pose || before != moved.velocity) {
            body.wake();
            run_down(world, indices[number], before);
            report_crash(world, indices[number], moved.velocity - before);
        }
    }
}

/// The rest of the rules know a car by its `Enemy`.
void update_car(const World& world, int index, const Movable& body) {
    Enemy& car = world.state.enemies[index];
    car.motion.metres_moved += distance(car.at, body.pose.at);
    car.at = body.pose.at;
    car.motion.velocity = body.velocity;
    car.motion.speed = body.speed();
    car.motion.wheel = body.driving.wheel;
    const float radius = world.mission.stats_of(index).engine_noise;
    if (radius > 0 && car.is_travelling() && world.state.tick % ticks_between_engine_noises == 0) {
        world.state.noises.push_back({.kind = Noise::Kind::traffic,
                                      .at = car.at,
                                      .radius = radius,
                                      .about = car.at,
                                      .caller = index});
    }
}

/// Nobody may be left inside what becomes a wall.
bool can_park(const World& world, int index) {
    constexpr float least_gap = 0.1F;
    const level::Target owner = world.mission.movables[index].owner;
    if (owner.is_enemy() && world.state.enemies[owner.index].alive()) {
        return false;
    }
    const PlacedHull hull = hull_now(world.mission, world.state, index);
    return std::ranges::none_of(
        bystanders_of(world.mission, world.state),
        [&](const physics::Bystander& one) { return hull.gap_to(one.at) < least_gap; });
}

}  // namespace

std::vector<Movable> starting_movables(const Mission& mission, const State& state) {
    std::vector<Movable> movables;
    for (const MovableSetup& setup : mission.movables) {
        Movable& body = movables.emplace_back();
        const int index = setup.owner.index;
        if (setup.owner.is_thing()) {
            body.pose = {mission.level.things[index].at,
                         wrap_heading(mission.level.things[index].facing)};
        } else {
            body.pose = {state.enemies[index].at, wrap_heading(state.enemies[index].facing)};
            body.status = is_off_the_map(mission, state, setup.owner) ? Movable::Status::absent
                                                                      : Movable::Status::loose;
        }
    }
    return movables;
}

void move_movables(const World& world) {
    if (world.state.movables.empty()) {
        return;
    }
    for (int index = 0; index < count_of(world.state.movables); ++index) {
        apply_forces(world, index);
    }
    push_crates(world);
    for (int index = 0; index < count_of(world.state.movables); ++index) {
        if (world.state.movables[index].is_loose()) {
            ram_gates(world, index);
        }
    }
    // A gate that has just been rammed must be out of the way of the step.
    update_obstacles(world);
    step_in(Medium::land, world);
    step_in(Medium::water, world);
    update_obstacles(world);
}

std::vector<physics::RigidBody> loose_bodies(const Mission& mission, const State& state) {
    std::vector<physics::RigidBody> bodies;
    for (int index = 0; index < count_of(state.movables); ++index) {
        if (state.movables[index].is_loose()) {
            bodies.push_back(rigid_body_of(mission.movables[index], state.movables[index]));
        }
    }
    return bodies;
}

void settle_movables(const World& world) {
    for (int index = 0; index < count_of(world.state.movables); ++index) {
        Movable& body = world.state.movables[index];
        if (!body.is_loose()) {
            continue;
        }
        seat_crew(world, index);
        if (const MovableSetup& setup = world.mission.movables[index]; setup.is_vehicle) {
            extend_trail(setup, body);
        }
        if (const level::Target owner = world.mission.movables[index].owner; owner.is_enemy()) {
            update_car(world, owner.index, body);
        }
        body.still_ticks = std::min(body.still_ticks + 1, ticks_of_idling);
        if (body.still_ticks >= (body.crew.empty() ? ticks_to_park : ticks_of_idling) &&
            can_park(world, index)) {
            body.status = Movable::Status::parked;
        }
    }
    for (const Operative& operative : world.state.operatives) {
        if (operative.load != none) {
            const int load = world.mission.movable_of(level::Target::thing(operative.load));
            world.state.movables[load].pose = {operative.at, operative.facing};
        }
    }
}

}  // namespace nightjar::sim
