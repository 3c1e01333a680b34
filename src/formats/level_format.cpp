#include "formats/level_format.hpp"

#include "formats/definitions.hpp"
#include "formats/file_kind.hpp"
#include "formats/keys/object_formats.hpp"
#include "formats/packs/pack_library.hpp"
#include "formats/packs/pack_limits.hpp"
#include "formats/shipped_staging.hpp"

namespace nightjar::formats {
namespace as {
namespace {

/// The map and its things are read first. The cast may name those, and the story may name anything.
constexpr int cast_pass = 1;
constexpr int story_pass = 2;

/// Up to here, every whole number survives being read as a double.
constexpr json::Range seed_range{-9e15, 9e15};

void read_map_size(json::Value value, Vec2& size, LoadContext& /*context*/) {
    // After a bad size, the largest map keeps every position from being reported as well.
    const auto largest = static_cast<float>(side_range.highest);
    const std::vector<json::Value> sides = value.tuple(2, "[width, height]");
    size = {sides[0].number(side_range, largest), sides[1].number(side_range, largest)};
}

level::Surface default_ground(const level::Terrain& terrain) {
    switch (terrain.setting) {
        case level::Setting::snow:
            return level::Surface::snow;
        case level::Setting::harbour:
            return level::Surface::concrete;
        case level::Setting::farmland:
            break;
    }
    return level::Surface::grass;
}

void read_own_brains(json::Value value, level::Level& /*level*/, LoadContext& context) {
    add_level_definitions(context.library, value, {});
}

void read_own_units(json::Value value, level::Level& /*level*/, LoadContext& context) {
    add_level_definitions(context.library, {}, value);
}

std::vector<BoundKey<level::Level>> with_staging_keys(std::vector<BoundKey<level::Level>> keys) {
    for (BoundKey<level::Staging> key : staging_keys()) {
        key.in_pass(story_pass).from_format(format_with_scripts);
        keys.emplace_back(&level::Level::staging, key);
    }
    return keys;
}

const KeyTable<level::Level>& level_table() {
    constexpr auto terrain = &level::Level::terrain;
    static const KeyTable<level::Level> table(with_staging_keys({
        required(format_key(newest_level_format)),
        schema_key(),
        {"name", &level::Level::name, text().by_default("Untitled"),
         "What the menu calls the level."},
        {"briefing", &level::Level::briefing, text(KeyKind::paragraph), "Shown before play."},
        {"debriefing", &level::Level::debriefing, text(KeyKind::paragraph), "Shown after a win."},
        {"epilogue", &level::Level::epilogue, text(KeyKind::paragraph),
         "The end of a story, on a page after the debrief."},
        {"par", &level::Level::par_seconds, whole({1, json::time_range.highest}).with_no_default(),
         "A win within this many seconds earns a badge."},
        {"seed", &level::Level::seed, whole<std::uint64_t>(seed_range),
         "Decides everything random."},
        {terrain,
         {"size", &level::Terrain::size,
          ValueFormat<Vec2>{{.kind = KeyKind::size, .range = side_range}, read_map_size}.required(),
          "[width, height] of the map, in metres."}},
        {terrain,
         {"setting", &level::Terrain::setting, choice<level::Setting>("setting"),
          "The kind of place."}},
        {terrain,
         {"weather", &level::Terrain::weather, choice<level::Weather>("weather"),
          "It hides nobody."}},
        {terrain,
         {"time", &level::Terrain::time,
          choice<level::TimeOfDay>("time").from_format(format_with_floors),
          "At night and dawn, guards see a crawler in lamplight. By day lamps mean nothing."}},
        {terrain,
         {"ground", &level::Terrain::ground, choice<level::Surface>("surface"),
          "The surface where there is no patch. The default follows the setting.", default_ground}},
        {"operatives", &level::Level::operatives,
         list("operatives", operative(), 64).in_pass(cast_pass), "The squad, and any captives."},
        {"objectives", &level::Level::objectives, objectives().in_pass(story_pass),
         "What wins the level. With none, it is never won."},
        {"brains", definitions<level::Level>({.object_name = "brain"}).read_by(read_own_brains),
         "State machines for enemies, by name."},
        {"units", definitions<level::Level>(unit().row).read_by(read_own_units),
         "New types of enemy, by name."},
        {"things", &level::Level::things, things(),
         "Doors, switches, alarms, pickups and targets."},
        {"enemies", &level::Level::enemies, enemies().in_pass(cast_pass),
         "Guards, turrets, cars and flyers."},
        {"flocks", &level::Level::flocks, flocks().in_pass(cast_pass), "Birds."},
        {"hints", &level::Level::hints, list("hints", hint("hint")).in_pass(story_pass),
         "Advice that shows while an operative is in an area."},
        {"tips", &level::Level::tips,
         list("tips", hint("tip")).in_pass(story_pass).from_format(format_with_scripts),
         "Solutions, which show only when the player asks for one in or near their area."},
        {"triggers", &level::Level::triggers, list("triggers", trigger()).in_pass(story_pass),
         "What happens during the mission, and when."},
        {"places", &level::Level::places,
         list("places", named_place()).from_format(format_with_scripts),
         "Spots that triggers and brains refer to by name."},
        {terrain,
         {"patches", &level::Terrain::patches, list("patches", patch(), 20'000),
          "Ground of another surface. Later ones lie on top."}},
        {terrain,
         {"bushes", &level::Terrain::bushes, list("bushes", shape(), 2'000),
          "They can be walked through, and hide a crawler or a body."}},
        {terrain,
         {"shelters", &level::Terrain::shelters, list("shelters", shape(), 2'000),
          "Nets overhead. They block nothing, and hide from flyers."}},
        {terrain,
         {"walls", &level::Terrain::walls, walls(),
          "Everything solid. They may touch, overlap and cross the edge."}},
        {terrain,
         {"platforms", &level::Terrain::platforms,
          list("platforms", platform(), 2'000).from_format(format_with_floors),
          "Raised floors: flat roofs, terraces, ramparts and towers."}},
        {terrain,
         {"links", &level::Terrain::links,
          list("links", link(), most_links).from_format(format_with_floors),
          "The ways between floors."}},
        {terrain,
         {"roofs", &level::Terrain::roofs,
          list("roofs", roof(), 2'000).from_format(format_with_floors),
          "They cover rooms, and hide them from flyers and higher floors."}},
        {terrain,
         {"lamps", &level::Terrain::lamps, lamps(),
          "Lights in which a guard sees a crawler. In format 1 they are only decoration."}},
        {terrain,
         {"props", &level::Terrain::props, list("props", prop(), 20'000),
          "Flat dressing, with no effect on play."}},
    }));
    return table;
}

}  // namespace
}  // namespace as

const KeyRows& level_keys() {
    return as::level_table().rows();
}

level::Level read_level(json::Value root, const AssetDatabase& library) {
    if (!check_kind(root, FileKind::level) || !check_format(root, newest_level_format) ||
        (library.pack && !check_name_lengths(root))) {
        return {};
    }
    const int format = level_format_of(root);
    LoadContext context{library.for_format(format)};
    level::Level& level = context.level;
    level.format = format;
    as::level_table().read(root, level, context);
    as::name_lamps(context);
    as::link_scripts(root, context);
    add_shipped_staging(root.source_text(), context);
    lay_floors(level.terrain);
    link_windows(level.terrain);
    if (format < format_with_floors) {
        // Replays of these levels rely on the paths that a map of one tile gives.
        level.terrain.tile_size = static_cast<float>(2 * side_range.highest);
    }
    level.brains = std::move(context.library.brains);
    level.source = {root.file(), root.source_text(), std::move(context.library.definitions),
                    library.pack};
    if (library.pack) {
        check_share_of_pack(level, root);
    }
    return std::move(level);
}

std::optional<level::Level> load_level(const std::filesystem::path& path,
                                       const AssetDatabase& library,
                                       files::Diagnostics& diagnostics) {
    const int errors_before = diagnostics.error_count();
    const OpenedFile file = open_file(path, library, diagnostics);
    if (!file.document) {
        return std::nullopt;
    }
    level::Level level = read_level(json::Value(*file.document), *file.library);
    return diagnostics.error_count() == errors_before ? std::optional(std::move(level))
                                                      : std::nullopt;
}

}  // namespace nightjar::formats
