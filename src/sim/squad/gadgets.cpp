// Stones, grain, the decoy and charges.

#include "sim/squad/gadgets.hpp"

#include "sim/noise.hpp"
#include "sim/site/explosives.hpp"
#include "sim/squad/deeds.hpp"
#include "sim/squad/reach.hpp"

namespace nightjar {
namespace {

using Kind = Gadget::Kind;

constexpr int ticks_between_bursts = 3 * ticks_per_second / 2;

void lob(const World& world, const Order& order, Kind kind) {
    world.state.gadgets.push_back(
        {kind, order.who, order.point, world.state.operatives[order.who].at, ticks_of_flight});
}

void run_for_a_tick(const World& world, Gadget& gadget) {
    const OperativeStats& stats = world.mission.operative_stats(gadget.owner);
    const Target owner = Target::operative(gadget.owner);
    const int played = to_ticks(stats.decoy_time) - gadget.ticks_left;
    if (gadget.kind == Kind::decoy && played % ticks_between_bursts == 0) {
        world.play_sound("decoy", owner, gadget.at);
        make_noise(world, owner, gadget.at, stats.decoy_noise, Noise::Kind::lure);
    }
    if (--gadget.ticks_left > 0) {
        return;
    }
    if (gadget.kind == Kind::flying_stone) {
        world.play_sound("stone", owner, gadget.at);
        make_noise(world, owner, gadget.at, stats.stone_noise, Noise::Kind::lure);
    } else if (gadget.kind == Kind::flying_grain) {
        world.play_sound("grain", owner, gadget.at);
        gadget.kind = Kind::grain;
        gadget.ticks_left = to_ticks(stats.grain_time);
    } else if (gadget.kind == Kind::charge) {
        explode(world, owner, gadget.at, stats.blast_radius);
    }
}

}  // namespace

int decoy_of(const State& state, int operative) {
    return find_index(state.gadgets, [operative](const Gadget& gadget) {
        return gadget.kind == Kind::decoy && gadget.owner == operative;
    });
}

void update_gadgets(const World& world) {
    for (Gadget& gadget : world.state.gadgets) {
        if (gadget.ticks_left > 0) {
            run_for_a_tick(world, gadget);
        }
    }
    std::erase_if(world.state.gadgets, [](const Gadget& gadget) {
        return gadget.ticks_left == 0 && gadget.kind != Kind::decoy;
    });
}

std::string_view objections::unless_on_ground(const Request& request) {
    return request.layout().floor().contains(request.order.point) ? "" : "no open ground there";
}

std::string_view objections::to_placing_decoy(const Request& request) {
    return decoy_of(request.state, request.order.who) == none ? unless_on_ground(request)
                                                              : "the decoy is already placed";
}

std::string_view objections::unless_decoy_is_placed(const Request& request) {
    return decoy_of(request.state, request.order.who) == none ? "the decoy is not placed" : "";
}

std::string_view objections::to_charge(const Request& request) {
    const Target target = request.order.target;
    if (target.is_nothing()) {
        return unless_on_ground(request);
    }
    if (!target.is_thing() || !request.mission.level.things[target.index].is_destructible()) {
        return "a charge cannot be fixed to that";
    }
    return request.state.things[target.index].gone ? "already gone" : "";
}

void deeds::throw_stone(const World& world, const Order& order) {
    lob(world, order, Kind::flying_stone);
}

void deeds::throw_grain(const World& world, const Order& order) {
    lob(world, order, Kind::flying_grain);
}

void deeds::place_decoy(const World& world, const Order& order) {
    world.state.gadgets.push_back({Kind::decoy, order.who, order.point});
}

void deeds::switch_decoy(const World& world, const Order& order) {
    Gadget& decoy = world.state.gadgets[decoy_of(world.state, order.who)];
    const float seconds = world.mission.operative_stats(order.who).decoy_time;
    decoy.ticks_left = decoy.ticks_left > 0 ? 0 : to_ticks(seconds);
}

void deeds::fetch_decoy(const World& world, const Order& order) {
    world.state.gadgets.erase(world.state.gadgets.begin() + decoy_of(world.state, order.who));
}

void deeds::set_charge(const World& world, const Order& order) {
    const Vec2 at =
        aim_point({world.mission, world.state, order}, world.state.operatives[order.who].at);
    const int fuse = to_ticks(world.mission.operative_stats(order.who).fuse_time);
    world.state.gadgets.push_back({Kind::charge, order.who, at, {}, std::max(fuse, 1)});
}

}  // namespace nightjar
