#include "solver/exposure.hpp"

#include "sim/tick.hpp"
#include "solver/routes/patrol_recording.hpp"

namespace nightjar::solver {
namespace {

Exposure exposure_at(const PatrolRecording& patrols, Vec2 place) {
    std::vector<Visibility> views(patrols.samples());
    for (int enemy = 0; enemy < count_of(patrols.mission().level.enemies); ++enemy) {
        patrols.add_visibility(enemy, place, 0, 0, views);
    }
    const auto share_of = [&](Visibility view) {
        return static_cast<float>(std::ranges::count(views, view)) /
               static_cast<float>(views.size());
    };
    return {1 - share_of(Visibility::nobody), share_of(Visibility::crawling)};
}

}  // namespace

ExposureGrid measure_exposure(const sim::Mission& mission, int seconds,
                              const std::stop_token& stop) {
    WorkMeter meter({.stop = stop});
    const PatrolRecording patrols(mission, starting_state(mission), seconds * ticks_per_second,
                                  meter);
    ExposureGrid exposure{CellGrid(mission.level.terrain.size), seconds, {}};
    exposure.cells.resize(exposure.grid.count());
    for (int cell = 0; cell < exposure.grid.count() && meter.spend(); ++cell) {
        const Vec2 place = exposure.grid.centre_of(cell);
        if (mission.starting_geometry().floor().contains(place)) {
            exposure.cells[cell] = exposure_at(patrols, place);
        }
    }
    return exposure;
}

}  // namespace nightjar::solver
