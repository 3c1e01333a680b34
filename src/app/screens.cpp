#include "app/screens.hpp"

#include <fmt/core.h>

#include "app/save_screens.hpp"
#include "view/palette.hpp"

namespace nightjar {
namespace {

std::vector<Panel::Row> basic_controls() {
    return {
        {"Click", "Walk there, or use what is there"},
        {"Double-click", "Run there"},
        {"W A S D", "Steer; hold Shift to run"},
        {"C", "Crawl or stand"},
    };
}

std::vector<Panel::Choice> ways_to_retry(bool has_checkpoint) {
    if (!has_checkpoint) {
        return {{"Restart the mission", Command::restart}};
    }
    return {{"Retry from the checkpoint", Command::retry},
            {"Restart the mission", Command::restart}};
}

}  // namespace

Panel title_panel(const std::vector<LevelFile>& missions) {
    Panel panel{.has_logo = true, .title = "Nightjar", .body = "Stay out of the light."};
    for (int index = 0; index < count_of(missions); ++index) {
        panel.choices.push_back(
            {"Play " + missions[index].level().name, Command::open_mission, index});
    }
    panel.choices.push_back({"Load game", Command::load_screen});
    panel.choices.push_back({"Controls", Command::help});
    panel.choices.push_back({"Quit", Command::quit});
    return panel;
}

Panel briefing_panel(const Level& level) {
    Panel panel{.title = level.name,
                .body = level.briefing,
                .rows = basic_controls(),
                .choices = {{"Begin", Command::resume}}};
    if (level.operatives.size() > 1) {
        panel.rows.push_back({"1 2 3, or drag", "Choose who takes orders"});
    }
    const auto is_skilled = [](const OperativeSetup& one) { return !one.type.abilities.empty(); };
    if (std::ranges::any_of(level.operatives, is_skilled)) {
        panel.rows.push_back({"Q E F, then click", "Use an ability"});
    }
    return panel;
}

Panel menu_panel(bool has_checkpoint, bool can_save) {
    Panel panel{.title = "Paused", .choices = ways_to_retry(has_checkpoint)};
    panel.choices.insert(panel.choices.begin(), {"Resume", Command::resume});
    if (can_save) {
        panel.choices.push_back({"Save game", Command::save_screen});
    }
    panel.choices.push_back({"Load game", Command::load_screen});
    panel.choices.push_back({"Controls", Command::help});
    panel.choices.push_back({"Title screen", Command::title});
    panel.choices.push_back({"Quit", Command::quit});
    return panel;
}

Panel help_panel() {
    Panel panel{
        .title = "Controls", .rows = basic_controls(), .choices = {{"Back", Command::back}}};
    const std::vector<Panel::Row> more{
        {"1 2 3, or drag", "Choose operatives; Ctrl adds; 0 for all"},
        {"Q E F, then click", "Use an ability"},
        {"G, then click", "Fire the pistol"},
        {"Enter", "The same as a click, on what is nearest"},
        {"Right-click", "Study an enemy or a spot; or cancel"},
        {"Arrows", "Pan; or the screen's edge, or the map"},
        {"Middle-drag", "Pan"},
        {"Wheel, + and -", "Zoom"},
        {"Space", "Pause; you can still give orders"},
        {"Tab (held)", "Fast-forward"},
        {"F5; F9", "Quicksave; quickload"},
        {"Backspace", "Retry from the checkpoint"},
        {"Esc; F1", "Menu; this page"},
        {"F3", "Show what enemies are thinking"},
        {"F11", "Fullscreen"},
    };
    panel.rows.insert(panel.rows.end(), more.begin(), more.end());
    return panel;
}

Panel won_panel(const Level& level, const State& state, const Result& result) {
    const int spotted = result.times_spotted;
    Panel panel{.title = "Mission complete",
                .title_color = palette::good,
                .body = level.debriefing,
                .rows = {{"Time", clock_text(result.ticks)},
                         {"Spotted", spotted == 0   ? "Never"
                                     : spotted == 1 ? "Once"
                                                    : fmt::format("{} times", spotted)}},
                .choices = {{"Play again", Command::restart},
                            {"Title screen", Command::title},
                            {"Quit", Command::quit}}};
    for (int index = 0; index < count_of(level.objectives); ++index) {
        if (level.objectives[index].is_optional) {
            panel.rows.push_back(
                {state.objectives[index] == Progress::done ? "Also done" : "Left undone",
                 level.objectives[index].text});
        }
    }
    return panel;
}

Panel lost_panel(const Result& result, bool has_checkpoint, bool has_quicksave) {
    Panel panel{.title = "Mission failed",
                .title_color = palette::danger,
                .body = result.cause,
                .choices = ways_to_retry(has_checkpoint)};
    if (has_quicksave) {
        panel.choices.insert(panel.choices.begin(), {"Load the quicksave", Command::quickload});
    }
    if (result.was_shot) {
        panel.body +=
            "\n\nWhen you are seen, get something solid between you and the enemy, or run "
            "out of its reach.";
    }
    panel.choices.push_back({"Load game", Command::load_screen});
    panel.choices.push_back({"Title screen", Command::title});
    return panel;
}

}  // namespace nightjar
