// Mistakes in links, doors, platforms, roofs and lamps.

#include <fmt/format.h>

#include "authoring/lint/lint.hpp"
#include "authoring/lint/squad_reach.hpp"
#include "json/text.hpp"
#include "nav/route_search.hpp"
#include "vision/sight.hpp"

namespace nightjar::authoring {
namespace {

/// In metres. A longer ladder, ivy or drop looks like walking on air.
constexpr float longest_climb = 4;
/// Stairs count as blocked if the walk between their ends is this many metres longer than they are.
constexpr float detour_on_stairs = 1;

/// A roof or a building that is drawn as a wall looks as if someone could stand on it.
bool leads_to_a_roof(const level::Link& link, const level::Terrain& terrain) {
    return std::ranges::any_of(std::array{link.from, link.to}, [&](Vec2 end) {
        return is_under_roof(terrain, end) ||
               std::ranges::any_of(terrain.walls, [end](const level::Wall& wall) {
                   return contains(wall.shape, end);
               });
    });
}

std::string why_unusable(const level::Link& link, const sim::Mission& mission) {
    const level::Floors& floors = mission.floors();
    const int from = floors.storey_at(link.from);
    const int to = floors.storey_at(link.to);
    if (link.type == level::LinkType::window) {
        return fmt::format(
            "this window has storey {} on one side and {} on the other, so nobody "
            "can climb through; move it, or make it \"low\"",
            from, to);
    }
    if (from == to && leads_to_a_roof(link, mission.level.terrain)) {
        return "nobody can stand on a roof or a wall, so this link does nothing; for a flat roof "
               R"(to walk on, use "platforms")";
    }
    return from == to ? fmt::format(
                            "both ends of this link are on storey {}, so it does nothing; "
                            "put one of them on a platform, and the other beside it",
                            from)
                      : R"(a drop goes down, so this one does nothing; swap "from" and "to")";
}

/// What is wrong with a link, and how to mend it. Empty if nothing is.
std::string fault_in(const level::Link& link, const sim::Mission& mission,
                     const sim::WorldGeometry& geometry) {
    if (!geometry.floors().is_usable(link)) {
        return why_unusable(link, mission);
    }
    const nav::NavMesh& mesh = geometry.navmesh();
    for (const Vec2 end : {link.from, link.to}) {
        if (island_at_link(mesh, end) == none) {
            return fmt::format(
                "there is no room to stand at {}, so nobody can go this way; move "
                "it, or clear that place",
                json::to_json(end));
        }
    }
    const float metres = distance(link.from, link.to);
    if (link.type == level::LinkType::stairs) {
        const nav::Path walk = mesh.path_towards(link.from, link.to);
        const bool is_blocked = distance(walk.back(), link.to) > nav::link_tolerance ||
                                length_of(walk) > metres + detour_on_stairs;
        return is_blocked ? fmt::format(
                                "something stands across these stairs; leave a gap of {:g} "
                                "m for them",
                                level::stairs_width)
                          : "";
    }
    if (!vision::line_is_clear(geometry.open_above(), link.from, link.to)) {
        return fmt::format(
            "the way by this {} passes through a wall; leave a gap in the wall for it",
            name_of(link.type));
    }
    return metres > longest_climb
               ? fmt::format(
                     "the ends of this link are {:.1f} m apart; put each about 0.7 m from "
                     "the platform's edge",
                     metres)
               : "";
}

void lint_links(json::Value root, const sim::Mission& mission) {
    const std::vector<level::Link>& links = mission.level.terrain.links;
    if (links.empty()) {
        return;
    }
    const sim::WorldGeometry geometry = mission.geometry(everything_cleared(mission.level));
    const std::vector<json::Value> listed = items_under(root, "links");
    const std::vector<json::Value> walls = items_under(root, "walls");
    for (int index = 0; index < count_of(links); ++index) {
        if (const std::string fault = fault_in(links[index], mission, geometry); !fault.empty()) {
            (links[index].wall == none ? listed[index] : walls[links[index].wall]).warn(fault);
        }
    }
}

void lint_doors(json::Value root, const sim::Mission& mission) {
    const std::vector<json::Value> items = items_under(root, "things");
    for (const int door : mission.doors) {
        const Vec2 middle = mission.level.things[door].at;
        if (std::ranges::any_of(mission.level.terrain.walls, [middle](const level::Wall& wall) {
                return wall.type == level::WallType::wall && contains(wall.shape, middle);
            })) {
            items[door].warn(
                "this door is on a wall, so it opens no way; leave a gap in the wall for it");
        }
    }
}

/// A roof over a tower is fine, but one over a platform with no way up was meant to be a room.
void lint_roofs(json::Value root, const sim::Mission& mission) {
    const level::Level& level = mission.level;
    const level::Floors& floors = mission.floors();
    std::vector<bool> is_used(floors.blocks().size());
    const auto use = [&](Vec2 place) {
        if (const int block = floors.block_at(place); block != none) {
            is_used[block] = true;
        }
    };
    std::ranges::for_each(level.terrain.links, use, &level::Link::from);
    std::ranges::for_each(level.terrain.links, use, &level::Link::to);
    std::ranges::for_each(level.enemies, use, &level::EnemySetup::at);
    const std::vector<json::Value> items = items_under(root, "roofs");
    for (int index = 0; index < count_of(items); ++index) {
        const level::Shape& roof = level.terrain.roofs[index].shape;
        const int block = floors.block_at(roof.bounds.centre());
        if (block != none && !is_used[block] && contains(roof, roof.bounds.centre())) {
            items[index].warn(
                "this roof is over a platform, which is solid; a building has rooms "
                "or a walkable top, so remove one of the two");
        }
    }
}

void lint_lamps(json::Value root, const sim::Mission& mission) {
    const std::vector<json::Value> items = items_under(root, "lamps");
    for (int index = 0; index < count_of(items); ++index) {
        const level::Lamp& lamp = mission.level.terrain.lamps[index];
        const Region& open = mission.starting_geometry().open_above(mission.storey_at(lamp.at));
        if (lamp.thing != none && !vision::vantage_point(open, lamp.at)) {
            items[index].peek("at").warn(
                "this lamp is inside a wall or off the map, so it lights nothing; move it");
        }
    }
}

}  // namespace

void lint_floors(json::Value root, const sim::Mission& mission) {
    lint_links(root, mission);
    lint_doors(root, mission);
    lint_roofs(root, mission);
    lint_lamps(root, mission);
}

}  // namespace nightjar::authoring
