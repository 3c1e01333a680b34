#include "app/play/player_controller.hpp"

#include <utility>

#include "app/play/picking.hpp"
#include "render/world/figures.hpp"

namespace nightjar::app {
namespace {

/// A hurried click moves the mouse a little, and must not turn into a drag.
constexpr float shortest_drag = 24;
/// The crosshair starts slowly, so that a tap is fine enough to pick out one guard.
constexpr float slowest_crosshair = 0.15F;
constexpr float fastest_crosshair = 0.8F;
constexpr float seconds_to_fastest = 0.5F;
/// The share of the view's height between the crosshair and an edge that it pushes along.
constexpr float crosshair_margin = 0.16F;
/// A stick trembles, and every change of direction is an order.
constexpr float degrees_between_headings = 7.5F;

}  // namespace

void PlayerController::reset() {
    commander_.reset();
    aim_.reset();
    if (const std::optional<Vec2> leader = leader_place()) {
        rig_.pan_to(world_.camera.framing_of(*leader), false);
    }
}

std::optional<Vec2> PlayerController::leader_place() const {
    const int leader = selection().leader();
    return leader == none ? std::nullopt : std::optional(world_.shown.operatives[leader].at);
}

Vec2 PlayerController::place_under(Vec2 pixel) const {
    // Far out, an operative is drawn larger than life and perhaps to one side.
    const std::vector<render::Figure> figures =
        render::operative_figures({world_.mission, world_.shown, world_.camera});
    const bool is_enlarged = render::operative_scale(world_.camera) > 1;
    for (int index = 0; index < count_of(figures) && is_enlarged && !selection().armed; ++index) {
        if (distance(figures[index].centre, pixel) < figures[index].radius &&
            selection().group != std::vector{index}) {
            return world_.shown.operatives[index].at;
        }
    }
    return world_.camera.to_world(pixel);
}

std::optional<Vec2> PlayerController::pointed_place() const {
    if (const std::optional<Vec2> mouse = devices_.mouse()) {
        return place_under(*mouse);
    }
    return aim_ ? aim_ : likely_place(world_.mission, world_.session.state(), selection());
}

void PlayerController::press(ui::Action action, int clicks) {
    rig_.stop_showing();
    switch (action) {
        case ui::Action::point:
            press_at_mouse(clicks);
            break;
        case ui::Action::confirm:
            devices_.ignore_mouse();
            if (const std::optional<Vec2> place = pointed_place()) {
                order_at(*place);
            }
            break;
        case ui::Action::study:
            inspect();
            break;
        case ui::Action::crawl:
            commander_.toggle_crawl();
            break;
        case ui::Action::ability_1:
        case ui::Action::ability_2:
        case ui::Action::ability_3:
        case ui::Action::ability_4:
        case ui::Action::ability_5:
        case ui::Action::knock_out:
        case ui::Action::drag:
            commander_.choose_tool(action);
            aim_.reset();
            break;
        case ui::Action::pistol:
            commander_.choose_next_tool(devices_.key_labels());
            aim_.reset();
            break;
        case ui::Action::next_operative:
            choose(commander_.next_operative(), false);
            break;
        case ui::Action::whole_squad:
            commander_.select_within(world_.mission.level.terrain.bounds(), false);
            break;
        case ui::Action::pin_view:
            commander_.pin_view(pointed_place());
            break;
        case ui::Action::zoom_step:
            rig_.step_zoom();
            break;
        default:
            choose(index_in(ui::operative_actions, action),
                   devices_.is_held(ui::Action::add_to_group));
            break;
    }
}

void PlayerController::choose(int operative, bool adding) {
    if (operative != none) {
        const bool was_chosen = selection().group == std::vector{operative};
        commander_.select(operative, adding);
        aim_.reset();
        if (was_chosen) {
            rig_.follow();
        } else if (selection().leader() == operative) {
            rig_.bring_into_view(*leader_place());
        }
    }
}

void PlayerController::inspect() {
    const std::optional<Vec2> place = pointed_place();
    if (place && (devices_.mouse() || aim_)) {
        commander_.inspect(*place);
    } else if (!commander_.disarm()) {
        commander_.inspect_next_enemy(world_.camera.view());
    }
}

void PlayerController::press_at_mouse(int clicks) {
    const std::optional<Vec2> pixel = devices_.mouse();
    if (!pixel) {
        press(ui::Action::confirm, 1);
    } else if (clicks == 1 || selection().armed == level::OrderKind::shoot) {
        press_ = {place_under(*pixel), *pixel};
    } else if (last_click_was_in_world_) {
        // The second half of a double-click on a button must not reach the world.
        commander_.hurry();
    }
}

void PlayerController::release(ui::Action action) {
    if (action != ui::Action::point) {
        return;
    }
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    if (const std::optional<Rect> box = selection().box) {
        commander_.show_box(std::nullopt);
        commander_.select_within(
            {world_.camera.to_world(box->low), world_.camera.to_world(box->high)},
            devices_.is_held(ui::Action::add_to_group));
    } else if (press) {
        order_at(press->place);
        last_click_was_in_world_ = true;
    }
}

void PlayerController::cancel_click() {
    press_.reset();
    last_click_was_in_world_ = false;
    commander_.show_box(std::nullopt);
}

void PlayerController::order_at(Vec2 place) {
    audio_device_.play("order", {}, audio::Priority::background);
    const int ordered = commander_.click(place, devices_.is_held(ui::Action::run),
                                         devices_.is_held(ui::Action::add_to_group));
    last_ordered_ = ordered == none ? last_ordered_ : ordered;
    mouse_has_moved_ = false;
}

void PlayerController::move_mouse(Vec2 moved, float interface_scale) {
    const render::Camera& camera = world_.camera;
    const Vec2 pixel = devices_.mouse().value_or(Vec2{});
    mouse_has_moved_ = true;
    aim_.reset();
    if (devices_.is_held(ui::Action::drag_map)) {
        rig_.pan_to(camera.centre() - moved / camera.pixels_per_metre());
    } else if (press_ && (selection().box ||
                          distance(pixel, press_->pixel) > shortest_drag * interface_scale)) {
        commander_.show_box(bounds_of(std::array{camera.to_screen(press_->place), pixel}));
    }
}

void PlayerController::steer() {
    Vec2 direction = is_planning_ ? Vec2{} : devices_.direction(ui::steer_actions);
    if (direction != Vec2{}) {
        rig_.stop_showing();
        rig_.keep_in_view();
        const float steps = std::round(heading_of(direction) / degrees_between_headings);
        direction = direction_of(steps * degrees_between_headings);
    }
    if (commander_.steer(direction, devices_.is_held(ui::Action::run))) {
        mouse_has_moved_ = false;
        if (!selection().armed && seconds_aiming_ == 0) {
            aim_.reset();
        }
    }
}

void PlayerController::move_crosshair(float seconds) {
    const render::Camera& camera = world_.camera;
    const Vec2 push = devices_.direction(ui::aim_actions);
    seconds_aiming_ = push == Vec2{} ? 0 : seconds_aiming_ + seconds;
    if (push == Vec2{}) {
        if (aim_) {
            aim_ = nearest_point(camera.view(), *aim_);
        }
        return;
    }
    devices_.ignore_mouse();
    const Vec2 start = pointed_place().value_or(leader_place().value_or(camera.centre()));
    const float height = camera.view().size().y;
    const float speed = height * std::lerp(slowest_crosshair, fastest_crosshair,
                                           std::min(seconds_aiming_ / seconds_to_fastest, 1.0F));
    const Vec2 step = push * (length(push) * speed * seconds);
    const Vec2 aim =
        nearest_point(grown(world_.mission.level.terrain.bounds(), -level::operative_radius),
                      nearest_point(camera.view(), start) + step);
    aim_ = aim;
    const Vec2 beyond = aim - nearest_point(grown(camera.view(), -crosshair_margin * height), aim);
    if (beyond != Vec2{}) {
        rig_.pan_to(camera.centre() + limited(beyond, length(step)));
    }
}

void PlayerController::set_planning(bool is_planning) {
    is_planning_ = is_planning;
    commander_.set_planning(is_planning);
    if (is_planning) {
        // Steering stops now, or the order to stop would come after the plan and call it off.
        steer();
    }
}

void PlayerController::update(bool pans_at_edges, float seconds) {
    move_crosshair(seconds);
    steer();
    rig_.update(leader_place(), pans_at_edges, seconds);
}

}  // namespace nightjar::app
