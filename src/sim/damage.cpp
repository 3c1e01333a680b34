#include "sim/damage.hpp"

#include "sim/enemies.hpp"
#include "sim/site/things.hpp"

namespace nightjar::sim {
namespace {

template <class Actor>
void wound(const World& world, Actor& actor, level::Target victim, const Attack& attack,
           float damage) {
    actor.health = std::max(actor.health - damage, 0.0F);
    world.report(Wounded{victim, attack.by, actor.at, attack.heading, actor.health});
    if (!actor.alive()) {
        world.report(Died{victim, attack.by, actor.at});
    }
}

void damage_enemy(const World& world, int index, const Attack& attack) {
    Enemy& enemy = world.state.enemies[index];
    wound(world, enemy, level::Target::enemy(index), attack,
          attack.damage * world.mission.stats_of(index).vulnerability);
    if (!enemy.alive()) {
        stop_thinking(enemy);
        note(world.state.record, {Incident::Kind::kill, enemy.at});
    } else if (attack.is_blast) {
        enemy.knowledge.clue = enemy.at - direction_of(attack.heading);
    } else {
        enemy.knowledge.learn_of(attack.by.index, world.state.operatives[attack.by.index].at);
    }
}

void damage_thing(const World& world, int index, const Attack& attack) {
    Thing& thing = world.state.things[index];
    thing.damage += attack.damage;
    if (attack.is_blast || thing.damage >= world.mission.level.things[index].type.stats.health) {
        destroy_thing(world, index, attack.by);
    }
}

}  // namespace

void apply_damage(const World& world, level::Target victim, const Attack& attack) {
    if (victim.is_enemy()) {
        damage_enemy(world, victim.index, attack);
    } else if (victim.is_thing()) {
        damage_thing(world, victim.index, attack);
    } else {
        Operative& operative = world.state.operatives[victim.index];
        const float damage = attack.damage * from_percent(world.state.difficulty.damage);
        world.state.record.damage_taken += std::min(damage, operative.health);
        wound(world, operative, victim, attack, damage);
        operative.killer = operative.alive() ? level::Target{} : attack.by;
    }
}

}  // namespace nightjar::sim
