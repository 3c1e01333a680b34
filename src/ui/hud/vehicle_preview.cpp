#include "ui/hud/vehicle_preview.hpp"

#include <fmt/format.h>

#include "presentation/things.hpp"
#include "sim/movables/crew.hpp"
#include "sim/movables/drive_plans.hpp"
#include "sim/movables/vehicles.hpp"

namespace nightjar::ui {
namespace {

/// Where a crate would stop: at its goal, or against the first wall on the way.
Pose end_of_push(const render::Scene& scene, int crate, Vec2 goal) {
    constexpr float stride = 0.2F;
    const sim::WorldGeometry geometry = scene.geometry();
    const Region& floor =
        geometry.region(hull_floor(sim::Medium::land, sim::Layer::Omits::movables));
    Pose pose = scene.state.movables[crate].pose;
    for (nav::Path way{goal}; !way.empty();) {
        const Pose next{nav::advance_along(way, pose.at, stride), pose.facing};
        // A crate slides along a wall that it only brushes.
        if (PlacedHull(scene.mission.movables[crate].hull(), next).gap_to(floor, 0) < -2 * stride) {
            break;
        }
        pose = next;
    }
    return pose;
}

}  // namespace

OrderPreview preview_drive(const render::Scene& scene, const sim::Order& order) {
    const int movable = movable_ridden_by(scene.mission, scene.state, order.who);
    const sim::MovableSetup& setup = scene.mission.movables[movable];
    const Pose start = scene.state.movables[movable].pose;
    const sim::DrivePlan plan =
        plan_drive(scene.mission, scene.state, movable, order.point, order.run);
    const PlacedHull end(setup.hull(),
                         plan.drive.steps.empty() ? start : plan.drive.steps.back().pose);
    OrderPreview preview{.approach = sim::path_of(start.at, plan.drive.steps),
                         .aim = order.point,
                         .outline = end.outline()};
    preview.noise = driving_noise(scene.mission, scene.state, order.who, order.run);
    preview.noise_at = preview.approach.back();

    const bool is_boat = setup.medium == sim::Medium::water;
    const bool falls_short = end.gap_to(order.point) > 1;
    preview.icon =
        presentation::presentation_of(scene.mission.level.things[setup.owner.index]).crew_icon;
    if (plan.retraces) {
        preview.text = "Backs out first, the way that it came";
    } else if (plan.rams) {
        preview.text = "Rams what is in the way";
    } else if (scene.state.difficulty.noise_warnings && crosses_a_roost(scene, preview.approach)) {
        preview.icon = "bird";
        preview.text = "Birds on the way; they will rise";
    } else if (is_boat && !scene.mission.is_deep_water(order.point)) {
        preview.text = "Row to the bank, and then get out";
    } else if (falls_short) {
        preview.icon = "cross";
        preview.text =
            fmt::format("No way there for {}", title_of(scene.mission.level, setup.owner));
        preview.is_refusal = true;
    }
    return preview;
}

void describe_movable(const render::Scene& scene, const sim::Order& order, OrderPreview& preview) {
    const int movable = scene.mission.movable_of(order.target);
    if (movable == none || !order.target.is_thing()) {
        return;
    }
    const level::ThingSetup& thing = scene.mission.level.things[order.target.index];
    const std::string title = title_of(scene.mission.level, order.target);
    if (order.kind == level::OrderKind::carry) {
        preview.icon = "barrel";
        preview.text = "Pick up " + title;
    } else if (order.kind == level::OrderKind::use && thing.is(level::ThingKind::vehicle)) {
        const bool is_first = scene.state.movables[movable].crew.empty();
        const bool is_clumsy = !rows_well(scene.mission, order.who);
        const char* rowing = is_clumsy ? " and row, slowly and with a splash" : " and row";
        preview.icon = presentation::presentation_of(thing).crew_icon;
        const char* steering = thing.floats() ? rowing : " and drive";
        preview.text += is_first ? steering : " as a passenger";
    } else if (order.kind == level::OrderKind::push && scene.selection.armed != order.kind) {
        preview.text = fmt::format("Take hold of {}, and then say where to", title);
        preview.approach.clear();
    } else if (order.kind == level::OrderKind::push) {
        const Pose end = end_of_push(scene, movable, order.point);
        preview.outline = PlacedHull(scene.mission.movables[movable].hull(), end).outline();
        preview.approach.insert(preview.approach.end(),
                                {scene.state.movables[movable].pose.at, end.at});
        preview.noise = thing.type.stats.noise;
        preview.noise_at = end.at;
        preview.text =
            end.at == order.point ? preview.text : "Push it this way, until it meets the wall";
    }
}

}  // namespace nightjar::ui
