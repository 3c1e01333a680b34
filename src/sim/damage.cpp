#include "sim/damage.hpp"

#include "sim/enemies.hpp"
#include "sim/site/things.hpp"

namespace nightjar {
namespace {

template <class Actor>
void wound(const World& world, Actor& actor, Target victim, const Blow& blow, float damage) {
    actor.health = std::max(actor.health - damage, 0.0F);
    world.report(Wounded{victim, blow.by, actor.at, blow.heading, actor.health});
    if (!actor.alive()) {
        world.report(Died{victim, blow.by, actor.at});
    }
}

void strike_enemy(const World& world, int index, const Blow& blow) {
    Enemy& enemy = world.state.enemies[index];
    wound(world, enemy, Target::enemy(index), blow,
          blow.damage * world.mission.stats_of(index).vulnerability);
    if (!enemy.alive()) {
        stop_thinking(enemy);
        note(world.state.record, {Incident::Kind::kill, enemy.at});
    } else if (blow.is_blast) {
        enemy.knowledge.clue = enemy.at - direction_of(blow.heading);
    } else {
        enemy.knowledge.learn_of(blow.by.index, world.state.operatives[blow.by.index].at);
    }
}

void strike_thing(const World& world, int index, const Blow& blow) {
    Thing& thing = world.state.things[index];
    thing.damage += blow.damage;
    if (blow.is_blast || thing.damage >= world.mission.level.things[index].type.stats.health) {
        destroy_thing(world, index, blow.by);
    }
}

}  // namespace

void strike(const World& world, Target victim, const Blow& blow) {
    if (victim.is_enemy()) {
        strike_enemy(world, victim.index, blow);
    } else if (victim.is_thing()) {
        strike_thing(world, victim.index, blow);
    } else {
        Operative& operative = world.state.operatives[victim.index];
        const float damage = blow.damage * from_percent(world.state.difficulty.damage);
        world.state.record.damage_taken += std::min(damage, operative.health);
        wound(world, operative, victim, blow, damage);
        operative.killer = operative.alive() ? Target{} : blow.by;
    }
}

}  // namespace nightjar
