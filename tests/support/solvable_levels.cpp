#include "support/solvable_levels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/ticks.hpp"
#include "replay/playback.hpp"
#include "sim/paths.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

constexpr int obstacles_in_a_level = 10;
constexpr int enemies_of_each_kind = 3;
constexpr int tries_for_each_enemy = 8;
constexpr int ticks_to_finish = 60 * ticks_per_second;

/// Between the start in the west and the exit in the east.
Vec2 midfield_point(Random& random) {
    return Vec2{8, 2} + random_point(random, {24, 26});
}

std::string point_json(Vec2 point) {
    return fmt::format("[{:.1f}, {:.1f}]", point.x, point.y);
}

std::string random_obstacle(Random& random) {
    constexpr std::array types{"wall", "wall", "low", "fence"};
    const Vec2 corner = midfield_point(random) - Vec2{1, 1};
    const Vec2 size = Vec2{0.6F, 1} + random_point(random, {2, 4});
    const int angle = random.below(180);
    return fmt::format(R"({{"rect": [{:.1f}, {:.1f}, {:.1f}, {:.1f}], "angle": {}, "type": "{}"}})",
                       corner.x, corner.y, size.x, size.y, angle, types[random.below(4)]);
}

std::string random_turret(Random& random, int number) {
    const Vec2 at = midfield_point(random);
    const int facing = random.below(360);
    const int range = 9 + random.below(7);
    return fmt::format(R"({{"id": "turret{}", "type": "turret", "at": {}, "facing": {},
                           "stats": {{"range": {}, "turn_rate": {}}}}})",
                       number, point_json(at), facing, range, 20 + random.below(50));
}

std::string random_guard(Random& random, int number) {
    const std::string from = point_json(midfield_point(random));
    const std::string to = point_json(midfield_point(random));
    return fmt::format(R"({{"id": "guard{}", "type": "guard", "at": {}, "route": [{}, {}],
                           "stats": {{"pause": {}}}}})",
                       number, from, from, to, random.below(4));
}

/// Through two random places to the exit, with a wait and a change of pace at each.
std::vector<TimedOrder> random_run(const Mission& mission, Random& random) {
    const State start = starting_state(mission);
    const OperativeStats& stats = mission.operative_stats(0);
    const Vec2 west = Vec2{10, 2} + random_point(random, {8, 26});
    const Vec2 east = Vec2{22, 2} + random_point(random, {8, 26});
    std::vector<TimedOrder> orders;
    State walked = start;
    int tick = 0;
    for (const Vec2 stop : {west, east, mission.level.objectives[0].area->centre()}) {
        tick += to_ticks(random.between(0.5F, 3));
        const bool run = random.below(2) == 0;
        orders.push_back({tick, {0, OrderKind::move, stop, run}});
        const Path path = operative_path(mission, walked, 0, stop);
        tick += to_ticks(length_of(path) / (run ? stats.run_speed : stats.walk_speed));
        walked.operatives[0].at = path.back();
    }
    return orders;
}

std::string random_field(Random& random) {
    std::vector<std::string> walls(obstacles_in_a_level);
    std::ranges::generate(walls, [&] { return random_obstacle(random); });
    const int start = 3 + random.below(24);
    return fmt::format(R"("walls": [{}], "operatives": [{{"id": "heron", "at": [2, {}]}}],
        "objectives": [{{"id": "exit", "type": "reach", "rect": [36, {}, 3, 3]}}])",
                       fmt::join(walls, ", "), start, 2 + random.below(24));
}

}  // namespace

SolvableLevel solvable_level(std::uint64_t seed) {
    Random random{seed};
    const std::string field = random_field(random);
    std::vector<std::string> enemies;
    const auto json = [&] {
        return level_json(fmt::format(R"({}, "enemies": [{}])", field, fmt::join(enemies, ", ")));
    };
    const std::vector<TimedOrder> witness = random_run(Mission(parse_level(json())), random);
    for (int number = 0; number < 2 * enemies_of_each_kind; ++number) {
        for (int tries = 0; tries < tries_for_each_enemy; ++tries) {
            enemies.push_back((number % 2 == 0 ? random_turret : random_guard)(random, number));
            // Even a warning rules one out, since it may stand in a wall and see nothing.
            if (complaints_about(json()).empty() &&
                wins_unseen(Mission(parse_level(json())), witness)) {
                break;
            }
            enemies.pop_back();
        }
    }
    return {json(), witness};
}

bool wins_unseen(const Mission& mission, std::vector<TimedOrder> orders, int ticks_late) {
    for (TimedOrder& timed : orders) {
        timed.tick = std::max(timed.tick + ticks_late, 0);
    }
    const int last_tick = (orders.empty() ? 0 : orders.back().tick) + ticks_to_finish;
    State state = starting_state(mission);
    Events events;
    while (state.outcome == Outcome::playing && state.times_spotted == 0 &&
           state.tick < last_tick) {
        tick_with(mission, state, orders, events);
    }
    return state.outcome == Outcome::won &&
           std::ranges::count_if(events, &Event::is<OperativeSeen>) == 0;
}

std::vector<TimedOrder> going_straight(const Level& level, bool run) {
    return {{0, {0, OrderKind::move, level.objectives[0].area->centre(), run}}};
}

}  // namespace nightjar::test
