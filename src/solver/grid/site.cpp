#include "solver/grid/site.hpp"

#include "sim/senses/eyesight.hpp"

namespace nightjar::solver {
namespace {

Stamp cells_blocked_by(const CellGrid& grid, const level::Shape& door) {
    // On a coarse grid, the band must still be too wide to step over.
    const float clearance = std::max(level::operative_radius, 0.75F * grid.spacing);
    return grid.cells_in(grown(door.bounds, clearance)).where([&](int cell) {
        const Vec2 place = grid.centre_of(cell);
        return contains(door, place) ||
               distance(place, nearest_on_outline(door, place)) < clearance;
    });
}

}  // namespace

Site::Site(const sim::Mission& mission, float spacing)
    : grid(mission.level.terrain.size, spacing),
      things(count_of(mission.level.things)),
      doorways(things) {
    thickets = sheltered = loud = keeps_footprints = keeps_scent = deep_water = open_water =
        no_cells();
    const level::Terrain& terrain = mission.level.terrain;
    for (int cell = 0; cell < grid.count(); ++cell) {
        const auto add_if = [cell](CellSet& set, bool belongs) {
            if (belongs) {
                set.insert(cell);
            }
        };
        const Vec2 place = grid.centre_of(cell);
        const level::Surface surface = surface_at(terrain, place);
        const bool is_deep = mission.is_deep_water(place);
        add_if(thickets, mission.thickets.contains(place));
        add_if(sheltered, sim::is_sheltered(terrain, place));
        add_if(loud, !is_deep && is_loud(surface));
        add_if(keeps_footprints, !is_deep && level::keeps_footprints(surface));
        add_if(keeps_scent, !is_deep && surface != level::Surface::water);
        add_if(deep_water, is_deep);
        add_if(open_water,
               is_deep && std::ranges::all_of(corners_of(square_around(place, grid.spacing)),
                                              [&](Vec2 at) { return mission.is_deep_water(at); }));
    }
    for (const int door : mission.doors) {
        doorways[door] = cells_blocked_by(grid, mission.level.things[door].body);
    }
}

}  // namespace nightjar::solver
