#include "authoring/tiled/shape_text.hpp"

#include <fmt/ranges.h>

#include "core/angle.hpp"
#include "json/text.hpp"

namespace nightjar::authoring::tiled {
namespace {

double to_thousandths(float number) {
    constexpr double steps = 1000;
    return std::round(number * steps) / steps;
}

std::string numbers_text(const std::vector<float>& numbers) {
    std::vector<std::string> texts(numbers.size());
    std::ranges::transform(numbers, texts.begin(), number_text);
    return list_text(texts);
}

std::string points_text(const std::vector<Vec2>& points) {
    std::vector<std::string> texts(points.size());
    std::ranges::transform(points, texts.begin(), point_text);
    return list_text(texts);
}

/// A level turns a rect about its centre, so it needs the rect as it was before turning there.
Fields rect_fields(const PlacedShape& geometry) {
    const std::string angle = heading_text(geometry.heading());
    if (angle == "0") {
        return {{"rect", rect_text(bounds_of(geometry.outline()))}};
    }
    const Vec2 size = geometry.size();
    const Vec2 corner = geometry.centre() - size / 2;
    return {{"rect", numbers_text({corner.x, corner.y, size.x, size.y})}, {"angle", angle}};
}

}  // namespace

std::string object_text(const Fields& fields) {
    std::vector<std::string> members;
    for (const Field& field : fields) {
        members.push_back(json::to_json(field.key) + ": " + field.json);
    }
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

std::string list_text(const std::vector<std::string>& items) {
    return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string number_text(float number) {
    return json::to_json(to_thousandths(number));
}

std::string point_text(Vec2 point) {
    return numbers_text({point.x, point.y});
}

std::string heading_text(float heading) {
    return json::to_json(std::fmod(to_thousandths(heading), full_turn));
}

std::string route_text(const PlacedShape& geometry) {
    std::vector<Vec2> points = geometry.outline();
    if (points.size() > 1 && points.front() == points.back()) {
        points.pop_back();
    }
    return points_text(points);
}

std::string rect_text(Rect rect) {
    // Rounding the edges, and not the size, keeps rectangles that touch from parting.
    const double left = to_thousandths(rect.low.x);
    const double top = to_thousandths(rect.low.y);
    return list_text({json::to_json(left), json::to_json(top),
                      json::to_json(to_thousandths(rect.high.x) - left),
                      json::to_json(to_thousandths(rect.high.y) - top)});
}

Fields shape_fields(const PlacedShape& geometry) {
    if (geometry.form == ObjectShape::rectangle && geometry.has_square_corners()) {
        return rect_fields(geometry);
    }
    if (geometry.is_circle()) {
        const Vec2 centre = geometry.centre();
        return {{"circle", numbers_text({centre.x, centre.y, geometry.mean_radius()})}};
    }
    return {{geometry.form == ObjectShape::polyline ? "line" : "polygon",
             points_text(geometry.outline())}};
}

}  // namespace nightjar::authoring::tiled
