#include "sim/birds/flocks.hpp"

#include "core/ticks.hpp"
#include "flock/piloting.hpp"
#include "sim/birds/hunting.hpp"
#include "sim/birds/influence.hpp"
#include "sim/birds/moods.hpp"

namespace nightjar::sim {
namespace {

/// Birds start within this many degrees either side of the flock's heading.
constexpr float starting_scatter = 30;
/// The most that birds slow down or speed up, as a share of cruising speed, to keep up.
constexpr float pace_range = 0.4F;
constexpr float drift_correction = 2;

void fly_route(Flock& flock, const std::vector<Vec2>& route, float stride) {
    const Vec2 ahead = route[flock.next_waypoint] - flock.goal;
    flock.goal += limited(ahead, stride);
    if (length(ahead) <= stride) {
        flock.next_waypoint = (flock.next_waypoint + 1) % count_of(route);
    }
}

void fly_round(Flock& flock, Vec2 middle, float radius, float stride) {
    const Vec2 outward =
        direction_of(heading_of(flock.goal - middle) + to_degrees(stride / radius));
    flock.goal += limited(middle + outward * radius - flock.goal, stride);
}

bool is_on_route(const Flock& flock, const level::FlockSetup& setup) {
    return flock.mood == Mood::travel && setup.route.size() > 1 &&
           flock.site == setup.route[flock.next_waypoint];
}

/// Moves a flock's goal. Returns where its centre should go, or nothing to trail the goal.
std::optional<Vec2> move_goal(const World& world, int index, float stride, int quarry,
                              std::span<const int> carrion) {
    Flock& flock = world.state.flocks[index];
    const level::FlockSetup& setup = world.mission.level.flocks[index];
    if (flock.is_down_or_landing()) {
        return flock.goal = flock.site;
    }
    const int flyer = flyer_mobbed_by(world.mission, world.state, index);
    if (flyer != none || is_over_carrion(world.mission, world.state, index, carrion)) {
        return flock.goal = flyer == none ? flock.site : world.state.enemies[flyer].at;
    }
    if (quarry != none) {
        flock.goal += limited(world.state.flocks[quarry].centre - flock.goal, 2 * stride);
    } else if (flock.mood == Mood::flush &&
               distance(flock.goal, flock.site) < 0.9F * orbit_of(setup)) {
        flock.goal += direction_of(heading_of(flock.site - flock.fright)) * (1.5F * stride);
    } else if (is_on_route(flock, setup)) {
        fly_route(flock, setup.route, stride);
    } else if (flock.mood == Mood::travel) {
        flock.goal += limited(flock.site - flock.goal, stride);
    } else {
        fly_round(flock, flock.site, orbit_of(setup), stride);
    }
    return std::nullopt;
}

float perch_rotation_of(int flock) {
    constexpr float degrees_per_flock = 20;
    return degrees_per_flock * static_cast<float>(flock);
}

flock::FlightPlan plan_for(const World& world, int index, int quarry, ThreatFinder& threats) {
    const Flock& flock = world.state.flocks[index];
    const level::FlockSetup& setup = world.mission.level.flocks[index];
    flock::FlightPlan plan{.goal = flock.goal,
                           .perch_rotation = perch_rotation_of(index),
                           .ticks_old = flock.ticks_in_mood};
    if (flock.mood == Mood::uneasy || flock.mood == Mood::flush) {
        plan.fright = flock.fright;
    }
    if (flock.is_down_or_landing()) {
        plan.landing = perching_radius(setup);
        return plan;
    }
    // Gameplay goes by the centre, so birds that drift from it aim off and change pace to get back.
    const Vec2 drift = is_hunter(setup) ? Vec2{} : centroid_of(flock) - flock.centre;
    const Vec2 onward = normalised(flock.goal - flock.centre);
    plan.goal -= right_of(onward) * (drift_correction * cross(onward, drift));
    const float lag = -drift_correction * dot(drift, onward) / lead_of(setup);
    // Birds can stay close to a stationary goal only by flying slowly.
    const bool is_wheeling = flock.goal == flock.centre && length(drift) < lead_of(setup);
    const float hurry = is_wheeling ? -pace_range : std::clamp(lag, -pace_range, pace_range);
    plan.speed = setup.species.stats.cruise_speed * (1 + hurry);
    plan.threats = threats.threats_to(index);
    if (quarry != none) {
        plan.prey = world.state.flocks[quarry].birds;
    }
    return plan;
}

Flock starting_flock(const level::FlockSetup& setup, float perch_rotation, Random& random) {
    Flock flock;
    flock.goal = flock.centre = setup.at;
    flock.site = flock.home = setup.route.size() == 1 && !setup.roost ? setup.route[0] : setup.at;
    if (setup.roost) {
        flock.mood = Mood::roost;
    } else if (setup.route.size() > 1) {
        flock.mood = Mood::travel;
        fly_route(flock, setup.route, lead_of(setup));
    } else {
        fly_round(flock, flock.site, orbit_of(setup), lead_of(setup));
    }
    const float scatter = setup.roost ? half_turn : starting_scatter;
    for (int index = 0; index < setup.count; ++index) {
        flock::Bird& bird = flock.birds.emplace_back();
        bird.at = setup.roost ? flock::perch_of(index, setup.count, setup.at,
                                                perching_radius(setup), perch_rotation)
                              : setup.at + random.in_disc(setup.radius);
        bird.direction =
            direction_of(heading_of(flock.goal - setup.at) + random.between(-scatter, scatter));
        bird.speed = setup.roost ? 0 : setup.species.stats.cruise_speed;
        bird.height = setup.roost ? 0 : setup.species.stats.height;
        bird.wing_phase = random.fraction();
    }
    return flock;
}

}  // namespace

std::vector<Flock> starting_flocks(const level::Level& level) {
    // Birds have their own generator, so adding some to a level changes nothing else in it.
    Random random{~level.seed};
    std::vector<Flock> flocks;
    flocks.reserve(level.flocks.size());
    for (const level::FlockSetup& setup : level.flocks) {
        flocks.push_back(starting_flock(setup, perch_rotation_of(count_of(flocks)), random));
    }
    return flocks;
}

void move_flocks(const World& world) {
    if (world.state.flocks.empty()) {
        return;
    }
    const std::vector<int> carrion = carrion_in(world.mission, world.state);
    PreyFinder prey(world.mission, world.state);
    ThreatFinder threats(world.mission, world.state);
    for (int index = 0; index < count_of(world.state.flocks); ++index) {
        Flock& flock = world.state.flocks[index];
        const level::FlockSetup& setup = world.mission.level.flocks[index];
        const float stride = setup.species.stats.cruise_speed * seconds_per_tick;
        const int quarry = prey.prey_of(index);
        const std::optional<Vec2> middle = move_goal(world, index, stride, quarry, carrion);
        const Vec2 wanted =
            middle.value_or(flock.goal + limited(flock.centre - flock.goal, lead_of(setup)));
        const float furthest = 1.3F * stride;
        flock.centre = distance(flock.centre, wanted) <= furthest
                           ? wanted
                           : flock.centre + limited(wanted - flock.centre, furthest);
        update_birds(flock.birds, setup.species.stats, plan_for(world, index, quarry, threats),
                     world.state.tick);
    }
}

Vec2 centroid_of(const Flock& flock) {
    Vec2 offsets;
    for (const flock::Bird& bird : flock.birds) {
        offsets += bird.at - flock.goal;
    }
    return flock.goal + offsets / static_cast<float>(std::max(count_of(flock.birds), 1));
}

}  // namespace nightjar::sim
