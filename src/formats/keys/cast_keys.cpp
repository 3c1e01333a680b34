#include "formats/keys/level_keys.hpp"
#include "formats/keys/row_makers.hpp"

namespace nightjar {

const KeyRows& operative_keys() {
    using namespace rows;
    static const KeyRows keys{
        new_id(),
        word("type", Vocabulary::operative_types,
             "The commando is Heron, the scout Wren and the sapper Shrike.", R"("commando")"),
        place(),
        facing(),
        {"title", KeyKind::text, "What the HUD calls them, in place of their type's name."},
        {.name = "abilities",
         .kind = KeyKind::words,
         .meaning = "Up to three, in place of their type's.",
         .vocabulary = Vocabulary::abilities},
        {"captive", KeyKind::flag, "They are tied up until freed.", "false"},
        stats(operative_stat_table()),
    };
    return keys;
}

const KeyRows& enemy_keys() {
    using namespace rows;
    static const KeyRows keys{
        new_id(),
        required(word("type", Vocabulary::enemy_types, "A shipped type, or one of the \"units\".")),
        place(),
        facing(),
        {"route", KeyKind::points, "Points to visit in a loop. With none, it keeps its post."},
        {"arc",
         KeyKind::arc,
         "[from, to] clockwise: the headings that it sweeps between.",
         {},
         heading_range},
        number("radius", roaming_range, "How far a flyer wanders from its start.", "10"),
        id("leader", Vocabulary::enemies, "An enemy to walk behind, in file."),
        word("brain", Vocabulary::brains, "A brain in place of its type's."),
        stats(enemy_stat_table()),
        {"circuit", KeyKind::circuit, "It stops while this circuit has no power."},
        id("reserve", Vocabulary::alarms, "It waits indoors until this alarm rings."),
    };
    return keys;
}

const KeyRows& flock_keys() {
    using namespace rows;
    static const KeyRows keys{
        new_id(),
        required(whole("count", bird_count_range, "How many birds.")),
        place(),
        word("species", Vocabulary::species, "What kind of bird.", R"("gull")"),
        number("radius", roaming_range, "Of the disc that they start in. It grows with the count."),
        {"route", KeyKind::points, "Points to fly through in a loop."},
        {"roost", KeyKind::flag, "They start on the ground.", "false"},
        {"follows_clicks", KeyKind::flag, "They go wherever an operative is sent.", "false"},
        stats(bird_stat_table()),
    };
    return keys;
}

const KeyRows& thing_keys() {
    using namespace rows;
    const Words doors{"door"};
    const Words others{"power_source", "target", "pickup", "hideout", "alarm"};
    const auto of_a_door = [&](std::string_view name) {
        return only_for(doors, *row_named(shape_keys(), name));
    };
    static const KeyRows keys{
        new_id(),
        required(word("type", Vocabulary::thing_types, "What it is.")),
        {"title", KeyKind::text, "What the HUD calls it, in place of its type's name."},
        only_for(others, place()),
        only_for(others, facing()),
        of_a_door("rect"),
        only_for(doors, {"line", KeyKind::points, "The two ends of the door."}),
        of_a_door("angle"),
        of_a_door("thickness"),
        only_for(doors, {"open", KeyKind::flag, "It starts open.", "false"}),
        only_for(doors, {"locked", KeyKind::flag, "Only a key or a blast opens it."}),
        only_for(doors, id("key", Vocabulary::pickups, "The pickup that unlocks it.")),
        only_for({"door", "power_source", "alarm"},
                 {"circuit", KeyKind::circuit, "The circuit that it supplies, or depends on."}),
        only_for(doors, only_with("circuit", word("opens_when", Vocabulary::power_conditions,
                                                  "The state of its circuit in which it is open.",
                                                  R"("powered")"))),
        only_for({"power_source"}, {"on", KeyKind::flag, "It starts on.", "true"}),
        only_for({"alarm"}, holding("zone", KeyKind::object, shape_keys(),
                                    "Where it is heard. With none, that is the whole map.")),
        stats(thing_stat_table()),
    };
    return keys;
}

const KeyRows& unit_keys() {
    using namespace rows;
    static const KeyRows keys{
        format_version(),
        schema_path(),
        word("like", Vocabulary::enemy_types,
             "A type to start from. Without one, \"brain\" and \"sprite\" are required."),
        {"title", KeyKind::text, "What the HUD calls it. The default is its name."},
        word("brain", Vocabulary::brains, "Its state machine."),
        word("sprite", Vocabulary::sprites, "What it looks like."),
        word("hum", Vocabulary::sounds, "The sound that it loops while it turns or moves."),
        word("movement", Vocabulary::movements, "How it gets about."),
        {"cone_color", KeyKind::color, "Draws its cone in this colour, and not as a white light."},
        stats(enemy_stat_table()),
    };
    return keys;
}

}  // namespace nightjar
