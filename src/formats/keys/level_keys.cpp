#include "formats/keys/level_keys.hpp"

#include "formats/keys/row_makers.hpp"

namespace nightjar {

const KeyRows& level_keys() {
    using namespace rows;
    const auto list = [](std::string_view name, const KeyRows& members, std::string_view meaning) {
        return holding(name, KeyKind::list, members, meaning);
    };
    static const KeyRows keys{
        required(format_version()),
        schema_path(),
        {"name", KeyKind::text, "What the menu calls the level.", R"("Untitled")"},
        {"briefing", KeyKind::paragraph, "Shown before play."},
        {"debriefing", KeyKind::paragraph, "Shown after a win."},
        {"epilogue", KeyKind::paragraph, "The end of a story, on a page after the debrief."},
        whole("par", par_range, "A win within this many seconds earns a badge."),
        whole("seed", seed_range, "Decides everything random.", "0"),
        required({"size", KeyKind::size, "[width, height] of the map, in metres.", {}, side_range}),
        word("setting", Vocabulary::settings, "The kind of place.", R"("farmland")"),
        word("weather", Vocabulary::weather, "It hides nobody.", R"("clear")"),
        word("ground", Vocabulary::surfaces,
             "The surface where there is no patch. The default follows the setting."),
        list("operatives", operative_keys(), "The squad, and any captives."),
        list("objectives", objective_keys(), "What wins the level. With none, it is never won."),
        holding("brains", KeyKind::definitions, {}, "State machines for enemies, by name."),
        holding("units", KeyKind::definitions, unit_keys(), "New types of enemy, by name."),
        list("things", thing_keys(), "Doors, switches, alarms, pickups and targets."),
        list("enemies", enemy_keys(), "Guards, turrets, cars and flyers."),
        list("flocks", flock_keys(), "Birds."),
        list("hints", hint_keys(), "Advice that shows while an operative is in an area."),
        list("triggers", trigger_keys(), "Messages and checkpoints, each of which fires once."),
        list("patches", patch_keys(), "Ground of another surface. Later ones lie on top."),
        list("bushes", shape_keys(), "They can be walked through, and hide a crawler or a body."),
        list("shelters", shape_keys(), "Nets overhead. They block nothing, and hide from flyers."),
        list("walls", wall_keys(), "Everything solid. They may touch, overlap and cross the edge."),
        list("lamps", lamp_keys(), "Soft lights that detect nobody."),
        list("props", prop_keys(), "Flat dressing, with no effect on play."),
    };
    return keys;
}

}  // namespace nightjar
