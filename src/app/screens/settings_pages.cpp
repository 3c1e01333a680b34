#include "app/screens/settings_pages.hpp"

#include <fmt/format.h>

#include "app/profile/options.hpp"

namespace nightjar {
namespace {

void add_options(Page& page, const Settings& settings, SettingsTab tab) {
    for (int index = 0; index < count_of(options()); ++index) {
        const Option& option = options()[index];
        if (option.tab != tab) {
            continue;
        }
        const int value = option.get(settings);
        page.rows.push_back({.kind = Row::Kind::setting,
                             .label = option.label,
                             .detail = option.help,
                             .controls = {{option.values[value], MenuCommand::set_option, index,
                                           option.look, value, option.choosable}}});
    }
}

void add_bindings(Page& page, const Bindings& bindings) {
    for (const BindableAction& action : bindable_actions()) {
        if (!action.group.empty()) {
            page.rows.push_back(
                heading_row(std::string(action.group), {"Key or mouse", "Another", "Gamepad"}));
        }
        Row row{.kind = Row::Kind::setting, .label = std::string(action.label)};
        for (int slot = 0; slot < slot_count; ++slot) {
            row.controls.push_back({label_of(bindings.of(action.action)[slot]), MenuCommand::rebind,
                                    static_cast<int>(action.action) * slot_count + slot,
                                    Control::Look::key});
        }
        page.rows.push_back(std::move(row));
    }
    page.footer[0].push_back({"Reset the controls", MenuCommand::reset_bindings});
}

}  // namespace

Page settings_page(const Settings& settings, int tab, const std::string& remark) {
    Page page{.width = Page::wide,
              .overline = remark.empty() ? "Changes are saved as you make them" : remark,
              .title = "Settings",
              .tabs = tabs_of({"Display", "Sound", "Difficulty", "Access", "Controls"}, tab),
              .footer = {{back_button()}}};
    if (static_cast<SettingsTab>(tab) == SettingsTab::controls) {
        add_bindings(page, settings.bindings);
    } else {
        add_options(page, settings, static_cast<SettingsTab>(tab));
    }
    return page;
}

Page rebinding_page(const Rebinding& rebinding) {
    const bool is_for_gamepad = rebinding.slot == gamepad_slot;
    return {.width = Page::wide,
            .overline = "Rebind",
            .title = std::string(row_of(rebinding.action).label),
            .rows = {text_row(is_for_gamepad ? "Press a button, or push a stick, on the gamepad."
                                             : "Press a key or a mouse button.",
                              palette::text),
                     text_row(fmt::format("Or wait {:.0f} s to leave it as it is.",
                                          std::ceil(rebinding.seconds_left)),
                              palette::quiet_text)},
            .footer = {{{"Cancel", MenuCommand::back}, {"Leave it empty", MenuCommand::unbind}}}};
}

}  // namespace nightjar
