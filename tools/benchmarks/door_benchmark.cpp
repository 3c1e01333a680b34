// What a change of geometry costs, against a calm tick of the usual mission.

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "measuring.hpp"
#include "sim/paths.hpp"
#include "sim/site/obstacles.hpp"
#include "sim/tick.hpp"
#include "sites.hpp"

namespace nightjar::benchmarks {
namespace {

struct Site {
    Site(const Crowding& crowding, const AssetDatabase& library)
        : mission(level_in(site_json(crowding), library)) {
        run(1);
        settle();
    }

    void run(int ticks) {
        for (; ticks > 0; --ticks, events.clear()) {
            tick(mission, state, {}, events);
        }
    }

    /// Does all that a change leaves for later: every region and navmesh, and every lost path.
    void settle() {
        const WorldGeometry geometry = geometry_of(mission, state);
        (void)geometry.open_above();
        (void)geometry.open_below();
        (void)geometry.floor();
        (void)geometry.navmesh();
        for (int index = 0; index < count_of(state.enemies); ++index) {
            Enemy& enemy = state.enemies[index];
            if (enemy.is_travelling() && enemy.journey.path.empty()) {
                enemy.journey.path = enemy_path(mission, state.removed_obstacles, index, enemy.at,
                                                enemy.journey.goal);
            }
        }
        for (const auto* type : kinds_of_mover) {
            (void)geometry.planning_mesh_for(*type);
        }
    }

    /// The doors are picked at random, so no set of open ones is in the cache.
    void move_doors(int count) {
        for (; count > 0; --count) {
            int door = last_door;
            while (door == last_door) {
                door = random.below(count_of(state.things));
            }
            last_door = door;
            state.things[door].on = !state.things[door].on;
            update_obstacles({mission, state, events});
            settle();
        }
    }

    void cut_next_fence() {
        const std::vector<Wall>& walls = mission.level.terrain.walls;
        const Shape& fence = walls[walls.size() - 1 - state.removed_obstacles.cuts.size()].shape;
        cut_fence({mission, state, events}, fence.bounds.centre());
        settle();
    }

    Mission mission;
    State state = starting_state(mission);
    /// The generated site's first guard and first car.
    std::array<const EnemyType*, 2> kinds_of_mover{&mission.type_of(7), &mission.type_of(6)};
    Events events;
    Random random{1};
    int last_door = none;
};

}  // namespace

void measure_doors(const AssetDatabase& library) {
    constexpr int ticks = 600;
    constexpr int moves = 20;
    constexpr int rounds = 15;
    Site calm({}, library);
    Site usual({.doors = 40}, library);
    Site large({{320, 250}, 3000, 400, 5000, 400}, library);
    const std::vector<double> seconds =
        median_seconds({[&] { calm.run(ticks); }, [&] { usual.move_doors(moves); },
                        [&] { large.move_doors(moves); }, [&] { usual.cut_next_fence(); },
                        [&] { large.cut_next_fence(); }},
                       rounds);
    const double calm_tick = seconds[0] / ticks;
    fmt::print("A calm tick: {:.0f} us\n", 1e6 * calm_tick);
    fmt::print("A door: {:.1f} calm ticks; on ten times the map {:.1f}, or {:.2f} times as much\n",
               seconds[1] / moves / calm_tick, seconds[2] / moves / calm_tick,
               seconds[2] / seconds[1]);
    fmt::print("A cut: {:.1f} calm ticks; on ten times the map {:.1f}\n", seconds[3] / calm_tick,
               seconds[4] / calm_tick);
    fmt::print("Cached: {:.1f} MB, and {:.1f} MB on the large map\n",
               static_cast<double>(usual.mission.cached_bytes()) / 1e6,
               static_cast<double>(large.mission.cached_bytes()) / 1e6);
}

}  // namespace nightjar::benchmarks
