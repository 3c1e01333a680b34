#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "app/profile/options.hpp"
#include "app/screens/menu_screen.hpp"

namespace nightjar::app {
namespace {

/// Waits for the new input of one slot of an action.
class RebindScreen : public MenuScreen {
public:
    /// `remark` is set to what the change did to any other action.
    RebindScreen(AppContext& context, ui::Action action, int slot, std::string& remark)
        : MenuScreen(context), action_(action), slot_(slot), remark_(remark) {}

    ui::Page page() override {
        return {.width = ui::Page::wide,
                .overline = "Rebind",
                .title = std::string(row_of(action_).label),
                .rows = {ui::text_row(slot_ == ui::gamepad_slot
                                          ? "Press a button, or push a stick, on the gamepad."
                                          : "Press a key or a mouse button.",
                                      render::palette::text),
                         ui::text_row(fmt::format("Or wait {:.0f} s to leave it as it is.",
                                                  std::ceil(seconds_left_)),
                                      render::palette::quiet_text)},
                .footer = {
                    {{"Cancel", ui::GoBack{}}, {"Leave it empty", [this] { return bind({}); }}}}};
    }

    ui::NextScreen update(double seconds) override {
        context_.idle.request_redraw();
        seconds_left_ -= seconds;
        return is_on_top() && seconds_left_ <= 0 ? ui::pop() : MenuScreen::update(seconds);
    }

private:
    /// No key works a button here, so only the mouse lights one.
    [[nodiscard]] bool shows_focus() const override { return context_.devices.mouse().has_value(); }

    std::optional<ui::NextScreen> press(ui::Input input) override {
        // A stray click must not take the one button that mouse players cannot do without.
        const bool suits_a_click = action_ == ui::Action::point || action_ == ui::Action::confirm ||
                                   action_ == ui::Action::study;
        if ((input == escape_key && action_ != ui::Action::menu) ||
            (input == left_button && !suits_a_click)) {
            return ui::pop();
        }
        if (input.is_on_gamepad() == (slot_ == ui::gamepad_slot)) {
            return bind(input);
        }
        return menu_key_of(input, true) == ui::MenuKey::back ? ui::pop() : ui::NextScreen{};
    }

    ui::NextScreen bind(ui::Input input) {
        Settings changed = context_.settings();
        const ui::Input replaced = changed.bindings.of(action_)[slot_];
        remark_.clear();
        if (const std::optional<ui::Action> other =
                changed.bindings.swap_in(action_, slot_, input)) {
            remark_ = fmt::format(
                R"({} was taken from "{}"{})", label_of(input), row_of(*other).label,
                replaced.is_nothing() ? "" : fmt::format(", which now has {}", label_of(replaced)));
        }
        context_.change_settings(changed);
        return ui::pop();
    }

    ui::Action action_;
    int slot_;
    std::string& remark_;
    /// The screen gives up by itself, since any way of saying "cancel" might be the input wanted.
    double seconds_left_ = 6;
};

constexpr auto settings_tabs = std::to_array<std::pair<SettingsTab, const char*>>({
    {SettingsTab::display, "Display"},
    {SettingsTab::sound, "Sound"},
    {SettingsTab::difficulty, "Difficulty"},
    {SettingsTab::access, "Access"},
    {SettingsTab::controls, "Controls"},
});

class SettingsScreen : public MenuScreen {
public:
    SettingsScreen(AppContext& context, SettingsTab tab) : MenuScreen(context) {
        cursor_.tab =
            find_index(settings_tabs, [tab](const auto& one) { return one.first == tab; });
        cursor_.focus.line = ui::first_line_below_tabs;
    }

    ui::Page page() override {
        ui::Page page{.width = ui::Page::wide,
                      .overline = remark_.empty() ? "Changes are saved as you make them" : remark_,
                      .title = "Settings",
                      .footer = {{ui::back_button()}}};
        for (const auto& [tab, label] : settings_tabs) {
            page.add_tab(label, cursor_.tab);
        }
        const SettingsTab open = settings_tabs[cursor_.tab].first;
        open == SettingsTab::controls ? add_bindings(page) : add_options(page, open);
        return page;
    }

private:
    void open_tab(int tab) override {
        MenuScreen::open_tab(tab);
        remark_.clear();
    }

    /// The difficulty tab shows that of the mission under way. So a loaded save's difficulty
    /// becomes the player's own only if they change it.
    [[nodiscard]] Settings settings_on(SettingsTab tab) const {
        Settings settings = context_.settings();
        if (tab == SettingsTab::difficulty && context_.play) {
            settings.difficulty = play().world.session.difficulty();
        }
        return settings;
    }

    void set_option(const Option& option, int value) {
        Settings changed = settings_on(option.tab);
        option.set(changed, value);
        context_.change_settings(changed);
        if (option.tab == SettingsTab::difficulty && context_.play) {
            play().world.session.set_difficulty(changed.difficulty);
        }
    }

    void add_options(ui::Page& page, SettingsTab tab) {
        const Settings settings = settings_on(tab);
        for (const Option& option : options()) {
            if (option.tab != tab) {
                continue;
            }
            const int value = option.get(settings);
            const ui::SetValue change{[this, &option](int chosen) { set_option(option, chosen); }};
            page.rows.push_back({.kind = ui::Row::Kind::setting,
                                 .label = option.label,
                                 .detail = option.help,
                                 .controls = {{option.values[value], change, option.look, value,
                                               option.choosable}}});
        }
    }

    void add_bindings(ui::Page& page) {
        for (const ui::BindableAction& bindable : ui::bindable_actions()) {
            const ui::Action action = bindable.action;
            if (!bindable.group.empty()) {
                page.rows.push_back(ui::heading_row(std::string(bindable.group),
                                                    {"Key or mouse", "Another", "Gamepad"}));
            }
            ui::Row row{.kind = ui::Row::Kind::setting, .label = std::string(bindable.label)};
            for (int slot = 0; slot < ui::slot_count; ++slot) {
                const auto rebind = [this, action, slot] {
                    return ui::push<RebindScreen>(context_, action, slot, remark_);
                };
                const ui::Input input = context_.settings().bindings.of(action)[slot];
                row.controls.push_back({label_of(input), rebind, ui::Control::Look::key});
            }
            page.rows.push_back(std::move(row));
        }
        page.footer[0].push_back({"Reset the controls", [this] { return ask_to_reset(); }});
    }

    ui::NextScreen ask_to_reset() {
        const auto reset = [this] {
            Settings changed = context_.settings();
            changed.bindings = {};
            context_.change_settings(changed);
            remark_.clear();
            return ui::pop();
        };
        return ask(context_, "Reset the controls?",
                   "Every key and button goes back to what it did at first.",
                   {ui::back_button(), {"Reset them", reset}});
    }

    /// What the last rebinding did to another action. Usually empty.
    std::string remark_;
};

}  // namespace

ui::NextScreen open_settings(AppContext& context) {
    return ui::push<SettingsScreen>(context, SettingsTab::display);
}

ui::NextScreen open_difficulty_settings(AppContext& context) {
    return ui::push<SettingsScreen>(context, SettingsTab::difficulty);
}

}  // namespace nightjar::app
