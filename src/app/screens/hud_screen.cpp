#include "app/screens/hud_screen.hpp"

#include <utility>

#include "ui/hud/minimap.hpp"

namespace nightjar::app {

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
    context_.graphics->render_scaler.draw(*world.view, scene(), world.effects,
                                          std::exchange(world.is_camera_smooth, true));
}

void HudScreen::draw() {
    const render::Scene shown = scene();
    context_.hotspots = draw_panels(shown, play().world.view->overview());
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
