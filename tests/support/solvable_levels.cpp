#include "support/solvable_levels.hpp"

#include <functional>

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

/// `operative` has any more keys for the one operative.
std::string random_field(Random& random, const std::string& operative = "",
                         std::vector<std::string> walls = {}) {
    std::generate_n(std::back_inserter(walls), obstacles_in_a_level,
                    [&] { return random_obstacle(random); });
    const int start = 3 + random.below(24);
    return fmt::format(R"("walls": [{}], "operatives": [{{"id": "heron", "at": [2, {}]{}{}}}],
        "objectives": [{{"id": "exit", "type": "reach", "rect": [36, {}, 3, 3]}}])",
                       fmt::join(walls, ", "), start, operative.empty() ? "" : ", ", operative,
                       2 + random.below(24));
}

/// What stands in the one passage through a barred field, who faces it, and how they get by.
struct Barrier {
    std::string operative;
    std::string enemy;
    std::string thing;
    std::vector<TimedOrder> orders;
};

/// The passage runs from x = 16 to 24. The orders end with the operative east of it, or on the way.
Barrier random_barrier(Random& random, int sort, float y) {
    const auto sentry = [y](float x, int facing) {
        return fmt::format(R"({{"id": "sentry", "type": "guard", "at": {}, "facing": {}}})",
                           point_json({x, y}), facing);
    };
    const float side = random.below(2) == 0 ? 1 : -1;
    const int start = to_ticks(random.between(0.5F, 4));
    const int later = start + to_ticks(random.between(11, 14));
    const TimedOrder approach{start, {0, OrderKind::move, {15.2F, y - 2 * side}}};
    if (sort == 0) {
        const bool has_knife = random.below(2) == 0;
        return {fmt::format(R"("type": "commando", "abilities": [{}], "stats": {{"rounds": 0}})",
                            has_knife ? R"("knife")" : ""),
                sentry(17.5F, 90),
                "",
                {approach,
                 {later,
                  {.kind = has_knife ? OrderKind::knife : OrderKind::knock_out,
                   .target = Target::enemy(0)}}}};
    }
    if (sort == 1) {
        return {
            R"("type": "scout", "abilities": ["stone"], "stats": {"rounds": 0, "knockout_time": 0})",
            sentry(24.4F, 270),
            "",
            {approach,
             {later, {0, OrderKind::stone, {25.4F, y - 5 * side}}},
             {later + to_ticks(2), {0, OrderKind::move, {25, y + 3 * side}}}}};
    }
    return {
        R"("type": "sapper", "abilities": ["charge"], "stats": {"rounds": 0})",
        "",
        fmt::format(
            R"({{"id": "door", "type": "door", "rect": [20, {:.1f}, 0.4, 1.6], "locked": true}})",
            y - 0.8F),
        {approach,
         {later, {.kind = OrderKind::charge, .target = Target::thing(0)}},
         {later + to_ticks(5), approach.order},
         {later + to_ticks(13), {0, OrderKind::move, {25, y}}}}};
}

/// Adds turrets and guards at random, each only if the witness still wins.
SolvableLevel with_more_enemies(std::vector<std::string> enemies,
                                const std::function<std::string(const std::string&)>& json_with,
                                const std::vector<TimedOrder>& witness, Random& random) {
    const auto json = [&] { return json_with(fmt::format("{}", fmt::join(enemies, ", "))); };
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

}  // namespace

SolvableLevel solvable_level(std::uint64_t seed) {
    Random random{seed};
    const std::string field = random_field(random);
    const auto json_with = [&](const std::string& enemies) {
        return level_json(fmt::format(R"({}, "enemies": [{}])", field, enemies));
    };
    const std::vector<TimedOrder> witness = random_run(Mission(parse_level(json_with(""))), random);
    return with_more_enemies({}, json_with, witness, random);
}

SolvableLevel barred_level(std::uint64_t seed) {
    for (Random random{seed};;) {
        const auto y = static_cast<float>(7 + random.below(17));
        const Barrier barrier = random_barrier(random, static_cast<int>(seed % 3), y);
        const std::string field = random_field(
            random, barrier.operative,
            {fmt::format(R"({{"rect": [16, 0, 8, {:.1f}]}})", y - 0.8F),
             fmt::format(R"({{"rect": [16, {:.1f}, 8, {:.1f}]}})", y + 0.8F, 29.2F - y)});
        const auto json_with = [&](const std::string& enemies) {
            return level_json(fmt::format(R"({}, "things": [{}], "enemies": [{}])", field,
                                          barrier.thing, enemies),
                              2);
        };
        if (!complaints_about(json_with(barrier.enemy)).empty()) {
            continue;
        }
        const Mission mission(parse_level(json_with(barrier.enemy)));
        std::vector<TimedOrder> witness = barrier.orders;
        witness.push_back({witness.back().tick, going_straight(mission.level).front().order});
        witness.back().order.is_queued = true;
        if (wins_unseen(mission, witness)) {
            return with_more_enemies(
                barrier.enemy.empty() ? std::vector<std::string>{} : std::vector{barrier.enemy},
                json_with, witness, random);
        }
    }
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
