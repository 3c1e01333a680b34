#include "app/play/escape_scene.hpp"

#include <algorithm>

#include "core/angle.hpp"
#include "sim/movables/crew.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/paths.hpp"

namespace nightjar::app {
namespace {

constexpr float escape_running_speed = 4.5F;
constexpr float longest_boarding_seconds = 2.5F;
constexpr float seconds_of_departure = 4.5F;
/// In metres a second, each second.
constexpr float departure_acceleration = 1.6F;
/// A vehicle further than this many metres from the squad is not how they got out.
constexpr float farthest_vehicle = 20;
/// A wall fades over this many metres beyond the map, as the ground there does.
constexpr float fading_metres = 4;

Vec2 middle_of_squad(const sim::State& state) {
    std::vector<Vec2> places;
    for (const sim::Operative& operative : state.operatives) {
        if (!operative.captive) {
            places.push_back(operative.at);
        }
    }
    return places.empty() ? Vec2{} : bounds_of(places).centre();
}

Vec2 beyond_the_nearest_edge(Rect map, Vec2 from) {
    constexpr float beyond = 30;
    const std::array exits{Vec2{map.low.x - beyond, from.y}, Vec2{map.high.x + beyond, from.y},
                           Vec2{from.x, map.low.y - beyond}, Vec2{from.x, map.high.y + beyond}};
    return std::ranges::min(exits, {}, [from](Vec2 exit) { return distance(from, exit); });
}

Vec2 point_along(nav::Path path, float metres) {
    const Vec2 start = path.front();
    return nav::advance_along(path, start, std::max(metres, 0.0F));
}

}  // namespace

EscapeScene::EscapeScene(const sim::Mission& mission, const sim::State& ending)
    : mission_(mission),
      escape_(
          &*std::ranges::min_element(mission.level.staging.escapes, {},
                                     [squad = middle_of_squad(ending)](const level::Escape& one) {
                                         return distance(one.at, squad);
                                     })) {
    choose_vehicle(ending);
    route_ = {escape_->at};
    if (thing_ != none) {
        route_ = {pose_of_thing(mission, ending, thing_).at};
    } else if (wall_ != none) {
        route_ = {mission.level.terrain.walls[wall_].shape.bounds.centre()};
    }
    route_.insert(route_.end(), escape_->route.begin(), escape_->route.end());
    if (escape_->route.empty()) {
        route_.push_back(beyond_the_nearest_edge(mission.level.terrain.bounds(), route_.front()));
    }
    for (int index = 0; index < count_of(ending.operatives); ++index) {
        const sim::Operative& operative = ending.operatives[index];
        nav::Path& run = runs_.emplace_back();
        if (operative.captive || operative.is_aboard()) {
            continue;
        }
        run = operative_path(mission, ending, index, route_.front());
        run.insert(run.begin(), operative.at);
        run.insert(run.end(), route_.begin(), has_a_vehicle() ? route_.begin() + 1 : route_.end());
        if (has_a_vehicle()) {
            const float seconds = length_of(run) / escape_running_speed;
            seconds_to_board_ =
                std::max(seconds_to_board_, std::min(seconds, longest_boarding_seconds));
        }
    }
}

void EscapeScene::choose_vehicle(const sim::State& ending) {
    const level::Level& level = mission_.level;
    if (const int rider = find_index(ending.operatives, std::mem_fn(&sim::Operative::is_aboard));
        rider != none) {
        thing_ = ending.operatives[rider].vehicle;
        return;
    }
    if (distance(escape_->at, middle_of_squad(ending)) > farthest_vehicle) {
        return;
    }
    if (const int movable = movable_at(mission_, ending, escape_->at, 0); movable != none) {
        const level::Target owner = mission_.movables[movable].owner;
        if (owner.is_thing() && level.things[owner.index].is(level::ThingKind::vehicle) &&
            !ending.things[owner.index].gone) {
            thing_ = owner.index;
        }
        return;
    }
    // The smallest, since a boat lies in water that is a wall too.
    float least = 2 * farthest_vehicle;
    for (int index = 0; index < count_of(level.terrain.walls); ++index) {
        const level::Wall& wall = level.terrain.walls[index];
        const bool is_water =
            wall.type == level::WallType::deep_water && wall.style != level::WallStyle::boat;
        if (const float size = nightjar::length(wall.shape.bounds.size());
            !is_water && size < least && contains(wall.shape, escape_->at)) {
            least = size;
            wall_ = index;
        }
    }
}

bool EscapeScene::is_in_an_open_boat() const {
    return wall_ != none && mission_.level.terrain.walls[wall_].style == level::WallStyle::boat;
}

float EscapeScene::length() const {
    return seconds_to_board_ + seconds_of_departure;
}

float EscapeScene::metres_driven(float seconds) const {
    const float driving = std::max(seconds - seconds_to_board_, 0.0F);
    return departure_acceleration * driving * driving / 2;
}

Pose EscapeScene::pose_after(float metres) const {
    // Like a real vehicle, it lies between a point ahead and one behind, and so turns smoothly.
    constexpr float half_wheelbase = 2;
    const float last = std::max(length_of(route_) - 0.1F, 0.0F);
    const Vec2 ahead = point_along(route_, metres + std::min(half_wheelbase, metres + 0.1F));
    const Vec2 behind = point_along(route_, std::min(metres - half_wheelbase, last));
    return {point_along(route_, metres), heading_of(ahead - behind)};
}

sim::State EscapeScene::posed(sim::State state, float seconds) const {
    sim::Events ignored;
    const sim::World world{mission_, state, ignored};
    const int movable = thing_ == none ? none : mission_.movable_of(level::Target::thing(thing_));
    for (int index = 0; index < count_of(runs_); ++index) {
        sim::Operative& operative = state.operatives[index];
        if (runs_[index].empty()) {
            continue;
        }
        const float whole = length_of(runs_[index]);
        // Whoever is far from the vehicle starts nearer, so that nobody is waited for.
        const float lead =
            has_a_vehicle() ? std::max(whole - escape_running_speed * seconds_to_board_, 0.0F) : 0;
        const float metres = lead + escape_running_speed * seconds;
        // Whatever they were doing when the mission ended, they now only run.
        sim::Operative runner;
        runner.at = point_along(runs_[index], metres);
        runner.health = operative.health;
        runner.running = true;
        runner.steps = 1.2F * metres;
        runner.disguised = operative.disguised;
        operative = runner;
        operative.steering = normalised(point_along(runs_[index], metres + 1) - operative.at);
        operative.facing = heading_of(operative.steering);
        if (metres >= whole && movable != none) {
            operative.vehicle = thing_;
            state.movables[movable].crew.push_back(index);
        } else if (metres >= whole && is_in_an_open_boat()) {
            constexpr float metres_between_seats = 1.1F;
            const Pose boat = pose_after(metres_driven(seconds));
            const float seat = static_cast<float>(count_of(runs_) - 1 - 2 * index) / 2;
            operative.at = boat.at + direction_of(boat.facing) * (seat * metres_between_seats);
            operative.facing = boat.facing;
            operative.steering = {};
            operative.running = false;
        } else if (metres >= whole && wall_ != none) {
            // Nobody who is in a hideout is drawn.
            operative.hideout = 0;
        }
    }
    if (movable != none) {
        constexpr float metres_to_straighten = 3;
        Pose& pose = state.movables[movable].pose;
        const Pose onward = pose_after(metres_driven(seconds));
        const bool backs_out =
            std::abs(turn_between(pose.facing, pose_after(0).facing)) > 3 * half_turn / 4;
        pose = {onward.at,
                lerp_heading(pose.facing, onward.facing + (backs_out ? half_turn : 0),
                             std::min(metres_driven(seconds) / metres_to_straighten, 1.0F))};
        seat_crew(world, movable);
    }
    return state;
}

std::optional<render::DepartingWall> EscapeScene::departing_wall(float seconds) const {
    if (wall_ == none) {
        return std::nullopt;
    }
    const Pose pose = pose_after(metres_driven(seconds));
    const level::Terrain& terrain = mission_.level.terrain;
    const float beyond =
        is_in_an_open_boat() ? 0 : distance(pose.at, nearest_point(terrain.bounds(), pose.at));
    return render::DepartingWall{wall_, pose.at, turn_between(pose_after(0).facing, pose.facing),
                                 std::max(1 - beyond / fading_metres, 0.0F)};
}

Vec2 EscapeScene::focus(float seconds) const {
    // The camera stays behind, since there is nothing to see beyond the map.
    constexpr float metres_inside = 4;
    const float metres = has_a_vehicle() ? metres_driven(seconds) : escape_running_speed * seconds;
    return nearest_point(grown(mission_.level.terrain.bounds(), -metres_inside),
                         point_along(route_, metres));
}

}  // namespace nightjar::app
