#include "solver/search/plan_recording.hpp"

#include "replay/playback.hpp"
#include "solver/verification.hpp"

namespace nightjar::solver {
namespace {

/// Takes actors on and off the map, and returns the orders that are due.
std::vector<sim::Order> apply_manoeuvres(const Workspace& workspace, const Plan& plan, Run& run) {
    std::vector<sim::Order> orders;
    const int now = run.now();
    for (const auto& manoeuvre : plan) {
        if (now < manoeuvre->start_tick || now > manoeuvre->end_tick) {
            continue;
        }
        for (const Actor& actor : manoeuvre->actors) {
            if (now == manoeuvre->start_tick && actor.start.cell != none) {
                put_on(workspace.site, actor, run.state);
            } else if (now == manoeuvre->end_tick && actor.end.cell != none) {
                take_off(run.state.operatives[actor.who], workspace.parking);
            }
        }
        std::ranges::copy(formats::orders_at(manoeuvre->orders, now), std::back_inserter(orders));
    }
    return orders;
}

std::vector<std::vector<EnemyStatus>> statuses_in(const Runs& runs) {
    std::vector<std::vector<EnemyStatus>> all;
    for (const Run& run : runs) {
        std::ranges::transform(
            run.state.enemies, std::back_inserter(all.emplace_back()),
            [](const sim::Enemy& one) { return EnemyStatus{one.at, one.mind.state}; });
    }
    return all;
}

}  // namespace

Runs runs_from(const sim::Mission& mission, sim::State state) {
    state = replay::without_birds(std::move(state));
    Runs runs{{state, 0}, {state, -margin_step_ticks}, {state, margin_step_ticks}};
    for (Run& run : runs) {
        while (run.now() < state.tick + margin_step_ticks) {
            tick(mission, run.state, {}, run.events);
        }
    }
    return runs;
}

bool play_step(Workspace& workspace, const Plan& plan, Runs& runs) {
    const sim::Mission& mission = workspace.mission;
    for (Run& run : runs) {
        std::vector<sim::Order> orders = apply_manoeuvres(workspace, plan, run);
        run.events.clear();
        for (int count = 0; count < ticks_per_step; ++count) {
            tick(mission, run.state, orders, run.events);
            orders.clear();
        }
        // The debrief's trails would only make each copy slower.
        run.state.record.trails.clear();
        if (!workspace.meter.spend(ticks_per_step) ||
            workspace.problem.restrictions.are_broken_by(mission.level, run.events)) {
            return false;
        }
    }
    return true;
}

PlanRecording record(Workspace& workspace, const Plan& plan, Runs runs, int steps, Detail detail) {
    PlanRecording recording;
    Timeline& timeline = recording.timeline;
    timeline.first_tick = runs.front().now();
    for (int step = 0;; ++step) {
        Scene& scene = timeline.scenes.emplace_back();
        for (const Run& run : runs) {
            workspace.scenes.read(run.state, run.events, scene);
        }
        const sim::RemovedObstacles& obstacles = runs.front().state.removed_obstacles;
        if (step == 0 || obstacles != timeline.obstacles.rbegin()->second) {
            timeline.obstacles[step] = obstacles;
        }
        if (detail == Detail::snapshots && step % steps_between_snapshots == 0) {
            recording.snapshots.push_back(runs);
        }
        if (detail == Detail::enemies) {
            recording.statuses.push_back(statuses_in(runs));
        }
        recording.is_won = std::ranges::all_of(
            runs, [](const Run& run) { return run.state.outcome == sim::Outcome::won; });
        if (step == steps || recording.is_won) {
            break;
        }
        if (!play_step(workspace, plan, runs)) {
            recording.is_spoilt = true;
            break;
        }
    }
    recording.end = std::move(runs.front().state);
    return recording;
}

}  // namespace nightjar::solver
