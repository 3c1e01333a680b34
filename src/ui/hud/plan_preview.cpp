#include "ui/hud/plan_preview.hpp"

#include <fmt/format.h>

#include "presentation/orders.hpp"
#include "render/world/strokes.hpp"
#include "sim/movables/crew.hpp"
#include "sim/movables/drive_plans.hpp"
#include "sim/site/obstacles.hpp"
#include "sim/squad/doorways.hpp"
#include "sim/squad/plans.hpp"
#include "sim/squad/reach.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/squad/walking.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

std::string icon_of(const sim::Order& order) {
    return is_task(order.kind) ? presentation::presentation_of(order.kind).icon
                               : std::string(name_of(order.kind));
}

/// Puts the vehicle that an operative is aboard, and its crew, at the end of a route.
void skip_drive(const sim::World& world, int operative, std::span<const nav::DriveStep> route) {
    const int movable = movable_ridden_by(world.mission, world.state, operative);
    if (!route.empty()) {
        sim::Movable& body = world.state.movables[movable];
        body.pose = route.back().pose;
        body.velocity = {};
        body.wake();
        seat_crew(world, movable);
        update_obstacles(world);
    }
}

/// The way that a `move` would go, on foot or at the wheel.
nav::Path skip_move(const sim::World& world, const sim::Order& order) {
    const int movable = movable_ridden_by(world.mission, world.state, order.who);
    if (movable == none) {
        return path_to_free_spot(world.mission, world.state, order.who, order.point);
    }
    const std::vector<nav::DriveStep> route =
        plan_drive(world.mission, world.state, movable, order.point, order.run).drive.steps;
    const nav::Path way = sim::path_of(world.state.movables[movable].pose.at, route);
    skip_drive(world, order.who, route);
    return way;
}

void draw_steps(render::RenderContext& gfx, const render::Scene& scene,
                std::span<const PlannedStep> steps, LabelLayout& labels) {
    const std::vector<render::Figure> people = all_figures(scene);
    for (const PlannedStep& step : steps) {
        if (step.way.size() > 1) {
            draw_dotted(gfx, scene.camera, step.way,
                        step.order.run ? render::palette::accent : render::palette::friendly, 2,
                        people);
        }
        if (!step.way.empty() && distance(step.way.back(), step.aim) > 1) {
            draw_dashed(gfx, scene.camera, {step.way.back(), step.aim}, render::palette::friendly,
                        people);
        }
    }
    for (const PlannedStep& step : steps) {
        // A move needs no sign: its dots end in a ring, and their colour says how fast it is.
        if (is_task(step.order.kind) || sim::is_posture(step.order.kind)) {
            labels.add_at(Sign{"icons/" + icon_of(step.order), render::palette::friendly}, step.aim,
                          rank::plan, Side::above);
        }
    }
}

}  // namespace

std::vector<PlannedStep> walk_through_plan(const sim::Mission& mission, sim::State& copy,
                                           int operative) {
    sim::Operative& self = copy.operatives[operative];
    // A task's path runs on past the first place within reach, where the operative will stop.
    self.at = self.path.empty() || self.task.is_active() ? self.footing() : self.path.back();
    sim::Events ignored;
    const sim::World world{mission, copy, ignored};
    if (self.is_aboard()) {
        skip_drive(world, operative,
                   copy.movables[movable_ridden_by(mission, copy, operative)].driving.route);
    }
    self.crawling = self.wants_to_crawl();
    self.climb = {};
    std::vector<sim::Order> orders = self.plan;
    if (self.task.is_active()) {
        orders.insert(orders.begin(), self.task.order);
    }
    std::vector<PlannedStep> steps;
    for (std::size_t index = 0; index < orders.size(); ++index) {
        if (const std::optional<sim::Order> opening =
                sim::lacks_a_way({mission, copy, orders[index]}) &&
                        count_of(orders) < 2 * sim::longest_plan
                    ? sim::door_opening_for({mission, copy, orders[index]})
                    : std::nullopt) {
            orders.insert(orders.begin() + static_cast<int>(index), *opening);
        }
        const sim::Order order = orders[index];
        PlannedStep step{order, {}, self.at};
        if (is_task(order.kind)) {
            step.way = sim::check_order({mission, copy, order}).approach;
        } else if (order.kind == level::OrderKind::move) {
            step.way = skip_move(world, order);
        } else if (sim::is_posture(order.kind)) {
            self.crawling = order.kind == level::OrderKind::crawl;
        }
        self.at = step.way.empty() ? self.at : step.way.back();
        step.aim = is_task(order.kind) ? sim::aim_point({mission, copy, order}, self.at) : self.at;
        if (is_task(order.kind) && !step.way.empty() &&
            !(order.opens_doors && copy.things[order.target.index].on)) {
            // A later step may go through the hole or the door, or pick up the body.
            sim::rules_of(order.kind).perform(world, order);
            if (order.kind == level::OrderKind::push) {
                sim::Movable& crate = copy.movables[mission.movable_of(order.target)];
                self.at += order.point - crate.pose.at;
                step.aim = crate.pose.at = order.point;
                crate.status = sim::Movable::Status::parked;
            }
            update_obstacles(world);
        }
        steps.push_back(std::move(step));
    }
    return steps;
}

bool has_steps_to_show(const sim::Operative& operative) {
    return !operative.plan.empty() ||
           (operative.task.is_active() && operative.task.ticks_worked == 0);
}

SquadPlans plans_in(const sim::Mission& mission, const sim::State& state) {
    SquadPlans plans;
    for (int index = 0; index < count_of(state.operatives); ++index) {
        if (has_steps_to_show(state.operatives[index])) {
            sim::State copy = state;
            plans.push_back(walk_through_plan(mission, copy, index));
        }
    }
    return plans;
}

void draw_plans(render::RenderContext& gfx, const render::Scene& scene, const SquadPlans* plans,
                LabelLayout& labels) {
    for (const std::vector<PlannedStep>& steps :
         plans == nullptr ? plans_in(scene.mission, scene.state) : *plans) {
        draw_steps(gfx, scene, steps, labels);
    }
}

}  // namespace nightjar::ui
