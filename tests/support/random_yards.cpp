#include "support/random_yards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/mission.hpp"

namespace nightjar::test {
namespace {

constexpr Rect dry_yard{{2, 2}, {58, 34}};
constexpr Rect river_reach{{3, 39}, {57, 48}};

Vec2 place_in(Random& random, Rect area) {
    const float x = random.between(area.low.x, area.high.x);
    return {x, random.between(area.low.y, area.high.y)};
}

std::string text_of(Vec2 place) {
    return fmt::format("[{}, {}]", place.x, place.y);
}

std::string random_wall(Random& random) {
    const Vec2 at = place_in(random, dry_yard);
    const Vec2 size = place_in(random, {{1, 1}, {9, 5}});
    const float angle = random.below(2) == 0 ? 0 : random.between(0, 180);
    const Vec2 along = direction_of(angle) * (3 + size.x);
    const Vec2 across = right_of(normalised(along)) * (1.8F + size.y / 2);
    switch (random.below(4)) {
        case 0:
            return fmt::format(R"({{"circle": [{}, {}, {}]}})", at.x, at.y, size.y / 6);
        case 1:
            // A blind alley, which may or may not be wide enough.
            return fmt::format(R"({{"line": [{}, {}, {}, {}], "thickness": 0.1, "type": "fence"}})",
                               text_of(at), text_of(at + along), text_of(at + along + across),
                               text_of(at + across));
        default:
            return fmt::format(R"({{"rect": [{}, {}, {}, {}], "angle": {}}})", at.x, at.y, size.x,
                               size.y, angle);
    }
}

std::string random_walls_json(Random& random) {
    std::vector<std::string> bank;
    for (int x = 0; x <= 60; x += 10) {
        bank.push_back(text_of({static_cast<float>(x), random.between(35, 40)}));
    }
    std::vector<std::string> walls{fmt::format(
        R"({{"polygon": [{}, [60, 50], [0, 50]], "type": "deep_water"}})", fmt::join(bank, ", "))};
    for (int rock = 0; rock < 6; ++rock) {
        const Vec2 at = place_in(random, river_reach);
        walls.push_back(
            fmt::format(R"({{"circle": [{}, {}, {}]}})", at.x, at.y, random.between(0.2F, 2)));
    }
    for (int wall = 0; wall < 16; ++wall) {
        walls.push_back(random_wall(random));
    }
    return fmt::format("{}", fmt::join(walls, ", "));
}

/// Finds places that are clear of the walls and of each other.
class Placer {
public:
    Placer(Random& random, const Mission& bare) : random_(random), bare_(bare) {}

    std::string keys_for(Hull hull, Medium medium = Medium::land) {
        const Region& floor =
            bare_.starting_geometry().region(hull_floor(medium, Layer::Omits::nothing));
        while (true) {
            const Vec2 at = place_in(random_, medium == Medium::land ? dry_yard : river_reach);
            const Pose pose{at, random_.between(0, 359)};
            const PlacedHull placed(hull, pose);
            const auto is_near = [&](const PlacedHull& other) { return placed.gap_to(other) < 1; };
            if (floor.contains(at) && placed.gap_to(floor, 1) >= 1 &&
                std::ranges::none_of(taken_, is_near)) {
                taken_.push_back(placed);
                return fmt::format(R"("at": {}, "facing": {})", text_of(at), pose.facing);
            }
        }
    }

private:
    Random& random_;
    const Mission& bare_;
    std::vector<PlacedHull> taken_;
};

}  // namespace

Level random_yard(Random& random) {
    const std::string terrain =
        fmt::format(R"("format": 2, "size": [60, 50], "walls": [{}])", random_walls_json(random));
    const std::string gate = R"({"id": "gate", "type": "gate", "line": [[26, 18], [34, 18]]})";
    const Mission bare(parse_level(fmt::format(R"({{{}, "things": [{}]}})", terrain, gate)));
    Placer placer(random, bare);

    std::vector<std::string> things{gate};
    const auto add_things = [&](const char* type, int count, Hull hull, Medium medium) {
        for (int number = 0; number < count; ++number) {
            things.push_back(fmt::format(R"({{"id": "{0}_{1}", "type": "{0}", {2}}})", type, number,
                                         placer.keys_for(hull, medium)));
        }
    };
    add_things("lorry", 2, box_hull(2.2F, 5.2F), Medium::land);
    add_things("dinghy", 1, box_hull(1.5F, 3.2F), Medium::water);
    add_things("crate", 4, box_hull(1.3F, 1.3F), Medium::land);
    add_things("barrel", 4, round_hull(0.4F), Medium::land);
    add_things("log_stack", 1, box_hull(3, 1.1F), Medium::land);

    std::vector<std::string> enemies;
    for (const char* type : {"patrol_car", "patrol_car", "guard", "guard"}) {
        std::vector<std::string> route(3);
        std::ranges::generate(route, [&] { return text_of(place_in(random, dry_yard)); });
        enemies.push_back(fmt::format(
            R"({{"id": "enemy_{}", "type": "{}", {}, "route": [{}], "stats": {{"damage": 0}}}})",
            enemies.size(), type, placer.keys_for(box_hull(1.4F, 2.6F)), fmt::join(route, ", ")));
    }
    std::vector<std::string> squad;
    for (const char* type : {"sapper", "diver", "commando"}) {
        squad.push_back(
            fmt::format(R"({{"id": "{0}", "type": "{0}", {1}, "stats": {{"health": 1000000}}}})",
                        type, placer.keys_for(round_hull(0.3F))));
    }
    return parse_level(fmt::format(R"({{{}, "things": [{}], "enemies": [{}], "operatives": [{}]}})",
                                   terrain, fmt::join(things, ", "), fmt::join(enemies, ", "),
                                   fmt::join(squad, ", ")));
}

}  // namespace nightjar::test
