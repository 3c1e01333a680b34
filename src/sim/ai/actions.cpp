#include "core/ticks.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar {
namespace {

/// A barrel this many degrees from its target may rest.
constexpr float aim_tolerance = 3;
/// Rounding can leave a heading this far from the end of the arc that it was turned to.
constexpr float arc_rounding = 0.01F;

void sweep(const Agent& agent) {
    if (!agent.setup().arc) {
        agent.intent.turn = half_turn;
        return;
    }
    // Measured from the middle of the arc, a heading outside it is simply past the nearer end.
    const Arc arc = *agent.setup().arc;
    const float limit = std::min(arc.span / 2, half_turn - 2 * arc_rounding);
    const float offset = turn_between(arc.from + arc.span / 2, agent.self().facing);
    if (std::abs(offset) >= limit - arc_rounding) {
        agent.memory.sweeping_clockwise = offset < 0;
    }
    agent.intent.turn = (agent.memory.sweeping_clockwise ? limit : -limit) - offset;
}

/// Where to shoot, relative to the gun.
Vec2 aim_offset(const Agent& agent) {
    const Vec2 to_target = agent.memory.target_at - agent.self().at;
    const Vec2 drift = agent.memory.target_velocity * agent.stats().lead;
    // The flight time depends on the aim, so refine a first guess.
    const Vec2 guess = to_target + drift * (length(to_target) / agent.stats().bullet_speed);
    return to_target + drift * (length(guess) / agent.stats().bullet_speed);
}

void track(const Agent& agent) {
    if (agent.memory.target == none) {
        return;
    }
    agent.intent.lock = true;
    const Vec2 offset = aim_offset(agent);
    const float error = turn_between(agent.self().facing, heading_of(offset, agent.self().facing));
    // Beyond a few metres, the tolerance alone would rest the barrel where every shot misses.
    const float miss = std::abs(to_radians(error)) * length(offset);
    if (std::abs(error) > aim_tolerance || miss > 0.9F * operative_radius) {
        agent.intent.turn = error;
    }
}

void fire(const Agent& agent) {
    if (agent.stats().fire_interval == 0) {
        return;
    }
    const int interval = std::max(to_ticks(agent.stats().fire_interval), 1);
    const int waited = agent.self().mind.ticks_in_state;
    if (waited > 0 && waited % interval == 0) {
        agent.intent.fire = true;
        agent.play_sound(agent.word(0));
    }
}

void play_sound(const Agent& agent) {
    agent.play_sound(agent.word(0));
}

}  // namespace

std::span<const ActionRow> action_table() {
    using enum Parameter::Kind;
    static const std::vector<ActionRow> table{
        {"sweep",
         "Turns clockwise all round, or back and forth over the enemy's `arc`.",
         {},
         sweep},
        {"track",
         "Turns the short way towards the target, and holds it even outside the cone.",
         {},
         track},
        {"fire",
         "Fires along the barrel every `fire_interval`, counted from entering the state.",
         {{"sound", sound, "shot"}},
         fire},
        {"play_sound", "Plays a sound at the enemy.", {{"name", sound}}, play_sound},
    };
    return table;
}

}  // namespace nightjar
