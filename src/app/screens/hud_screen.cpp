#include "app/screens/hud_screen.hpp"

#include <utility>

#include "sim/senses/eyesight.hpp"
#include "ui/hud/minimap.hpp"

namespace nightjar::app {

namespace {

/// The second view shows an enemy together with what they are looking at.
Vec2 middle_of_interest(const render::Scene& scene, level::Target pinned) {
    constexpr float farthest_ahead = 3.5F;
    const Vec2 at = place_of(scene.mission, scene.state, pinned);
    if (!pinned.is_enemy() || !scene.state.enemies[pinned.index].is_active()) {
        return at;
    }
    const vision::Cone cone = cone_of(scene.mission, scene.state, pinned.index);
    return cone.fov < half_turn
               ? at + direction_of(cone.facing) * std::min(cone.range / 2, farthest_ahead)
               : at;
}

}  // namespace

void HudScreen::handle_event(const SDL_Event& event) {
    if (event.type == SDL_MOUSEWHEEL) {
        rig().zoom(static_cast<float>(event.wheel.y));
    } else if (event.type == SDL_MOUSEMOTION && is_scrubbing_) {
        scrub();
    } else if (event.type == SDL_MOUSEMOTION) {
        move_mouse(context_.window.to_pixels(event.motion.xrel, event.motion.yrel));
    }
}

void HudScreen::draw_background() {
    GameWorld& world = play().world;
    const render::Scene shown = scene();
    const level::Target pinned = shown.selection.pinned;
    // The second view comes first, as a change of render target can lose what is on the screen.
    second_view_ = pinned.is_nothing() || !is_on_top()
                       ? nullptr
                       : context_.graphics->render_scaler.close_up(
                             *world.view, shown, world.effects, middle_of_interest(shown, pinned),
                             ui::second_view_size * context_.gfx().scale());
    context_.graphics->render_scaler.draw(*world.view, shown, world.effects,
                                          std::exchange(world.is_camera_smooth, true));
}

void HudScreen::draw() {
    const render::Scene shown = scene();
    context_.hotspots = draw_panels(shown, {play().world.view->overview(), second_view_}).hotspots;
    if (play().shows_overlay()) {
        play().world.overlay.draw(context_.gfx(), shown);
    }
}

ui::NextScreen HudScreen::click(const ui::Hotspot& hotspot) {
    if (const auto* button = std::get_if<ui::PressAction>(&hotspot.command)) {
        return act(button->action, 1);
    }
    if (std::holds_alternative<ui::PanToMinimap>(hotspot.command)) {
        rig().pan_to(
            ui::place_on_minimap(play().level().terrain, hotspot.rect, *context_.devices.mouse()));
    } else if (std::holds_alternative<ui::PanToObjective>(hotspot.command)) {
        const render::Scene shown = scene();
        if (const std::vector<Vec2> places = shown.places_of(shown.next_objective());
            !places.empty()) {
            rig().pan_to(places.front());
        }
    } else if (std::holds_alternative<ui::PanToPinned>(hotspot.command)) {
        const render::Scene shown = scene();
        if (!shown.selection.pinned.is_nothing()) {
            rig().pan_to(place_of(shown.mission, shown.state, shown.selection.pinned));
        }
    } else if (std::holds_alternative<ui::Seek>(hotspot.command)) {
        is_scrubbing_ = true;
        scrub();
    }
    return {};
}

void HudScreen::release(ui::Input input) {
    is_scrubbing_ = is_scrubbing_ && input != left_button;
}

void HudScreen::scrub() {
    const std::optional<Vec2> mouse = context_.devices.mouse();
    for (const ui::Hotspot& track : context_.hotspots) {
        if (mouse && std::holds_alternative<ui::Seek>(track.command)) {
            seek_control().drag_to((mouse->x - track.rect.low.x) / track.rect.size().x);
        }
    }
}

}  // namespace nightjar::app
