#include "solver/exposure.hpp"

#include "core/ticks.hpp"
#include "replay/playback.hpp"
#include "solver/grid/cone_stamps.hpp"
#include "solver/search/manoeuvre.hpp"

namespace nightjar::solver {
namespace {

constexpr float heat_map_spacing = 0.5F;
/// Eleven ticks divide no usual period of a sweep, so the samples fall evenly over it.
constexpr int ticks_between_samples = 11;

}  // namespace

ExposureGrid measure_exposure(const sim::Mission& mission, int seconds,
                              const std::stop_token& stop) {
    const Site site(mission, heat_map_spacing);
    StampStore store;
    ConeStamps cones(mission, site, store, 0);
    sim::State state = replay::without_birds(starting_state(mission));
    send_squad_indoors(state);
    std::vector<Exposure> counts(site.grid.count());
    CellSet standing = site.no_cells();
    CellSet crawling = site.no_cells();
    float samples = 0;
    for (sim::Events events; state.tick <= seconds * ticks_per_second && !stop.stop_requested();
         events.clear()) {
        if (state.tick % ticks_between_samples == 0) {
            standing.clear();
            crawling.clear();
            cones.trim();
            cones.for_each_cone(state, [&](int /*enemy*/, const SeenCells& cells) {
                standing |= cells.standing;
                crawling |= cells.crawling;
            });
            standing.for_each([&](int cell) { ++counts[cell].standing; });
            crawling.for_each([&](int cell) { ++counts[cell].crawling; });
            ++samples;
        }
        tick(mission, state, {}, events);
    }
    ExposureGrid exposure{site.grid, seconds, {}};
    exposure.cells.resize(site.grid.count());
    for (int cell = 0; cell < site.grid.count() && samples > 0; ++cell) {
        if (mission.starting_geometry().floor().contains(site.grid.centre_of(cell))) {
            exposure.cells[cell] = {counts[cell].standing / samples,
                                    counts[cell].crawling / samples};
        }
    }
    return exposure;
}

}  // namespace nightjar::solver
