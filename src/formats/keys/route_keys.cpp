// The routes of enemies.

#include "formats/keys/object_formats.hpp"

namespace nightjar::formats::as {
namespace {

void read_waypoint(const KeyTable<level::Waypoint>& table, json::Value value,
                   level::Waypoint& waypoint, LoadContext& context) {
    if (value.is_object() && value.peek("at")) {
        require_format(value, format_with_scripts, context);
    }
    if (value.is_object() && (value.peek("at") || context.level.format >= format_with_scripts)) {
        table.read(value, waypoint, context);
    } else {
        place_on_map().read(value, waypoint.at, context);
    }
}

}  // namespace

ValueFormat<std::vector<level::Waypoint>> waypoints() {
    const std::vector<BoundKey<level::Waypoint>> keys{
        {"at", &level::Waypoint::at, place_on_map().required()},
        {"wait", &level::Waypoint::wait, optional(number(json::time_range)),
         R"(Seconds to stay there. The default is the enemy's "pause".)"},
        {"face", &level::Waypoint::face, optional(heading()),
         "The heading to hold there: 0 is north and 90 east. With none, it glances about."},
    };
    auto format = list("points", object("waypoint", keys, read_waypoint));
    format.row.kind = KeyKind::points;
    return format;
}

ValueFormat<level::RouteMode> route_mode() {
    return choice<level::RouteMode>(
        "route mode", {{"loop", "From the last point it goes on to the first."},
                       {"back_and_forth", "At each end it turns back along the route."},
                       {"once", "It stays at the last point."}});
}

}  // namespace nightjar::formats::as
