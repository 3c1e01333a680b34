// Going to a helpless comrade, or to sabotage. `sim/chores.cpp` does the work there.

#include "sim/ai/catalogue.hpp"
#include "sim/chores.hpp"
#include "sim/senses/sabotage.hpp"

namespace nightjar::sim::actions {
namespace {

/// Metres short of a job at which an enemy stops to kneel.
constexpr float kneeling_distance = 0.8F;

/// The place is chosen once, because the nearest side of a job changes on the way.
void go_to_job(const ActionContext& agent, Vec2 job) {
    if (!agent.memory.has_spot) {
        const Vec2 near = job + limited(agent.self().at - job, kneeling_distance);
        agent.pick_spot(agent.geometry().floor().first_exit({job, near}) ? job : near);
    }
    agent.go_to(agent.memory.spot, agent.number(0));
    agent.face(job);
}

}  // namespace

void go_to_comrade(const ActionContext& agent) {
    const int comrade =
        comrade_to_help(agent.mission, agent.state, agent.index, std::numeric_limits<float>::max());
    if (comrade != none) {
        go_to_job(agent, agent.state.enemies[comrade].at);
    }
}

void go_to_sabotage(const ActionContext& agent) {
    const Enemy& self = agent.self();
    if (const int job = self.knowledge.unchecked_sabotage(); job != none) {
        go_to_job(agent, place_to_mend(agent.mission.level, self.knowledge.sabotage[job], self.at));
    }
}

}  // namespace nightjar::sim::actions
