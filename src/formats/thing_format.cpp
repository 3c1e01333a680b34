#include "formats/thing_format.hpp"

#include "core/angle.hpp"
#include "formats/keys/level_keys.hpp"
#include "formats/terrain_format.hpp"

namespace nightjar {
namespace {

constexpr int most_things = 2'000;

Words keys_of(ThingKind kind) {
    return names_for(thing_keys(), thing_kind_names[static_cast<int>(kind)]);
}

void read_door(Value value, ThingSetup& door) {
    if (const Value place = value.peek("at")) {
        place.error(R"(a door has no "at"; give it a "rect", or a "line" of 2 points)");
        return;
    }
    door.body = read_shape(value, keys_of(ThingKind::door));
    const bool is_straight = door.body.kind == ShapeKind::rect ||
                             (door.body.kind == ShapeKind::line && door.body.points.size() == 2);
    if (!is_straight && !door.body.outlines.empty()) {
        value.error(R"(a door needs a "rect", or a "line" of 2 points)");
    }
    door.at = door.body.bounds.centre();
    door.starts_on = value.peek("open").flag();
    door.locked = value.peek("locked").flag(static_cast<bool>(value.peek("key")));
    door.opens_when_powered =
        value.peek("opens_when").word("condition", power_condition_names, 0) == 0;
    if (!value.peek("circuit")) {
        value.peek("opens_when")
            .error(R"("opens_when" goes only with "circuit"; add that, or remove this)");
        return;
    }
    for (const char* key : {"open", "locked", "key"}) {
        value.peek(key).error(R"(a door on a "circuit" follows its power; use "opens_when")");
    }
}

void read_device(Value value, ThingSetup& thing, const LevelDraft& draft) {
    const Object object =
        value.object(with_misplaced_stats(value, keys_of(thing.type.kind), thing_stat_table()));
    thing.at = draft.read_place(object.required("at"));
    thing.facing = wrap_heading(object["facing"].number(heading_range));
    const float radius = thing.type.stats.body_radius;
    if (radius > 0 && thing.is_destructible()) {
        thing.body = circle_shape(thing.at, std::max(radius, 0.05F));
    }
    thing.starts_on = thing.is(ThingKind::power_source) && object["on"].flag(true);
    if (object["zone"]) {
        thing.zone = read_shape(object["zone"], {});
    }
}

ThingSetup read_thing(Value value, LevelDraft& draft) {
    ThingSetup thing;
    if (!value.is_object()) {
        value.expected("an object",
                       R"(write one such as {"id": "a", "type": "key", "at": [5, 5]})");
        return thing;
    }
    const Object object(value);
    thing.id = read_new_id(object, draft.ids);
    const int type =
        object.required("type", R"("barrel")").word("thing type", names_of(draft.library.things));
    if (type == none) {
        return thing;
    }
    thing.type = draft.library.things[type].value;
    thing.type.title = object["title"].text(thing.type.title);
    read_stats(object["stats"], thing_stat_table(), thing.type.stats);
    thing.circuit = draft.read_circuit(object["circuit"]);
    if (thing.is(ThingKind::door)) {
        read_door(value, thing);
    } else {
        read_device(value, thing, draft);
    }
    return thing;
}

}  // namespace

void read_things(Value list, LevelDraft& draft) {
    const std::vector<Value> items = list.items("things", most_things);
    for (const Value item : items) {
        draft.level.things.push_back(read_thing(item, draft));
    }
    // A key may come later in the list than its door.
    for (int index = 0; index < count_of(items); ++index) {
        draft.level.things[index].key =
            draft.read_thing(items[index].peek("key"), ThingKind::pickup);
    }
}

}  // namespace nightjar
