#include "sim/site/obstacles.hpp"

#include <utility>

#include "core/ticks.hpp"
#include "sim/paths.hpp"
#include "sim/squad/swimming.hpp"

namespace nightjar::sim {
namespace {

bool is_blocked(const Region& floor, Vec2 from, const nav::Path& path) {
    for (const Vec2 corner : path) {
        if (floor.first_exit({from, corner})) {
            return true;
        }
        from = corner;
    }
    return false;
}

/// The tiles near each obstacle, as rectangles.
std::vector<Rect> surroundings_of(const level::Level& level, const RemovedObstacles& obstacles) {
    constexpr float margin = 2;
    const Grid tiles = tiles_of(level.terrain);
    std::vector<Rect> areas;
    const auto add = [&](Rect bounds) {
        tiles.visit_in(grown(bounds, margin),
                       [&](int tile) { areas.push_back(tiles.bounds_of(tile)); });
    };
    for (const int thing : obstacles.things) {
        add(level.things[thing].body.bounds);
    }
    for (const int turret : obstacles.turrets) {
        add(square_around(level.enemies[turret].at, level.enemies[turret].type.stats.body_radius));
    }
    for (const Vec2 cut : obstacles.cuts) {
        add(square_around(cut, cut_radius));
    }
    for (const Parked& parked : obstacles.parked) {
        add(square_around(parked.pose.at, hull_of(level, parked.owner).value_or(Hull{}).reach()));
    }
    return areas;
}

/// Whether an enemy's path comes near a change, or falls so short that any change might help.
bool should_plan_again(const Enemy& enemy, float body_radius, std::span<const Rect> changes) {
    const nav::Path& path = enemy.journey.path;
    if (path.empty() || distance(path.back(), enemy.journey.goal) > body_radius + 1) {
        return true;
    }
    Vec2 from = enemy.at;
    return std::ranges::any_of(path, [&](Vec2 corner) {
        const Rect leg = bounds_of(std::array{std::exchange(from, corner), corner});
        return std::ranges::any_of(changes, [leg](Rect area) { return overlap(leg, area); });
    });
}

bool is_blown_away(const World& world, level::Target target) {
    if (!target.is_thing() || !world.state.things[target.index].gone) {
        return false;
    }
    const level::ThingSetup& setup = world.mission.level.things[target.index];
    return setup.is_destructible() && !setup.type.leaves_wreck;
}

void change_to(const World& world, RemovedObstacles removed_obstacles) {
    const level::Level& level = world.mission.level;
    State& state = world.state;
    RemovedObstacles changed = difference_of(state.removed_obstacles, removed_obstacles);
    state.removed_obstacles = std::move(removed_obstacles);

    const std::vector<Rect> changes_for_cars = surroundings_of(level, changed);
    // Guards plan through plain doors, so those give them no reason to change their rounds.
    std::erase_if(changed.things, [&](int thing) { return level.things[thing].is_plain_door(); });
    const std::vector<Rect> changes_on_foot = surroundings_of(level, changed);
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const level::EnemyType& type = world.mission.type_of(index);
        const auto& changes =
            type.movement == level::Movement::drive ? changes_for_cars : changes_on_foot;
        // A car's own stopping and starting is no news to it.
        const auto is_itself = [index](const Parked& one) {
            return one.owner == level::Target::enemy(index);
        };
        if (!changes.empty() && std::ranges::none_of(changed.parked, is_itself) &&
            should_plan_again(state.enemies[index], type.stats.body_radius, changes)) {
            state.enemies[index].journey.path.clear();
        }
    }
    for (int index = 0; index < count_of(state.operatives); ++index) {
        Operative& operative = state.operatives[index];
        if (operative.path.empty() || operative.is_aboard()) {
            continue;
        }
        if (operative.task.order.kind == level::OrderKind::move) {
            operative.path =
                operative_path(world.mission, state, index, operative.task.order.point);
        } else if (is_blocked(world.geometry().floor(medium_of(world.mission, state, index)),
                              operative.at, operative.path)) {
            operative.path = operative_path(world.mission, state, index, operative.path.back());
        }
    }
}

}  // namespace

void update_obstacles(const World& world) {
    const State& state = world.state;
    RemovedObstacles removed_obstacles{
        .things = {}, .turrets = {}, .cuts = state.removed_obstacles.cuts};
    for (int index = 0; index < count_of(state.things); ++index) {
        const level::Target thing = level::Target::thing(index);
        const int movable = world.mission.movable_of(thing);
        const bool is_open =
            world.mission.level.things[index].is(level::ThingKind::door) && state.things[index].on;
        if (is_open || is_blown_away(world, thing) ||
            (movable != none && state.movables[movable].status != Movable::Status::unmoved)) {
            removed_obstacles.things.push_back(index);
        }
    }
    for (int index = 0; index < count_of(state.movables); ++index) {
        const level::Target owner = world.mission.movables[index].owner;
        const Movable& body = state.movables[index];
        const bool is_standing_car =
            owner.is_enemy() && body.is_loose() && body.still_ticks >= ticks_per_second;
        if (is_standing_car ||
            (body.status == Movable::Status::parked && !is_blown_away(world, owner))) {
            removed_obstacles.parked.push_back({owner, body.pose, is_standing_car});
        }
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const Enemy& enemy = state.enemies[index];
        if (world.mission.type_of(index).movement == level::Movement::fixed &&
            (!enemy.alive() || enemy.duty == Duty::absent)) {
            removed_obstacles.turrets.push_back(index);
        }
    }
    if (removed_obstacles != state.removed_obstacles) {
        change_to(world, std::move(removed_obstacles));
    }
}

void cut_fence(const World& world, Vec2 at) {
    RemovedObstacles removed_obstacles = world.state.removed_obstacles;
    removed_obstacles.cuts.push_back(at);
    change_to(world, std::move(removed_obstacles));
}

}  // namespace nightjar::sim
