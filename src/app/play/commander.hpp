#pragma once

#include "render/scene.hpp"
#include "replay/session.hpp"
#include "ui/input/action.hpp"

namespace nightjar::app {

/// Keeps track of who is selected and what is armed, and turns the player's input into orders.
class Commander {
public:
    /// The session must outlive the commander.
    explicit Commander(replay::Session& session);

    [[nodiscard]] const render::PlayerSelection& selection() const { return selection_; }

    /// Call after a restart, a load or a rewind. Clears all but the selected operatives and the
    /// second view.
    void reset();

    /// While planning, each order for an operative waits for the one before.
    void set_planning(bool is_planning) { is_planning_ = is_planning; }
    /// The orders that a click with this intent would give. There may be none.
    [[nodiscard]] std::vector<sim::Order> orders_for(const sim::Order& intent) const;
    [[nodiscard]] sim::Order in_turn(sim::Order order) const;

    /// Selects an operative. With `adding`, toggles them in the group instead of replacing it.
    void select(int operative, bool adding);
    /// Whoever comes after the leader and can take orders, or `none`.
    [[nodiscard]] int next_operative() const;
    /// Selects the operatives in an area of the world. An empty area changes nothing.
    void select_within(Rect area, bool adding);
    void show_box(std::optional<Rect> pixels) { selection_.box = pixels; }

    /// Arms a task, or disarms it, or gives it at once if it needs no aiming.
    void choose_task(level::OrderKind kind);
    /// Calls `choose_task` for the leader's tool that has this action, if there is one.
    void choose_tool(ui::Action action);
    /// Arms the pistol, then each tool that has no key of its own, then nothing.
    void choose_next_tool(const ui::KeyLabels& keys);
    /// Cancels the armed task. Returns whether there was one.
    bool disarm();

    /// Selects whoever is there, or gives the order that `intent_at` names. Returns whoever
    /// will carry that out, or `none`.
    int click(Vec2 place, bool run, bool adding);
    /// The second half of a double-click: gives the last click's orders again, at a run.
    void hurry();
    /// Disarms, or else focuses on the enemy there, or else places or lifts the view marker.
    void inspect(Vec2 place);
    /// Focuses on each enemy in the area in turn, nearest first, and then on none.
    void inspect_next_enemy(Rect area);

    /// Pins the second view on whoever is at a place, or else on the enemy being studied, or else
    /// on the leader. If it is on them already, or nobody is pointed out, a pinned view closes.
    void pin_view(std::optional<Vec2> place);

    /// Aboard a vehicle, gets out instead.
    void toggle_crawl();
    /// Gives an order whenever the direction or pace changes. Returns whether it did.
    bool steer(Vec2 direction, bool run);

private:
    /// While planning, this includes the orders that wait for the pause to end.
    [[nodiscard]] sim::State state_with_plans() const;
    /// Those to whom a move is given: the selection, with each passenger replaced by their driver.
    [[nodiscard]] std::vector<int> movers() const;
    void set_group(std::vector<int> group);

    replay::Session& session_;
    render::PlayerSelection selection_;
    /// The orders that the last click gave.
    std::vector<sim::Order> last_orders_;
    bool is_planning_ = false;
    Vec2 steering_;
    bool is_steering_at_a_run_ = false;
};

}  // namespace nightjar::app
