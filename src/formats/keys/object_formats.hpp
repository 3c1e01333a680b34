#pragma once

// The format of each kind of object in a level, or in `assets/`.

#include "formats/keys/level_keys.hpp"
#include "formats/keys/value_formats.hpp"

namespace nightjar::formats::as {

// shape_keys.cpp
ValueFormat<Rect> rect();
ValueFormat<level::Shape> shape();
/// Reads the shape of an object that has one, and may have `keys` too.
level::Shape read_shape(json::Value value, json::Words keys);

/// The keys of a shape, and then these.
template <class Owner>
std::vector<BoundKey<Owner>> with_shape_keys(std::vector<BoundKey<Owner>> keys) {
    const KeyRows shape_keys = shape().row.members;
    keys.insert(keys.begin(), shape_keys.begin(), shape_keys.end());
    return keys;
}

/// An object that has a shape, and these keys.
template <class Owner>
ValueFormat<Owner> shaped_object(std::string_view name, level::Shape Owner::* member,
                                 const std::vector<BoundKey<Owner>>& keys) {
    return object(name, with_shape_keys(keys),
                  [=](const auto& table, json::Value value, Owner& owner, auto& context) {
                      owner.*member = read_shape(value, json::names_of(table.rows()));
                      table.read_values(value, owner, context);
                  });
}

// terrain_keys.cpp
ValueFormat<std::vector<level::Wall>> walls();
ValueFormat<level::Patch> patch();
ValueFormat<level::Prop> prop();
ValueFormat<level::Platform> platform();
ValueFormat<level::Link> link();
ValueFormat<level::Roof> roof();

// lamp_keys.cpp
ValueFormat<std::vector<level::Lamp>> lamps();
/// Gives an id to each lamp that lacks one. Call it once all the author's own ids are known.
void name_lamps(LoadContext& context);

// cast_keys.cpp
ValueFormat<level::OperativeSetup> operative();
ValueFormat<std::vector<level::EnemySetup>> enemies();
ValueFormat<std::vector<level::FlockSetup>> flocks();

// thing_keys.cpp
ValueFormat<std::vector<level::ThingSetup>> things();

// story_keys.cpp
ValueFormat<std::vector<level::Objective>> objectives();
/// `name` is `hint` or `tip`.
ValueFormat<level::Hint> hint(std::string_view name);
ValueFormat<level::Place> named_place();
ValueFormat<int> objective_id();
/// The id of an enemy or a thing that can be killed, destroyed or taken.
ValueFormat<level::Target> removable_id();

// staging_keys.cpp
/// The keys that a level and the files in `assets/staging/` share.
std::vector<BoundKey<level::Staging>> staging_keys();

// trigger_keys.cpp
ValueFormat<level::Trigger> trigger();

// route_keys.cpp
ValueFormat<std::vector<level::Waypoint>> waypoints();
ValueFormat<level::RouteMode> route_mode();

// script_names.cpp
/// Looks up the names in the level's triggers, and in the brains that its enemies use. Call it once
/// every id is known.
void link_scripts(json::Value root, LoadContext& context);

// type_keys.cpp
const ValueFormat<level::EnemyType>& unit();
const ValueFormat<level::OperativeType>& operative_type();
const ValueFormat<level::ThingType>& thing_type();
const ValueFormat<level::Species>& species();
ValueFormat<std::vector<level::Ability>> abilities();
/// The `stats` object of each. Any stat that it leaves out keeps its value.
ValueFormat<level::EnemyStats> enemy_stats();
ValueFormat<level::OperativeStats> operative_stats();
ValueFormat<level::ThingStats> thing_stats();
ValueFormat<level::BirdStats> bird_stats();
/// Reports the keys of an object that do not suit its variety, with special advice for a stat that
/// was written beside `stats` and not in it.
void check_keys_beside_stats(json::Value value, const KeyRows& rows, std::string_view variety = {});

}  // namespace nightjar::formats::as
