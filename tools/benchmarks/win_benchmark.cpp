// The worst tick of each recorded win, against a calm tick of the same mission.

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "core/ticks.hpp"
#include "files/files.hpp"
#include "measuring.hpp"
#include "replay/playback.hpp"
#include "sim/warm_up.hpp"
#include "sites.hpp"

namespace nightjar::benchmarks {
namespace {

/// The time of each tick, on a mission that is as the loading screen leaves it.
std::vector<double> tick_times(const Scenario& scenario, const Script& script, int ticks) {
    const Mission mission(scenario.level);
    State state = starting_state(mission, scenario);
    warm_up(mission, state);
    std::vector<double> times;
    for (Events events; state.tick < ticks && state.outcome == Outcome::playing; events.clear()) {
        times.push_back(seconds_of([&] { tick_with(mission, state, script, events); }));
    }
    return times;
}

}  // namespace

void measure_ticks_of(const AssetDatabase& library, const std::filesystem::path& file) {
    const Scenario scenario = scenario_in(file, library);
    const double calm = percentile(tick_times(scenario, {}, 10 * ticks_per_second), 0.5);
    // The lesser of two runs leaves out what the rest of the machine adds.
    std::vector<double> times = tick_times(scenario, scenario, scenario.ticks);
    std::ranges::transform(times, tick_times(scenario, scenario, scenario.ticks), times.begin(),
                           [](double first, double second) { return std::min(first, second); });
    const auto worst = std::ranges::max_element(times);
    fmt::print("{}/{}: calm {:.0f} µs; the worst {:.2f} ms, {:.0f} times that, in tick {}\n",
               file.parent_path().filename().string(), file.stem().string(), calm * 1e6,
               *worst * 1e3, *worst / calm, worst - times.begin());
}

void measure_wins(const AssetDatabase& library) {
    for (const char* folder : {"campaign", "missions"}) {
        for (const std::filesystem::path& file :
             files_under(scenarios_folder() / folder, ".json")) {
            if (file.stem().string().find("-win") != std::string::npos) {
                measure_ticks_of(library, file);
            }
        }
    }
}

}  // namespace nightjar::benchmarks
