// Work with the hands: doors, switches, pickups, hideouts, ropes and fences.

#include <utility>

#include "core/ticks.hpp"
#include "sim/eyesight.hpp"
#include "sim/noise.hpp"
#include "sim/site/clearings.hpp"
#include "sim/site/doors.hpp"
#include "sim/site/things.hpp"
#include "sim/squad/deeds.hpp"
#include "sim/squad/reach.hpp"

namespace nightjar {
namespace {

std::string_view objection_to_door(const Request& request, int door) {
    const ThingSetup& setup = request.mission.level.things[door];
    if (setup.circuit != none) {
        return "worked by a switch";
    }
    if (setup.locked && (setup.key == none || !request.state.things[setup.key].gone)) {
        return setup.key == none ? "locked" : "locked; find the key";
    }
    return is_doorway_occupied(request.mission, request.state, door) ? "someone is in the doorway"
                                                                     : "";
}

/// Supplies are left for whoever can use them.
std::string_view objection_to_pickup(const Request& request, const ThingStats& gift) {
    const OperativeType& type = request.mission.level.operatives[request.order.who].type;
    if ((gift.rifle_rounds > 0 && !type.has(Ability::rifle)) ||
        (gift.charges > 0 && !type.has(Ability::charge)) ||
        (gift.grain > 0 && !type.has(Ability::grain)) ||
        (gift.uniforms > 0 && !type.has(Ability::disguise))) {
        return "someone else needs that";
    }
    return gift.healing > 0 && request.self().health == type.stats.health ? "not hurt" : "";
}

void take(const World& world, int operative, int thing) {
    const ThingSetup& setup = world.mission.level.things[thing];
    const ThingStats& gift = setup.type.stats;
    Operative& self = world.state.operatives[operative];
    self.supplies.rounds += static_cast<int>(gift.rounds);
    self.supplies.rifle_rounds += static_cast<int>(gift.rifle_rounds);
    self.supplies.charges += static_cast<int>(gift.charges);
    self.supplies.grain += static_cast<int>(gift.grain);
    self.supplies.uniforms += static_cast<int>(gift.uniforms);
    self.health =
        std::min(self.health + gift.healing, world.mission.operative_stats(operative).health);
    world.state.things[thing].gone = true;
    world.report({.kind = EventKind::thing,
                  .who = setup.id,
                  .by = world.operative_id(operative),
                  .to = "taken",
                  .at = setup.at});
}

void hide(const World& world, int operative, int hideout) {
    Operative& self = world.state.operatives[operative];
    self.hideout = hideout;
    self.steering = {};
    if (self.carrying != none) {
        const int body = std::exchange(self.carrying, none);
        world.state.enemies[body].remains = Remains::hidden;
        world.state.enemies[body].at = world.mission.level.things[hideout].at;
        world.report({.kind = EventKind::hidden,
                      .who = world.enemy_id(body),
                      .by = world.operative_id(operative)});
    }
}

void flip(const World& world, int operative, int index) {
    const ThingSetup& setup = world.mission.level.things[index];
    Thing& thing = world.state.things[index];
    set_thing(world, index, !thing.on, Target::operative(operative));
    if (thing.on != setup.starts_on) {
        thing.ticks_left = to_ticks(setup.type.stats.seconds);
    }
}

/// It is judged at the door, since a runner may have shaken off the watcher by then.
std::string_view objection_to_hiding(const Request& request) {
    const bool is_at_the_door = is_in_reach(request, request.self().at, 0);
    return is_at_the_door && is_watched(request.state, request.order.who) ? "being watched" : "";
}

}  // namespace

std::string_view objections::to_use(const Request& request) {
    const Target target = request.order.target;
    if (!target.is_thing()) {
        return "nothing to use";
    }
    if (request.state.things[target.index].gone) {
        return "already gone";
    }
    const ThingType& type = request.mission.level.things[target.index].type;
    switch (type.kind) {
        case ThingKind::door:
            return objection_to_door(request, target.index);
        case ThingKind::pickup:
            return objection_to_pickup(request, type.stats);
        case ThingKind::hideout:
            return objection_to_hiding(request);
        case ThingKind::power_source:
            return {};
        case ThingKind::target:
        case ThingKind::alarm:
            break;
    }
    return type.stats.health > 0 ? "shoot it or blow it up" : "needs a charge";
}

std::string_view objections::to_freeing(const Request& request) {
    const Target target = request.order.target;
    return target.is_operative() && request.state.operatives[target.index].captive
               ? ""
               : "not a captive";
}

std::string_view objections::to_cutting(const Request& request) {
    return fence_near(request.mission, request.state, request.order.point) ? "" : "no fence there";
}

void deeds::use(const World& world, const Order& order) {
    const ThingSetup& setup = world.mission.level.things[order.target.index];
    if (setup.is(ThingKind::pickup)) {
        take(world, order.who, order.target.index);
    } else if (setup.is(ThingKind::hideout)) {
        hide(world, order.who, order.target.index);
    } else {
        flip(world, order.who, order.target.index);
    }
}

void deeds::free_captive(const World& world, const Order& order) {
    world.state.operatives[order.target.index].captive = false;
}

void deeds::cut(const World& world, const Order& order) {
    const Vec2 at = *fence_near(world.mission, world.state, order.point);
    cut_fence(world, at);
    make_noise(world, Target::operative(order.who), at,
               world.mission.operative_stats(order.who).cutting_noise);
}

}  // namespace nightjar
