#include "editor/tools/palette_items.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

Geometry box_of(float width, float height) {
    return {.kind = GeometryKind::rect, .size = {width, height}, .angle_key = "angle"};
}

Geometry disc_of(float radius) {
    return {.kind = GeometryKind::circle, .radius = radius};
}

Geometry strip_of(float thickness) {
    return {.kind = GeometryKind::line, .radius = thickness / 2};
}

Geometry outline_to_draw() {
    return {.kind = GeometryKind::polygon};
}

Geometry spot_with(std::string_view angle_key) {
    return {.angle_key = angle_key};
}

std::string with_word(std::string_view key, std::string_view word) {
    return fmt::format("{{{}: {}}}", json::to_json(key), json::to_json(word));
}

PaletteItem wall_of(std::string_view style, const Geometry& geometry, std::string_view type = {}) {
    const std::string type_key = type.empty() ? "" : fmt::format(R"("type": "{}", )", type);
    return {as_label(style), "walls", fmt::format(R"({{{}"style": "{}"}})", type_key, style),
            geometry};
}

/// A wall that looks like one of the things that move, and must not be taken for it.
PaletteItem fixed(PaletteItem wall) {
    wall.label = "Fixed " + lower_case(wall.label);
    return wall;
}

std::vector<PaletteItem> barrier_items() {
    return {{"Wall", "walls", "{}", strip_of(0.5F)},
            {"Sandbags", "walls", with_word("type", "low"), strip_of(0.7F)},
            {"Fence", "walls", with_word("type", "fence"), strip_of(0.15F)},
            wall_of("hedge", strip_of(1.4F)),
            fixed(wall_of("crate", box_of(2, 2))),
            wall_of("tile_roof", box_of(8, 6)),
            wall_of("tree", disc_of(2)),
            {"Bush", "bushes", "{}", disc_of(1.5F)}};
}

std::vector<PaletteItem> scenery_items() {
    return {wall_of("slate_roof", box_of(10, 7)),
            wall_of("tin_roof", box_of(5, 8)),
            wall_of("concrete", strip_of(0.5F)),
            wall_of("rails", strip_of(0.15F), "fence"),
            wall_of("container", box_of(6, 2.5F)),
            fixed(wall_of("truck", box_of(2.5F, 5.5F))),
            wall_of("tank", disc_of(2)),
            fixed(wall_of("barrel", disc_of(0.5F))),
            wall_of("hay", box_of(2, 2), "low"),
            fixed(wall_of("logs", box_of(4, 1.5F), "low")),
            wall_of("rock", disc_of(1)),
            wall_of("pine", disc_of(2)),
            {"Deep water", "walls", with_word("type", "deep_water"), outline_to_draw()},
            fixed(wall_of("boat", box_of(7, 2.5F), "deep_water")),
            wall_of("bollard", disc_of(0.3F), "low"),
            wall_of("lighthouse", disc_of(3)),
            wall_of("windmill", disc_of(5)),
            wall_of("heap", disc_of(3)),
            wall_of("conveyor", strip_of(1.2F)),
            wall_of("excavator", box_of(6.5F, 3.2F)),
            wall_of("keep", box_of(8, 8)),
            wall_of("hangar", box_of(10, 4)),
            wall_of("tent", box_of(5, 3.5F)),
            wall_of("spire", box_of(7, 7)),
            wall_of("gravestone", box_of(1, 0.4F), "low"),
            wall_of("locomotive", box_of(12, 3)),
            wall_of("wagon", box_of(9, 2.8F)),
            wall_of("aircraft", outline_to_draw()),
            wall_of("dish", disc_of(3)),
            {"Shelter", "shelters", "{}", box_of(5, 4)}};
}

std::vector<PaletteItem> height_items() {
    std::vector<PaletteItem> items{
        {"Flat roof", "platforms", "{}", box_of(8, 6)},
        {"Terrace", "platforms", with_word("style", "stone"), box_of(10, 6)},
        {"Rampart", "platforms", with_word("style", "rampart"), strip_of(2.5F)},
        {"Watchtower", "platforms", R"({"storey": 2, "style": "timber"})", box_of(3, 3)}};
    for (const std::string_view type : formats::row_named(keys_of("links"), "type")->choices) {
        items.push_back(
            {as_label(type), "links", with_word("type", type), Geometry{GeometryKind::link}});
    }
    return items;
}

std::vector<PaletteItem> room_items() {
    return {{"Roof", "roofs", "{}", box_of(8, 6)},
            wall_of("brick", strip_of(0.3F)),
            {"Window", "walls", with_word("type", "window"), strip_of(0.3F), "", true},
            wall_of("table", box_of(2, 1), "low"),
            wall_of("bed", box_of(1, 2), "low"),
            wall_of("sofa", box_of(2, 1), "low"),
            wall_of("stove", box_of(1, 1), "low"),
            wall_of("shelves", box_of(2, 0.5F))};
}

std::vector<PaletteItem> ground_items() {
    std::vector<PaletteItem> items;
    for (const std::string_view surface : level::surface_names) {
        const Geometry geometry = surface == "road" ? strip_of(3) : box_of(6, 6);
        const std::string label = surface == "water" ? "Shallows" : as_label(surface);
        items.push_back({label, "patches", with_word("surface", surface), geometry});
    }
    return items;
}

std::vector<PaletteItem> squad_items(const formats::AssetDatabase& library) {
    std::vector<PaletteItem> items;
    for (const auto& [name, type] : library.operatives) {
        const bool is_captive = name == "civilian";
        const std::string json =
            is_captive ? R"({"type": "civilian", "captive": true})" : with_word("type", name);
        const std::string label = is_captive ? "Captive" : type.title;
        items.push_back({label, "operatives", json, spot_with("facing"), lower_case(label)});
    }
    return items;
}

std::vector<PaletteItem> enemy_items(const formats::AssetDatabase& library) {
    std::vector<PaletteItem> items;
    for (const auto& [name, type] : library.units) {
        items.push_back(
            {as_label(name), "enemies", with_word("type", name), spot_with("facing"), name});
        items.back().title = type.title;
    }
    return items;
}

std::vector<PaletteItem> thing_items(const formats::AssetDatabase& library) {
    std::vector<PaletteItem> items{{"Lamp", "lamps", "{}", spot_with("")}};
    for (const auto& [name, type] : library.things) {
        const Geometry geometry =
            type.kind == level::ThingKind::door ? strip_of(0.4F) : spot_with("facing");
        items.push_back({as_label(name), "things", with_word("type", name), geometry, name});
        items.back().title = type.title;
    }
    return items;
}

std::vector<PaletteItem> bird_items(const formats::AssetDatabase& library) {
    std::vector<PaletteItem> items;
    for (const auto& [name, species] : library.species) {
        const bool hunts = species.stats.pursuit_weight > 0;
        const std::string json =
            fmt::format(R"({{"count": {}, "species": {}{}}})", hunts ? 1 : 30, json::to_json(name),
                        hunts ? "" : R"(, "roost": true)");
        const std::string id = hunts ? name : name + "s";
        items.push_back({as_label(id), "flocks", json, spot_with(""), id});
    }
    return items;
}

std::vector<PaletteItem> prop_items(const formats::AssetDatabase& library) {
    std::vector<PaletteItem> items;
    for (const std::string& name : library.props) {
        // The `lamp` prop is only the post under a light, and would be mistaken for a light.
        if (name != "lamp") {
            items.push_back(
                {as_label(name), "props", with_word("sprite", name), spot_with("angle")});
        }
    }
    return items;
}

PaletteItem with_icon(std::string_view icon, PaletteItem item) {
    item.icon = icon;
    return item;
}

std::vector<PaletteItem> story_items(int format) {
    Geometry upright = box_of(4, 4);
    upright.angle_key = "";
    Geometry area = box_of(4, 4);
    area.holder = {"area"};
    std::vector<PaletteItem> items{
        with_icon("flag", {"Exit", "objectives", with_word("type", "reach"), upright, "exit"})};
    for (const auto& [type, icon] : {std::pair{"take", "hand"},
                                     {"destroy", "charge"},
                                     {"eliminate", "knife"},
                                     {"switch", "power"},
                                     {"rescue", "rope"}}) {
        const std::string label = same_word(type, "switch") ? "Work" : as_label(type);
        items.push_back(with_icon(
            icon, {label + "…", "objectives", with_word("type", type), std::nullopt, type}));
    }
    items.push_back(with_icon("save", {"Checkpoint", "triggers", R"({"checkpoint": true})", area}));
    items.push_back(with_icon(
        "message", {"Message", "triggers", with_word("text", "Someone is coming."), area}));
    items.push_back(with_icon(
        "question", {"Hint", "hints", with_word("text", "Keep out of the light."), box_of(8, 8)}));
    if (format >= formats::format_with_scripts) {
        area.holder = {"when", "in_area"};
        items.push_back(
            with_icon("footprints", {"Area trigger", "triggers",
                                     R"({"when": {"in_area": {}}, "do": []})", area, "trigger"}));
        items.push_back(
            with_icon("clock", {"Trigger", "triggers", R"({"when": {"elapsed": 30}, "do": []})",
                                std::nullopt, "trigger"}));
        items.push_back(
            with_icon("marker", {"Named place", "places", "{}", spot_with(""), "place"}));
        items.push_back(with_icon(
            "tip", {"Tip", "tips", with_word("text", "Wait until he turns away."), box_of(8, 8)}));
        items.push_back(with_icon("eye", {"Opening shot", "opening_shots",
                                          with_word("text", "There it is."), spot_with("")}));
        items.push_back(with_icon("leave", {"Escape", "escapes", "{}", spot_with("")}));
        items.push_back(with_icon("eye", {"Closing shot", "closing_shots",
                                          with_word("text", "All is quiet."), spot_with("")}));
        items.push_back(with_icon(
            "chat",
            {"Bark", "barks", R"({"on": "idle", "sprite": "guard", "text": "Cold tonight."})",
             std::nullopt}));
        items.push_back(with_icon(
            "star", {"Beat", "beats", R"({"on": "takedown", "icon": "knife", "slow_motion": 0.5})",
                     std::nullopt}));
    }
    return items;
}

}  // namespace

std::vector<PaletteGroup> palette_for(const formats::AssetDatabase& library, int format) {
    std::vector<PaletteGroup> groups{
        {"Cover", barrier_items()},       {"Enemies", enemy_items(library)},
        {"Squad", squad_items(library)},  {"Objectives and story", story_items(format)},
        {"Things", thing_items(library)}, {"Ground", ground_items()},
        {"Scenery", scenery_items()},     {"Birds", bird_items(library)},
        {"Props", prop_items(library)}};
    if (format >= formats::format_with_floors) {
        const auto ground = std::ranges::find(groups, "Ground", &PaletteGroup::label);
        groups.insert(ground, {{"Height", height_items()}, {"Rooms", room_items()}});
    }
    return groups;
}

bool matches_search(std::string_view text, std::string_view search) {
    const std::string words = lower_case(text);
    while (!search.empty()) {
        if (words.find(lower_case(take_item(search, " _"))) == std::string::npos) {
            return false;
        }
    }
    return true;
}

std::vector<PaletteGroup> matching_items(std::vector<PaletteGroup> groups,
                                         std::string_view search) {
    for (PaletteGroup& group : groups) {
        std::erase_if(group.items, [&](const PaletteItem& item) {
            return !matches_search(fmt::format("{} {} {} {} {}", item.label, item.title,
                                               group.label, item.list, item.id),
                                   search);
        });
    }
    std::erase_if(groups, [](const PaletteGroup& group) { return group.items.empty(); });
    return groups;
}

Geometry default_geometry(GeometryKind kind, const Geometry& own) {
    const std::array usual{box_of(4, 4), outline_to_draw(), strip_of(1), disc_of(2)};
    Geometry geometry = kind == own.kind ? own : *std::ranges::find(usual, kind, &Geometry::kind);
    geometry.holder = own.holder;
    return geometry;
}

}  // namespace nightjar::editor
