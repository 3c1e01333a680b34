#pragma once

// Writing shapes, already in metres, as a level's JSON. Numbers go to the nearest thousandth.

#include "authoring/tiled/placed_shape.hpp"

namespace nightjar::authoring::tiled {

struct Field {
    std::string key;
    std::string json;

    auto operator<=>(const Field&) const = default;
};

using Fields = std::vector<Field>;

std::string object_text(const Fields& fields);
std::string list_text(const std::vector<std::string>& items);
std::string number_text(float number);
std::string point_text(Vec2 point);
std::string heading_text(float heading);

/// A shape's outline, without the last point if that only closes the loop.
std::string route_text(const PlacedShape& geometry);
std::string rect_text(Rect rect);

/// A `rect`, `circle`, `polygon` or `line`. The shape must not be a point.
Fields shape_fields(const PlacedShape& geometry);

}  // namespace nightjar::authoring::tiled
