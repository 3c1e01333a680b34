#include "support/random_levels.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace nightjar::test {
namespace {

Vec2 rounded(Vec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

Shape random_star(Random& random, Vec2 centre) {
    Polygon corners;
    for (int corner = 0; corner < 8; ++corner) {
        corners.push_back(centre +
                          direction_of(45 * static_cast<float>(corner)) * random.between(0.4F, 3));
    }
    return polygon_shape(corners);
}

Shape random_shape(Random& random, Vec2 size) {
    const Vec2 at = random_point(random, size);
    const Vec2 extent = Vec2{1, 1} + random_point(random, {3, 3});
    switch (random.below(8)) {
        case 0:
            return rect_shape(rect_at(at, extent), random.between(0, 360));
        case 1:
            return random_star(random, at);
        case 2:
            return line_shape({at, at + extent, at + extent + random.in_disc(6)}, 0.1F);
        case 3:
            return circle_shape(at, extent.x / 2);
        case 4:
            return line_shape({rounded(at), rounded(at) + Vec2{0, 6}}, 0.4F);
        default:
            return rect_shape(rect_at(rounded(at), rounded(extent)));
    }
}

float distance_to(Segment segment, Vec2 point) {
    return distance(point, nearest_point(segment, point));
}

}  // namespace

void for_many_seeds(int count, const std::function<void(Random&)>& property) {
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = count;
    parameters.disableShrinking = true;
    const auto with_seed = [&] {
        Random random{*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())};
        property(random);
    };
    const auto result =
        rc::detail::checkTestable(with_seed, rc::detail::TestMetadata{}, parameters);
    if (!result.is<rc::detail::SuccessResult>()) {
        std::ostringstream message;
        rc::detail::printResultMessage(result, message);
        ADD_FAILURE() << message.str();
    }
}

Vec2 random_point(Random& random, Vec2 size) {
    const float x = random.between(0, size.x);
    return {x, random.between(0, size.y)};
}

Level random_walls(Random& random, int count, Vec2 size) {
    Level level;
    level.terrain.size = size;
    for (int index = 0; index < count; ++index) {
        const Shape shape = random_shape(random, size);
        level.terrain.walls.push_back({shape, static_cast<WallType>(random.below(5) % 3)});
    }
    return level;
}

void add_random_floors(Random& random, Terrain& terrain) {
    for (int index = 0; index < 7; ++index) {
        const Vec2 at = rounded(random_point(random, terrain.size));
        const Shape large = rect_shape(square_around(at, static_cast<float>(2 + random.below(3))));
        const Shape shape = index < 3 ? large : random_shape(random, terrain.size);
        terrain.platforms.push_back({shape, 1 + random.below(3) / 2});
    }
    for (int index = 0; index < 3; ++index) {
        terrain.roofs.push_back({random_shape(random, terrain.size)});
    }
    for (Wall& wall : terrain.walls) {
        wall.storeys = wall.type == WallType::wall ? 1 + random.below(3) / 2 : 1;
    }
}

std::vector<Segment> edges_of(const Terrain& terrain, WallType weakest) {
    std::vector<Polygon> outlines = wall_outlines(terrain, weakest);
    outlines.push_back(corners_of(terrain.bounds()));
    std::vector<Segment> edges;
    for (const Polygon& outline : outlines) {
        for (std::size_t index = 0; index < outline.size(); ++index) {
            edges.push_back(edge_of(outline, index));
        }
    }
    return edges;
}

bool is_in_wall(const Terrain& terrain, WallType weakest, Vec2 point) {
    return std::ranges::any_of(terrain.walls, [&](const Wall& wall) {
        return wall.type <= weakest && contains(wall.shape, point);
    });
}

float clearance(Segment segment, const std::vector<Segment>& edges) {
    float least = 1e9F;
    for (const Segment edge : edges) {
        if (side_of(edge, segment.from) * side_of(edge, segment.to) < 0 &&
            side_of(segment, edge.from) * side_of(segment, edge.to) < 0) {
            return 0;
        }
        least = std::min({least, distance_to(edge, segment.from), distance_to(edge, segment.to),
                          distance_to(segment, edge.from), distance_to(segment, edge.to)});
    }
    return least;
}

std::vector<Polygon> wall_outlines(const Terrain& terrain, WallType weakest) {
    std::vector<Polygon> outlines;
    for (const Wall& wall : terrain.walls) {
        if (wall.type <= weakest) {
            outlines.insert(outlines.end(), wall.shape.outlines.begin(), wall.shape.outlines.end());
        }
    }
    return outlines;
}

}  // namespace nightjar::test
