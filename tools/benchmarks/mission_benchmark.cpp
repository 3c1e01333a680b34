// The usual mission, calm and in alarm, against real time and against one ten times its size.

#include <regex>

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "core/ticks.hpp"
#include "measuring.hpp"
#include "outing.hpp"
#include "sim/ai/interpreter.hpp"
#include "sim/things/alarm.hpp"

namespace nightjar::benchmarks {
namespace {

/// Rings every alarm about a new place in its zone, so that the whole garrison keeps running there
/// and searching.
void advance_in_alarm(Outing& outing, Random& random, int ticks) {
    const std::vector<ThingSetup>& alarms = outing.mission.level.things;
    Events events;
    for (int index = 0; index < count_of(alarms); ++index) {
        const Vec2 clue = alarms[index].at + random.in_disc(30);
        ring_alarm({outing.mission, outing.state, events}, index, {}, clue);
    }
    outing.advance(ticks);
}

void measure_alarms(const AssetDatabase& library, int ticks) {
    Outing calm(site_json({}), library);
    Outing usual(site_json({.has_alarms = true}), library);
    Crowding zoned = ten_times_the_usual;
    zoned.has_alarms = true;
    Outing large(site_json(zoned), library);
    Random random{3};
    // How hard the guards jostle depends on where the clue falls, so these are sums, not medians.
    constexpr int rounds = 30;
    std::array<double, 3> running{};
    for (int round = 0; round < rounds; ++round) {
        running[0] += seconds_of([&] { calm.advance(ticks); });
        running[1] += seconds_of([&] { advance_in_alarm(usual, random, ticks); });
        running[2] += seconds_of([&] { advance_in_alarm(large, random, ticks); });
    }
    int roused = 0;
    for (int enemy = 0; enemy < count_of(usual.state.enemies); ++enemy) {
        roused += is_calm(usual.mission, usual.state, enemy) ? 0 : 1;
    }
    fmt::print("In full alarm, with {} enemies roused: {:.2f} times the calm tick\n", roused,
               running[1] / running[0]);
    fmt::print("Ten times that: {:.1f} times the tick\n", running[2] / running[1]);
}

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
    const std::array texts{site_json({}), site_json(ten_times_the_usual)};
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
    measure_alarms(library, ticks);
    measure_rigid_bodies(library, ticks);
}

}  // namespace nightjar::benchmarks
