#include "sites.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/level_format.hpp"
#include "json/text.hpp"
#include "replay/testing/scheduler.hpp"

namespace nightjar::benchmarks {
namespace {

/// Roads this far apart are kept free of walls, so that each enemy has somewhere to start.
constexpr float block_side = 20;
constexpr float verge = 3.5F;

Vec2 point_between(Random& random, Vec2 low, Vec2 high) {
    const float x = random.between(low.x, high.x);
    return {x, random.between(low.y, high.y)};
}

/// The top left corner of a block that has a road on every side.
Vec2 random_crossroads(Random& random, Vec2 size) {
    const auto along = [&](float metres) {
        const int block = random.below(static_cast<int>(metres / block_side) - 1);
        return (static_cast<float>(block) + 0.5F) * block_side;
    };
    const float x = along(size.x);
    return {x, along(size.y)};
}

Vec2 point_off_the_roads(Random& random, Vec2 size) {
    Vec2 at;
    const auto is_on_a_road = [](float metres) {
        return std::abs(std::fmod(metres, block_side) - block_side / 2) < verge;
    };
    do {
        at = point_between(random, {}, size);
    } while (is_on_a_road(at.x) || is_on_a_road(at.y) || (at.x < 6 && at.y < 6));
    return at;
}

std::string wall_json(Random& random, Vec2 size) {
    const Vec2 at = point_off_the_roads(random, size);
    const Vec2 sides = point_between(random, {0.5F, 0.5F}, {2.5F, 2.5F});
    const int angle = random.below(90);
    return fmt::format(R"({{"rect": [{:.1f}, {:.1f}, {:.1f}, {:.1f}], "angle": {}, "type": "{}"}})",
                       at.x - sides.x / 2, at.y - sides.y / 2, sides.x, sides.y, angle,
                       random.below(4) == 0 ? "low" : "wall");
}

std::string enemy_json(Random& random, Vec2 size, int number) {
    // Of every twenty, these stand or fly, one drives, and the rest walk a route.
    constexpr std::array posted{"turret", "turret", "turret", "sentry_gun", "officer", "flyer"};
    const int rank = number % 20;
    const Vec2 corner = random_crossroads(random, size);
    const Vec2 start = corner + Vec2{random.between(3, block_side - 3), 0};
    if (rank < count_of(posted)) {
        return fmt::format(R"({{"id": "e{}", "type": "{}", "at": {}}})", number, posted.at(rank),
                           to_json(start + Vec2{0, 1.5F}));
    }
    const std::array route{corner + Vec2{block_side, 0}, corner + Vec2{block_side, block_side},
                           corner + Vec2{0, block_side}, corner};
    return fmt::format(R"({{"id": "e{}", "type": "{}", "at": {}, "route": {}}})", number,
                       rank == count_of(posted) ? "patrol_car" : "guard", to_json(start),
                       to_json(route));
}

/// One for each part of a site that is about the usual size.
std::vector<std::string> alarms_json(Vec2 size) {
    const int across = static_cast<int>(size.x / Crowding{}.size.x);
    const Vec2 part = size / static_cast<float>(across);
    std::vector<std::string> alarms;
    for (int index = 0; index < across * across; ++index) {
        const int row = index / across;
        const Vec2 corner{static_cast<float>(index % across) * part.x,
                          static_cast<float>(row) * part.y};
        alarms.push_back(fmt::format(
            R"({{"id": "a{}", "type": "alarm", "at": {}, "zone": {{"rect": [{}, {}, {}, {}]}}}})",
            index, to_json(corner + part / 2), corner.x, corner.y, part.x, part.y));
    }
    return alarms;
}

}  // namespace

Level box_field() {
    Random random{1};
    Level level;
    level.terrain.size = {128, 128};
    for (int box = 0; box < 1000; ++box) {
        const Vec2 centre = point_between(random, {}, level.terrain.size);
        const Vec2 sides = point_between(random, {0.5F, 0.5F}, {3, 3});
        const float angle = random.between(0, full_turn);
        level.terrain.walls.push_back({rect_shape(rect_at(centre - sides / 2, sides), angle)});
    }
    return level;
}

std::vector<Vec2> open_places(const Mission& mission, Random& random, int count) {
    std::vector<Vec2> places;
    while (count_of(places) < count) {
        const Vec2 place = point_between(random, {}, mission.level.terrain.size);
        const Region& floor = mission.starting_geometry().floor();
        if (floor.contains(place) && !floor.nearest_edge(place, 2 * operative_radius)) {
            places.push_back(place);
        }
    }
    return places;
}

std::string site_json(const Crowding& crowding) {
    constexpr int birds_in_a_flock = 100;
    Random random{1};
    std::vector<std::string> walls{R"({"line": [[0, 3], [3, 3], [3, 0]]})"};
    while (count_of(walls) < crowding.walls) {
        walls.push_back(wall_json(random, crowding.size));
    }
    std::vector<std::string> enemies;
    while (count_of(enemies) < crowding.enemies) {
        enemies.push_back(enemy_json(random, crowding.size, count_of(enemies)));
    }
    std::vector<std::string> flocks;
    for (int birds = 0; birds < crowding.birds; birds += birds_in_a_flock) {
        flocks.push_back(fmt::format(R"({{"id": "f{}", "count": {}, "at": {}}})", birds,
                                     std::min(birds_in_a_flock, crowding.birds - birds),
                                     to_json(point_between(random, {}, crowding.size))));
    }
    std::vector<std::string> doors;
    while (count_of(doors) < crowding.doors) {
        const Vec2 at = point_off_the_roads(random, crowding.size);
        const Vec2 along = direction_of(random.between(0, full_turn));
        doors.push_back(fmt::format(R"({{"id": "d{}", "type": "door", "line": {}}})", doors.size(),
                                    to_json(std::array{at - along * 1.4F, at})));
        walls.push_back(fmt::format(R"({{"type": "fence", "line": {}}})",
                                    to_json(std::array{at, at + along * 2})));
    }
    const int format = doors.empty() ? 1 : 2;
    std::vector<std::string> things = std::move(doors);
    if (crowding.has_alarms) {
        std::ranges::move(alarms_json(crowding.size), std::back_inserter(things));
    }
    return fmt::format(R"({{"format": {}, "size": {}, "shelters": [{{"rect": [0, 0, 3, 3]}}],
        "operatives": [{{"id": "heron", "at": [1, 1]}}],
        "walls": [{}], "enemies": [{}], "flocks": [{}], "things": [{}]}})",
                       format, to_json(crowding.size), fmt::join(walls, ",\n"),
                       fmt::join(enemies, ",\n"), fmt::join(flocks, ",\n"),
                       fmt::join(things, ",\n"));
}

Level level_in(std::string json, const AssetDatabase& library) {
    Diagnostics diagnostics;
    const auto document = parse_json(std::move(json), "site.json", diagnostics);
    Level level = document ? read_level(Value(*document), library) : Level{};
    if (diagnostics.error_count() > 0) {
        throw std::runtime_error(diagnostics.first_message());
    }
    return level;
}

std::filesystem::path scenarios_folder() {
    return NIGHTJAR_SOURCE "/tests/scenarios";
}

Scenario scenario_in(const std::filesystem::path& file, const AssetDatabase& library) {
    Diagnostics diagnostics;
    std::optional<Scenario> scenario = load_scheduled(file, library, diagnostics);
    if (!scenario) {
        throw std::runtime_error(diagnostics.first_message());
    }
    return std::move(*scenario);
}

}  // namespace nightjar::benchmarks
