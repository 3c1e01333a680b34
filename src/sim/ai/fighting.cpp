#include "core/ticks.hpp"
#include "sim/ai/catalogue.hpp"
#include "sim/ai/interpreter.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/site/things.hpp"

namespace nightjar::sim::actions {

void fire(const ActionContext& agent);
void fire_when_aimed(const ActionContext& agent);
void shoot(const ActionContext& agent);

namespace {

/// A barrel within this many degrees of its target may stop turning.
constexpr float aim_tolerance = 3;
/// A barrel within this many degrees of its target is aimed well enough to fire.
constexpr float firing_tolerance = 8;
/// Once a chaser has stopped, its target may move this many metres further before it follows.
constexpr float stopping_slack = 0.8F;
constexpr float gentle_braking = 4;
constexpr float flight_distance = 8;
/// Metres along a path: far enough that brushing past a corner does not count as a detour.
constexpr float detour_lookahead = 3;
/// Metres by which a careful shot must clear a comrade or a thing.
constexpr float shot_clearance = 0.15F;

/// Someone on a ladder has no hand free.
bool can_fire(const ActionContext& agent) {
    return agent.stats().fire_interval > 0 && !agent.self().climb.is_under_way();
}

/// Where to shoot, relative to the gun.
Vec2 aim_offset(const ActionContext& agent) {
    const Knowledge& knowledge = agent.self().knowledge;
    const Vec2 to_target = knowledge.target_at - agent.self().at;
    const Vec2 drift = knowledge.target_velocity * agent.stats().lead;
    // The flight time depends on the aim, so refine a first guess.
    const Vec2 guess = to_target + drift * (length(to_target) / agent.stats().bullet_speed);
    return to_target + drift * (length(guess) / agent.stats().bullet_speed);
}

float aim_error(const ActionContext& agent) {
    return turn_between(agent.self().facing, heading_of(aim_offset(agent), agent.self().facing));
}

/// The longest range, in metres, at which the enemy's current state fires. Zero if it never does.
float firing_range(const ActionContext& agent) {
    float range = 0;
    for (const level::Call& call :
         brain_state_of(agent.mission, agent.state, agent.index).on_tick) {
        const auto run = action_table()[call.row].run;
        if (run == fire_when_aimed) {
            range = std::max(
                range, DecisionContext{agent.mission, agent.state, agent.index, call}.number(1));
        } else if (run == fire || run == shoot) {
            range = std::numeric_limits<float>::max();
        }
    }
    return agent.stats().fire_interval > 0 ? range : 0;
}

/// A chaser faces the way that it goes, so going round a fence or a ditch would lose it its shot.
bool would_lose_its_shot(const ActionContext& agent) {
    const Enemy& self = agent.self();
    const Vec2 target = self.knowledge.target_at;
    if (!self.senses.target_in_reach || distance(self.at, target) > firing_range(agent)) {
        return false;
    }
    nav::Path path = agent.path_to(target);
    const Vec2 ahead = nav::advance_along(path, self.at, detour_lookahead);
    const float wanted = heading_of(target - self.at);
    return std::abs(turn_between(wanted, heading_of(ahead - self.at, wanted))) > firing_tolerance;
}

/// Whether a shot at the target from a place would pass through a comrade, or hit a thing.
bool is_line_of_fire_blocked(const ActionContext& agent, Vec2 from) {
    const Segment line{from, agent.self().knowledge.target_at};
    const auto is_on_line = [&](Vec2 at, float radius) {
        return dot(at - line.from, line.to - line.from) > 0 &&
               dot(at - line.to, line.from - line.to) > 0 &&
               distance(nearest_point(line, at), at) < radius + shot_clearance &&
               agent.mission.storey_at(at) == agent.mission.storey_at(line.to);
    };
    for (int other = 0; other < count_of(agent.state.enemies); ++other) {
        const level::EnemyType& type = agent.mission.type_of(other);
        if (other != agent.index && agent.state.enemies[other].is_present() &&
            type.movement != level::Movement::fly &&
            is_on_line(agent.state.enemies[other].at, type.stats.body_radius)) {
            return true;
        }
    }
    for (int thing = 0; thing < count_of(agent.state.things); ++thing) {
        const level::ThingSetup& setup = agent.mission.level.things[thing];
        if (is_shootable(agent.mission, agent.state, thing) && setup.lamp == none &&
            setup.type.stats.body_radius > 0 &&
            is_on_line(pose_of_thing(agent.mission, agent.state, thing).at,
                       setup.type.stats.body_radius)) {
            return true;
        }
    }
    return false;
}

/// The nearest place to one side with a clear shot, if the enemy's own line is blocked. With no
/// such place he fires regardless, or else hugging a barrel would be safe.
std::optional<Vec2> better_firing_position(const ActionContext& agent) {
    const Vec2 from = agent.self().at;
    if (!agent.self().senses.target_in_reach || !is_line_of_fire_blocked(agent, from)) {
        return std::nullopt;
    }
    const Vec2 target = agent.self().knowledge.target_at;
    const Vec2 right = right_of(normalised(target - from));
    const WorldGeometry geometry = agent.geometry();
    for (const float metres : {0.8F, -0.8F, 1.6F, -1.6F, 2.4F, -2.4F, 3.6F, -3.6F}) {
        const Vec2 place = from + right * metres;
        const Vec2 shoulder = place + normalised(place - from) * agent.stats().body_radius;
        if (!geometry.floor().first_exit({from, shoulder}) &&
            is_in_sight(geometry, place, target, Subject::standing) &&
            !is_line_of_fire_blocked(agent, place)) {
            return place;
        }
    }
    return std::nullopt;
}

/// Of a few places that the enemy could run to, the furthest from the clue.
Vec2 refuge(const ActionContext& agent) {
    const Enemy& self = agent.self();
    const float away = heading_of(self.at - self.knowledge.clue);
    Vec2 best = self.at;
    for (const float turn : {0.0F, 35.0F, -35.0F, 70.0F, -70.0F, 100.0F, -100.0F}) {
        const nav::Path path = agent.path_to(self.at + direction_of(away + turn) * flight_distance);
        if (distance(path.back(), self.knowledge.clue) > distance(best, self.knowledge.clue)) {
            best = path.back();
        }
    }
    return best;
}

}  // namespace

void track(const ActionContext& agent) {
    if (agent.self().knowledge.target == none) {
        return;
    }
    agent.intent.lock = true;
    // Beyond a few metres, the tolerance alone would rest the barrel where every shot misses.
    const float error = aim_error(agent);
    const float miss = std::abs(to_radians(error)) * length(aim_offset(agent));
    if (std::abs(error) > aim_tolerance || miss > 0.9F * level::operative_radius) {
        agent.intent.turn = error;
    }
}

void fire(const ActionContext& agent) {
    if (!can_fire(agent)) {
        return;
    }
    const int interval = std::max(to_ticks(agent.stats().fire_interval), 1);
    const int waited = agent.self().mind.ticks_in_state;
    if (waited > 0 && waited % interval == 0) {
        agent.intent.fire = true;
        agent.play_sound(agent.word(0));
    }
}

void fire_when_aimed(const ActionContext& agent) {
    const Enemy& self = agent.self();
    if (self.senses.target_in_reach && std::abs(aim_error(agent)) <= firing_tolerance &&
        distance(self.at, self.knowledge.target_at) <= agent.number(1)) {
        fire(agent);
    }
}

void shoot(const ActionContext& agent) {
    const Enemy& self = agent.self();
    const bool is_ready = can_fire(agent) &&
                          self.mind.ticks_in_state >= to_ticks(agent.number(1)) &&
                          agent.state.tick >= agent.memory.reloaded;
    if (is_ready && self.senses.target_in_reach && std::abs(aim_error(agent)) <= firing_tolerance &&
        !better_firing_position(agent)) {
        agent.memory.reloaded = agent.state.tick + to_ticks(agent.stats().fire_interval);
        agent.intent.fire = true;
        agent.play_sound(agent.word(0));
    }
}

void step_aside(const ActionContext& agent) {
    if (const std::optional<Vec2> place = better_firing_position(agent)) {
        agent.go_to(*place, agent.number(0));
    }
}

void chase(const ActionContext& agent) {
    const Enemy& self = agent.self();
    if (self.knowledge.target == none) {
        return;
    }
    agent.intent.lock = true;
    float speed = agent.number(1);
    if (const float stop = agent.number(0); stop > 0 && self.senses.target_in_reach) {
        const float to_go = distance(self.at, self.knowledge.target_at) - stop;
        const bool has_stopped = self.journey.resting_ticks > 0;
        if (to_go < (has_stopped ? stopping_slack : 0.05F)) {
            return;
        }
        speed = std::min(speed, std::sqrt(2 * gentle_braking * to_go));
    }
    if (!would_lose_its_shot(agent)) {
        agent.go_to(self.knowledge.target_at, speed);
    }
}

void flee(const ActionContext& agent) {
    if (!agent.memory.has_spot || agent.has_rested_at(agent.memory.spot, 0.2F)) {
        agent.pick_spot(refuge(agent));
    }
    agent.go_to(agent.memory.spot, agent.number(0));
}

}  // namespace nightjar::sim::actions
