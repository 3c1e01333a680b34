#include "ui/hud/plan_preview.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "presentation/orders.hpp"
#include "render/world/strokes.hpp"
#include "sim/movables/crew.hpp"
#include "sim/movables/drive_plans.hpp"
#include "sim/site/obstacles.hpp"
#include "sim/squad/plans.hpp"
#include "sim/squad/reach.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/squad/walking.hpp"
#include "ui/hud/clock_text.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

std::string icon_of(const sim::Order& order) {
    if (is_task(order.kind)) {
        return presentation::presentation_of(order.kind).icon;
    }
    if (sim::is_posture(order.kind)) {
        return std::string(name_of(order.kind));
    }
    return order.run ? "run" : "footprints";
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

void draw_plan_of(render::RenderContext& gfx, const render::Scene& scene, int operative) {
    sim::State copy = scene.state;
    const std::vector<PlannedStep> steps = walk_through_plan(scene.mission, copy, operative);
    for (const PlannedStep& step : steps) {
        if (step.way.size() > 1) {
            draw_dotted(gfx, scene.camera, step.way,
                        step.order.run ? render::palette::accent : render::palette::friendly, 2);
        }
        if (!step.way.empty() && distance(step.way.back(), step.aim) > 1) {
            draw_dashed(gfx, scene.camera, {step.way.back(), step.aim}, render::palette::friendly);
        }
    }
    Vec2 pin;
    for (int index = 0; index < count_of(steps); ++index) {
        // Steps at one place sit side by side.
        const bool is_beside = index > 0 && distance(steps[index - 1].aim, steps[index].aim) < 1;
        pin = is_beside ? pin + Vec2{23 * gfx.scale(), 0}
                        : scene.camera.to_screen(steps[index].aim) - Vec2{0, 24 * gfx.scale()};
        draw_icon_pin(gfx, pin, icon_of(steps[index].order), render::palette::friendly, 11);
    }
}

void draw_exposure(render::RenderContext& gfx, const render::Scene& scene,
                   const std::vector<replay::PathSample>& way) {
    constexpr float metres_between_dots = 0.35F;
    std::optional<Vec2> last;
    for (const replay::PathSample& sample : way) {
        if (sample.is_in_a_cone && (!last || distance(*last, sample.at) > metres_between_dots)) {
            last = sample.at;
            gfx.canvas.disc(scene.camera.to_screen(sample.at), 4.2F * gfx.scale(),
                            render::palette::panel);
            gfx.canvas.disc(scene.camera.to_screen(sample.at), 3 * gfx.scale(),
                            render::palette::danger);
        }
    }
}

void draw_verdict(render::RenderContext& gfx, const render::Scene& scene, Vec2 place,
                  const Tag& tag) {
    const Vec2 at = scene.camera.to_screen(place);
    gfx.canvas.ring(at, 8 * gfx.scale(), 2 * gfx.scale(), tag.color);
    pin_tag(gfx, tag, at - Vec2{0, 49 * gfx.scale()});
}

/// Tags each enemy in view with what it will do next. The verdict already names the watcher.
void draw_reactions(render::RenderContext& gfx, const render::Scene& scene,
                    const replay::Forecast& forecast) {
    constexpr int most_tags = 4;
    const Rect clear_of_buttons{{}, scene.camera.screen() - Vec2{0, 170 * gfx.scale()}};
    int drawn = 0;
    for (const replay::Reaction& reaction : forecast.reactions) {
        const Vec2 at =
            reaction.enemy == none ? reaction.at : scene.state.enemies[reaction.enemy].at;
        Tag tag{"bell", "Alarm", render::palette::danger};
        if (reaction.state != none) {
            const level::BrainState& state =
                scene.mission.brain_of(reaction.enemy).states[reaction.state];
            const bool is_the_watcher = forecast.glimpse &&
                                        forecast.glimpse->enemy == reaction.enemy &&
                                        forecast.glimpse->tick <= reaction.tick;
            if (is_the_watcher || !contains(clear_of_buttons, scene.camera.to_screen(at)) ||
                ++drawn > most_tags) {
                continue;
            }
            tag = {state.icon, as_sentence(state.name), state.color};
            std::ranges::replace(tag.text, '_', ' ');
        }
        tag.text += fmt::format(" in {:.1f} s", to_seconds(reaction.tick - forecast.first_tick));
        pin_tag(gfx, tag, scene.camera.to_screen(at + Vec2{0, 1.2F}));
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
    for (const sim::Order& order : orders) {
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
        if (is_task(order.kind) && !step.way.empty()) {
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

void draw_plans(render::RenderContext& gfx, const render::Scene& scene) {
    for (int index = 0; index < count_of(scene.state.operatives); ++index) {
        const sim::Operative& operative = scene.state.operatives[index];
        if (!operative.plan.empty() ||
            (operative.task.is_active() && operative.task.ticks_worked == 0)) {
            draw_plan_of(gfx, scene, index);
        }
    }
}

void draw_forecast(render::RenderContext& gfx, const render::Scene& scene) {
    if (scene.forecast == nullptr) {
        return;
    }
    const replay::Forecast& forecast = *scene.forecast;
    for (const std::vector<replay::PathSample>& way : forecast.ways) {
        draw_exposure(gfx, scene, way);
    }
    draw_reactions(gfx, scene, forecast);
    const bool has_a_way = scene.selected() != none && !forecast.ways[scene.selected()].empty();
    if (const std::optional<replay::Sighting> first =
            forecast.sighting ? forecast.sighting : forecast.glimpse) {
        const Color color = forecast.sighting ? render::palette::danger : render::palette::accent;
        const std::string text =
            fmt::format("{} in {:.1f} s by {}", forecast.sighting ? "Seen" : "Glimpsed",
                        to_seconds(first->tick - forecast.first_tick),
                        title_of(scene.mission.level, level::Target::enemy(first->enemy)));
        draw_dashed(gfx, scene.camera, {first->eye, first->at}, color);
        draw_verdict(gfx, scene, first->at, {"eye", text, color});
    } else if (has_a_way && forecast.scripted_loss) {
        draw_verdict(gfx, scene, forecast.ways[scene.selected()].back().at,
                     {"cross",
                      fmt::format("Mission fails in {:.1f} s",
                                  to_seconds(*forecast.scripted_loss - forecast.first_tick)),
                      render::palette::danger});
    } else if (has_a_way) {
        const bool rouses =
            std::ranges::any_of(forecast.reactions, [&](const replay::Reaction& one) {
                return one.state == none ||
                       scene.mission.brain_of(one.enemy).states[one.state].alerted;
            });
        draw_verdict(gfx, scene, forecast.ways[scene.selected()].back().at,
                     {"unseen",
                      fmt::format("Unseen for {} s{}", replay::forecast_ticks / ticks_per_second,
                                  rouses ? ", but they are alerted" : ""),
                      rouses ? render::palette::wary : render::palette::good});
    }
}

}  // namespace nightjar::ui
