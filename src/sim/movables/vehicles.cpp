#include "sim/movables/vehicles.hpp"

#include "core/ticks.hpp"
#include "sim/movables/crew.hpp"
#include "sim/movables/drive_plans.hpp"
#include "sim/movables/driving.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/senses/noise.hpp"
#include "sim/squad/operatives.hpp"
#include "sim/squad/walking.hpp"

namespace nightjar::sim {
namespace {

/// The share of a boat's speed that it has when rowed by someone who is not a diver.
constexpr float clumsy_rowing = 0.65F;
constexpr int ticks_between_revs = ticks_per_second / 2;

float speed_wanted(const Mission& mission, const State& state, int driver) {
    const Operative& self = state.operatives[driver];
    const level::ThingSetup& vehicle = mission.level.things[self.vehicle];
    const level::ThingStats& stats = vehicle.type.stats;
    return (self.running ? std::max(stats.top_speed, stats.speed) : stats.speed) *
           (vehicle.floats() && !rows_well(mission, driver) ? clumsy_rowing : 1);
}

std::optional<Controls> controls_of(const World& world, int movable) {
    Movable& body = world.state.movables[movable];
    Operative& driver = world.state.operatives[body.driver()];
    const float speed = speed_wanted(world.mission, world.state, body.driver());
    if (driver.path.empty()) {
        body.driving.route.clear();
        if (driver.steering != Vec2{} && !driver.task.is_active()) {
            return head_towards(world.mission.movables[movable], body, driver.steering, speed);
        }
        body.driving = {.goal = {}, .route = {}, .wheel = body.driving.wheel};
        return std::nullopt;
    }
    const std::optional<Controls> controls = follow_route(world, movable, speed, driver.running);
    if (controls) {
        driver.path = path_of(body.pose.at, body.driving.route);
    } else {
        halt(driver);
        world.report(Arrived{level::Target::operative(body.driver()), body.pose.at});
    }
    return controls;
}

void make_driving_noise(const World& world, int movable, bool is_under_way) {
    const Movable& body = world.state.movables[movable];
    const level::Target driver = level::Target::operative(body.driver());
    const bool is_boat = world.mission.movables[movable].medium == Medium::water;
    if (is_boat ? !is_under_way || world.state.tick % ticks_per_stroke != 0
                : !body.is_loose() || world.state.tick % ticks_between_revs != 0) {
        return;
    }
    if (is_boat) {
        const bool is_even = world.state.tick / ticks_per_stroke % 2 == 0;
        world.report(SoundPlayed{driver, is_even ? "oar_0" : "oar_1", body.pose.at});
    }
    make_noise(world, {driver, body.pose.at,
                       driving_noise(world.mission, world.state, driver.index,
                                     world.state.operatives[driver.index].running),
                       is_boat ? NoiseMade::Cause::oars : NoiseMade::Cause::engine});
}

void abandon(const World& world, int movable) {
    const Movable& body = world.state.movables[movable];
    while (!body.crew.empty()) {
        const int last = body.crew.back();
        const Vec2 beside = hull_now(world.mission, world.state, movable)
                                .nearest_to(body.pose.at, level::operative_radius);
        leave_vehicle(world, last,
                      landing_place(world.mission, world.state, last)
                          .value_or(ground_at(world.geometry(), beside)));
    }
}

}  // namespace

void drive_to(const World& world, int driver, Vec2 goal) {
    Operative& self = world.state.operatives[driver];
    const int movable = movable_ridden_by(world.mission, world.state, driver);
    start_drive(world, movable, goal, self.running);
    self.path = path_of(self.at, world.state.movables[movable].driving.route);
}

void drive_vehicle(const World& world, int movable) {
    const MovableSetup& setup = world.mission.movables[movable];
    Movable& body = world.state.movables[movable];
    if (world.state.things[setup.owner.index].gone) {
        abandon(world, movable);
        return;
    }
    if (setup.medium == Medium::water && !world.mission.is_deep_water(body.pose.at)) {
        // The level has put this boat on land.
        halt(world.state.operatives[body.driver()]);
        return;
    }
    const std::optional<Controls> controls = controls_of(world, movable);
    if (!controls) {
        apply_friction(setup, body);
    } else {
        if (!body.is_loose() && setup.medium == Medium::land) {
            world.report(
                SoundPlayed{level::Target::operative(body.driver()), "lorry_start", body.pose.at});
        }
        body.wake();
        apply_controls(setup, body, *controls);
    }
    make_driving_noise(world, movable, controls.has_value());
}

bool rows_well(const Mission& mission, int operative) {
    return mission.level.operatives[operative].type.has(level::Ability::dive);
}

float driving_noise(const Mission& mission, const State& state, int driver, bool hurries) {
    const Operative& self = state.operatives[driver];
    const level::ThingSetup& vehicle = mission.level.things[self.vehicle];
    return vehicle.floats() && rows_well(mission, driver) && !hurries ? 0
                                                                      : vehicle.type.stats.noise;
}

}  // namespace nightjar::sim
