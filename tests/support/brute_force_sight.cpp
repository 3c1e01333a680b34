#include "support/brute_force_sight.hpp"

#include "core/angle.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

constexpr float doubtful_metres = 0.06F;

/// Points about this many metres apart along a line, with both its ends.
std::vector<Vec2> spaced_along(Segment line, float spacing) {
    const int steps = static_cast<int>(distance(line.from, line.to) / spacing) + 1;
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step) {
        points.push_back(
            lerp(line.from, line.to, static_cast<float>(step) / static_cast<float>(steps)));
    }
    return points;
}

bool are_touching(const Shape& first, const Shape& second) {
    const std::vector<Segment> edges = nightjar::edges_of(second.outlines);
    return contains(first, second.outlines[0][0]) || contains(second, first.outlines[0][0]) ||
           std::ranges::any_of(nightjar::edges_of(first.outlines),
                               [&](Segment edge) { return clearance(edge, edges) < 0.002F; });
}

}  // namespace

BruteForceSight::BruteForceSight(const Terrain& terrain)
    : terrain_(terrain), edges_(edges_of(terrain, WallType::low)) {
    for (const Platform& platform : terrain.platforms) {
        for (const Segment edge : nightjar::edges_of(platform.shape.outlines)) {
            edges_.push_back(edge);
            const Vec2 outwards = right_of(normalised(edge.from - edge.to)) * 0.005F;
            for (const Vec2 point : spaced_along(edge, doubtful_metres)) {
                for (int storey = storey_at(point + outwards) + 1; storey <= platform.storey;
                     ++storey) {
                    brinks_[storey].push_back(point);
                }
            }
        }
    }
}

int BruteForceSight::storey_at(Vec2 point) const {
    int storey = 0;
    for (const Platform& platform : terrain_.platforms) {
        storey = contains(platform.shape, point) ? std::max(storey, platform.storey) : storey;
    }
    return storey;
}

/// One place between each two edges that a line crosses, in order.
std::vector<Vec2> BruteForceSight::places_along(Segment line) const {
    std::vector<double> cuts{0, 1};
    for (const Segment edge : edges_) {
        const double before = side_of(edge, line.from);
        const double after = side_of(edge, line.to);
        if (before * after < 0 && side_of(line, edge.from) * side_of(line, edge.to) <= 0) {
            cuts.push_back(before / (before - after));
        }
    }
    std::ranges::sort(cuts);
    std::vector<Vec2> places;
    for (std::size_t index = 1; index < cuts.size(); ++index) {
        if (cuts[index] - cuts[index - 1] > 1e-5) {
            places.push_back(
                lerp(line.from, line.to, static_cast<float>(cuts[index] + cuts[index - 1]) / 2));
        }
    }
    return places;
}

/// The line runs from the higher end to the lower, or along one floor.
bool BruteForceSight::is_clear(Segment line, bool is_crawling) const {
    const int upper = storey_at(line.from);
    const int lower = storey_at(line.to);
    const int passes_over = is_crawling ? lower : std::max(lower, upper - 1);
    int last_floor = upper;
    for (const Vec2 place : places_along(line)) {
        const int floor = storey_at(place);
        if (!contains(terrain_.bounds(), place) || (floor > last_floor && floor > passes_over)) {
            return false;
        }
        last_floor = floor;
        for (const Wall& wall : terrain_.walls) {
            const bool blocks =
                wall.type == WallType::wall
                    ? floor + wall.storeys > passes_over
                    : wall.type == WallType::low && is_crawling && upper == lower && floor == lower;
            if (blocks && contains(wall.shape, place)) {
                return false;
            }
        }
    }
    return upper == lower || !is_under_roof(terrain_, line.to);
}

bool BruteForceSight::is_dead_ground(Vec2 eye, Vec2 target, float width) const {
    const int storey = storey_at(eye);
    std::vector<const Platform*> own;
    const auto add_where = [&](auto test) {
        for (const Platform& platform : terrain_.platforms) {
            if (platform.storey >= storey && std::ranges::count(own, &platform) == 0 &&
                test(platform.shape)) {
                own.push_back(&platform);
            }
        }
    };
    add_where([&](const Shape& shape) { return contains(shape, eye); });
    for (std::size_t visited = 0; visited < own.size();) {
        const Shape& reached = own[visited++]->shape;
        add_where([&](const Shape& shape) { return are_touching(reached, shape); });
    }
    return std::ranges::any_of(own, [&](const Platform* platform) {
        return distance(nearest_on_outline(platform->shape, target), target) < width;
    });
}

/// Whether a line up to a floor is near its edge all the while that it is over it.
bool BruteForceSight::keeps_to_rim(Segment line, float width) const {
    const int storey = storey_at(line.to);
    return std::ranges::all_of(spaced_along(line, doubtful_metres), [&](Vec2 place) {
        return storey_at(place) < storey ||
               std::ranges::any_of(
                   brinks_[storey],
                   [&](Vec2 brink) { return length_squared(brink - place) < width * width; });
    });
}

bool BruteForceSight::is_lit(Vec2 place) const {
    return std::ranges::any_of(terrain_.lamps, [&](const Lamp& lamp) {
        return distance(lamp.at, place) < lamp.radius && storey_at(place) <= storey_at(lamp.at) &&
               is_clear({lamp.at, place}, false);
    });
}

bool BruteForceSight::sees_exactly(const Cone& cone, float near_range, Vec2 target,
                                   bool is_crawling, float margin) const {
    const float metres = distance(cone.eye, target);
    if (metres > cone.range || (is_crawling && metres > near_range && !is_lit(target)) ||
        std::abs(turn_between(cone.facing, heading_of(target - cone.eye))) > cone.fov / 2) {
        return false;
    }
    const int rise = storey_at(target) - storey_at(cone.eye);
    if (rise > 0) {
        return !is_crawling && is_clear({target, cone.eye}, false) &&
               keeps_to_rim({cone.eye, target}, 2 + margin);
    }
    return is_clear({cone.eye, target}, is_crawling) &&
           (rise == 0 || !is_dead_ground(cone.eye, target, 1.5F + margin));
}

std::optional<bool> BruteForceSight::sees(const Cone& cone, float near_range, Vec2 target,
                                          bool is_crawling) const {
    const bool answer = sees_exactly(cone, near_range, target, is_crawling, 0);
    for (const float heading : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const Vec2 nearby = target + direction_of(heading) * doubtful_metres;
        const float margin = heading < 180 ? doubtful_metres : -doubtful_metres;
        if (storey_at(nearby) != storey_at(target) ||
            sees_exactly(cone, near_range, nearby, is_crawling, 0) != answer ||
            sees_exactly(cone, near_range, target, is_crawling, margin) != answer) {
            return std::nullopt;
        }
    }
    return answer;
}

}  // namespace nightjar::test
