#include "bots/follower.hpp"

#include "bots/blasts.hpp"
#include "bots/chores.hpp"

namespace nightjar::bots {
namespace {

/// A little more than a runner covers in a turn, so that nobody stops at a waypoint.
constexpr float arrival_radius = 0.5F;
/// How far short of a waypoint an operative may be stopped by another who is heading there.
constexpr float crowding_radius = 3;
/// Below this many metres a second, an operative is standing still.
constexpr float standstill_speed = 0.2F;
constexpr float metres_of_foresight = 12;
/// After these, a waypoint, a task or a switch is given up, and the squad goes on without it.
constexpr int most_turns_blocked = 20;
constexpr int most_refusals = 15;
constexpr int most_redos = 3;

bool is_same_task(const sim::Order& first, const sim::Order& second) {
    return first.who == second.who && first.kind == second.kind && first.target == second.target;
}

bool has_reached(const Turn& turn, int who, Vec2 waypoint) {
    const sim::Operative& self = turn.state.operatives[who];
    const float gap = distance(self.at, waypoint);
    const bool is_stopping =
        turn.was_sent_to(who, waypoint) &&
        (self.path.empty() || distance(self.at, self.path.back()) < arrival_radius);
    return gap < (is_stopping ? crowding_radius : arrival_radius) &&
           !turn.geometry.floor().first_exit({self.at, waypoint});
}

}  // namespace

Follower::Follower(const Route& route)
    : route_(&route), walkers_(route.waypoints.size()), redos_(route.milestones.size()) {}

void Follower::note(const sim::Events& events) {
    for (const sim::Event& event : events) {
        if (const auto* arrived = event.as<sim::Arrived>();
            arrived != nullptr && is_driving(arrived->operative.index)) {
            pass_milestone();
        }
        const auto* done = event.as<sim::TaskDone>();
        const auto* refused = event.as<sim::OrderRefused>();
        if (done == nullptr && refused == nullptr) {
            continue;
        }
        const sim::Order& order = done != nullptr ? done->order : refused->order;
        std::optional<sim::Order>& chore = walkers_[order.who].chore;
        if (chore && is_same_task(*chore, order)) {
            chore.reset();
        }
        if (stage_ < count_of(route_->milestones) && route_->milestones[stage_].task &&
            is_same_task(*route_->milestones[stage_].task, order)) {
            // An enemy may be fighting back, so there is no time to try him again the same way.
            if (done != nullptr || order.target.is_enemy() || ++refusals_ > most_refusals) {
                pass_milestone();
            }
        }
    }
}

void Follower::catch_up(Turn& turn) {
    while (stage_ < count_of(route_->milestones) && is_milestone_passed(turn)) {
        pass_milestone();
    }
    for (int who = 0; who < count_of(walkers_); ++who) {
        Walker& walker = walkers_[who];
        while (waypoint_of(who) != nullptr && (walker.turns_blocked > most_turns_blocked ||
                                               has_reached(turn, who, waypoint_of(who)->at))) {
            ++walker.next_waypoint;
            walker.turns_blocked = 0;
        }
        if (!turn.state.operatives[who].captive) {
            look_ahead(turn, who);
        }
    }
    for (const Milestone& milestone : std::span(route_->milestones).subspan(stage_)) {
        if (const auto cost = milestone.task && is_task(milestone.task->kind)
                                  ? sim::rules_of(milestone.task->kind).cost
                                  : nullptr) {
            ++(turn.reserved[milestone.task->who].*cost);
        }
    }
}

void Follower::lead(Turn& turn) {
    for (const int who : turn.unclaimed()) {
        if (const Waypoint* waypoint = waypoint_of(who); waypoint && !walkers_[who].chore) {
            walk_on(turn, who, *waypoint);
        }
        if (walkers_[who].chore && !turn.is_claimed(who)) {
            turn.command(*walkers_[who].chore, turn.pace);
        }
    }
    if (stage_ == count_of(route_->milestones)) {
        return;
    }
    if (const Milestone& milestone = route_->milestones[stage_]; milestone.task) {
        do_task(turn, milestone);
    } else {
        meet_objective(turn, turn.mission.level.objectives[milestone.objective]);
    }
}

float Follower::progress() const {
    int done = stage_;
    int all = count_of(route_->milestones);
    for (int who = 0; who < count_of(walkers_); ++who) {
        done += walkers_[who].next_waypoint;
        all += count_of(route_->waypoints[who]);
    }
    return static_cast<float>(done) / static_cast<float>(all);
}

const Waypoint* Follower::waypoint_of(int who) const {
    const std::vector<Waypoint>& waypoints = route_->waypoints[who];
    const int next = walkers_[who].next_waypoint;
    return next < count_of(waypoints) && waypoints[next].stage <= stage_ ? &waypoints[next]
                                                                         : nullptr;
}

std::span<const Milestone> Follower::passed() const {
    return std::span(route_->milestones).first(stage_);
}

bool Follower::is_squad_in_place(const Turn& turn) const {
    for (int who = 0; who < count_of(walkers_); ++who) {
        if (!turn.state.operatives[who].captive &&
            (waypoint_of(who) != nullptr || walkers_[who].chore)) {
            return false;
        }
    }
    return true;
}

bool Follower::is_driving(int who) const {
    if (stage_ == count_of(route_->milestones)) {
        return false;
    }
    const std::optional<sim::Order>& task = route_->milestones[stage_].task;
    return task && task->who == who && task->kind == level::OrderKind::move;
}

bool Follower::is_a_chore(level::Target target) const {
    return std::ranges::any_of(walkers_, [target](const Walker& walker) {
        return walker.chore && walker.chore->target == target;
    });
}

bool Follower::is_milestone_passed(const Turn& turn) const {
    const Milestone& milestone = route_->milestones[stage_];
    return milestone.task ? is_in_effect(turn, milestone)
                          : turn.state.objectives[milestone.objective] == sim::Progress::done;
}

void Follower::pass_milestone() {
    ++stage_;
    refusals_ = 0;
}

void Follower::look_ahead(Turn& turn, int who) const {
    const std::vector<Waypoint>& waypoints = route_->waypoints[who];
    turn.ahead.push_back(turn.place_of(who));
    float metres = 0;
    for (int next = walkers_[who].next_waypoint;
         next < count_of(waypoints) && waypoints[next].stage <= stage_ &&
         metres < metres_of_foresight;
         ++next) {
        metres += distance(turn.ahead.back(), waypoints[next].at);
        turn.ahead.push_back(waypoints[next].at);
    }
}

void Follower::walk_on(Turn& turn, int who, const Waypoint& waypoint) {
    Walker& walker = walkers_[who];
    std::optional<sim::Order> errand = door_to_open(turn, who, waypoint.at);
    if (!errand && !turn.is_hurried) {
        errand = supplies_to_take(turn, who);
    }
    // Two who both used a door would open it and shut it again.
    if (errand && !is_a_chore(errand->target)) {
        walker.chore = errand;
        return;
    }
    if (const int redo = switch_to_redo(turn, passed(), who, waypoint); redo != none) {
        const sim::Order& task = *route_->milestones[redo].task;
        std::optional<sim::Order>& chore = walkers_[task.who].chore;
        if (!chore && ++redos_[redo] <= most_redos) {
            chore = task;
        }
        if (chore) {
            if (task.who != who) {
                turn.hold(who);
            }
            return;
        }
    }
    // A charge may be about to open the way.
    const bool is_blocked = length(turn.state.operatives[who].velocity) < standstill_speed &&
                            !has_live_charge(turn.state);
    walker.turns_blocked = is_blocked ? walker.turns_blocked + 1 : 0;
    turn.send(who, waypoint.at, turn.pace);
}

void Follower::do_task(Turn& turn, const Milestone& milestone) {
    const int who = milestone.task->who;
    if (!turn.is_claimed(who) &&
        (!milestone.needs_squad || turn.is_hurried || is_squad_in_place(turn))) {
        turn.command(*milestone.task, turn.pace);
    }
}

void Follower::meet_objective(Turn& turn, const level::Objective& objective) {
    if (objective.area) {
        for (const int who : turn.unclaimed()) {
            const bool is_needed =
                objective.targets.empty() ||
                std::ranges::count(objective.targets, level::Target::operative(who)) > 0;
            if (is_needed && !contains(*objective.area, turn.place_of(who))) {
                turn.send(who, objective.area->centre(), turn.pace);
            }
        }
    }
    if (is_squad_in_place(turn) && !has_live_charge(turn.state)) {
        if (const std::optional<sim::Order> task = task_to_meet(turn, passed(), objective)) {
            walkers_[task->who].chore = task;
        }
    }
}

}  // namespace nightjar::bots
