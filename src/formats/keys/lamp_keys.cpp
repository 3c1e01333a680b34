// The keys of lamps. A lamp that matters to play is also a thing, so that orders, events and
// objectives can name it.

#include <fmt/format.h>

#include "formats/keys/object_formats.hpp"

namespace nightjar::formats::as {
namespace {

/// Metres from a lamp's centre at which a shot aimed at it hits.
constexpr float lantern_radius = 0.25F;

void add_lamp_things(const std::vector<json::Value>& items, LoadContext& context) {
    level::Level& level = context.level;
    for (int index = 0; index < count_of(items); ++index) {
        const json::Value id = items[index].peek("id");
        const json::Value on = items[index].peek("on");
        require_format(id, format_with_floors, context);
        require_format(on, format_with_floors, context);
        if (level.format < format_with_floors) {
            continue;
        }
        level::Lamp& lamp = level.terrain.lamps[index];
        lamp.thing = count_of(level.things);
        level::ThingSetup& thing = level.things.emplace_back();
        new_id().read(id, thing.id, context);
        thing.type.kind = level::ThingKind::lamp;
        thing.type.title = "lamp";
        thing.type.stats = {.body_radius = lantern_radius, .health = 1};
        thing.lamp = index;
        thing.at = lamp.at;
        thing.circuit = lamp.circuit;
        thing.starts_on = on.flag(true);
    }
}

}  // namespace

ValueFormat<std::vector<level::Lamp>> lamps() {
    const std::vector<BoundKey<level::Lamp>> keys{
        KeyRow{.name = "id",
               .meaning = "Its name. The default for the third lamp is lamp_3.",
               .first_format = format_with_floors},
        {"at", &level::Lamp::at, place().required()},
        {"radius", &level::Lamp::radius, number({0.5, 50}), "How far it shines, in metres."},
        {"color", &level::Lamp::color, color(), "The colour of its light."},
        {"circuit", &level::Lamp::circuit, circuit(),
         "It goes out while this circuit has no power."},
        KeyRow{.name = "on",
               .kind = KeyKind::flag,
               .meaning = "It starts lit.",
               .fallback = "true",
               .first_format = format_with_floors},
    };
    return list("lamps", object("lamp", keys), 2'000, add_lamp_things);
}

void name_lamps(LoadContext& context) {
    const std::vector<level::Lamp>& lamps = context.level.terrain.lamps;
    for (int index = 0; index < count_of(lamps); ++index) {
        if (lamps[index].thing == none || !context.level.things[lamps[index].thing].id.empty()) {
            continue;
        }
        std::string id = fmt::format("lamp_{}", index + 1);
        while (context.ids.contains(id)) {
            id += '_';
        }
        context.level.things[lamps[index].thing].id = id;
    }
}

}  // namespace nightjar::formats::as
