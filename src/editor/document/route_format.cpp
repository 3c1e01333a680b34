#include "editor/document/route_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "editor/document/geometry_format.hpp"

namespace nightjar::editor {
namespace {

Vec2 place_of_waypoint(json::Value waypoint) {
    return (waypoint.is_object() ? waypoint.peek("at") : waypoint).point();
}

RouteStop read_stop(json::Value waypoint) {
    const auto number = [&](std::string_view key, json::Range range) {
        return waypoint.peek(key) ? std::optional(waypoint.peek(key).number(range)) : std::nullopt;
    };
    return {number("wait", json::time_range), number("face", json::heading_range),
            waypoint.source_text()};
}

std::string waypoint_json(Vec2 place, const RouteStop& stop) {
    const std::string at = tidy_json(std::array{place.x, place.y});
    json::EditableJson text(stop.written.empty() ? at : stop.written);
    if (place_of_waypoint(text.root()) != place) {
        set_at(text, text.root().is_object() ? JsonPath{"at"} : JsonPath{}, at);
    }
    const RouteStop old = read_stop(text.root());
    if (old.wait == stop.wait && old.face == stop.face) {
        return text.text();
    }
    if (!text.root().is_object()) {
        text = json::EditableJson(fmt::format(R"({{"at": {}}})", text.text()));
    }
    for (const auto& [key, was, wanted] :
         {std::tuple("wait", old.wait, stop.wait), std::tuple("face", old.face, stop.face)}) {
        if (wanted != was) {
            wanted ? text.set({key}, tidy_json(*wanted), {"at", "wait", "face"})
                   : text.erase({key});
        }
    }
    const bool is_only_a_place = text.root().raw_members().size() == 1 && text.at({"at"});
    return is_only_a_place ? text.at({"at"}).source_text() : text.text();
}

}  // namespace

std::optional<Geometry> read_route(json::Value object, std::string_view key) {
    Geometry route{.kind = GeometryKind::route,
                   .points = {},
                   .key = key,
                   .is_loop = same_word(object.peek("route_mode").text("loop"), "loop")};
    for (const json::Value waypoint : object.peek(key).peek_items()) {
        route.points.push_back(place_of_waypoint(waypoint));
        route.stops.push_back(read_stop(waypoint));
    }
    return route.points.empty() ? std::nullopt : std::optional(route);
}

std::string route_json(const Geometry& route) {
    std::vector<std::string> points;
    points.reserve(route.points.size());
    for (std::size_t index = 0; index < route.points.size(); ++index) {
        points.push_back(waypoint_json(route.points[index],
                                       route.stops.empty() ? RouteStop{} : route.stops[index]));
    }
    return fmt::format("[{}]", fmt::join(points, ", "));
}

}  // namespace nightjar::editor
