#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bots/route.hpp"
#include "bots/turn.hpp"

namespace nightjar::bots {

/// Leads the squad along a route, with no waiting that the route does not force. It can be copied,
/// for a rewind.
class Follower {
public:
    /// The route must outlive every copy.
    explicit Follower(const Route& route);

    /// Learns which tasks were done or refused in a tick.
    void note(const sim::Events& events);
    /// Ticks off the waypoints and milestones that are passed, and tells the turn what is to come.
    void catch_up(Turn& turn);
    /// Gives orders to the operatives whom nothing else has claimed.
    void lead(Turn& turn);

    /// How much of the route has been passed, from 0 to 1.
    [[nodiscard]] float progress() const;

private:
    struct Walker {
        int next_waypoint = 0;
        /// For how many turns the operative has failed to move towards the waypoint.
        int turns_blocked = 0;
        /// A task that comes before the route. It is tried once.
        std::optional<sim::Order> chore;
    };

    /// Null if the operative has none left in this stage.
    [[nodiscard]] const Waypoint* waypoint_of(int who) const;
    [[nodiscard]] std::span<const Milestone> passed() const;
    [[nodiscard]] bool is_squad_in_place(const Turn& turn) const;
    /// Whether the next milestone is for this operative to drive or row somewhere.
    [[nodiscard]] bool is_driving(int who) const;
    [[nodiscard]] bool is_a_chore(level::Target target) const;
    [[nodiscard]] bool is_milestone_passed(const Turn& turn) const;
    void pass_milestone();
    void look_ahead(Turn& turn, int who) const;
    void walk_on(Turn& turn, int who, const Waypoint& waypoint);
    void do_task(Turn& turn, const Milestone& milestone);
    void meet_objective(Turn& turn, const level::Objective& objective);

    const Route* route_;
    std::vector<Walker> walkers_;
    /// How many milestones have been passed.
    int stage_ = 0;
    /// How often the next milestone's task has been refused.
    int refusals_ = 0;
    /// How often each milestone's switch has been thrown again.
    std::vector<int> redos_;
};

}  // namespace nightjar::bots
