// What a click on a far place costs, when nothing has planned its route already.

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "files/files.hpp"
#include "measuring.hpp"
#include "sim/paths.hpp"
#include "sim/tick.hpp"
#include "sim/warm_up.hpp"
#include "sites.hpp"

namespace nightjar::benchmarks {

void measure_routes(const AssetDatabase& library) {
    for (const std::filesystem::path& file :
         files_under(scenarios_folder() / "campaign", ".json")) {
        if (!file.stem().string().ends_with("-win-main")) {
            continue;
        }
        const Mission mission(scenario_in(file, library).level);
        const State state = starting_state(mission);
        warm_up(mission, state);
        const Vec2 size = mission.level.terrain.size;
        Random random{1};
        std::vector<double> times(200);
        std::ranges::generate(times, [&] {
            const Vec2 place{random.between(0, size.x), random.between(0, size.y)};
            return 1e3 * seconds_of([&] { operative_path(mission, state, 0, place); });
        });
        fmt::print("{}: {:.1f} ms at the median, {:.0f} at the 90th percentile, {:.0f} at worst\n",
                   mission.level.name, percentile(times, 0.5), percentile(times, 0.9),
                   percentile(times, 1));
    }
}

}  // namespace nightjar::benchmarks
