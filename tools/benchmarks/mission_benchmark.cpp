// The usual mission, against real time and against one ten times its size.

#include <regex>

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "core/ticks.hpp"
#include "measuring.hpp"
#include "sim/tick.hpp"
#include "sites.hpp"

namespace nightjar::benchmarks {
namespace {

/// From the level's text to the end of the first tick, which builds whatever is built on demand.
struct Outing {
    Outing(const std::string& json, const AssetDatabase& library)
        : mission(level_in(json, library)) {
        (void)mission.geometry(state.removed_obstacles).navmesh();
        advance(1);
    }

    void advance(int ticks) {
        for (Events events; ticks > 0; --ticks, events.clear()) {
            tick(mission, state, {}, events);
        }
    }

    Mission mission;
    State state = starting_state(mission);
};

/// The usual mission in format 2, whose cars are boxes on tyres, against the same with discs.
void measure_rigid_bodies(const AssetDatabase& library, int ticks) {
    const std::string text = site_json({.doors = 1});
    Outing boxes(text, library);
    Outing discs(
        std::regex_replace(text, std::regex(R"("patrol_car")"), R"($&, "stats": {"mass": 0})"),
        library);
    const std::vector<double> running =
        median_seconds({[&] { boxes.advance(ticks); }, [&] { discs.advance(ticks); }}, 15);
    fmt::print("With cars as rigid bodies: {:.2f} times the tick\n", running[0] / running[1]);
}

}  // namespace

void measure_missions(const AssetDatabase& library) {
    constexpr int seconds_in_a_round = 10;
    constexpr int ticks = seconds_in_a_round * ticks_per_second;
    const std::array texts{site_json({}), site_json({{320, 250}, 3000, 400, 5000})};
    const auto megabytes_for = [&](const std::string& text) {
        return cost_apart([&] { Outing(text, library).advance(ticks); }).megabytes -
               cost_apart([] {}).megabytes;
    };
    const std::array memory{megabytes_for(texts[0]), megabytes_for(texts[1])};
    const std::vector<double> loading =
        median_seconds({[&] { Outing(texts[0], library); }, [&] { Outing(texts[1], library); }}, 5);
    Outing usual(texts[0], library);
    Outing large(texts[1], library);
    const std::vector<double> running =
        median_seconds({[&] { usual.advance(ticks); }, [&] { large.advance(ticks); }}, 9);
    if (usual.state.times_spotted + large.state.times_spotted > 0) {
        throw std::runtime_error("the two missions are not both calm, so they cannot be compared");
    }
    fmt::print("Usual: {:.0f} times real time; loads in {:.3f} s; {:.1f} MB\n",
               seconds_in_a_round / running[0], loading[0], memory[0]);
    fmt::print("Ten times that: {:.1f} times the tick, {:.1f} the load, {:.1f} the memory\n",
               running[1] / running[0], loading[1] / loading[0], memory[1] / memory[0]);
    measure_rigid_bodies(library, ticks);
}

}  // namespace nightjar::benchmarks
