#include "authoring/tiled/placed_shape.hpp"

#include "core/angle.hpp"

namespace nightjar::authoring::tiled {
namespace {

constexpr int corners_of_ellipse = 32;
constexpr int steps_in_quarter = corners_of_ellipse / 4;
/// How far a circle's height may differ from its width, as a fraction. Few are drawn exactly.
constexpr float roundness_tolerance = 0.01F;
constexpr float squareness_tolerance = 1e-5F;
constexpr Vec2 middle{0.5F, 0.5F};

/// The unit square, with each corner rounded by a quarter of an ellipse of these radii.
std::vector<Vec2> rounded_outline(Vec2 radii) {
    std::vector<Vec2> corners;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 diagonal = direction_of((static_cast<float>(quarter) + 0.5F) * full_turn / 4);
        const Vec2 centre = middle + Vec2{std::copysign(middle.x - radii.x, diagonal.x),
                                          std::copysign(middle.y - radii.y, diagonal.y)};
        for (int step = 0; step <= steps_in_quarter; ++step) {
            const auto index = static_cast<float>(quarter * steps_in_quarter + step);
            const Vec2 direction = direction_of(index * full_turn / corners_of_ellipse);
            const Vec2 corner = centre + Vec2{direction.x * radii.x, direction.y * radii.y};
            const auto repeats = [&](Vec2 other) { return distance(other, corner) < 1e-4F; };
            if (std::ranges::none_of(corners, repeats)) {
                corners.push_back(corner);
            }
        }
    }
    return corners;
}

/// The part of a box that a tile's picture covers when it is stretched to fit.
Transform fitted(const TileUse& use, Vec2 corner, Vec2 box) {
    const Vec2 natural = size_of(use);
    Vec2 scale{box.x / natural.x, box.y / natural.y};
    if (use.tileset->keeps_aspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }
    const Vec2 size{natural.x * scale.x, natural.y * scale.y};
    const Vec2 offset = box_transform({}, scale).turn(use.tileset->drawing_offset);
    return box_transform(corner + offset + (box - size) / 2, size);
}

}  // namespace

Transform box_transform(Vec2 corner, Vec2 size) {
    return {corner, {size.x, 0}, {0, size.y}};
}

std::vector<Vec2> PlacedShape::outline() const {
    std::vector<Vec2> corners = points;
    if (form == ObjectShape::rectangle) {
        corners = corners_of({{0, 0}, {1, 1}});
    } else if (form == ObjectShape::ellipse) {
        corners = rounded_outline(middle);
    } else if (form == ObjectShape::capsule) {
        const float radius = std::min(size().x, size().y) / 2;
        corners = rounded_outline({radius / size().x, radius / size().y});
    }
    for (Vec2& corner : corners) {
        corner = transform.place(corner);
    }
    return corners;
}

Vec2 PlacedShape::centre() const {
    return transform.place(points.empty() ? middle : bounds_of(points).centre());
}

float PlacedShape::heading() const {
    return heading_of(-transform.down);
}

bool PlacedShape::has_square_corners() const {
    return std::abs(dot(normalised(transform.across), normalised(transform.down))) <
           squareness_tolerance;
}

bool PlacedShape::is_upright_rectangle() const {
    const Vec2 side = normalised(transform.across);
    return form == ObjectShape::rectangle && has_square_corners() &&
           std::abs(side.x * side.y) < squareness_tolerance;
}

bool PlacedShape::is_circle() const {
    return (form == ObjectShape::ellipse || form == ObjectShape::capsule) && has_square_corners() &&
           std::abs(size().x - size().y) <= roundness_tolerance * size().x;
}

Vec2 size_of(const TileUse& use) {
    return use.tile != nullptr ? use.tile->size : use.tileset->tile_size;
}

Transform flips_of(const TileUse& use) {
    Transform transform;
    if (use.flips_diagonally) {
        std::swap(transform.across, transform.down);
    }
    if (use.flips_horizontally) {
        transform = box_transform({1, 0}, {-1, 1}).place(transform);
    }
    if (use.flips_vertically) {
        transform = box_transform({0, 1}, {1, -1}).place(transform);
    }
    return transform;
}

Transform picture_in_cell(const TileUse& use, Vec2 cell_size) {
    const Vec2 box = use.tileset->fills_cell ? cell_size : size_of(use);
    Transform picture = fitted(use, {0, cell_size.y - box.y}, box);
    if (use.flips_diagonally) {
        // The box is turned on its side and keeps its bottom left corner. The picture, which may
        // not fill it, stays in its middle.
        const float shift = (box.y - box.x) / 2;
        const Vec2 size{picture.down.y, picture.across.x};
        picture = box_transform(picture.place(middle) + Vec2{shift, shift} - size / 2, size);
    }
    return picture.place(flips_of(use));
}

PlacedShape shape_of(const MapObject& object) {
    const Transform turned{object.origin, rotated({1, 0}, object.rotation),
                           rotated({0, 1}, object.rotation)};
    if (object.tile.tileset != nullptr) {
        const Vec2 box = object.size == Vec2{} ? size_of(object.tile) : object.size;
        const Vec2 corner = -box_transform({}, box).turn(object.tile.tileset->anchor);
        const Transform picture = fitted(object.tile, corner, box).place(flips_of(object.tile));
        return {ObjectShape::rectangle, turned.place(picture)};
    }
    if (!object.points.empty()) {
        return {object.form, turned, object.points};
    }
    if (object.form == ObjectShape::point || object.size == Vec2{}) {
        return {ObjectShape::point, turned, {Vec2{}}};
    }
    if (object.size.x == 0 || object.size.y == 0) {
        return {ObjectShape::polyline, turned, {Vec2{}, object.size}};
    }
    const ObjectShape form =
        object.form == ObjectShape::text ? ObjectShape::rectangle : object.form;
    return {form, turned.place(box_transform({}, object.size))};
}

}  // namespace nightjar::authoring::tiled
