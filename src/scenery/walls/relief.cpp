#include "scenery/walls/relief.hpp"

#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

constexpr int smallest_block = 16;
constexpr float far_away = 1e9F;
/// How steeply an edge's slope is penalised beyond the edge's ends, so that its neighbour wins.
constexpr float overshoot_penalty = 2;
/// Slopes whose directions have a larger dot product than this have no ridge between them.
constexpr float smooth_joint = 0.9F;

struct Eave {
    Segment edge;
    Vec2 along;
    float length;
    /// How fast the slope widens at each end, as it does beside a valley.
    float start_spread;
    float end_spread;
};

float spread_between(Vec2 before, Vec2 after) {
    return std::clamp(-cross(before, after) / std::max(1 + dot(before, after), 0.01F), 0.0F, 1.0F);
}

std::vector<Eave> eaves_of(const level::Shape& shape, RoofEnds ends) {
    std::vector<Eave> eaves;
    for (const Polygon& outline : shape.outlines) {
        const auto direction = [&outline](std::size_t index) {
            const Segment edge = edge_of(outline, index % outline.size());
            return normalised(edge.to - edge.from);
        };
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Segment edge = edge_of(outline, index);
            const Vec2 along = direction(index);
            if (along != Vec2{}) {
                eaves.push_back({edge, along, distance(edge.from, edge.to),
                                 spread_between(direction(index + outline.size() - 1), along),
                                 spread_between(along, direction(index + 1))});
            }
        }
    }
    if (ends == RoofEnds::gabled && shape.kind == level::ShapeKind::rect && eaves.size() == 4) {
        const Vec2 ridge = box_around(shape).along;
        std::erase_if(
            eaves, [ridge](const Eave& eave) { return std::abs(dot(eave.along, ridge)) < 0.5F; });
    }
    return eaves;
}

/// The shader's input at a point. Of all the eaves' slopes, the lowest there is the visible one.
ReliefPixel pixel_under(std::span<const Eave> eaves, Vec2 point) {
    ReliefPixel pixel{point, {}};
    float lowest = far_away;
    float next_lowest = far_away;
    Vec2 fold{1, 0};
    for (const Eave& eave : eaves) {
        const float along = dot(point - eave.edge.from, eave.along);
        const float depth = cross(eave.along, point - eave.edge.from);
        const float overshoot = std::max(-along - depth * eave.start_spread,
                                         along - eave.length - depth * eave.end_spread);
        const float height = std::abs(depth) + overshoot_penalty * std::max(overshoot, 0.0F);
        const Vec2 outward = -right_of(eave.along);
        if (dot(outward, pixel.outward) < smooth_joint && std::max(lowest, height) < next_lowest) {
            next_lowest = std::max(lowest, height);
            fold = outward - pixel.outward;
        }
        if (height < lowest) {
            lowest = height;
            pixel = {point, outward, along, depth};
        }
    }
    pixel.to_ridge = (next_lowest - lowest) / length(fold);
    return pixel;
}

ReliefPixel pixel_on_cone(const level::Shape& circle, Vec2 point) {
    const Vec2 offset = point - circle.points.front();
    const float radius = circle.width / 2;
    return {point, normalised(offset), to_radians(heading_of(offset)) * radius,
            radius - length(offset), length(offset) / 2};
}

float distance_to(const Eave& eave, Vec2 point) {
    return distance(point, nearest_point(eave.edge, point));
}

/// The eaves whose slopes may show within `reach` of `centre`.
std::vector<Eave> eaves_near(std::vector<Eave> eaves, Vec2 centre, float reach) {
    constexpr float widest_ridge = 0.6F;
    float nearest = far_away;
    for (const Eave& eave : eaves) {
        nearest = std::min(nearest, distance_to(eave, centre));
    }
    // Beside a valley, a point is up to about one and a half times as far away as it is deep.
    const float limit = 1.5F * (nearest + reach + widest_ridge) + reach;
    std::erase_if(eaves, [&](const Eave& eave) { return distance_to(eave, centre) > limit; });
    return eaves;
}

struct Shader {
    const level::Shape& shape;
    const std::function<Color(const ReliefPixel&)>& color_at;
    const Image& image;
    PixelWindow place;

    /// Halves the block until it is small, dropping empty halves and distant eaves on the way.
    void shade(const PixelWindow& block, const std::vector<Eave>& eaves) const {
        const Rect area = block.area();
        const float reach = length(area.size()) / 2;
        if (depth_in(shape, area.centre()) < -reach) {
            return;
        }
        const std::vector<Eave> nearby = eaves_near(eaves, area.centre(), reach);
        if (std::max(block.width, block.height) <= smallest_block) {
            shade_pixels(block, nearby);
            return;
        }
        PixelWindow first = block;
        PixelWindow second = block;
        if (block.width > block.height) {
            first.width /= 2;
            second.left += first.width;
            second.width -= first.width;
        } else {
            first.height /= 2;
            second.top += first.height;
            second.height -= first.height;
        }
        shade(first, nearby);
        shade(second, nearby);
    }

    void shade_pixels(const PixelWindow& block, std::span<const Eave> eaves) const {
        const bool is_round = shape.kind == level::ShapeKind::circle;
        for (int y = 0; y < block.height; ++y) {
            const std::span<std::uint32_t> row = image.row<std::uint32_t>(block.top - place.top + y)
                                                     .subspan(block.left - place.left);
            for (int x = 0; x < block.width; ++x) {
                const Vec2 point = block.point_at(x, y);
                ReliefPixel pixel =
                    is_round ? pixel_on_cone(shape, point) : pixel_under(eaves, point);
                pixel.size = 1 / block.pixels_per_metre;
                row[x] = pixel_of(color_at(pixel));
            }
        }
    }
};

}  // namespace

void paint_relief(Canvas& canvas, const level::Shape& shape,
                  const std::function<Color(const ReliefPixel&)>& color_at, RoofEnds ends) {
    const PixelWindow place = canvas.window().cropped(shape.bounds);
    if (place.width == 0 || place.height == 0) {
        return;
    }
    const Image image(CAIRO_FORMAT_ARGB32, place.width, place.height);
    const bool is_round = shape.kind == level::ShapeKind::circle;
    const Shader shader{shape, color_at, image, place};
    shader.shade(place, is_round ? std::vector<Eave>{} : eaves_of(shape, ends));
    image.mark_changed();
    canvas.fill(shape, image, place);
}

Brick brick_at(Vec2 place, Vec2 size, float stagger) {
    const float courses = place.y / size.y;
    const int course = round_down(courses);
    const float bricks = place.x / size.x + static_cast<float>(course) * stagger;
    const Vec2 inside{fraction_of(bricks), fraction_of(courses)};
    const float to_joint = std::min((0.5F - std::abs(inside.x - 0.5F)) * size.x,
                                    (0.5F - std::abs(inside.y - 0.5F)) * size.y);
    return {hash_cell(round_down(bricks), course), inside, to_joint};
}

Brick block_at(float along, float length) {
    // Half way across a very wide course, only the joints between blocks are near.
    return brick_at({along, far_away / 2}, {length, far_away}, 0);
}

}  // namespace nightjar::scenery
