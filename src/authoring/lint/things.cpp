// Things that are out of place, and circuits with nothing to work them.

#include <numeric>

#include <fmt/format.h>

#include "authoring/lint/lint.hpp"
#include "core/text.hpp"
#include "json/text.hpp"
#include "vision/sight.hpp"

namespace nightjar {
namespace {

void lint_places(Value root, const Level& level) {
    const std::vector<Value> items = items_under(root, "things");
    Clearings no_things;
    no_things.things.resize(items.size());
    std::iota(no_things.things.begin(), no_things.things.end(), 0);
    const Layout bare(level, no_things);
    for (int index = 0; index < count_of(items); ++index) {
        const ThingSetup& thing = level.things[index];
        if (!thing.is(ThingKind::door) && !vantage_point(bare.floor(), thing.at)) {
            items[index].peek("at").warn(
                fmt::format("\"{}\" is inside a wall; put it on open ground", excerpt(thing.id)));
        }
        if (thing.zone && !overlap(thing.zone->bounds, level.terrain.bounds())) {
            items[index].peek("zone").warn(
                "this zone is wholly outside the map; move it, or remove it");
        }
    }
}

void lint_circuits(Value root, const Level& level) {
    Words supplied;
    for (const ThingSetup& thing : level.things) {
        if (thing.is(ThingKind::power_source) && thing.circuit != none) {
            supplied.push_back(level.circuits[thing.circuit]);
        }
    }
    for (const char* list : {"things", "enemies", "lamps"}) {
        for (const Value item : items_under(root, list)) {
            const std::string name = item.peek("circuit").text();
            const auto is_it = [&](std::string_view one) { return same_word(one, name); };
            if (item.peek("circuit") && std::ranges::none_of(supplied, is_it)) {
                const std::string_view closest = closest_word(name, supplied);
                item.peek("circuit").warn(fmt::format(
                    "circuit \"{}\" has no switch or generator; {}", excerpt(name),
                    closest.empty() ? R"(add a "switch" with this "circuit" to "things")"
                                    : fmt::format("did you mean \"{}\"?", excerpt(closest))));
            }
        }
    }
}

}  // namespace

void lint_things(Value root, const Mission& mission) {
    lint_places(root, mission.level);
    lint_circuits(root, mission.level);
}

}  // namespace nightjar
