#include "core/ticks.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar::sim {
namespace {

/// Degrees by which rounding can leave a heading short of the end of its arc.
constexpr float arc_rounding = 0.01F;
/// A glance right, left and back takes this long, or longer if it would exceed this mean speed.
constexpr float seconds_for_a_glance = 5;
constexpr float glancing_degrees_per_second = 32;

}  // namespace

void glance_about(const ActionContext& agent, float heading, float degrees, float seconds_held) {
    const int period =
        to_ticks(std::max(seconds_for_a_glance, 4 * degrees / glancing_degrees_per_second));
    const int swinging = std::max(agent.self().journey.resting_ticks - to_ticks(seconds_held), 0);
    const auto ticks = static_cast<float>(swinging % period);
    const float swing = sine(to_radians(full_turn * ticks / static_cast<float>(period)));
    agent.intent.turn = turn_between(agent.self().facing, heading + degrees * swing);
}

namespace actions {

void sweep(const ActionContext& agent) {
    if (!agent.setup().arc) {
        agent.intent.turn = half_turn;
        return;
    }
    // Measured from the middle of the arc, a heading outside it is simply past the nearer end.
    const level::Arc arc = *agent.setup().arc;
    const float limit = std::min(arc.span / 2, half_turn - 2 * arc_rounding);
    const float offset = turn_between(arc.from + arc.span / 2, agent.self().facing);
    if (std::abs(offset) >= limit - arc_rounding) {
        agent.memory.sweeping_clockwise = offset < 0;
    }
    agent.intent.turn = (agent.memory.sweeping_clockwise ? limit : -limit) - offset;
}

void look_around(const ActionContext& agent) {
    glance_about(agent, agent.self().journey.resting_heading, agent.number(0));
}

void face_clue(const ActionContext& agent) {
    agent.face(agent.self().knowledge.clue);
}

void face_speaker(const ActionContext& agent) {
    if (const int speaker = agent.self().senses.speaker; speaker != none) {
        agent.face(agent.state.operatives[speaker].at);
    }
}

void watch_birds(const ActionContext& agent) {
    const Enemy& self = agent.self();
    if (self.knowledge.flock != none) {
        agent.face(agent.state.flocks[self.knowledge.flock].centre);
    }
}

}  // namespace actions
}  // namespace nightjar::sim
