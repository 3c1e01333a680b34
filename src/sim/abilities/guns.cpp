#include "sim/abilities/guns.hpp"

#include "sim/combat/bullets.hpp"
#include "sim/site/things.hpp"

namespace nightjar::sim {
namespace {

struct Shot {
    Bullet bullet;
    /// Where the target will be when the bullet gets there.
    Vec2 aim;
    float heading = 0;
};

Shot shot_from(const OrderContext& request, Vec2 from) {
    const auto& [mission, state, order] = request;
    const Gun& gun = rules_of(order.kind).gun;
    Vec2 aim = place_of(mission, state, order.target);
    bool overhead = false;
    if (order.target.is_enemy()) {
        const Vec2 velocity = state.enemies[order.target.index].motion.velocity;
        aim += velocity * (distance(from, aim) / gun.bullet_speed);
        overhead = mission.type_of(order.target.index).movement == level::Movement::fly;
    }
    const float heading = heading_of(aim - from, request.self().facing);
    return {{.at = from,
             .velocity = direction_of(heading) * gun.bullet_speed,
             .shooter = level::Target::operative(order.who),
             .damage = attack_of(request).damage,
             .metres_left = 2 * request.stats().*rules_of(order.kind).range,
             .overhead = overhead,
             .origin = from,
             .storey = mission.storey_at(place_of(mission, state, order.target)),
             .lamp = is_lamp(mission.level, order.target) ? order.target.index : none,
             .is_harpoon = gun.is_harpoon},
            aim,
            heading};
}

}  // namespace

bool would_hit_target(const OrderContext& request, Vec2 from) {
    const Shot shot = shot_from(request, from);
    return has_clear_flight(request.mission, request.state, shot.bullet, shot.aim,
                            request.order.target);
}

std::optional<level::Refusal> check_shot(const OrderContext& request) {
    const level::Target target = request.order.target;
    if (!target.is_thing()) {
        return check_enemy_is_present(request);
    }
    if (request.state.things[target.index].gone) {
        return level::Refusal::thing_is_gone;
    }
    return refusal_if(!is_shootable(request.mission, request.state, target.index),
                      level::Refusal::bulletproof);
}

void fire_gun(const World& world, const Order& order) {
    Operative& shooter = world.state.operatives[order.who];
    const level::Target self = level::Target::operative(order.who);
    const Shot shot = shot_from({world.mission, world.state, order}, shooter.at);
    shooter.facing = shot.heading;
    world.state.bullets.push_back(shot.bullet);
    ++world.state.record.shots;
    world.report(SoundPlayed{self, rules_of(order.kind).gun.sound, shooter.at});
    if (!shot.bullet.is_harpoon) {
        world.report(ShotFired{self, shooter.at, shooter.facing});
        make_task_noise(world, order.who, order.kind, shooter.at);
    }
}

}  // namespace nightjar::sim
