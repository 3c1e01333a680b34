#include "solver/exposure.hpp"

#include "sim/tick.hpp"
#include "solver/vigil.hpp"

namespace nightjar {
namespace {

Watchedness watchedness_of(const Vigil& vigil, Vec2 place) {
    std::vector<Visibility> views(vigil.beats());
    for (int enemy = 0; enemy < count_of(vigil.mission().level.enemies); ++enemy) {
        vigil.add_views(enemy, place, 0, 0, views);
    }
    const auto share_of = [&](Visibility view) {
        return static_cast<float>(std::ranges::count(views, view)) /
               static_cast<float>(views.size());
    };
    return {1 - share_of(Visibility::nobody), share_of(Visibility::crawling)};
}

}  // namespace

ExposureGrid measure_exposure(const Mission& mission, int seconds, const std::stop_token& stop) {
    Effort effort({.stop = stop});
    const Vigil vigil(mission, starting_state(mission), seconds * ticks_per_second, effort);
    ExposureGrid exposure{CellGrid(mission.level.terrain.size), seconds, {}};
    exposure.cells.resize(exposure.grid.count());
    for (int cell = 0; cell < exposure.grid.count() && effort.spend(); ++cell) {
        const Vec2 place = exposure.grid.centre_of(cell);
        if (mission.starting_layout().floor().contains(place)) {
            exposure.cells[cell] = watchedness_of(vigil, place);
        }
    }
    return exposure;
}

}  // namespace nightjar
