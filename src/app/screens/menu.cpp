#include "app/screens/menu.hpp"

#include <algorithm>

namespace nightjar {
namespace {

struct MenuBinding {
    Input input;
    MenuKey key;
    bool is_text = false;
};

constexpr auto menu_bindings = std::to_array<MenuBinding>({
    {Input::key(SDL_SCANCODE_UP), MenuKey::up},
    {Input::key(SDL_SCANCODE_DOWN), MenuKey::down},
    {Input::key(SDL_SCANCODE_LEFT), MenuKey::left},
    {Input::key(SDL_SCANCODE_RIGHT), MenuKey::right},
    {Input::key(SDL_SCANCODE_W), MenuKey::up, true},
    {Input::key(SDL_SCANCODE_S), MenuKey::down, true},
    {Input::key(SDL_SCANCODE_A), MenuKey::left, true},
    {Input::key(SDL_SCANCODE_D), MenuKey::right, true},
    {Input::key(SDL_SCANCODE_SPACE), MenuKey::accept, true},
    {Input::key(SDL_SCANCODE_RETURN), MenuKey::accept},
    {Input::key(SDL_SCANCODE_KP_ENTER), MenuKey::accept},
    {Input::key(SDL_SCANCODE_ESCAPE), MenuKey::back},
    {Input::key(SDL_SCANCODE_TAB), MenuKey::next_tab},
    {Input::key(SDL_SCANCODE_PAGEUP), MenuKey::page_up},
    {Input::key(SDL_SCANCODE_PAGEDOWN), MenuKey::page_down},
    {Input::mouse(SDL_BUTTON_X1), MenuKey::back},
    {Input::button(SDL_CONTROLLER_BUTTON_DPAD_UP), MenuKey::up},
    {Input::button(SDL_CONTROLLER_BUTTON_DPAD_DOWN), MenuKey::down},
    {Input::button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), MenuKey::left},
    {Input::button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), MenuKey::right},
    {Input::axis(SDL_CONTROLLER_AXIS_LEFTY, -1), MenuKey::up},
    {Input::axis(SDL_CONTROLLER_AXIS_LEFTY, 1), MenuKey::down},
    {Input::axis(SDL_CONTROLLER_AXIS_LEFTX, -1), MenuKey::left},
    {Input::axis(SDL_CONTROLLER_AXIS_LEFTX, 1), MenuKey::right},
    {Input::axis(SDL_CONTROLLER_AXIS_RIGHTY, -1), MenuKey::page_up},
    {Input::axis(SDL_CONTROLLER_AXIS_RIGHTY, 1), MenuKey::page_down},
    {Input::button(SDL_CONTROLLER_BUTTON_A), MenuKey::accept},
    {Input::button(SDL_CONTROLLER_BUTTON_B), MenuKey::back},
    {Input::button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), MenuKey::last_tab},
    {Input::button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), MenuKey::next_tab},
});

int wrapped(int index, int count) {
    return (index + count) % count;
}

const Control& focused_control(const Menu& menu, const Page& page) {
    const std::span<const Control> line = lines_of(page)[menu.focus.line];
    return line[menu.focus.column];
}

void move_down(Menu& menu, const Page& page, int step) {
    const auto has_controls = [](const Row& row) { return !row.controls.empty(); };
    const std::vector<std::span<const Control>> lines = lines_of(page);
    const std::size_t width_before = lines[menu.focus.line].size();
    if (std::ranges::any_of(page.rows, has_controls)) {
        menu.focus.line = wrapped(menu.focus.line + step, count_of(lines));
        menu.scroll.seeks_focus = true;
    } else {
        // With nothing in the rows to take the focus, these keys are the way to read them.
        menu.focus.line = std::clamp(menu.focus.line + step, 0, count_of(lines) - 1);
        menu.scroll.offset += static_cast<float>(step) * scroll_step;
    }
    if (!page.tabs.empty() && menu.focus.line == 0) {
        menu.focus.column = menu.tab;
    } else if (lines[menu.focus.line].size() != width_before) {
        menu.focus.column = 0;
    }
}

std::optional<Choice> turn_tab(const Menu& menu, const Page& page, int step) {
    if (page.tabs.empty()) {
        return std::nullopt;
    }
    return Choice{MenuCommand::tab, wrapped(menu.tab + step, count_of(page.tabs))};
}

std::optional<Choice> move_right(Menu& menu, const Page& page, int step) {
    const Control& control = focused_control(menu, page);
    if (control.is_adjustable()) {
        return Choice{control.command, control.number,
                      std::clamp(control.value + step, 0, control.value_count - 1)};
    }
    const int width = count_of(lines_of(page)[menu.focus.line]);
    if (control.command == MenuCommand::tab || width == 1) {
        return turn_tab(menu, page, step);
    }
    menu.focus.column = std::clamp(menu.focus.column + step, 0, width - 1);
    return std::nullopt;
}

}  // namespace

std::optional<MenuKey> menu_key_of(Input input, bool spares_text) {
    const auto* found = std::ranges::find(menu_bindings, input, &MenuBinding::input);
    if (found == menu_bindings.end() || (spares_text && found->is_text)) {
        return std::nullopt;
    }
    return found->key;
}

void keep_focus_on(const Page& page, Menu& menu) {
    const std::vector<std::span<const Control>> lines = lines_of(page);
    menu.focus.line = std::min(menu.focus.line, count_of(lines) - 1);
    menu.focus.column = std::min(menu.focus.column, count_of(lines[menu.focus.line]) - 1);
}

void turn_to_tab(Menu& menu, int tab) {
    menu.tab = tab;
    menu.scroll = {};
    menu.focus = menu.focus.line == 0 ? Focus{0, tab} : Focus{1, 0};
}

std::optional<Choice> navigate(Menu& menu, const Page& page, MenuKey key) {
    keep_focus_on(page, menu);
    const Control& control = focused_control(menu, page);
    switch (key) {
        case MenuKey::up:
        case MenuKey::down:
            move_down(menu, page, key == MenuKey::down ? 1 : -1);
            break;
        case MenuKey::left:
        case MenuKey::right:
            return move_right(menu, page, key == MenuKey::right ? 1 : -1);
        case MenuKey::last_tab:
        case MenuKey::next_tab:
            return turn_tab(menu, page, key == MenuKey::next_tab ? 1 : -1);
        case MenuKey::page_up:
        case MenuKey::page_down:
            menu.scroll.offset += key == MenuKey::page_down ? scroll_page : -scroll_page;
            break;
        case MenuKey::accept:
            // A slider that went round would jump from full volume to none.
            if (control.look != Control::Look::slider) {
                return Choice{control.command, control.number,
                              wrapped(control.value + 1, control.value_count)};
            }
            break;
        case MenuKey::back:
            return Choice{MenuCommand::back};
    }
    return std::nullopt;
}

std::vector<Control> tabs_of(const std::vector<std::string>& labels, int open) {
    std::vector<Control> tabs;
    tabs.reserve(labels.size());
    for (int index = 0; index < count_of(labels); ++index) {
        tabs.push_back(
            {labels[index], MenuCommand::tab, index, Control::Look::button, index == open ? 1 : 0});
    }
    return tabs;
}

}  // namespace nightjar
