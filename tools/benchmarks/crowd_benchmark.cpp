// Levels with very many of one thing, against the same with few.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "benchmarks.hpp"
#include "core/ticks.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"
#include "measuring.hpp"
#include "outing.hpp"

namespace nightjar::benchmarks {
namespace {

std::string field_with(std::string_view key, const std::vector<std::string>& items, int format) {
    return fmt::format(R"({{"format": {}, "size": [320, 250], "{}": [{}],
        "operatives": [{{"id": "heron", "at": [1, 1]}}]}})",
                       format, key, fmt::join(items, ",\n"));
}

/// Every third flock is one hawk, and the others are ten birds each.
std::string field_of_flocks(int count) {
    Random random{1};
    std::vector<std::string> flocks;
    while (count_of(flocks) < count) {
        const float x = random.between(0, 320);
        flocks.push_back(fmt::format(
            R"({{"id": "f{}", "at": {}, {}}})", flocks.size(),
            to_json(Vec2{x, random.between(0, 250)}),
            flocks.size() % 3 == 0 ? R"("count": 1, "species": "hawk")" : R"("count": 10)"));
    }
    return field_with("flocks", flocks, 2);
}

std::string pile_of_guards(int count, int format) {
    std::vector<std::string> guards;
    while (count_of(guards) < count) {
        guards.push_back(
            fmt::format(R"({{"id": "g{}", "type": "guard", "at": [160, 125]}})", guards.size()));
    }
    return field_with("enemies", guards, format);
}

}  // namespace

void measure_crowds(const AssetDatabase& library) {
    // Hawks hunt for half of this time.
    constexpr int ticks_of_flight = 24 * ticks_per_second;
    Outing few(field_of_flocks(most_flocks / 10), library);
    Outing many(field_of_flocks(most_flocks), library);
    const std::vector<double> flying = median_seconds(
        {[&] { few.advance(ticks_of_flight); }, [&] { many.advance(ticks_of_flight); }}, 3);
    fmt::print("{} flocks: {:.2f} ms a tick, {:.1f} times a tenth as many\n", most_flocks,
               flying[1] / ticks_of_flight * 1e3, flying[1] / flying[0]);

    constexpr int ticks_of_a_pile = 10 * ticks_per_second;
    for (const int format : {2, 1}) {
        const auto run_pile = [&](int guards) {
            Outing(pile_of_guards(guards, format), library).advance(ticks_of_a_pile);
        };
        const std::vector<double> piled =
            median_seconds({[&] { run_pile(50); }, [&] { run_pile(400); }}, 3);
        fmt::print("400 guards on one spot, in format {}: {:.2f} ms a tick, {:.1f} times 50\n",
                   format, piled[1] / ticks_of_a_pile * 1e3, piled[1] / piled[0]);
    }
}

}  // namespace nightjar::benchmarks
