#include "sim/combat/restraints.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies.hpp"

namespace nightjar::sim {
namespace {

/// A hold must outlast the rest of this tick, and be renewed in the next.
constexpr int ticks_of_a_hold = 2;

void break_free(const World& world, int index) {
    Enemy& enemy = world.state.enemies[index];
    enemy.restraint = Restraint::free;
    enemy.knowledge.jolts.struck = true;
}

}  // namespace

void hold(const World& world, int enemy, int operative) {
    Enemy& self = world.state.enemies[enemy];
    if (self.restraint == Restraint::trapped) {
        return;
    }
    self.restraint = Restraint::held;
    self.restraint_ticks = ticks_of_a_hold;
    self.senses = {};
    self.intent = {};
    self.motion.velocity = {};
    threaten(world, enemy, operative);
}

void restrain(const World& world, int enemy, Restraint restraint, int ticks, level::Target by) {
    Enemy& self = world.state.enemies[enemy];
    if (self.is_present()) {
        world.state.takedowns.push_back({enemy, by});
    }
    stop_thinking(self);
    self.restraint = restraint;
    self.restraint_ticks = ticks;
    self.stagger = {};
}

void release(const World& world, int enemy) {
    State& state = world.state;
    for (Operative& operative : state.operatives) {
        operative.carrying = operative.carrying == enemy ? none : operative.carrying;
    }
    // Whatever happens to him next is news again.
    for (Enemy& other : state.enemies) {
        std::erase(other.knowledge.bodies, enemy);
        std::erase(other.knowledge.missed, enemy);
    }
    Enemy& self = state.enemies[enemy];
    self.at = standing_place(world.geometry(), world.mission.type_of(enemy), self.at);
    self.restraint = Restraint::free;
    self.restraint_ticks = 0;
    self.remains = Remains::lying;
    self.ghost = {};
    restart_brain(world, enemy);
}

void wake(const World& world, int enemy, level::Target helper) {
    release(world, enemy);
    world.state.enemies[enemy].knowledge.jolts.woke = true;
    world.report(Woke{level::Target::enemy(enemy), helper, world.state.enemies[enemy].at});
}

void update_restraints(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        Enemy& enemy = world.state.enemies[index];
        // A blow that was begun in time counts, though it takes a while to land.
        if (enemy.restraint != Restraint::held && enemy.stagger.ticks_left > 0) {
            --enemy.stagger.ticks_left;
        }
        if (enemy.restraint_ticks <= 0) {
            continue;
        }
        --enemy.restraint_ticks;
        if (enemy.restraint_ticks == 0 && enemy.alive()) {
            enemy.restraint == Restraint::held ? break_free(world, index) : wake(world, index);
        }
    }
}

}  // namespace nightjar::sim
