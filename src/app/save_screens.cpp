#include "app/save_screens.hpp"

#include <fmt/chrono.h>

#include "core/ticks.hpp"
#include "view/palette.hpp"

namespace nightjar {
namespace {

constexpr int saves_per_page = 7;

Panel::Choice choice_for(const SaveDesk& desk, int index) {
    const SaveInfo& save = desk.saves[index];
    Panel::Choice choice{save.name, Command::load, index};
    if (!save.fault.empty()) {
        choice.label = save.is_too_new ? "From a newer version" : "Damaged";
        choice.detail = save.path.filename().string();
        return choice;
    }
    if (save.kind != SaveKind::named) {
        choice.label = save.kind == SaveKind::quick ? "Quicksave" : "Checkpoint";
    }
    choice.detail = fmt::format("{:%e %b %H:%M}, {} into {}",
                                fmt::localtime(std::chrono::system_clock::to_time_t(save.saved_at)),
                                clock_text(save.tick), save.level_name);
    return choice;
}

}  // namespace

std::string clock_text(int ticks) {
    const int seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

Panel save_panel(const SaveDesk& desk) {
    const bool is_taken = std::ranges::any_of(desk.saves, [&](const SaveInfo& save) {
        return save.kind == SaveKind::named && save.name == desk.name;
    });
    return {.title = "Save game",
            .body = desk.fault.empty() ? "Type a name, or keep this one." : desk.fault,
            .entry = desk.name,
            .choices = {{is_taken ? "Replace the save of this name" : "Save", Command::save},
                        {"Back", Command::back}}};
}

Panel load_panel(const SaveDesk& desk) {
    Panel panel{.title = "Load game", .body = "Delete removes the highlighted save."};
    if (!desk.fault.empty()) {
        panel.body = desk.fault;
    } else if (desk.doomed != none) {
        panel.body = "Press Delete again to remove it for good.";
    } else if (desk.saves.empty()) {
        panel.body = "There are no saves yet. F5 makes one during a mission.";
    }
    const int first = desk.page * saves_per_page;
    const int end = std::min(first + saves_per_page, count_of(desk.saves));
    for (int index = first; index < end; ++index) {
        panel.choices.push_back(choice_for(desk, index));
    }
    if (end < count_of(desk.saves)) {
        panel.choices.push_back({"Older saves", Command::turn_page, desk.page + 1});
    } else if (desk.page > 0) {
        panel.choices.push_back({"Newest saves", Command::turn_page, 0});
    }
    panel.choices.push_back({"Back", Command::back});
    return panel;
}

Panel offer_panel(const SaveDesk& desk) {
    Panel panel{.title = "Quickload", .title_color = palette::accent, .body = desk.fault};
    for (int index = 0; index < count_of(desk.saves); ++index) {
        if (desk.saves[index].fault.empty()) {
            panel.choices.push_back(choice_for(desk, index));
            panel.choices.back().label = index == 0 ? "Load it" : "Load the one before";
        } else {
            panel.body += (panel.body.empty() ? "" : "\n\n") + desk.saves[index].fault;
        }
    }
    panel.choices.push_back({"Back", Command::back});
    return panel;
}

}  // namespace nightjar
