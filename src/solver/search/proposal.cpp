#include "solver/search/proposal.hpp"

#include "sim/movables/crew.hpp"
#include "sim/squad/plans.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/story/areas.hpp"
#include "solver/trigger_areas.hpp"

namespace nightjar::solver {
namespace {

/// One that makes no journey is cut short sooner, since it can only be chasing someone.
constexpr int most_steps_of_a_task = 12 * steps_per_second;
constexpr int most_steps_of_a_journey = 50 * steps_per_second;
/// A task that gives a uniform away goes on doing so for a moment.
constexpr int steps_of_follow_through = 4;
constexpr float coasting_speed = 0.3F;

bool is_done(const sim::Mission& mission, const Manoeuvre& manoeuvre, const Run& run) {
    const sim::State& state = run.state;
    return state.bullets.empty() && std::ranges::all_of(manoeuvre.actors, [&](const Actor& actor) {
               const int ride = movable_ridden_by(mission, state, actor.who);
               return has_finished(state.operatives[actor.who]) &&
                      (ride == none || length(state.movables[ride].velocity) < coasting_speed);
           });
}

bool has_refusal(const Run& run) {
    return sim::first_of<sim::OrderRefused>(run.events) != nullptr;
}

/// Whether the operative's staying put keeps something going.
bool is_holding(const sim::Mission& mission, const sim::Operative& operative) {
    return operative.listener != none ||
           std::ranges::any_of(areas_that_change_play(mission.level), [&](const TriggerArea& one) {
               return mission.level.triggers[one.trigger].repeats &&
                      has_entered(operative, *one.area);
           });
}

/// Adds whoever else the orders move or free.
void add_passive_actors(const sim::State& state, Proposal& proposal) {
    const auto add = [&](int who) {
        if (std::ranges::count(proposal.actors, who, &Actor::who) == 0) {
            proposal.actors.push_back({who});
        }
    };
    for (const sim::Order& order : proposal.orders) {
        add(order.who);
        if (order.target.is_operative() && state.operatives[order.target.index].captive) {
            add(order.target.index);
        }
    }
}

/// Notes where each actor has ended up. Returns false if one is where no route can start.
bool note_ends(Workspace& workspace, const sim::State& state, Manoeuvre& manoeuvre) {
    for (Actor& actor : manoeuvre.actors) {
        const sim::Operative& self = state.operatives[actor.who];
        actor.mobility =
            mobility_of(workspace.mission, workspace.site, workspace.grids, state, actor.who,
                        workspace.problem.restrictions.allow({actor.who, level::OrderKind::dive}));
        actor.end = {none, self.at, self.will_crawl(), self.is_under_water()};
        if (self.hideout != none) {
            actor.end.cell = workspace.site.inside_of(self.hideout);
        } else if (!self.captive && !self.is_aboard()) {
            actor.end.cell = workspace.grids.cell_beside(
                workspace.grids.grid_for(state.removed_obstacles, actor.mobility.medium()),
                self.at);
            if (actor.end.cell == none) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

std::optional<Manoeuvre> play_proposal(Workspace& workspace, Plan plan, Runs runs,
                                       Proposal proposal) {
    const sim::Mission& mission = workspace.mission;
    const sim::State& state = runs.front().state;
    add_passive_actors(state, proposal);
    const auto manoeuvre = std::make_shared<Manoeuvre>(Manoeuvre{
        runs.front().now(), std::numeric_limits<int>::max(), std::move(proposal.actors), {}});
    plan.push_back(manoeuvre);
    const auto is_over = [&] {
        return std::ranges::all_of(runs, [&](const Run& run) {
            return run.state.outcome == sim::Outcome::won || is_done(mission, *manoeuvre, run);
        });
    };
    if (!play_step(workspace, plan, runs)) {
        return std::nullopt;
    }
    for (auto next = proposal.orders.begin(); next != proposal.orders.end();) {
        const bool is_a_journey = state.operatives[next->who].is_aboard();
        do {
            manoeuvre->orders.push_back({runs.front().now(), *next++});
            manoeuvre->orders.back().order.is_queued = false;
        } while (next != proposal.orders.end() && !next->is_queued);
        int steps_left = is_a_journey ? most_steps_of_a_journey : most_steps_of_a_task;
        do {
            if (--steps_left < 0 || !play_step(workspace, plan, runs) ||
                std::ranges::any_of(runs, has_refusal)) {
                return std::nullopt;
            }
        } while (!is_over());
    }
    int ticks_more = 0;
    for (const Actor& actor : manoeuvre->actors) {
        const sim::Operative& self = state.operatives[actor.who];
        const std::optional<level::OrderKind> task = visible_task(state, actor.who);
        if (is_holding(mission, self) && !proposal.orders.empty()) {
            ticks_more = std::max(ticks_more, proposal.ticks_to_hold);
        } else if (has_just_fired(state, actor.who)) {
            // The flash gives a crawler away.
            ticks_more = std::max(ticks_more, ticks_per_second);
        } else if (self.disguised && task && !sim::rules_of(*task).is_innocent) {
            ticks_more = std::max(ticks_more, steps_of_follow_through * ticks_per_step);
        }
    }
    manoeuvre->end_tick = runs.front().now() + ticks_more;
    return note_ends(workspace, state, *manoeuvre) ? std::optional(std::move(*manoeuvre))
                                                   : std::nullopt;
}

std::optional<Manoeuvre> opening_from(Workspace& workspace, const Runs& runs) {
    Proposal proposal;
    for (int who = 0; who < count_of(runs.front().state.operatives); ++who) {
        proposal.actors.push_back({who});
        if (std::ranges::any_of(runs, [who](const Run& run) {
                const sim::Operative& self = run.state.operatives[who];
                return !sim::is_idle(self) || !self.plan.empty();
            })) {
            proposal.orders.push_back({who, level::OrderKind::steer});
        }
    }
    return play_proposal(workspace, {}, runs, std::move(proposal));
}

}  // namespace nightjar::solver
