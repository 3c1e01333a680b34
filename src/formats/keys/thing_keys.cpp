// The keys of the things in a level. A kind of thing is named here only if it has keys of its own.

#include "formats/keys/object_formats.hpp"

namespace nightjar::formats::as {
namespace {

constexpr std::array<std::string_view, 2> power_conditions{"powered", "unpowered"};
constexpr int ends_of_a_door = 2;
constexpr float thinnest_body_radius = 0.05F;

void read_door(const KeyTable<level::ThingSetup>& table, json::Value value, level::ThingSetup& door,
               LoadContext& context) {
    if (const json::Value at = value.peek("at")) {
        at.error(R"(a door has no "at"; give it a "rect", or a "line" of 2 points)");
        table.read_values(value, door, context, "", {"circuit"});
        return;
    }
    door.body = read_shape(value, names_for(table.rows(), "door"));
    if (!door.body.is_straight() && !door.body.outlines.empty()) {
        value.error(R"(a door needs a "rect", or a "line" of 2 points)");
    }
    door.at = door.body.bounds.centre();
    door.locked = static_cast<bool>(value.peek("key"));
    table.read_values(value, door, context, "door");
    if (!value.peek("circuit")) {
        value.peek("opens_when")
            .error(R"("opens_when" goes only with "circuit"; add that, or remove this)");
        return;
    }
    for (const KeyRow& row : table.rows()) {
        if (row.not_with == "circuit") {
            value.peek(row.name).error(
                R"(a door on a "circuit" follows its power; use "opens_when")");
        }
    }
}

/// The type comes first, because it decides which other keys there are.
void read_thing(const KeyTable<level::ThingSetup>& table, json::Value value,
                level::ThingSetup& thing, LoadContext& context) {
    if (!value.is_object()) {
        value.expected("an object",
                       R"(write one such as {"id": "a", "type": "key", "at": [5, 5]})");
        return;
    }
    new_id().read(json::Object(value).required("id"), thing.id, context);
    const auto& types = context.library.things;
    if (needs_newer_format(value.peek("type"), "things", json::names_of(types), context.library)) {
        return;
    }
    const int type = json::Object(value)
                         .required("type", R"("barrel")")
                         .word("thing type", json::names_of(types));
    if (type == none) {
        return;
    }
    thing.type = types[type].value;
    if (thing.is(level::ThingKind::door)) {
        read_door(table, value, thing, context);
        return;
    }
    const std::string_view kind = name_of(thing.type.kind);
    check_keys_beside_stats(value, table.rows(), kind);
    table.read_values(value, thing, context, kind, {"circuit", "zone"});
    if (const std::optional<Hull> hull = thing.hull()) {
        thing.body = level::polygon_shape(PlacedHull(*hull, {thing.at, thing.facing}).outline());
    } else if (thing.is(level::ThingKind::vehicle) || thing.is(level::ThingKind::crate)) {
        value.error(
            R"(a vehicle or a crate needs a "mass", a "width" and a "length" above 0 in its "stats")");
    } else if (const float radius = thing.type.stats.body_radius;
               radius > 0 && thing.is_destructible()) {
        thing.body = level::circle_shape(thing.at, std::max(radius, thinnest_body_radius));
    }
}

void link_door_keys(const std::vector<json::Value>& items, LoadContext& context) {
    for (int index = 0; index < count_of(items); ++index) {
        context.level.things[index].key =
            read_thing_id(items[index].peek("key"), level::ThingKind::pickup, context.level);
    }
}

ValueFormat<bool> power_condition() {
    return {{.kind = KeyKind::word, .choices = {power_conditions.begin(), power_conditions.end()}},
            [](json::Value value, bool& is_powered, LoadContext&) {
                is_powered = value.word("condition", power_conditions, 0) == 0;
            },
            [](bool is_powered) { return json::to_json(power_conditions[is_powered ? 0 : 1]); }};
}

/// One of the keys of a shape, for a door.
KeyRow door_shape_key(std::string_view name) {
    KeyRow row = *row_named(shape().row.members, name);
    row.only_for = {"door"};
    if (name == "line") {
        row.meaning = "The two ends of the door.";
        row.most = ends_of_a_door;
    }
    return row;
}

}  // namespace

ValueFormat<std::vector<level::ThingSetup>> things() {
    using Setup = level::ThingSetup;
    const json::Words doors{"door"};
    json::Words others(level::thing_kind_names.begin(), level::thing_kind_names.end());
    std::erase(others, "door");
    std::erase(others, "lamp");
    const std::vector<BoundKey<Setup>> keys{
        {"id", ValueFormat<Setup>{new_id().row}},
        required({"type", KeyKind::word, "What it is.", "", {}, Vocabulary::thing_types}),
        {&Setup::type,
         {"title", &level::ThingType::title, text(),
          "What the HUD calls it, in place of its type's name."}},
        {"at", &Setup::at, place_on_map().required().only_for(others)},
        {"facing", &Setup::facing, heading().only_for(others)},
        door_shape_key("rect"),
        door_shape_key("line"),
        door_shape_key("angle"),
        door_shape_key("thickness"),
        {"open", &Setup::starts_on, flag().only_for(doors).not_with("circuit"), "It starts open."},
        {"locked", &Setup::locked, flag().with_no_default().only_for(doors).not_with("circuit"),
         "Only a key or a blast opens it."},
        {"key", linked<Setup>(KeyKind::id, Vocabulary::pickups).only_for(doors).not_with("circuit"),
         "The pickup that unlocks it."},
        {"circuit", &Setup::circuit, circuit().only_for({"door", "power_source", "alarm"}),
         "The circuit that it supplies, or depends on."},
        {"opens_when", &Setup::opens_when_powered,
         power_condition().only_for(doors).only_with("circuit"),
         "The state of its circuit in which it is open."},
        {"on", &Setup::starts_on, flag().by_default(true).only_for({"power_source"}),
         "It starts on."},
        {"zone", &Setup::zone, optional(shape()).only_for({"alarm"}),
         "Where it is heard. With none, that is the whole map."},
        {&Setup::type, {"stats", &level::ThingType::stats, thing_stats()}},
    };
    return list("things", object("thing", keys, read_thing), 2'000, link_door_keys);
}

}  // namespace nightjar::formats::as
