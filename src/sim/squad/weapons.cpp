// The pistol, the rifle and the knife.

#include "sim/damage.hpp"
#include "sim/noise.hpp"
#include "sim/site/things.hpp"
#include "sim/squad/deeds.hpp"

namespace nightjar {
namespace {

struct Gun {
    const char* sound;
    float bullet_speed;
    float damage;
};

std::string_view unless_enemy_is_about(const Request& request) {
    const Enemy& enemy = request.state.enemies[request.order.target.index];
    if (!enemy.alive()) {
        return "already dead";
    }
    return enemy.is_about() ? "" : "indoors";
}

void fire(const World& world, const Order& order, const Gun& gun) {
    Operative& shooter = world.state.operatives[order.who];
    const OperativeStats& stats = world.mission.operative_stats(order.who);
    const TaskRow& row = row_of(order.kind);
    const Target self = Target::operative(order.who);
    Vec2 aim = place_of(world.mission, world.state, order.target);
    bool overhead = false;
    if (order.target.is_enemy()) {
        const Vec2 velocity = world.state.enemies[order.target.index].motion.velocity;
        aim += velocity * (distance(shooter.at, aim) / gun.bullet_speed);
        overhead = world.mission.type_of(order.target.index).movement == Movement::fly;
    }
    shooter.facing = heading_of(aim - shooter.at, shooter.facing);
    world.state.bullets.push_back({.at = shooter.at,
                                   .velocity = direction_of(shooter.facing) * gun.bullet_speed,
                                   .shooter = self,
                                   .damage = gun.damage,
                                   .metres_left = 2 * stats.*row.range,
                                   .overhead = overhead});
    ++world.state.record.shots;
    world.play_sound(gun.sound, self, shooter.at);
    world.report({.kind = EventKind::fired,
                  .who = world.id(self),
                  .at = shooter.at,
                  .facing = shooter.facing});
    make_noise(world, self, shooter.at, stats.*row.noise);
}

}  // namespace

std::string_view objections::to_shot(const Request& request) {
    const Target target = request.order.target;
    if (target.is_enemy()) {
        return unless_enemy_is_about(request);
    }
    if (!target.is_thing()) {
        return "not an enemy";
    }
    if (request.state.things[target.index].gone) {
        return "already gone";
    }
    return is_shootable(request.mission, request.state, target.index) ? ""
                                                                      : "bullets will not harm it";
}

std::string_view objections::to_knife(const Request& request) {
    const Target target = request.order.target;
    if (!target.is_enemy()) {
        return "not an enemy";
    }
    return request.mission.type_of(target.index).is_machine() ? "a knife will not harm it"
                                                              : unless_enemy_is_about(request);
}

void deeds::fire_pistol(const World& world, const Order& order) {
    fire(world, order, {"pistol_shot", 90, world.mission.operative_stats(order.who).pistol_damage});
}

void deeds::fire_rifle(const World& world, const Order& order) {
    fire(world, order, {"sniper_shot", 300, world.mission.operative_stats(order.who).rifle_damage});
}

void deeds::knife(const World& world, const Order& order) {
    const OperativeStats& stats = world.mission.operative_stats(order.who);
    const Target self = Target::operative(order.who);
    strike(world, order.target,
           {self, stats.knife_damage, world.state.operatives[order.who].facing});
    make_noise(world, self, world.state.enemies[order.target.index].at, stats.knife_noise);
}

}  // namespace nightjar
