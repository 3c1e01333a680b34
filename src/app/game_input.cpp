// The part of Game that routes SDL's events.

#include <utility>

#include "app/game.hpp"
#include "app/profile/options.hpp"
#include "platform/keyboard.hpp"
#include "ui/hud/minimap.hpp"

namespace nightjar {
namespace {

constexpr Input left_button = Input::mouse(SDL_BUTTON_LEFT);
constexpr Input escape = Input::key(SDL_SCANCODE_ESCAPE);
constexpr Input backspace = Input::key(SDL_SCANCODE_BACKSPACE);
constexpr Input start_button = Input::button(SDL_CONTROLLER_BUTTON_START);

}  // namespace

void Game::take_input() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        stir();
        handle(event);
        if (event.type == SDL_TEXTEDITING_EXT) {
            SDL_free(event.editExt.text);
        }
    }
}

void Game::handle(const SDL_Event& event) {
    const bool was_using_gamepad = devices_.is_using_gamepad();
    if (screen() == Screen::editing) {
        editor_->take(event);
    }
    for (const Change& change : devices_.take(event)) {
        last_pressed_ = clock_;
        change.is_press ? press(change) : release(change.input);
    }
    if (screen() == Screen::save) {
        desk_.composition = composition_after(event).value_or(desk_.composition);
    }
    speakers_.take(event);
    switch (event.type) {
        case SDL_QUIT:
            quit();
            break;
        case SDL_MOUSEMOTION:
            move_mouse(event.motion);
            break;
        case SDL_MOUSEWHEEL:
            if (screen() == Screen::playing) {
                play_->hands.rig().zoom(static_cast<float>(event.wheel.y));
            } else if (screen() == Screen::watching && viewer_) {
                viewer_->rig.zoom(static_cast<float>(event.wheel.y));
            } else {
                menus_.back().scroll.offset -= static_cast<float>(event.wheel.y) * scroll_step;
            }
            break;
        case SDL_TEXTINPUT:
            if (screen() == Screen::save) {
                desk_.type(event.text.text);
            }
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                devices_.release_all();
                interrupt_play(settings().pause_when_unfocused, "");
            }
            break;
        case SDL_JOYDEVICEADDED:
            tell_of_unknown_gamepad(event.jdevice.which);
            break;
        case SDL_CONTROLLERDEVICEADDED:
            interrupt_play(false, "A gamepad is ready");
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            interrupt_play(was_using_gamepad, "A gamepad was unplugged");
            break;
        case SDL_RENDER_DEVICE_RESET:
            rebuild_graphics();
            break;
        default:
            break;
    }
}

void Game::press(const Change& change) {
    const Input input = change.input;
    if (screen() == Screen::editing) {
        if (settings().bindings.action_of(input) == Action::fullscreen) {
            act(Action::fullscreen, 1);
        }
        return;
    }
    // The second half of a double-click must not land on the screen that the first half opened.
    if (std::exchange(screen_is_new_, false) && change.clicks > 1) {
        return;
    }
    if (screen() == Screen::loading || (input == left_button && click_hotspot())) {
        return;
    }
    if (screen() == Screen::rebinding) {
        press_while_rebinding(input);
        return;
    }
    std::optional<Action> action = settings().bindings.action_of(input);
    if (!action && (input == escape || input == start_button)) {
        action = Action::menu;
    }
    // In a menu, its own keys and typing come before anything that has been bound to them.
    if ((!is_a_page(screen()) || !press_in_menu(input)) && action) {
        act(*action, change.clicks);
    }
}

void Game::act(Action action, int clicks) {
    if (action == Action::fullscreen) {
        Settings changed = settings();
        changed.fullscreen = !changed.fullscreen;
        change_settings(changed);
    } else if (action == Action::quickload) {
        quickload();
    } else if (action == Action::edit && is_in_mission() && screen() != Screen::question) {
        listing_ != none || editor_
            ? open_editor(listing_)
            : ask({"Cannot edit this level",
                   "Its file is not known. Open that with: nightjar edit FILE",
                   {back_button()}});
    } else if (action == Action::export_test && is_in_mission() && screen() != Screen::question) {
        export_test();
    } else if (screen() == Screen::watching) {
        press_in_viewer(action);
    } else if (screen() == Screen::playing) {
        run_in_play(action, clicks);
    } else {
        act_in_menu(action);
    }
}

void Game::act_in_menu(Action action) {
    const bool closes_its_own_page = (action == Action::help && screen() == Screen::help) ||
                                     (action == Action::menu && screen() == Screen::menu) ||
                                     (action == Action::explain && screen() == Screen::why);
    if (closes_its_own_page) {
        close();
    } else if (action == Action::help && screen() != Screen::question) {
        open(Screen::help);
    } else if (action == Action::retry && screen() == Screen::lost) {
        replay(true);
    } else if (action == Action::rewind && screen() == Screen::lost) {
        rewind_to(play_->ending().state.tick - 1);
    } else if (action == Action::explain && screen() == Screen::lost) {
        explain_discovery();
    }
}

void Game::release(Input input) {
    if (input == left_button) {
        dragged_option_ = none;
        is_scrubbing_ = false;
    }
    if (const auto action = settings().bindings.action_of(input);
        action && screen() == Screen::playing) {
        play_->hands.release(*action);
    }
}

void Game::press_while_rebinding(Input input) {
    const Action action = rebinding_.action;
    // A stray click would otherwise take the one button that mouse players cannot do without.
    const bool backs_out = (input == escape && action != Action::menu) ||
                           (input == left_button && action > Action::study);
    if (!backs_out && input.is_on_gamepad() == (rebinding_.slot == gamepad_slot)) {
        rebind(input);
    } else if (backs_out || menu_key_of(input, false) == MenuKey::back) {
        close();
    }
}

bool Game::click_hotspot() {
    const Vec2 pixel = devices_.mouse().value_or(Vec2{});
    const Hotspot* found = hotspot_at(hotspots_, pixel);
    if (found == nullptr) {
        return false;
    }
    const Hotspot hotspot = *found;
    if (std::holds_alternative<Seek>(hotspot.command)) {
        is_scrubbing_ = true;
        scrub();
    } else if (screen() == Screen::watching && viewer_) {
        if (std::holds_alternative<PanToMinimap>(hotspot.command)) {
            viewer_->rig.pan_to(place_on_minimap(play_->level().terrain, hotspot.rect, pixel));
        } else {
            press_in_viewer(std::get<PressAction>(hotspot.command).action);
        }
    } else if (screen() == Screen::playing) {
        play_->hands.let_go();
        play_->click(hotspot, pixel);
        if (std::holds_alternative<PressAction>(hotspot.command)) {
            run_in_play(std::get<PressAction>(hotspot.command).action, 1);
        }
    } else {
        menus_.back().focus = hotspot.focus == nowhere ? focus() : hotspot.focus;
        const Choice choice = std::get<Choice>(hotspot.command);
        if (choice.command == MenuCommand::set_option &&
            options()[choice.number].look == Control::Look::slider) {
            dragged_option_ = choice.number;
        }
        run(choice);
    }
    // Afterwards, so that a change of volume is heard.
    speakers_.play("click", {}, Priority::action);
    return true;
}

bool Game::press_in_menu(Input input) {
    const bool is_typing = screen() == Screen::save;
    // While an input method is composing, Enter, Esc and Backspace are its own.
    if (is_typing && !desk_.composition.empty() && input.kind == Input::Kind::key) {
        return true;
    }
    // Keys that were being worked in a fight must not choose from the debrief that ends it.
    const bool is_debrief = screen() == Screen::won || screen() == Screen::lost;
    const std::optional<MenuKey> key = menu_key_of(input, is_typing || is_debrief);
    if (is_typing && input == backspace) {
        desk_.erase_character();
    }
    if (screen() == Screen::load && input == Input::key(SDL_SCANCODE_DELETE) &&
        focus().line < count_of(desk_.saves)) {
        run({MenuCommand::delete_save, focus().line});
    }
    if (!key) {
        return is_typing && input.kind == Input::Kind::key;
    }
    devices_.put_mouse_aside();
    const Focus before = focus();
    if (const std::optional<Choice> choice = navigate(menus_.back(), page(), *key)) {
        run(*choice);
        speakers_.play("click", {}, Priority::action);
    } else if (focus() != before) {
        speakers_.play("order", {}, Priority::background);
    }
    return true;
}

void Game::repeat_in_menu(double seconds) {
    const std::optional<Input> input = devices_.repeat(seconds);
    if (!input || !is_a_page(screen()) || screen() == Screen::rebinding) {
        return;
    }
    const std::optional<MenuKey> key = menu_key_of(*input, false);
    if (*input == backspace || (key && is_repeatable(*key))) {
        press_in_menu(*input);
    }
}

void Game::focus_under_mouse() {
    const std::optional<Vec2> mouse = devices_.mouse();
    const Hotspot* under =
        mouse && dragged_option_ == none ? hotspot_at(hotspots_, *mouse) : nullptr;
    if (under != nullptr && under->focus != nowhere) {
        menus_.back().focus = under->focus;
    }
}

void Game::move_mouse(const SDL_MouseMotionEvent& motion) {
    if (is_scrubbing_) {
        scrub();
        return;
    }
    if (screen() == Screen::playing) {
        play_->hands.move_mouse(window_.to_pixels(motion.xrel, motion.yrel),
                                graphics_->kit.scale());
        return;
    }
    const Vec2 pixel = window_.to_pixels(motion.x, motion.y);
    focus_under_mouse();
    // A slider keeps hold of the mouse when it strays above or below.
    for (const Hotspot& notch : hotspots_) {
        const auto* choice = std::get_if<Choice>(&notch.command);
        if (choice != nullptr && choice->command == MenuCommand::set_option &&
            choice->number == dragged_option_ &&
            contains(notch.rect, {pixel.x, notch.rect.centre().y})) {
            set_option(choice->number, choice->value);
        }
    }
}

}  // namespace nightjar
