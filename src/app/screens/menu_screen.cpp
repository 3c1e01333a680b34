#include "app/screens/menu_screen.hpp"

#include <utility>

namespace nightjar::app {

ui::NextScreen MenuScreen::handle(const ui::InputChange& change) {
    if (change.kind == ui::InputChange::Kind::repeat && repeats_in_menus(change.input)) {
        return press(change.input).value_or(ui::NextScreen{});
    }
    return GameScreen::handle(change);
}

void MenuScreen::handle_event(const SDL_Event& event) {
    if (event.type == SDL_MOUSEWHEEL) {
        cursor_.scroll.offset -= static_cast<float>(event.wheel.y) * ui::scroll_step;
    } else if (event.type == SDL_MOUSEMOTION && dragged_slider_ != ui::nowhere) {
        drag_slider(context_.window.to_pixels(event.motion.x, event.motion.y).x);
    } else if (event.type == SDL_MOUSEMOTION) {
        focus_under_mouse();
    }
}

void MenuScreen::draw() {
    const ui::Page shown = page();
    cursor_.keep_on(shown);
    ui::PageKeys keys;
    if (!context_.devices.mouse()) {
        keys = context_.devices.is_using_gamepad() ? ui::PageKeys{"A", "LB or RB"}
                                                   : ui::PageKeys{"Enter", "Tab"};
    }
    context_.hotspots = draw_page(context_.gfx(), shown, shows_focus() ? focus() : ui::nowhere,
                                  cursor_.scroll, keys);
    // Rows that scroll under a still mouse take the focus. A page that opens under one keeps its
    // own.
    const float scroll = cursor_.scroll.offset;
    if (std::exchange(drawn_scroll_, scroll).value_or(scroll) != scroll) {
        focus_under_mouse();
    }
}

ui::NextScreen MenuScreen::click(const ui::Hotspot& hotspot) {
    if (hotspot.focus != ui::nowhere) {
        cursor_.focus = hotspot.focus;
    }
    if (const auto* change = std::get_if<ui::SetValue>(&hotspot.command);
        change != nullptr && change->is_draggable) {
        dragged_slider_ = hotspot.focus;
    }
    return run(hotspot.command);
}

std::optional<ui::NextScreen> MenuScreen::press(ui::Input input) {
    const std::optional<ui::MenuKey> key = menu_key_of(input, uses_letter_keys());
    if (!key) {
        return std::nullopt;
    }
    context_.devices.ignore_mouse();
    const ui::Focus before = focus();
    ui::NextScreen next;
    if (const std::optional<ui::Command> command = cursor_.navigate(page(), *key)) {
        next = run(*command);
        context_.audio_device.play("click", {}, audio::Priority::action);
    } else if (focus() != before) {
        context_.audio_device.play("order", {}, audio::Priority::background);
    }
    return next;
}

void MenuScreen::release(ui::Input input) {
    if (input == left_button) {
        dragged_slider_ = ui::nowhere;
    }
}

ui::NextScreen MenuScreen::run(const ui::Command& command) {
    if (const auto* callback = std::get_if<ui::Callback>(&command)) {
        return (*callback)();
    }
    if (const auto* change = std::get_if<ui::SetValue>(&command)) {
        change->set(change->value);
    } else if (const auto* open = std::get_if<ui::OpenTab>(&command)) {
        open_tab(open->tab);
    } else if (const auto* scroll = std::get_if<ui::ScrollPages>(&command)) {
        cursor_.scroll.offset += static_cast<float>(scroll->pages) * ui::scroll_page;
    }
    return std::holds_alternative<ui::GoBack>(command) ? back() : ui::NextScreen{};
}

void MenuScreen::open_tab(int tab) {
    cursor_.open_tab(tab);
    dragged_slider_ = ui::nowhere;
}

void MenuScreen::focus_under_mouse() {
    const ui::Hotspot* under = context_.hotspot_under_mouse();
    if (under != nullptr && under->focus != ui::nowhere && dragged_slider_ == ui::nowhere) {
        cursor_.focus = under->focus;
    }
}

void MenuScreen::drag_slider(float x) {
    // Only x counts, so that a slider keeps hold of a mouse that strays above or below it.
    for (const ui::Hotspot& notch : context_.hotspots) {
        if (notch.focus == dragged_slider_ && contains(notch.rect, {x, notch.rect.centre().y})) {
            run(notch.command);
        }
    }
}

ui::Control MenuScreen::link(std::string label, Opener open) const {
    return {std::move(label), [this, open] { return open(context_); }};
}

ui::Control MenuScreen::exit_link(std::string label, std::string answer, Opener go_on) const {
    return {std::move(label), [this, answer = std::move(answer), go_on] {
                return confirm_leaving(context_, answer, go_on);
            }};
}

std::vector<ui::Control> MenuScreen::mission_exits() const {
    if (context_.editor) {
        return {{"Back to the editor", [this] { return show_editor(context_); }}};
    }
    return {exit_link("Missions", "Go to the missions", show_missions),
            exit_link("Title", "Go to the title screen", show_title)};
}

}  // namespace nightjar::app
