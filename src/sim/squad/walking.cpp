#include "sim/squad/walking.hpp"

#include "core/ticks.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/movement.hpp"
#include "sim/paths.hpp"
#include "sim/squad/operatives.hpp"
#include "sim/squad/swimming.hpp"
#include "sim/travel/avoidance.hpp"
#include "sim/travel/climbing.hpp"

namespace nightjar::sim {
namespace {

/// Degrees a second. Facing is only for show: an operative can set off in any direction at once.
constexpr float turn_rate = 900;
/// Moving at less than this share of the wanted speed counts as being blocked.
constexpr float blocked_share = 0.1F;
constexpr int ticks_before_slipping_past = ticks_per_second / 3;
constexpr int ticks_before_giving_up = ticks_per_second;
/// Metres between the centres of two operatives who stand side by side.
constexpr float spacing = 0.9F;

bool is_taken(const State& state, int self, Vec2 place) {
    for (int index = 0; index < count_of(state.operatives); ++index) {
        const Operative& other = state.operatives[index];
        const Vec2 spot = other.path.empty() ? other.footing() : other.path.back();
        const bool will_stay =
            other.hideout == none && !other.is_aboard() && other.steering == Vec2{};
        if (index != self && will_stay && distance(spot, place) < 0.85F * spacing) {
            return true;
        }
    }
    return false;
}

float speed_of(const Operative& operative, const level::OperativeType& type) {
    const level::OperativeStats& stats = type.stats;
    if (operative.has_hands_full()) {
        return type.hauling_speed();
    }
    if (operative.is_swimming()) {
        return stats.swim_speed;
    }
    if (operative.crawling) {
        return stats.crawl_speed;
    }
    return operative.running ? stats.run_speed : stats.walk_speed;
}

/// Steps round, or falls in behind, any of the squad who are in the way. Returns whether any were.
bool make_way(const World& world, int index, const Course& plan, const physics::BodyIndex& squad) {
    Operative& operative = world.state.operatives[index];
    const WorldGeometry geometry = world.geometry();
    const Region& floor = geometry.floor(medium_of(world.mission, world.state, index));
    const Course course = avoid_bodies(plan, squad, index, floor);
    if (operative.slipping_ticks > 0 ||
        (course.direction == plan.direction && course.speed == plan.speed)) {
        return false;
    }
    operative.velocity = course.direction * course.speed;
    // A swerve can carry the operative past a corner without touching it.
    nav::Path& path = operative.path;
    while (path.size() > 1 && distance(operative.at, path.front()) < spacing &&
           !floor.first_exit({operative.at, path[1]})) {
        path.erase(path.begin());
    }
    return true;
}

void follow_path(const World& world, int index, float speed, const physics::BodyIndex& squad) {
    Operative& operative = world.state.operatives[index];
    nav::Path rest = operative.path;
    const Vec2 next = nav::advance_along(rest, operative.at, speed * seconds_per_tick);
    const Vec2 onward = normalised(next - operative.at);
    const bool blocked = dot(operative.velocity, onward) < blocked_share * speed;
    operative.blocked_ticks = blocked ? operative.blocked_ticks + 1 : 0;

    const float metres_left = distance(operative.at, operative.path.back());
    if (rest.empty() || !make_way(world, index, {onward, speed, metres_left, onward}, squad)) {
        operative.path = std::move(rest);
        operative.velocity = (next - operative.at) / seconds_per_tick;
    }
    if (operative.path.empty() && !operative.task.is_active()) {
        world.report(Arrived{level::Target::operative(index), next});
    }
    if (operative.path.empty()) {
        halt(operative);
    } else if (operative.blocked_ticks > ticks_before_giving_up) {
        stop(operative);
    }
}

}  // namespace

void set_off(Operative& operative, bool run) {
    operative.hideout = none;
    operative.running = run && (operative.is_aboard() || !operative.has_hands_full());
    operative.wants_to_crawl() = operative.wants_to_crawl() && !run;
}

void halt(Operative& operative) {
    operative.path.clear();
    operative.running = false;
    operative.blocked_ticks = 0;
}

nav::Path path_to_free_spot(const Mission& mission, const State& state, int operative, Vec2 place) {
    nav::Path direct = operative_path(mission, state, operative, place);
    if (direct.empty() || !is_taken(state, operative, direct.back())) {
        return direct;
    }
    // Stopping short is the safest: the player has seen that the way there is clear.
    const WorldGeometry geometry = geometry_of(mission, state);
    const Vec2 end = direct.back();
    const float back = heading_of(direct[std::max(count_of(direct) - 2, 0)] - end);
    for (const float rings : {1.0F, 2.0F, 3.0F}) {
        for (const float turn : {0.0F, 60.0F, -60.0F, 120.0F, -120.0F, 180.0F}) {
            const Vec2 wanted = end + direction_of(back + turn) * (rings * spacing);
            const Vec2 spot = geometry.navmesh().nearest_ground(wanted).value_or(wanted);
            if (!is_taken(state, operative, spot) && !geometry.floor().first_exit({end, spot})) {
                return operative_path(mission, state, operative, spot);
            }
        }
    }
    return direct;
}

void steer_operatives(const World& world) {
    std::vector<physics::Body> discs = squad_bodies(world.state);
    add_loose_discs(world.mission, world.state, discs);
    const physics::BodyIndex squad(std::move(discs));
    for (int index = 0; index < count_of(world.state.operatives); ++index) {
        Operative& operative = world.state.operatives[index];
        if (world.state.outcome != Outcome::playing) {
            stop(operative);
        }
        if (operative.is_aboard()) {
            continue;
        }
        operative.slipping_ticks = std::max(operative.slipping_ticks - 1, 0);
        const float speed = speed_of(operative, world.mission.level.operatives[index].type);
        if (operative.blocked_ticks == ticks_before_slipping_past && !operative.path.empty()) {
            operative.slipping_ticks = to_ticks(3 * spacing / speed);
            // A swerve may have left a wall between the operative and the next corner.
            operative.path =
                operative_path(world.mission, world.state, index, operative.path.back());
        }
        climb_if_at_link(world, index);
        if (operative.climb.is_under_way()) {
            operative.velocity = advance_climb(operative.climb, operative.at);
        } else if (!operative.path.empty()) {
            follow_path(world, index, speed, squad);
        } else {
            operative.velocity = operative.task.is_active() ? Vec2{} : operative.steering * speed;
        }
        const float heading = heading_of(operative.velocity, operative.facing);
        operative.facing = turn_towards(operative.facing, heading, turn_rate * seconds_per_tick);
    }
}

float step_noise(const Mission& mission, const State& state, int operative, Vec2 place, bool run) {
    const Operative& walker = state.operatives[operative];
    const level::OperativeStats& stats = mission.operative_stats(operative);
    // Crawling and swimming are silent, and guards ignore the sound of someone walking in uniform.
    if ((!run && (walker.crawling || walker.disguised)) || walker.is_aboard() ||
        mission.is_deep_water(place)) {
        return 0;
    }
    return (run ? stats.running_noise : 0) +
           (is_loud(surface_at(mission.level.terrain, place)) ? stats.loud_ground_noise : 0);
}

}  // namespace nightjar::sim
