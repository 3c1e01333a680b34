#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// One hit from a bullet, a knife, a fist or a blast.
struct Attack {
    using Kind = AttackKind;

    level::Target by;
    float damage = 0;
    /// The direction in which the hit was travelling.
    float heading = 0;
    Kind kind = Kind::shot;

    [[nodiscard]] bool is_crushing() const { return kind == Kind::crush || kind == Kind::accident; }
};

/// Whether an enemy is so strong that this attack would only stagger it.
bool only_staggers(const Mission& mission, const State& state, int enemy, const Attack& attack);

/// The health that an attack takes from an enemy, unless it only staggers or knocks out.
float damage_dealt(const Mission& mission, const State& state, int enemy, const Attack& attack);

/// Tells an enemy where an operative who has attacked it, or shot at it, is.
void threaten(const World& world, int enemy, int operative);

/// Hurts, kills or destroys the victim, and reports it.
void apply_damage(const World& world, level::Target victim, const Attack& attack);

}  // namespace nightjar::sim
