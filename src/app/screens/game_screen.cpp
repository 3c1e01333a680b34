#include "app/screens/game_screen.hpp"

#include <utility>

namespace nightjar::app {

ui::NextScreen GameScreen::handle(const ui::InputChange& change) {
    const ui::Input input = change.input;
    if (change.kind == ui::InputChange::Kind::release) {
        release(input);
    }
    if (change.kind != ui::InputChange::Kind::press) {
        return {};
    }
    if (const ui::Hotspot* hotspot = context_.hotspot_under_mouse();
        hotspot != nullptr && input == left_button) {
        ui::NextScreen next = click(*hotspot);
        // Afterwards, so that a change of volume is heard.
        context_.audio_device.play("click", {}, audio::Priority::action);
        return next;
    }
    if (std::optional<ui::NextScreen> next = press(input)) {
        return std::move(*next);
    }
    const ui::Bindings& bindings = context_.settings().bindings;
    if (const std::optional<ui::Action> action = context_.devices.is_held(ui::Action::run)
                                                     ? bindings.shifted_action_of(input)
                                                     : bindings.action_of(input)) {
        return act(*action, change.clicks);
    }
    // No choice of bindings may lock the player out of the menu.
    const bool opens_menu =
        input == escape_key || input == ui::Input::button(SDL_CONTROLLER_BUTTON_START);
    return opens_menu ? act(ui::Action::menu, change.clicks) : ui::NextScreen{};
}

ui::NextScreen GameScreen::act(ui::Action action, int /*clicks*/) {
    const bool can_use_mission = context_.play && !is_modal();
    switch (action) {
        case ui::Action::fullscreen:
            context_.toggle_fullscreen();
            return {};
        case ui::Action::quickload:
            return quickload(context_, *this);
        case ui::Action::help:
            return is_modal() ? ui::NextScreen{} : open_help(context_);
        case ui::Action::edit:
            return can_use_mission ? edit_this_level() : ui::NextScreen{};
        case ui::Action::export_test:
            return can_use_mission ? export_test(context_) : ui::NextScreen{};
        default:
            return {};
    }
}

ui::NextScreen GameScreen::edit_this_level() {
    if (context_.current_entry == none && !context_.editor) {
        return ask(context_, "Cannot edit this level",
                   "Its file is not known. Open that with: nightjar edit FILE");
    }
    return edit_level(context_, context_.current_entry, base().is_gameplay());
}

}  // namespace nightjar::app
