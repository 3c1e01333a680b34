#include "sim/combat/damage.hpp"

#include "core/ticks.hpp"
#include "sim/combat/restraints.hpp"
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

void stagger(const World& world, int index, const Attack& attack) {
    Enemy& enemy = world.state.enemies[index];
    if (enemy.restraint == Restraint::trapped) {
        release(world, index);
    }
    enemy.restraint = Restraint::free;
    enemy.restraint_ticks = 0;
    // Repeating one attack must not keep him staggered for ever. Shots run out by themselves.
    const bool expects_it = attack.kind != Attack::Kind::shot &&
                            enemy.stagger.kind != Attack::Kind::shot &&
                            enemy.stagger.by == attack.by.index && enemy.intent.lock;
    if (enemy.stagger.ticks_left == 0 && !expects_it) {
        enemy.stagger = {attack.by.index, attack.kind,
                         to_ticks(world.mission.stats_of(index).stagger_time)};
    }
    wound(world, enemy, level::Target::enemy(index), attack, 0);
    enemy.knowledge.jolts.struck = true;
    threaten(world, index, attack.by.index);
}

void knock_out(const World& world, int index, level::Target by) {
    const int ticks = to_ticks(world.mission.operative_stats(by.index).knockout_time);
    restrain(world, index, Restraint::unconscious, std::max(ticks, 1), by);
    world.report(KnockedOut{level::Target::enemy(index), by, world.state.enemies[index].at});
}

void injure(const World& world, int index, const Attack& attack) {
    Enemy& enemy = world.state.enemies[index];
    const bool is_a_standing_man = enemy.is_present() && !world.mission.type_of(index).is_machine();
    wound(world, enemy, level::Target::enemy(index), attack,
          damage_dealt(world.mission, world.state, index, attack));
    if (!enemy.alive()) {
        stop_thinking(enemy);
        enemy.had_accident = attack.kind == Attack::Kind::accident;
        note(world.state.record, {Incident::Kind::kill, enemy.at});
        if (is_a_standing_man) {
            world.state.takedowns.push_back({index, attack.by});
        }
    } else if (attack.kind == Attack::Kind::blast) {
        enemy.knowledge.clue = enemy.at - direction_of(attack.heading);
    } else {
        threaten(world, index, attack.by.index);
    }
}

void damage_enemy(const World& world, int index, const Attack& attack) {
    if (only_staggers(world.mission, world.state, index, attack)) {
        stagger(world, index, attack);
    } else if (attack.kind == Attack::Kind::blow || attack.kind == Attack::Kind::drop) {
        knock_out(world, index, attack.by);
    } else {
        injure(world, index, attack);
    }
}

void damage_thing(const World& world, int index, const Attack& attack) {
    Thing& thing = world.state.things[index];
    thing.damage += attack.damage;
    if (attack.kind == Attack::Kind::blast ||
        thing.damage >= world.mission.level.things[index].type.stats.health) {
        destroy_thing(world, index, attack.by);
    }
}

}  // namespace

bool only_staggers(const Mission& mission, const State& state, int enemy, const Attack& attack) {
    const Enemy& self = state.enemies[enemy];
    if (mission.stats_of(enemy).stagger_time == 0 || attack.kind == Attack::Kind::blast ||
        attack.kind == Attack::Kind::drop || attack.is_crushing() || self.is_down()) {
        return false;
    }
    const bool is_shot_and_knife =
        std::ranges::is_permutation(std::array{self.stagger.kind, attack.kind},
                                    std::array{Attack::Kind::shot, Attack::Kind::stab});
    return self.stagger.ticks_left == 0 ||
           (self.stagger.by == attack.by.index && !is_shot_and_knife);
}

float damage_dealt(const Mission& mission, const State& state, int enemy, const Attack& attack) {
    const Enemy& self = state.enemies[enemy];
    // The attack that follows a stagger always fells.
    return self.stagger.ticks_left > 0 || attack.is_crushing()
               ? self.health
               : attack.damage * mission.stats_of(enemy).vulnerability;
}

void threaten(const World& world, int enemy, int operative) {
    Knowledge& knowledge = world.state.enemies[enemy].knowledge;
    knowledge.learn_of(operative, world.state.operatives[operative].at);
    if (world.mission.stats_of(enemy).reacts_to_threats > 0) {
        knowledge.jolts.threatened = true;
        knowledge.ticks_held = std::max(knowledge.ticks_held, 1);
    }
}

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
