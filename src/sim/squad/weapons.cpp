// The pistol, the rifle and the knife.

#include "sim/squad/weapons.hpp"

#include "sim/bullets.hpp"
#include "sim/damage.hpp"
#include "sim/noise.hpp"
#include "sim/site/things.hpp"
#include "sim/squad/deeds.hpp"

namespace nightjar {
namespace {

struct Gun {
    const char* sound;
    float bullet_speed;
    float OperativeStats::* damage;
};

Gun gun_for(OrderKind kind) {
    return kind == OrderKind::rifle ? Gun{"sniper_shot", 300, &OperativeStats::rifle_damage}
                                    : Gun{"pistol_shot", 90, &OperativeStats::pistol_damage};
}

struct Shot {
    Bullet bullet;
    /// Where the target will be when the bullet gets there.
    Vec2 aim;
    float heading = 0;
};

Shot shot_from(const Request& request, Vec2 from) {
    const auto& [mission, state, order] = request;
    const Gun gun = gun_for(order.kind);
    Vec2 aim = place_of(mission, state, order.target);
    bool overhead = false;
    if (order.target.is_enemy()) {
        const Vec2 velocity = state.enemies[order.target.index].motion.velocity;
        aim += velocity * (distance(from, aim) / gun.bullet_speed);
        overhead = mission.type_of(order.target.index).movement == Movement::fly;
    }
    const float heading = heading_of(aim - from, request.self().facing);
    return {{.at = from,
             .velocity = direction_of(heading) * gun.bullet_speed,
             .shooter = Target::operative(order.who),
             .damage = request.stats().*gun.damage,
             .metres_left = 2 * request.stats().*row_of(order.kind).range,
             .overhead = overhead},
            aim,
            heading};
}

std::string_view unless_enemy_is_about(const Request& request) {
    const Enemy& enemy = request.state.enemies[request.order.target.index];
    if (!enemy.alive()) {
        return "already dead";
    }
    return enemy.is_about() ? "" : "indoors";
}

}  // namespace

bool would_hit_target(const Request& request, Vec2 from) {
    const Shot shot = shot_from(request, from);
    return has_clear_flight(request.mission, request.state, shot.bullet, shot.aim,
                            request.order.target);
}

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

void deeds::fire_gun(const World& world, const Order& order) {
    Operative& shooter = world.state.operatives[order.who];
    const Target self = Target::operative(order.who);
    const Shot shot = shot_from({world.mission, world.state, order}, shooter.at);
    shooter.facing = shot.heading;
    world.state.bullets.push_back(shot.bullet);
    ++world.state.record.shots;
    world.play_sound(gun_for(order.kind).sound, self, shooter.at);
    world.report({.kind = EventKind::fired,
                  .who = world.id(self),
                  .at = shooter.at,
                  .facing = shooter.facing});
    make_noise(world, self, shooter.at,
               world.mission.operative_stats(order.who).*row_of(order.kind).noise);
}

void deeds::knife(const World& world, const Order& order) {
    const OperativeStats& stats = world.mission.operative_stats(order.who);
    const Target self = Target::operative(order.who);
    strike(world, order.target,
           {self, stats.knife_damage, world.state.operatives[order.who].facing});
    make_noise(world, self, world.state.enemies[order.target.index].at, stats.knife_noise);
}

}  // namespace nightjar
