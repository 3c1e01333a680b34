#include "sim/site/obstacles.hpp"

#include "sim/paths.hpp"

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

void change_to(const World& world, RemovedObstacles removed_obstacles) {
    const level::Level& level = world.mission.level;
    State& state = world.state;
    // Guards plan through plain doors, so those alone give them no reason to change their rounds.
    const bool matters_on_foot = with_plain_doors_open(level, removed_obstacles) !=
                                 with_plain_doors_open(level, state.removed_obstacles);
    state.removed_obstacles = std::move(removed_obstacles);

    for (int index = 0; index < count_of(state.enemies); ++index) {
        if (matters_on_foot || world.mission.type_of(index).movement == level::Movement::drive) {
            state.enemies[index].journey.path.clear();
        }
    }
    for (Operative& operative : state.operatives) {
        if (operative.task.order.kind == level::OrderKind::move && !operative.path.empty()) {
            operative.path =
                operative_path(world.mission, state, operative.at, operative.task.order.point);
        } else if (is_blocked(world.geometry().floor(), operative.at, operative.path)) {
            operative.path =
                operative_path(world.mission, state, operative.at, operative.path.back());
        }
    }
}

}  // namespace

void update_obstacles(const World& world) {
    const State& state = world.state;
    RemovedObstacles removed_obstacles{
        .things = {}, .turrets = {}, .cuts = state.removed_obstacles.cuts};
    for (int index = 0; index < count_of(state.things); ++index) {
        const level::ThingSetup& setup = world.mission.level.things[index];
        const Thing& thing = state.things[index];
        const bool is_blown_away =
            thing.gone && setup.is_destructible() && !setup.type.leaves_wreck;
        if (is_blown_away || (setup.is(level::ThingKind::door) && thing.on)) {
            removed_obstacles.things.push_back(index);
        }
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        if (world.mission.type_of(index).movement == level::Movement::fixed &&
            !state.enemies[index].alive()) {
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
