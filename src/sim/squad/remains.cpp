// What can be done with a body, and with its uniform.

#include <utility>

#include "sim/clues.hpp"
#include "sim/eyesight.hpp"
#include "sim/squad/deeds.hpp"

namespace nightjar {

std::string_view objections::to_carrying(const Request& request) {
    const Target target = request.order.target;
    if (target.is_enemy() && request.state.enemies[target.index].remains == Remains::carried) {
        return "it is being carried";
    }
    return target.is_enemy() && is_body_on_ground(request.mission, request.state, target.index)
               ? ""
               : "no body there";
}

std::string_view objections::to_dropping(const Request& request) {
    return request.self().carrying == none ? "not carrying anything" : "";
}

std::string_view objections::to_stealing(const Request& request) {
    if (request.self().supplies.uniforms > 0) {
        return "already has a uniform";
    }
    // Hiding a body indoors must not put its uniform out of reach.
    const Target target = request.order.target;
    const bool is_indoors =
        target.is_enemy() && request.state.enemies[target.index].remains == Remains::hidden;
    if (const std::string_view objection = to_carrying(request);
        !objection.empty() && !is_indoors) {
        return objection;
    }
    return request.mission.stats_of(target.index).uniform > 0 ? "" : "it has no uniform";
}

std::string_view objections::to_disguise(const Request& request) {
    if (request.self().supplies.uniforms == 0) {
        return "no uniform yet";
    }
    return is_watched(request.state, request.order.who) ? "being watched" : "";
}

void deeds::pick_up_body(const World& world, const Order& order) {
    Operative& self = world.state.operatives[order.who];
    self.carrying = order.target.index;
    self.crawling = self.running = false;
    world.state.enemies[self.carrying].remains = Remains::carried;
}

void deeds::drop_body(const World& world, const Order& order) {
    put_down_body(world, order.who);
}

void deeds::put_down_body(const World& world, int operative) {
    Operative& self = world.state.operatives[operative];
    if (self.carrying != none) {
        Enemy& body = world.state.enemies[std::exchange(self.carrying, none)];
        body.remains = Remains::lying;
        body.at = self.at;
        body.facing = wrap_heading(self.facing + half_turn / 2);
    }
}

void deeds::steal_uniform(const World& world, const Order& order) {
    ++world.state.operatives[order.who].supplies.uniforms;
}

void deeds::change_clothes(const World& world, const Order& order) {
    Operative& self = world.state.operatives[order.who];
    self.disguised = !self.disguised;
    self.crawling = self.crawling && !self.disguised;
}

}  // namespace nightjar
