// The keys of walls, patches, props, platforms, links and roofs.

#include <fmt/format.h>

#include "formats/keys/object_formats.hpp"

namespace nightjar::formats::as {
namespace {

level::WallStyle default_style(const level::Wall& wall) {
    switch (wall.type) {
        case level::WallType::low:
            return level::WallStyle::sandbags;
        case level::WallType::fence:
            return level::WallStyle::wire;
        case level::WallType::deep_water:
            return level::WallStyle::sea;
        case level::WallType::window:
            return level::WallStyle::window;
        case level::WallType::wall:
            break;
    }
    return wall.shape.kind == level::ShapeKind::circle ? level::WallStyle::tank
                                                       : level::WallStyle::stone;
}

void read_wall(const KeyTable<level::Wall>& table, json::Value value, level::Wall& wall,
               LoadContext& context) {
    wall.shape = read_shape(value, json::names_of(table.rows()));
    table.read_values(value, wall, context);
    if (wall.type != level::WallType::wall && wall.storeys != 1) {
        value.peek("storeys").error(
            R"(only a wall of type "wall" can be higher; remove "storeys" or "type")");
    }
    if (wall.type != level::WallType::window) {
        value.peek("open").error(R"("open" goes only with "type": "window"; remove it)");
        return;
    }
    require_format(value.peek("type"), format_with_floors, context);
    if (!wall.shape.is_straight() && !wall.shape.outlines.empty()) {
        value.error(R"(a window needs a "rect", or a "line" of 2 points)");
    }
}

/// Each window is a link, and a search for a path may look at every link.
void limit_windows(const std::vector<json::Value>& items, LoadContext& context) {
    const std::vector<int> windows =
        indices_where(context.level.terrain.walls,
                      [](const level::Wall& wall) { return wall.type == level::WallType::window; });
    if (count_of(windows) > most_links) {
        items[windows[most_links]].error(fmt::format(
            R"(a level can have at most {} windows; make some of them "low")", most_links));
    }
}

ValueFormat<level::LinkType> link_type() {
    const WordMeanings meanings{
        {"stairs", "Anyone on foot walks up and down them."},
        {"ladder", "Operatives and guards climb it."},
        {"ivy", "Only Heron and Wren climb it."},
        {"drop", "Operatives jump down it, and knock out whoever they land on."},
    };
    return choice_before(level::LinkType::window, "link type", meanings);
}

}  // namespace

ValueFormat<std::vector<level::Wall>> walls() {
    const WordMeanings types{
        {"wall", "Stops movement, sight and bullets."},
        {"low", "Stops movement, and hides someone crawling behind it."},
        {"fence", "Stops movement only, until it is cut."},
        {"deep_water", "Stops movement only, and cannot be cut."},
        {"window", "A low wall that operatives can climb through, loudly if it is shut."},
    };
    const std::vector<BoundKey<level::Wall>> keys{
        {"type", &level::Wall::type, choice<level::WallType>("wall type", types),
         "All stop movement. A wall also stops sight and bullets, a low one hides a crawler, "
         "a fence can be cut, and a window can be climbed through."},
        {"style", &level::Wall::style, choice<level::WallStyle>("style"),
         "Its look alone. The default follows its type.", default_style},
        {"storeys", &level::Wall::storeys,
         whole({1, level::top_storey + 1}).from_format(format_with_floors),
         "How far it rises above the floor under it."},
        {"open", &level::Wall::is_open, flag().from_format(format_with_floors),
         "A window starts open, so climbing through it is silent."},
    };
    return list("walls", object("wall", with_shape_keys(keys), read_wall), 20'000, limit_windows);
}

ValueFormat<level::Patch> patch() {
    const std::vector<BoundKey<level::Patch>> keys{
        {"surface", &level::Patch::surface, choice<level::Surface>("surface").required(),
         "Gravel and water are loud, snow and mud keep footprints, and crops hide a crawler."},
    };
    return shaped_object("patch", &level::Patch::shape, keys);
}

ValueFormat<level::Prop> prop() {
    const std::vector<BoundKey<level::Prop>> keys{
        {"sprite", &level::Prop::sprite, asset("prop", Vocabulary::props).required(R"("pallet")"),
         "What it is."},
        {"at", &level::Prop::at, place().required()},
        {"angle", &level::Prop::angle, number(json::heading_range), "Degrees clockwise."},
        {"scale", &level::Prop::scale, number({0.1, 10}), "Times its usual size."},
    };
    return object("prop", keys);
}

ValueFormat<level::Platform> platform() {
    const std::vector<BoundKey<level::Platform>> keys{
        {"storey", &level::Platform::storey, whole({1, level::top_storey}),
         "The height of its top. The ground is 0."},
        {"style", &level::Platform::style, choice<level::PlatformStyle>("style"),
         "Its look: a flat roof, a terrace, a wooden tower or battlements."},
    };
    return shaped_object("platform", &level::Platform::shape, keys);
}

ValueFormat<level::Link> link() {
    const std::vector<BoundKey<level::Link>> keys{
        {"type", &level::Link::type, link_type().required(R"("ladder")"),
         "It decides who can use it."},
        {"from", &level::Link::from, place_on_map().required(),
         "A point on one floor. For a drop, the upper one."},
        {"to", &level::Link::to, place_on_map().required(), "A point on the other floor."},
    };
    return object("link", keys);
}

ValueFormat<level::Roof> roof() {
    const std::vector<BoundKey<level::Roof>> keys{
        {"style", &level::Roof::style, choice<level::RoofStyle>("style"), "Its look alone."},
        {"floor", &level::Roof::floor, choice<level::Surface>("surface"), "The surface under it."},
    };
    return shaped_object("roof", &level::Roof::shape, keys);
}

}  // namespace nightjar::formats::as
