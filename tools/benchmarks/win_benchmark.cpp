// The worst tick of each recorded win, against a calm tick of the same mission.

#include <fmt/format.h>

#include "app/play/lookahead.hpp"
#include "benchmarks.hpp"
#include "core/ticks.hpp"
#include "files/files.hpp"
#include "measuring.hpp"
#include "sim/warm_up.hpp"
#include "sites.hpp"

namespace nightjar::benchmarks {
namespace {

enum class Help { none, lookahead };

/// The time of each tick, on a mission that is as the loading screen leaves it. The lookahead is
/// given time to finish between ticks, but never sees an order before its tick.
std::vector<double> tick_times(const Scenario& scenario, const Script& script, int ticks,
                               Help help) {
    const Mission mission(scenario.level);
    Session session(mission, script.difficulty);
    warm_up(mission, session.state());
    Lookahead lookahead(mission);
    std::vector<double> times;
    while (session.state().tick < ticks && session.state().outcome == Outcome::playing) {
        session.set_difficulty(script.difficulty_at(session.state().tick));
        session.give(orders_at(script.orders, session.state().tick));
        times.push_back(seconds_of([&] { session.advance(to_seconds(1)); }));
        if (help == Help::lookahead) {
            lookahead.update(session);
            lookahead.wait();
        }
    }
    return times;
}

}  // namespace

void measure_ticks_of(const AssetDatabase& library, const std::filesystem::path& file) {
    const Scenario scenario = scenario_in(file, library);
    const double calm =
        percentile(tick_times(scenario, {}, 10 * ticks_per_second, Help::none), 0.5);
    fmt::print("{}/{}: calm {:.0f} µs", file.parent_path().filename().string(),
               file.stem().string(), calm * 1e6);
    for (const Help help : {Help::none, Help::lookahead}) {
        const std::vector<double> times = tick_times(scenario, scenario, scenario.ticks, help);
        const auto worst = std::ranges::max_element(times);
        fmt::print("; {}, the worst {:.1f} ms, {:.0f} times that, in tick {}",
                   help == Help::none ? "alone" : "looking ahead", *worst * 1e3, *worst / calm,
                   worst - times.begin());
    }
    fmt::print("\n");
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
