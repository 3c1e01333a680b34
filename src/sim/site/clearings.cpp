#include "sim/site/clearings.hpp"

#include "sim/paths.hpp"

namespace nightjar {
namespace {

bool is_blocked(const Region& floor, Vec2 from, const Path& path) {
    for (const Vec2 corner : path) {
        if (floor.first_exit({from, corner})) {
            return true;
        }
        from = corner;
    }
    return false;
}

void change_to(const World& world, Clearings clearings) {
    const Level& level = world.mission.level;
    State& state = world.state;
    // Guards plan through plain doors, so those alone give them no reason to change their rounds.
    const bool matters_on_foot =
        with_plain_doors_open(level, clearings) != with_plain_doors_open(level, state.clearings);
    state.clearings = std::move(clearings);

    for (int index = 0; index < count_of(state.enemies); ++index) {
        if (matters_on_foot || world.mission.type_of(index).movement == Movement::drive) {
            state.enemies[index].journey.path.clear();
        }
    }
    for (Operative& operative : state.operatives) {
        if (operative.task.order.kind == OrderKind::move && !operative.path.empty()) {
            operative.path =
                operative_path(world.mission, state, operative.at, operative.task.order.point);
        } else if (is_blocked(world.layout().floor(), operative.at, operative.path)) {
            operative.path =
                operative_path(world.mission, state, operative.at, operative.path.back());
        }
    }
}

}  // namespace

void update_clearings(const World& world) {
    const State& state = world.state;
    Clearings clearings{.things = {}, .turrets = {}, .cuts = state.clearings.cuts};
    for (int index = 0; index < count_of(state.things); ++index) {
        const ThingSetup& setup = world.mission.level.things[index];
        const Thing& thing = state.things[index];
        const bool is_blown_away =
            thing.gone && setup.is_destructible() && !setup.type.leaves_wreck;
        if (is_blown_away || (setup.is(ThingKind::door) && thing.on)) {
            clearings.things.push_back(index);
        }
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        if (world.mission.type_of(index).movement == Movement::fixed &&
            !state.enemies[index].alive()) {
            clearings.turrets.push_back(index);
        }
    }
    if (clearings != state.clearings) {
        change_to(world, std::move(clearings));
    }
}

void cut_fence(const World& world, Vec2 at) {
    Clearings clearings = world.state.clearings;
    clearings.cuts.push_back(at);
    change_to(world, std::move(clearings));
}

}  // namespace nightjar
