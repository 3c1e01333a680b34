#include "presentation/attacks.hpp"

#include <fmt/format.h>

#include "sim/things/lamp.hpp"

namespace nightjar::presentation {
namespace {

/// `verb` is `kill` or `wreck`.
std::string hits_needed(float health, float damage, std::string_view hits, std::string_view verb) {
    if (damage <= 0) {
        return "does no harm";
    }
    const float count = std::ceil(health / damage);
    return count <= 1 ? fmt::format("{}s", verb)
                      : fmt::format("{:.0f} {} to {}", count, hits, verb);
}

std::string effect_on_thing(const sim::OrderContext& request, float damage) {
    const int index = request.order.target.index;
    const level::ThingStats& stats = request.mission.level.things[index].type.stats;
    if (is_lamp(request.mission.level, request.order.target)) {
        return "puts it out for good";
    }
    const float health = stats.health - request.state.things[index].damage;
    return health <= damage && stats.blast_radius > 0
               ? "blows it up"
               : hits_needed(health, damage, "shots", "wreck");
}

}  // namespace

std::string effect_of(const sim::OrderContext& request) {
    const auto& [mission, state, order] = request;
    if (order.kind == level::OrderKind::stone &&
        lamp_struck_at(mission, state, order.point) != none) {
        return "puts out the lamp, until someone lights it";
    }
    if (!sim::rules_of(order.kind).attack || order.target.is_nothing()) {
        return {};
    }
    const sim::Attack attack = attack_of(request);
    if (order.target.is_thing()) {
        return effect_on_thing(request, attack.damage);
    }
    const int index = order.target.index;
    const level::EnemyType& type = mission.type_of(index);
    const bool is_shot = attack.kind == sim::Attack::Kind::shot;
    if (only_staggers(mission, state, index, attack)) {
        return fmt::format("only staggers him; it takes two, or a shot and a knife, in {:g} s",
                           type.stats.stagger_time);
    }
    const sim::Enemy& enemy = state.enemies[index];
    const float damage = damage_dealt(mission, state, index, attack);
    if (attack.kind == sim::Attack::Kind::blow || (!is_shot && damage >= enemy.health)) {
        return {};
    }
    const bool fires_back =
        damage < enemy.health && type.stats.reacts_to_threats > 0 && type.stats.fire_interval > 0;
    return hits_needed(enemy.health, damage, is_shot ? "shots" : "stabs",
                       type.is_machine() ? "wreck" : "kill") +
           (fires_back ? ", and he will fire back" : "");
}

}  // namespace nightjar::presentation
