#include "ui/menus/navigation.hpp"

#include <algorithm>
#include <array>

namespace nightjar::ui {
namespace {

struct MenuBinding {
    Input input;
    MenuKey key;
    bool is_letter = false;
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
    {Input::button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), MenuKey::previous_tab},
    {Input::button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), MenuKey::next_tab},
});

int wrapped(int index, int count) {
    return (index + count) % count;
}

void move_down(MenuCursor& cursor, const Page& page, int step) {
    const auto has_controls = [](const Row& row) { return !row.controls.empty(); };
    const std::vector<std::span<const Control>> lines = lines_of(page);
    const std::size_t width_before = lines[cursor.focus.line].size();
    if (std::ranges::any_of(page.rows, has_controls)) {
        cursor.focus.line = wrapped(cursor.focus.line + step, count_of(lines));
        cursor.scroll.seeks_focus = true;
    } else {
        // With nothing in the rows to take the focus, these keys are the way to read them.
        cursor.focus.line = std::clamp(cursor.focus.line + step, 0, count_of(lines) - 1);
        cursor.scroll.offset += static_cast<float>(step) * scroll_step;
    }
    if (!page.tabs.empty() && cursor.focus.line == 0) {
        cursor.focus.column = cursor.tab;
    } else if (lines[cursor.focus.line].size() != width_before) {
        cursor.focus.column = 0;
    }
}

std::optional<Command> turn_tab(const MenuCursor& cursor, const Page& page, int step) {
    if (page.tabs.empty()) {
        return std::nullopt;
    }
    return OpenTab{wrapped(cursor.tab + step, count_of(page.tabs))};
}

std::optional<Command> move_right(MenuCursor& cursor, const Page& page, int step) {
    const std::span<const Control> line = lines_of(page)[cursor.focus.line];
    const Control& control = line[cursor.focus.column];
    if (std::holds_alternative<SetValue>(control.command)) {
        return control.command_for(std::clamp(control.value + step, 0, control.value_count - 1));
    }
    if (std::holds_alternative<OpenTab>(control.command) || line.size() == 1) {
        return turn_tab(cursor, page, step);
    }
    cursor.focus.column = std::clamp(cursor.focus.column + step, 0, count_of(line) - 1);
    return std::nullopt;
}

}  // namespace

std::optional<MenuKey> menu_key_of(Input input, bool with_letters) {
    const auto* found = std::ranges::find(menu_bindings, input, &MenuBinding::input);
    if (found == menu_bindings.end() || (found->is_letter && !with_letters)) {
        return std::nullopt;
    }
    return found->key;
}

bool repeats_in_menus(Input input) {
    constexpr std::array repeating{MenuKey::up,    MenuKey::down,    MenuKey::left,
                                   MenuKey::right, MenuKey::page_up, MenuKey::page_down};
    return input == Input::key(SDL_SCANCODE_BACKSPACE) ||
           std::ranges::any_of(repeating,
                               [&](MenuKey key) { return menu_key_of(input, true) == key; });
}

void MenuCursor::keep_on(const Page& page) {
    const std::vector<std::span<const Control>> lines = lines_of(page);
    focus.line = std::min(focus.line, count_of(lines) - 1);
    focus.column = std::min(focus.column, count_of(lines[focus.line]) - 1);
}

void MenuCursor::open_tab(int index) {
    tab = index;
    scroll = {};
    focus = focus.line == 0 ? Focus{0, tab} : Focus{first_line_below_tabs, 0};
}

std::optional<Command> MenuCursor::navigate(const Page& page, MenuKey key) {
    keep_on(page);
    const std::span<const Control> line = lines_of(page)[focus.line];
    const Control& control = line[focus.column];
    switch (key) {
        case MenuKey::up:
        case MenuKey::down:
            move_down(*this, page, key == MenuKey::down ? 1 : -1);
            break;
        case MenuKey::left:
        case MenuKey::right:
            return move_right(*this, page, key == MenuKey::right ? 1 : -1);
        case MenuKey::previous_tab:
        case MenuKey::next_tab:
            return turn_tab(*this, page, key == MenuKey::next_tab ? 1 : -1);
        case MenuKey::page_up:
        case MenuKey::page_down:
            scroll.offset += key == MenuKey::page_down ? scroll_page : -scroll_page;
            break;
        case MenuKey::accept:
            // A slider that went round would jump from full volume to none.
            if (control.look != Control::Look::slider) {
                return control.command_for(wrapped(control.value + 1, control.value_count));
            }
            break;
        case MenuKey::back:
            return GoBack{};
    }
    return std::nullopt;
}

}  // namespace nightjar::ui
