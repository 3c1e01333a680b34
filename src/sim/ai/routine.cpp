#include "sim/ai/catalogue.hpp"
#include "sim/routes.hpp"

namespace nightjar::sim::actions {
namespace {

/// A squad walks in single file, with this many metres between bodies.
constexpr float file_gap = 0.7F;
constexpr float catching_up = 1.4F;
constexpr int tries_for_a_spot = 8;

/// The active squad member that the enemy walks behind, or `none` if it is at the front.
int member_ahead(const ActionContext& agent, int leader) {
    for (int other = agent.index - 1; other >= 0; --other) {
        if (leader_of(agent.mission.level, agent.state, other) == leader &&
            agent.state.enemies[other].is_active()) {
            return other;
        }
    }
    return agent.state.enemies[leader].is_active() ? leader : none;
}

void follow(const ActionContext& agent, int ahead) {
    const Enemy& guide = agent.state.enemies[ahead];
    const float gap =
        file_gap + agent.stats().body_radius + agent.mission.stats_of(ahead).body_radius;
    const float lag = distance(agent.self().at, guide.at) - gap;
    const bool is_hidden =
        agent.geometry().floor().first_exit({agent.self().at, guide.at}).has_value();
    agent.memory.waypoint = guide.memory.waypoint;
    if (is_hidden || lag > (agent.self().journey.resting_ticks > 0 ? 0.3F : 0.05F)) {
        const float fastest = catching_up * agent.number(0);
        agent.go_to(guide.at, is_hidden ? fastest : std::min(0.3F + 2.5F * lag, fastest));
    }
}

bool is_done_with(const ActionContext& agent, const level::Waypoint& stop) {
    if (stop.wait) {
        // Waypoints may share a spot, so as to face several ways in turn.
        return agent.has_rested_at(stop.at, 0) &&
               agent.self().journey.resting_ticks - agent.memory.rested_before >=
                   to_ticks(*stop.wait);
    }
    // A route usually starts where the enemy does, and there is no reason to pause there.
    const bool is_starting_here = agent.state.tick == agent.self().first_tick && !stop.face &&
                                  distance(agent.self().at, stop.at) < 0.5F;
    return is_starting_here || agent.has_rested_at(stop.at, agent.number(1));
}

void walk_route(const ActionContext& agent, const level::Route& route) {
    Memory& memory = agent.memory;
    const Journey& journey = agent.self().journey;
    memory.waypoint = route.wrapped(memory.waypoint);
    memory.rested_before = std::min(memory.rested_before, journey.resting_ticks);
    if (is_done_with(agent, route.waypoint(memory.waypoint))) {
        memory.waypoint = route.step_after(memory.waypoint);
        memory.rested_before = journey.resting_ticks;
    }
    const level::Waypoint& stop = route.waypoint(memory.waypoint);
    agent.go_to(stop.at, agent.number(0));
    if (stop.face) {
        agent.intent.turn = turn_between(agent.self().facing, *stop.face);
    } else {
        glance_about(agent, journey.resting_heading, agent.stats().glance);
    }
}

void stand_post(const ActionContext& agent) {
    const level::EnemySetup& setup = agent.setup();
    agent.go_to(setup.at, agent.number(0));
    if (setup.arc) {
        glance_about(agent, setup.arc->from + setup.arc->span / 2, setup.arc->span / 2);
    } else {
        agent.intent.turn = turn_between(agent.self().facing, setup.facing);
    }
}

/// A random place that the enemy can reach, if possible not one right next to it.
Vec2 place_to_wander(const ActionContext& agent) {
    const level::EnemySetup& setup = agent.setup();
    Vec2 place = agent.self().at;
    for (int tries = 0; tries < tries_for_a_spot; ++tries) {
        place = agent.path_to(setup.at + agent.memory.random.in_disc(setup.radius)).back();
        if (distance(place, agent.self().at) > setup.radius / 2) {
            break;
        }
    }
    return place;
}

}  // namespace

void patrol(const ActionContext& agent) {
    const int leader = leader_of(agent.mission.level, agent.state, agent.index);
    const int ahead = leader == none ? none : member_ahead(agent, leader);
    // Whoever heads a squad that has lost its leader takes over the leader's route.
    const level::Route& route = route_of(agent.mission.level, agent.state, agent.index);
    if (ahead != none) {
        follow(agent, ahead);
    } else if (!route.empty()) {
        walk_route(agent, route);
    } else {
        stand_post(agent);
    }
    agent.memory.anchor = ahead == none && route.empty() ? agent.setup().at : agent.self().at;
}

void wander(const ActionContext& agent) {
    if (!agent.memory.has_spot || agent.has_rested_at(agent.memory.spot, agent.number(1))) {
        agent.pick_spot(place_to_wander(agent));
    }
    agent.go_to(agent.memory.spot, agent.number(0));
    agent.memory.anchor = agent.self().at;
}

void roam(const ActionContext& agent) {
    const level::Level& level = agent.mission.level;
    const int leader = leader_of(level, agent.state, agent.index);
    if (route_of(level, agent.state, agent.index).empty() &&
        (leader == none || member_ahead(agent, leader) == none)) {
        wander(agent);
    } else {
        patrol(agent);
    }
}

void go_to_place(const ActionContext& agent) {
    agent.go_to(*agent.argument(0).point, agent.number(1));
    agent.memory.anchor = agent.self().at;
}

void work(const ActionContext& agent) {
    agent.intent.works = agent.self().journey.resting_ticks > 0;
}

void go_back(const ActionContext& agent) {
    agent.go_to(agent.memory.anchor, agent.number(0));
}

}  // namespace nightjar::sim::actions
