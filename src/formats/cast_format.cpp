#include "formats/cast_format.hpp"

#include <fmt/format.h>

#include "core/angle.hpp"
#include "formats/keys/level_keys.hpp"
#include "level/ability_stats.hpp"

namespace nightjar {
namespace {

constexpr int most_operatives = 64;
constexpr int most_enemies = 2'000;
constexpr int most_birds = static_cast<int>(bird_count_range.highest);
constexpr float usual_wander_radius = 10;

Arc read_arc(Value value) {
    const std::vector<Value> ends = value.tuple(2, "[from, to]");
    const float from = ends[0].number(heading_range);
    const float to = ends[1].number(heading_range);
    const float span = wrap_heading(to - from);
    return {wrap_heading(from), span == 0 && to != from ? full_turn : span};
}

int read_bird_count(Value value, int birds_so_far) {
    const std::int64_t count = value.whole({0, 1e15});
    if (count > most_birds - birds_so_far) {
        value.error(fmt::format("too many birds; the limit is {} in a level", most_birds));
        return 0;
    }
    return static_cast<int>(count);
}

OperativeSetup read_operative(Value value, LevelDraft& draft) {
    const Object object = value.object(names_of(operative_keys()));
    OperativeSetup setup;
    setup.id = read_new_id(object, draft.ids);
    setup.type = read_named(object["type"], "operative type", draft.library.operatives, "commando");
    setup.type.title = object["title"].text(setup.type.title);
    setup.captive = object["captive"].flag();
    if (object["abilities"]) {
        setup.type.abilities = read_abilities(object["abilities"]);
    }
    for (const Named<OperativeType>& lender : draft.library.operatives) {
        borrow_missing_stats(setup.type, lender.value);
    }
    read_stats(object["stats"], operative_stat_table(), setup.type.stats);
    setup.at = draft.read_place(object.required("at"));
    setup.facing = wrap_heading(object["facing"].number(heading_range));
    return setup;
}

EnemySetup read_enemy(Value value, LevelDraft& draft) {
    const Words keys = names_of(enemy_keys());
    const Object object = value.object(with_misplaced_stats(value, keys, enemy_stat_table()));
    EnemySetup setup;
    setup.id = read_new_id(object, draft.ids);
    setup.type =
        read_named(object.required("type", R"("guard")"), "enemy type", draft.library.units);
    setup.type.brain =
        object["brain"].word("brain", names_of(draft.library.brains), setup.type.brain);
    read_stats(object["stats"], enemy_stat_table(), setup.type.stats);
    setup.at = draft.read_place(object.required("at"));
    setup.facing = wrap_heading(object["facing"].number(heading_range));
    setup.radius = object["radius"].number(roaming_range, usual_wander_radius);
    setup.circuit = draft.read_circuit(object["circuit"]);
    setup.reserve_of = draft.read_thing(object["reserve"], ThingKind::alarm);
    if (object["reserve"] && !setup.type.is_ground_mover()) {
        object["reserve"].error(
            "only an enemy that walks or drives can wait in reserve; change its type");
    }
    if (object["arc"]) {
        setup.arc = read_arc(object["arc"]);
    }
    for (const Value point : object["route"].items("points", most_of_anything_else)) {
        setup.route.push_back(draft.read_place(point));
    }
    return setup;
}

FlockSetup read_flock(Value value, LevelDraft& draft, int birds_so_far) {
    const Object object = value.object(names_of(flock_keys()));
    FlockSetup setup;
    setup.id = read_new_id(object, draft.ids);
    setup.species = read_named(object["species"], "species", draft.library.species, "gull");
    read_stats(object["stats"], bird_stat_table(), setup.species.stats);
    setup.count = read_bird_count(object.required("count"), birds_so_far);
    setup.at = object.required("at").point();
    setup.radius = object["radius"].number(roaming_range, usual_flock_radius(setup.count));
    setup.roost = object["roost"].flag();
    setup.follows_clicks = object["follows_clicks"].flag();
    if (setup.follows_clicks) {
        object["route"].error(
            R"(a flock that "follows_clicks" cannot have a route; remove one of them)");
    }
    for (const Value point : object["route"].items("points", most_of_anything_else)) {
        setup.route.push_back(point.point());
    }
    return setup;
}

/// A leader may come later in the list than its squad, so this waits until all have been read.
void read_leaders(const std::vector<Value>& items, std::vector<EnemySetup>& enemies) {
    const Words ids = ids_of(enemies);
    for (int index = 0; index < count_of(items); ++index) {
        const Value value = items[index].peek("leader");
        const int leader = value.id("enemy", ids);
        if (leader == index) {
            value.error("an enemy cannot be its own leader; remove this key");
        } else if (leader != none && items[leader].peek("leader")) {
            value.error("a leader cannot have a leader; give the whole squad the same one");
        }
        enemies[index].leader = leader;
    }
}

}  // namespace

void read_cast(const Object& object, LevelDraft& draft) {
    Level& level = draft.level;
    for (const Value item : object["operatives"].items("operatives", most_operatives)) {
        level.operatives.push_back(read_operative(item, draft));
    }
    const std::vector<Value> enemies = object["enemies"].items("enemies", most_enemies);
    for (const Value item : enemies) {
        level.enemies.push_back(read_enemy(item, draft));
    }
    read_leaders(enemies, level.enemies);
    int birds = 0;
    for (const Value item : object["flocks"].items("flocks", most_of_anything_else)) {
        level.flocks.push_back(read_flock(item, draft, birds));
        birds += level.flocks.back().count;
    }
}

}  // namespace nightjar
