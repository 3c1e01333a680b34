#include "sim/flocks.hpp"

#include <algorithm>

#include "core/ticks.hpp"
#include "flock/flight.hpp"
#include "flock/steering.hpp"

namespace nightjar {
namespace {

/// Degrees either side of the flock's heading at the start.
constexpr float starting_scatter = 30;
/// The goal keeps this many metres ahead of the front of the flock.
constexpr float goal_lead = 2.5F;
/// The most that birds slow down or speed up, as a share of cruising speed, to keep that distance.
constexpr float pace_range = 0.4F;

/// How far the goal is meant to be from the middle of the flock.
float lead_of(const FlockSetup& setup) {
    const float spacing = setup.species.stats.separation_radius;
    return goal_lead + spacing * std::sqrt(static_cast<float>(setup.count)) / 4;
}

void travel(Flock& flock, const std::vector<Vec2>& route, float stride) {
    const Vec2 ahead = route[flock.next_waypoint] - flock.goal;
    flock.goal += limited(ahead, stride);
    if (length(ahead) <= stride) {
        flock.next_waypoint = (flock.next_waypoint + 1) % count_of(route);
    }
}

void circle(Flock& flock, Vec2 centre, float radius, float stride) {
    const Vec2 outward =
        direction_of(heading_of(flock.goal - centre) + to_degrees(stride / radius));
    flock.goal += limited(centre + outward * radius - flock.goal, stride);
}

void move_goal(Flock& flock, const FlockSetup& setup, float stride) {
    if (flock.mood == Mood::travel) {
        travel(flock, setup.route, stride);
    } else {
        circle(flock, setup.route.empty() ? setup.at : setup.route[0], 2 * lead_of(setup), stride);
    }
}

Mood starting_mood(const FlockSetup& setup) {
    if (setup.roost) {
        return Mood::roost;
    }
    return setup.route.size() > 1 ? Mood::travel : Mood::circle;
}

/// The freshest grain that a flock would come for, or `none`.
int grain_for(const World& world, const Flock& flock) {
    const std::vector<Gadget>& gadgets = world.state.gadgets;
    for (int index = count_of(gadgets) - 1; index >= 0; --index) {
        const Gadget& gadget = gadgets[index];
        const float reach = world.mission.operative_stats(gadget.owner).grain_reach;
        if (gadget.kind == Gadget::Kind::grain && distance(gadget.at, flock.goal) <= reach) {
            return index;
        }
    }
    return none;
}

void set_mood(const World& world, int index, Mood mood) {
    Flock& flock = world.state.flocks[index];
    if (flock.mood != mood) {
        world.report({.kind = EventKind::flock,
                      .who = world.mission.level.flocks[index].id,
                      .from = std::string(mood_names[static_cast<int>(flock.mood)]),
                      .to = std::string(mood_names[static_cast<int>(mood)])});
        flock.mood = mood;
    }
}

Flock starting_flock(const FlockSetup& setup, Random& random) {
    Flock flock{.mood = starting_mood(setup), .goal = setup.at, .birds = {}};
    move_goal(flock, setup, lead_of(setup));
    const float scatter = setup.roost ? half_turn : starting_scatter;
    for (int index = 0; index < setup.count; ++index) {
        Bird& bird = flock.birds.emplace_back();
        bird.at = setup.at + random.in_disc(setup.radius);
        bird.direction =
            direction_of(heading_of(flock.goal - setup.at) + random.between(-scatter, scatter));
        bird.speed = setup.roost ? 0 : setup.species.stats.cruise_speed;
        bird.wing_phase = random.fraction();
    }
    return flock;
}

}  // namespace

std::vector<Flock> starting_flocks(const Level& level) {
    // Birds have their own generator, so adding some to a level changes nothing else in it.
    Random random{~level.seed};
    std::vector<Flock> flocks;
    flocks.reserve(level.flocks.size());
    for (const FlockSetup& setup : level.flocks) {
        flocks.push_back(starting_flock(setup, random));
    }
    return flocks;
}

void update_flocks(const World& world) {
    for (int index = 0; index < count_of(world.state.flocks); ++index) {
        Flock& flock = world.state.flocks[index];
        const FlockSetup& setup = world.mission.level.flocks[index];
        const BirdStats& stats = setup.species.stats;
        const float stride = stats.cruise_speed * seconds_per_tick;
        if (const int grain = grain_for(world, flock); grain != none) {
            set_mood(world, index, Mood::feed);
            flock.goal += limited(world.state.gadgets[grain].at - flock.goal, stride);
        } else if (flock.mood == Mood::roost) {
            continue;
        } else {
            set_mood(world, index, setup.route.size() > 1 ? Mood::travel : Mood::circle);
            move_goal(flock, setup, stride);
        }

        const float lag = distance(centre_of(flock), flock.goal) / lead_of(setup) - 1;
        const float pace = stats.cruise_speed * (1 + std::clamp(lag, -pace_range, pace_range));
        refresh_social_forces(flock.birds, stats, world.state.tick);
        for (Bird& bird : flock.birds) {
            fly(bird, stats, bird.social_force + seek(bird, stats, flock.goal), pace);
        }
    }
}

Vec2 centre_of(const Flock& flock) {
    Vec2 offsets;
    for (const Bird& bird : flock.birds) {
        offsets += bird.at - flock.goal;
    }
    return flock.goal + offsets / static_cast<float>(std::max(count_of(flock.birds), 1));
}

}  // namespace nightjar
