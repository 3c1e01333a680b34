#include "sim/ai/catalogue.hpp"
#include "vision/sight.hpp"

namespace nightjar::sim::actions {
namespace {

constexpr float glance_degrees = 70;
/// Longer than the gap between a decoy's bursts, so that a guard keeps his back turned for it.
constexpr float seconds_of_staring = 1.6F;
constexpr float seconds_at_each_spot = 1.2F;
constexpr int tries_for_a_hiding_place = 12;
/// A spot just through a fence can be a long walk. Skip any further than this many search radii.
constexpr float longest_detour = 3;

/// A place near the clue, preferably one that is hidden from where the enemy stands.
Vec2 hiding_place(const ActionContext& agent, float radius) {
    const Enemy& self = agent.self();
    Vec2 fallback = self.at;
    for (int tries = 0; tries < tries_for_a_hiding_place; ++tries) {
        const nav::Path path =
            agent.path_to(self.knowledge.clue + agent.memory.random.in_disc(radius));
        if (length_of(path) > longest_detour * radius || length_of(path) < radius / 4) {
            continue;
        }
        if (!vision::line_is_clear(agent.geometry().open_below(), self.at, path.back())) {
            return path.back();
        }
        fallback = path.back();
    }
    return fallback;
}

}  // namespace

void investigate(const ActionContext& agent) {
    agent.go_to(agent.self().knowledge.clue, agent.number(0));
    glance_about(agent, agent.self().journey.resting_heading, glance_degrees, seconds_of_staring);
}

void search(const ActionContext& agent) {
    const Enemy& self = agent.self();
    const Memory& memory = agent.memory;
    if (!memory.has_spot || self.senses.heard || self.senses.called ||
        self.senses.sees_footprints || self.senses.glimpsed != none) {
        agent.pick_spot(self.knowledge.clue);
    } else if (agent.has_rested_at(memory.spot, seconds_at_each_spot)) {
        agent.pick_spot(hiding_place(agent, agent.number(0)));
    }
    // The enemy hurries to the clue, then searches round it at the given speed.
    agent.go_to(memory.spot,
                memory.spot == self.knowledge.clue ? agent.stats().chase_speed : agent.number(1));
    glance_about(agent, self.journey.resting_heading, glance_degrees);
}

}  // namespace nightjar::sim::actions
