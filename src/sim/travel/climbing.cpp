#include "sim/travel/climbing.hpp"

#include "core/ticks.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies.hpp"
#include "sim/senses/noise.hpp"
#include "sim/squad/operatives.hpp"

namespace nightjar::sim {
namespace {

/// A climb starts from this many metres off, which allows for an end that is close to a wall.
constexpr float boarding_distance = nav::link_tolerance + 0.1F;
/// Someone who is steered must push at a link for this long, so that brushing past is safe.
constexpr int ticks_of_pushing = ticks_per_second / 5;
/// How many metres to one side of a link, and how well in line with it, they must be.
constexpr float pushing_distance = 0.5F;
constexpr float least_alignment = 0.7F;
/// Metres between the centres of someone who drops and someone who is landed on.
constexpr float landing_reach = 1.1F;

/// Takes a link off the front of a path, if its start is at hand.
std::optional<Crossing> take_link_ahead(const level::Terrain& terrain, nav::Path& path, Vec2 at) {
    for (int corner = 0; corner + 1 < count_of(path) && !terrain.links.empty() &&
                         distance(at, path[corner]) < boarding_distance;
         ++corner) {
        if (const auto crossing = crossing_of(terrain, {path[corner], path[corner + 1]})) {
            // A path must keep its last corner.
            path.erase(path.begin(), path.begin() + std::min(corner + 2, count_of(path) - 1));
            return crossing;
        }
    }
    return std::nullopt;
}

std::optional<Crossing> link_steered_into(const World& world, int index) {
    const Operative& self = world.state.operatives[index];
    const WorldGeometry geometry = world.geometry();
    for (const nav::OffMeshLink& link : links_for(world.mission, world.state, index)) {
        const Segment leg{link.from, link.to};
        if (distance(self.at, nearest_point(leg, self.at)) < pushing_distance &&
            dot(self.steering, normalised(link.to - link.from)) > least_alignment &&
            !geometry.floor().first_exit({self.at, link.from}) &&
            island_at_link(geometry.navmesh(), link.to) != none) {
            return crossing_of(world.mission.level.terrain, leg);
        }
    }
    return std::nullopt;
}

Climb climb_of(const Crossing& crossing, const nav::NavMesh& mesh, Vec2 at, float seconds) {
    const Vec2 end = mesh.nearest_ground(crossing.to).value_or(crossing.to);
    // Someone who is steered has walked past the link's start.
    const Vec2 start = nearest_point(Segment{crossing.from, end}, at);
    const float metres = distance(at, start) + distance(start, end);
    return {crossing.link, {start, end}, end, std::max(metres, boarding_distance) / seconds};
}

void start_climb(const World& world, int index, const Crossing& crossing, float seconds) {
    Operative& self = world.state.operatives[index];
    const WorldGeometry geometry = world.geometry();
    self.climb = climb_of(crossing, geometry.navmesh(), self.at, seconds);
    self.climb.ends_crawling = std::exchange(self.crawling, false);
    self.blocked_ticks = 0;
    if (is_shut_window(world.mission.level.terrain, world.state, crossing.link)) {
        const level::Target who = level::Target::operative(index);
        const Vec2 pane = lerp(crossing.from, crossing.to, 0.5F);
        world.state.forced_windows.push_back(crossing.link);
        world.report(SoundPlayed{who, "window_force", pane});
        make_noise(world, {who, pane, world.mission.operative_stats(index).window_noise,
                           NoiseMade::Cause::window});
    }
}

Vec2 foot_of(const World& world, const Climb& climb) {
    return world.mission.floors().upwards(world.mission.level.terrain.links[climb.link]).from;
}

void land(const World& world, int index) {
    Operative& self = world.state.operatives[index];
    const level::Target who = level::Target::operative(index);
    world.report(SoundPlayed{who, "land", self.at});
    make_noise(world, {who, self.at, world.mission.operative_stats(index).landing_noise,
                       NoiseMade::Cause::landing});
    const int victim = enemy_under_drop(world.mission, world.state, self.at);
    if (victim == none) {
        return;
    }
    apply_damage(world, level::Target::enemy(victim), {who, 0, self.facing, Attack::Kind::drop});
    if (self.task.order.kind == level::OrderKind::knock_out &&
        self.task.order.target == level::Target::enemy(victim)) {
        stop(self);
    }
}

void finish_climb_of_operative(const World& world, int index) {
    Operative& self = world.state.operatives[index];
    const level::LinkType type = world.mission.level.terrain.links[self.climb.link].type;
    const Vec2 end = self.alive() ? self.climb.end : foot_of(world, self.climb);
    // A door may have shut on the place since the climb began.
    self.at = ground_at(world.geometry(), end);
    self.crawling = std::exchange(self.climb, {}).ends_crawling;
    if (!self.alive()) {
        return;
    }
    world.report(Climbed{level::Target::operative(index), type, self.at});
    if (type == level::LinkType::drop) {
        land(world, index);
    }
}

void finish_climb_of_enemy(const World& world, int index) {
    Enemy& self = world.state.enemies[index];
    const level::LinkType type = world.mission.level.terrain.links[self.climb.link].type;
    self.at = standing_place(world.geometry(), world.mission.type_of(index),
                             self.is_active() ? self.climb.end : foot_of(world, self.climb));
    self.climb = {};
    if (self.is_active()) {
        world.report(Climbed{level::Target::enemy(index), type, self.at});
    }
}

}  // namespace

void climb_if_at_link(const World& world, int operative) {
    Operative& self = world.state.operatives[operative];
    const level::Terrain& terrain = world.mission.level.terrain;
    if (terrain.links.empty() || self.climb.is_under_way()) {
        return;
    }
    std::optional<Crossing> crossing = take_link_ahead(terrain, self.path, self.at);
    if (self.path.empty() && self.steering != Vec2{} && !self.task.is_active()) {
        crossing = link_steered_into(world, operative);
        self.blocked_ticks = crossing ? self.blocked_ticks + 1 : 0;
        crossing = self.blocked_ticks > ticks_of_pushing ? crossing : std::nullopt;
    }
    if (const float seconds =
            crossing ? seconds_on_link(world.mission, world.state, operative, crossing->link) : 0;
        seconds > 0) {
        start_climb(world, operative, *crossing, seconds);
    }
}

void enemy_climbs_if_at_link(const World& world, int enemy) {
    Enemy& self = world.state.enemies[enemy];
    const level::EnemyType& type = world.mission.type_of(enemy);
    if (type.stats.climb_time == 0) {
        return;
    }
    const auto crossing = take_link_ahead(world.mission.level.terrain, self.journey.path, self.at);
    if (const float seconds = crossing ? seconds_on_link(world.mission, type, crossing->link) : 0;
        seconds > 0) {
        const WorldGeometry geometry = world.geometry();
        self.climb = climb_of(*crossing, geometry.planning_mesh_for(type), self.at, seconds);
    }
}

Vec2 advance_climb(Climb& climb, Vec2 at) {
    return (nav::advance_along(climb.path, at, climb.speed * seconds_per_tick) - at) /
           seconds_per_tick;
}

int enemy_under_drop(const Mission& mission, const State& state, Vec2 landing) {
    const WorldGeometry geometry = geometry_of(mission, state);
    int nearest = none;
    float reach = landing_reach;
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const Enemy& enemy = state.enemies[index];
        if (enemy.is_present() && !mission.type_of(index).is_machine() &&
            distance(enemy.at, landing) < reach &&
            !geometry.floor().first_exit({landing, enemy.at})) {
            reach = distance(enemy.at, landing);
            nearest = index;
        }
    }
    return nearest;
}

void finish_climbs(const World& world) {
    for (int index = 0; index < count_of(world.state.operatives); ++index) {
        const Operative& self = world.state.operatives[index];
        if (self.climb.is_under_way() && (self.climb.path.empty() || !self.alive())) {
            finish_climb_of_operative(world, index);
        }
    }
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Enemy& self = world.state.enemies[index];
        if (self.climb.is_under_way() && (self.climb.path.empty() || !self.is_active())) {
            finish_climb_of_enemy(world, index);
        }
    }
}

}  // namespace nightjar::sim
