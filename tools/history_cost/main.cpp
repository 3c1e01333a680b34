// Plays an hour of a level, and reports what its history costs.
// Usage: nightjar_history_cost ASSETS LEVEL

#include <exception>

#include <fmt/format.h>
#include <sys/resource.h>

#include "core/ticks.hpp"
#include "formats/level_format.hpp"
#include "replay/session.hpp"
#include "support/namespaces.hpp"

namespace nightjar::benchmarks {
namespace {

constexpr int seconds_played = 3600;
constexpr int seconds_between_orders = 10;

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

void measure(Level level) {
    // Nothing may end the mission early.
    for (Objective& objective : level.objectives) {
        objective.area = Rect{{-9, -9}, {-8, -8}};
        objective.kind = ObjectiveKind::reach;
        objective.targets.clear();
    }
    const Mission mission(std::move(level));
    Session session(mission, {.damage = 0});
    Random random{1};
    for (int second = 0; second < seconds_played; second += seconds_between_orders) {
        for (int who = 0; who < count_of(mission.level.operatives); ++who) {
            const Vec2 place = mission.level.operatives[who].at + random.in_disc(15);
            session.give(
                {who, OrderKind::move, nearest_point(mission.level.terrain.bounds(), place)});
        }
        session.advance(seconds_between_orders);
    }
    const History& history = session.history();
    int longest_seek = 0;
    for (int tick = 0; tick <= history.last_tick(); ++tick) {
        longest_seek = std::max(longest_seek, history.cost_of_seeking(tick));
    }
    fmt::print("{:.0f} s: history {} MB, whole process {:.0f} MB, longest seek {} ticks\n",
               to_seconds(history.last_tick()), history.bytes() >> 20, peak_megabytes(),
               longest_seek);
}

int measure_file(const char* assets, const char* file) {
    Diagnostics diagnostics;
    const AssetDatabase library = load_asset_database(assets, diagnostics);
    std::optional<Level> level = load_level(file, library, diagnostics);
    if (!level) {
        fmt::print(stderr, "{}\n", diagnostics.first_message());
        return 2;
    }
    measure(std::move(*level));
    return 0;
}

}  // namespace
}  // namespace nightjar::benchmarks

int main(int argument_count, char** argument_values) {
    if (argument_count != 3) {
        std::fputs("Usage: nightjar_history_cost ASSETS LEVEL\n", stderr);
        return 2;
    }
    try {
        return nightjar::benchmarks::measure_file(argument_values[1], argument_values[2]);
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 2;
    }
}
