#include "sim/warm_up.hpp"

#include "sim/movables/drive_plans.hpp"
#include "sim/squad/swimming.hpp"
#include "sim/tick.hpp"

namespace nightjar::sim {

void warm_up(const Mission& mission, const State& state) {
    const WorldGeometry geometry = geometry_of(mission, state);
    for (int storey = 0; storey <= (mission.floors().is_flat() ? 0 : level::top_storey); ++storey) {
        (void)geometry.open_above(storey);
        (void)geometry.open_below(storey);
    }
    (void)geometry.region(hull_floor(Medium::land, Layer::Omits::nothing));
    (void)geometry.navmesh();
    (void)geometry.navmesh_with_doors_open();
    for (int operative = 0; operative < count_of(state.operatives); ++operative) {
        const Medium medium = medium_of(mission, state, operative);
        (void)geometry.navmesh(medium);
        (void)geometry.floor(medium);
    }
    for (const level::EnemySetup& enemy : mission.level.enemies) {
        if (enemy.type.is_ground_mover()) {
            (void)geometry.planning_mesh_for(enemy.type);
        }
    }
    for (int movable = 0; movable < count_of(mission.movables); ++movable) {
        const MovableSetup& setup = mission.movables[movable];
        (void)geometry.region(hull_floor(setup.medium, Layer::Omits::movables));
        if (setup.is_vehicle) {
            (void)geometry.region(landing_floor(setup.medium));
            warm_up_driving(mission, state, movable);
        }
    }
    // At the start, every guard plans a path at once. Paths are cached too.
    State trial = state;
    Events ignored;
    tick(mission, trial, {}, ignored);
}

}  // namespace nightjar::sim
