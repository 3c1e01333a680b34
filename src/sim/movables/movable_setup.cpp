#include "sim/movables/movable_setup.hpp"

namespace nightjar::sim {
namespace {

/// How far behind the centre a rear axle is, as a share of the length. A boat turns about its
/// middle.
constexpr float axle_share = 0.28F;
constexpr float car_acceleration = 4.5F;
constexpr float car_grip = 12;

}  // namespace

std::vector<MovableSetup> movables_of(const level::Level& level) {
    std::vector<MovableSetup> movables;
    for (int index = 0; index < count_of(level.things); ++index) {
        const level::ThingSetup& thing = level.things[index];
        const level::ThingStats& stats = thing.type.stats;
        if (const std::optional<Hull> hull = thing.hull()) {
            movables.push_back({.owner = level::Target::thing(index),
                                .chassis = {*hull, stats.turning_radius,
                                            thing.floats() ? 0 : axle_share * stats.length},
                                .mass = stats.mass,
                                .acceleration = stats.acceleration,
                                .grip = stats.grip,
                                .medium = thing.floats() ? Medium::water : Medium::land,
                                .is_vehicle = thing.is(level::ThingKind::vehicle),
                                .blocks_sight = thing.type.blocks == level::WallType::wall});
        }
    }
    for (int index = 0; index < count_of(level.enemies); ++index) {
        const level::EnemyType& type = level.enemies[index].type;
        if (const std::optional<Hull> hull = type.hull()) {
            movables.push_back(
                {.owner = level::Target::enemy(index),
                 .chassis = {*hull, type.stats.turning_radius, axle_share * type.stats.length},
                 .mass = type.stats.mass,
                 .acceleration = car_acceleration,
                 .grip = car_grip,
                 .is_vehicle = true,
                 .blocks_sight = true});
        }
    }
    return movables;
}

}  // namespace nightjar::sim
