// Going to a comrade who is helpless or missing, or to sabotage. `sim/chores.cpp` does the work
// there.

#include "sim/ai/catalogue.hpp"
#include "sim/chores.hpp"
#include "sim/senses/sabotage.hpp"

namespace nightjar::sim::actions {
namespace {

/// Metres short of a job at which an enemy stops to kneel.
constexpr float kneeling_distance = 0.8F;

/// `job` is the side of `subject` that faces the enemy. That changes on the way, so the place to
/// kneel is chosen once for each subject.
void go_to_job(const ActionContext& agent, Vec2 subject, Vec2 job) {
    if (!agent.memory.has_spot || agent.memory.job != subject) {
        agent.memory.job = subject;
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
        const Vec2 at = agent.state.enemies[comrade].at;
        go_to_job(agent, at, at);
    }
}

void go_to_missing(const ActionContext& agent) {
    if (const int comrade = agent.self().knowledge.sought; comrade != none) {
        agent.intent.seeks_comrade = true;
        agent.go_to(agent.state.enemies[comrade].memory.anchor, agent.number(0));
    }
}

void go_to_sabotage(const ActionContext& agent) {
    const Enemy& self = agent.self();
    if (const int job = self.knowledge.unchecked_sabotage(); job != none) {
        const Sabotage& sabotage = self.knowledge.sabotage[job];
        go_to_job(agent, sabotage.at, place_to_mend(agent.mission.level, sabotage, self.at));
    }
}

}  // namespace nightjar::sim::actions
