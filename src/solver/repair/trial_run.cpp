#include "solver/repair/trial_run.hpp"

#include "replay/playback.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::solver {
namespace {

constexpr float cost_of_being_noticed = 1.5F;
constexpr float cost_of_a_task_cut_short = 3;
constexpr float cost_of_a_refusal = 6;

bool cuts_short(const sim::Order& order, const sim::Operative& operative) {
    return !order.is_queued && !sim::is_posture(order.kind) &&
           (operative.task.is_active() || !operative.plan.empty());
}

}  // namespace

TrialRun::TrialRun(const sim::Mission& mission, const formats::Scenario& scenario)
    : state(replay::without_birds(replay::starting_state(mission, scenario))), story(scenario) {}

void TrialRun::tick(const sim::Mission& mission, std::span<const sim::Order> orders,
                    const sim::Difficulty& difficulty) {
    const int now = state.tick;
    for (const sim::Order& order : orders) {
        if (cuts_short(order, state.operatives[order.who])) {
            mishaps.push_back({now, order.who, cost_of_a_task_cut_short});
        }
    }
    sim::Events events;
    state.difficulty = difficulty;
    sim::tick(mission, state, orders, events);
    for (const int operative : watcher.observe(events)) {
        mishaps.push_back({now, operative, cost_of_being_noticed});
    }
    for (const sim::Event& event : events) {
        if (const auto* refusal = event.as<sim::OrderRefused>()) {
            mishaps.push_back({now, refusal->order.who, cost_of_a_refusal});
            first_refused = first_refused.value_or(*refusal);
        }
        // A loss is a setback unless it is the end of the story.
        const bool is_allowed =
            story.accept(event) && (!event.is<sim::MissionLost>() || story.missing() == nullptr);
        if (!is_allowed && !setback) {
            setback = event;
        }
    }
}

}  // namespace nightjar::solver
