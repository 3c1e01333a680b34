#pragma once

// The format of each kind of object in a level, or in `assets/`.

#include "formats/keys/level_keys.hpp"
#include "formats/keys/value_formats.hpp"

namespace nightjar::as {

// shape_keys.cpp
ValueFormat<Rect> rect();
ValueFormat<Shape> shape();
/// Reads the shape of an object that has one, and may have `keys` too.
Shape read_shape(Value value, Words keys);

/// An object that has the keys of a shape, and then these.
template <class Owner>
ValueFormat<Owner> shaped_object(std::string_view name, Shape Owner::* member,
                                 std::vector<BoundKey<Owner>> keys) {
    const KeyRows shape_keys = shape().row.members;
    keys.insert(keys.begin(), shape_keys.begin(), shape_keys.end());
    return object(name, keys, [=](const auto& table, Value value, Owner& owner, auto& context) {
        owner.*member = read_shape(value, names_of(table.rows()));
        table.read_values(value, owner, context);
    });
}

// terrain_keys.cpp
ValueFormat<Wall> wall();
ValueFormat<Patch> patch();
ValueFormat<Prop> prop();
ValueFormat<Lamp> lamp();

// cast_keys.cpp
ValueFormat<OperativeSetup> operative();
ValueFormat<std::vector<EnemySetup>> enemies();
ValueFormat<FlockSetup> flock();

// thing_keys.cpp
ValueFormat<std::vector<ThingSetup>> things();

// story_keys.cpp
ValueFormat<std::vector<Objective>> objectives();
ValueFormat<Hint> hint();
ValueFormat<Trigger> trigger();

// type_keys.cpp
const ValueFormat<EnemyType>& unit();
const ValueFormat<OperativeType>& operative_type();
const ValueFormat<ThingType>& thing_type();
const ValueFormat<Species>& species();
ValueFormat<std::vector<Ability>> abilities();
/// The `stats` object of each. Any stat that it leaves out keeps its value.
ValueFormat<EnemyStats> enemy_stats();
ValueFormat<OperativeStats> operative_stats();
ValueFormat<ThingStats> thing_stats();
ValueFormat<BirdStats> bird_stats();
/// Reports the keys of an object that do not suit its variety, with special advice for a stat that
/// was written beside `stats` and not in it.
void check_keys_beside_stats(Value value, const KeyRows& rows, std::string_view variety = {});

}  // namespace nightjar::as
