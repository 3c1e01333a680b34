#include "sim/site/thing_rules.hpp"

namespace nightjar::sim {
namespace {

/// Supplies are left for whoever can use them.
std::optional<level::Refusal> check_pickup(const OrderContext& request, int thing) {
    const level::ThingStats& gift = request.mission.level.things[thing].type.stats;
    const level::OperativeType& type = request.mission.level.operatives[request.order.who].type;
    if ((gift.rifle_rounds > 0 && !type.has(level::Ability::rifle)) ||
        (gift.charges > 0 && !type.has(level::Ability::charge)) ||
        (gift.grain > 0 && !type.has(level::Ability::grain)) ||
        (gift.uniforms > 0 && !type.has(level::Ability::disguise))) {
        return level::Refusal::for_another_operative;
    }
    return refusal_if(gift.healing > 0 && request.self().health == type.stats.health,
                      level::Refusal::not_hurt);
}

void take(const World& world, int operative, int thing) {
    const level::ThingStats& gift = world.mission.level.things[thing].type.stats;
    Operative& self = world.state.operatives[operative];
    self.supplies.rounds += static_cast<int>(gift.rounds);
    self.supplies.rifle_rounds += static_cast<int>(gift.rifle_rounds);
    self.supplies.charges += static_cast<int>(gift.charges);
    self.supplies.grain += static_cast<int>(gift.grain);
    self.supplies.uniforms += static_cast<int>(gift.uniforms);
    self.health =
        std::min(self.health + gift.healing, world.mission.operative_stats(operative).health);
    world.state.things[thing].gone = true;
    world.report(ThingChanged{level::Target::thing(thing), ThingChange::taken,
                              level::Target::operative(operative)});
}

}  // namespace

template <>
ThingRules thing_rules<level::ThingKind::pickup>() {
    return {.check_use = check_pickup, .use = take};
}

}  // namespace nightjar::sim
