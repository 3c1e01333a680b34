#pragma once

#include <span>
#include <vector>

#include "formats/scenarios/script.hpp"
#include "sim/squad/tasks.hpp"

namespace nightjar::bots {

enum class Pace { crawl, walk, run };

/// What a bot remembers of its orders from turn to turn.
struct OrderLog {
    /// The latest move or task for each operative.
    std::vector<formats::TimedOrder> given;
    /// The orders that were refused a moment ago.
    std::vector<formats::TimedOrder> refused = {};

    void note(const sim::Events& events, int tick);
};

/// One of a bot's decisions: its view of the game, and the orders that it gives. Each operative
/// obeys the first part of the bot to claim them, so the more urgent parts go first.
class Turn {
public:
    Turn(const sim::Mission& played, const sim::State& now, OrderLog& log);

    const sim::Mission& mission;
    const sim::State& state;
    const sim::WorldGeometry geometry;
    /// Where the squad is, and the waypoints that it will soon pass.
    std::vector<Vec2> ahead;
    /// What each operative must keep for the necessary tasks to come.
    std::vector<sim::Supplies> reserved;
    /// How the squad follows the route.
    Pace pace = Pace::run;
    /// Whether there is no time to stop for tricks, as while a timed switch is running out.
    bool is_hurried = false;

    [[nodiscard]] Vec2 place_of(int who) const { return state.operatives[who].at; }
    [[nodiscard]] bool is_claimed(int who) const { return claimed_[who]; }
    /// The operatives who can take orders and have not been claimed.
    [[nodiscard]] std::vector<int> unclaimed() const;
    /// The first unclaimed operative with an ability, or `none`.
    [[nodiscard]] int who_has(level::Ability ability) const;
    /// Whether an operative is already on the way to a task, or at work on it.
    [[nodiscard]] bool is_doing(const sim::Order& task) const;
    [[nodiscard]] bool was_sent_to(int who, Vec2 place) const;
    /// Whether a task would be accepted, with a walk of at most so many metres. One that
    /// has just been refused counts as refused still, since some are judged only on arrival.
    [[nodiscard]] bool can_do(const sim::Order& task, float longest_walk) const;

    /// Claims an operative for a move or a task. An order that is under way is not given again.
    void command(sim::Order order, Pace order_pace);
    void send(int who, Vec2 place, Pace order_pace);
    /// Claims an operative, and stops them.
    void hold(int who);
    /// The same, lying down.
    void lie_low(int who);
    /// Claims an operative, and leaves them to what they are doing.
    void claim(int who) { claimed_[who] = true; }
    /// Gives an instant order, such as a pistol shot, which interrupts nothing.
    void give(const sim::Order& order);

    [[nodiscard]] std::span<const sim::Order> orders() const { return orders_; }

private:
    void set_crawling(int who, bool crawling);

    OrderLog& log_;
    std::vector<bool> claimed_;
    std::vector<sim::Order> orders_;
};

}  // namespace nightjar::bots
