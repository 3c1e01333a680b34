#include "app/screens/game_screen.hpp"

#include <utility>

#include <fmt/format.h>

#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar {

NextScreen GameScreen::handle(const InputChange& change) {
    const Input input = change.input;
    if (change.kind == InputChange::Kind::release) {
        release(input);
    }
    if (change.kind != InputChange::Kind::press) {
        return {};
    }
    if (const Hotspot* hotspot = context_.hotspot_under_mouse();
        hotspot != nullptr && input == left_button) {
        NextScreen next = click(*hotspot);
        // Afterwards, so that a change of volume is heard.
        context_.audio_device.play("click", {}, Priority::action);
        return next;
    }
    if (std::optional<NextScreen> next = press(input)) {
        return std::move(*next);
    }
    if (const std::optional<Action> action = context_.settings().bindings.action_of(input)) {
        return act(*action, change.clicks);
    }
    // No choice of bindings may lock the player out of the menu.
    const bool opens_menu =
        input == escape_key || input == Input::button(SDL_CONTROLLER_BUTTON_START);
    return opens_menu ? act(Action::menu, change.clicks) : NextScreen{};
}

NextScreen GameScreen::act(Action action, int /*clicks*/) {
    const bool can_use_mission = context_.play && !is_modal();
    switch (action) {
        case Action::fullscreen:
            context_.toggle_fullscreen();
            return {};
        case Action::quickload:
            return quickload(context_, *this);
        case Action::help:
            return is_modal() ? NextScreen{} : open_help(context_);
        case Action::edit:
            return can_use_mission ? edit_this_level() : NextScreen{};
        case Action::export_test:
            return can_use_mission ? export_test() : NextScreen{};
        default:
            return {};
    }
}

NextScreen GameScreen::edit_this_level() {
    if (context_.current_entry == none && !context_.editor) {
        return ask(context_, "Cannot edit this level",
                   "Its file is not known. Open that with: nightjar edit FILE");
    }
    return edit_level(context_, context_.current_entry, base().is_gameplay());
}

NextScreen GameScreen::export_test() {
    const Session& session = play().world.session;
    try {
        const std::filesystem::path file =
            play().recorder.export_test(session, context_.paths.tests);
        return ask(context_, "Exported as a test",
                   fmt::format("The attempt up to {} is in\n{}\n\nRun it with: nightjar test FILE",
                               clock_text(session.state_of_play().tick), to_utf8(file)));
    } catch (const WriteError& error) {
        return ask(context_, "Cannot export the test", error.what());
    }
}

}  // namespace nightjar
