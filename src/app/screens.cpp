#include "app/screens.hpp"

#include <fmt/core.h>

#include "core/ticks.hpp"
#include "view/palette.hpp"

namespace nightjar {
namespace {

std::vector<Panel::Row> basic_controls() {
    return {
        {"Click", "Walk there"},
        {"Double-click", "Run there"},
        {"W A S D", "Steer; hold Shift to run"},
        {"C", "Crawl or stand"},
    };
}

std::vector<Panel::Choice> ways_to_retry(bool has_checkpoint) {
    if (!has_checkpoint) {
        return {{"Restart the mission", Command::restart}};
    }
    return {{"Retry from the last flag", Command::retry},
            {"Restart the mission", Command::restart}};
}

}  // namespace

Panel title_panel(const std::vector<LevelFile>& missions) {
    Panel panel{.has_logo = true, .title = "Nightjar", .body = "Stay out of the light."};
    for (int index = 0; index < count_of(missions); ++index) {
        panel.choices.push_back(
            {"Play " + missions[index].level().name, Command::open_mission, index});
    }
    panel.choices.push_back({"Controls", Command::help});
    panel.choices.push_back({"Quit", Command::quit});
    return panel;
}

Panel briefing_panel(const Level& level) {
    return {.title = level.name,
            .body = level.briefing,
            .rows = basic_controls(),
            .choices = {{"Begin", Command::resume}}};
}

Panel menu_panel(bool has_checkpoint) {
    Panel panel{.title = "Paused", .choices = ways_to_retry(has_checkpoint)};
    panel.choices.insert(panel.choices.begin(), {"Resume", Command::resume});
    panel.choices.push_back({"Controls", Command::help});
    panel.choices.push_back({"Title screen", Command::title});
    panel.choices.push_back({"Quit", Command::quit});
    return panel;
}

Panel help_panel() {
    Panel panel{
        .title = "Controls", .rows = basic_controls(), .choices = {{"Back", Command::back}}};
    panel.rows.insert(panel.rows.end(), {
                                            {"G", "Fire the pistol, if you have one"},
                                            {"1 2 3", "Choose and follow an operative"},
                                            {"Arrows", "Pan; or the screen's edge, or the map"},
                                            {"Middle-drag", "Pan"},
                                            {"Wheel, + and -", "Zoom"},
                                            {"Space", "Pause; you can still give orders"},
                                            {"Tab (held)", "Fast-forward"},
                                            {"Backspace", "Retry from the last flag"},
                                            {"Esc", "Menu"},
                                            {"F1", "This page"},
                                            {"F3", "Show what enemies are thinking"},
                                            {"F11", "Fullscreen"},
                                        });
    return panel;
}

Panel won_panel(const Level& level, const Result& result) {
    const int seconds = result.ticks / ticks_per_second;
    const int spotted = result.times_spotted;
    return {.title = "Mission complete",
            .title_color = palette::good,
            .body = level.debriefing,
            .rows = {{"Time", fmt::format("{}:{:02}", seconds / 60, seconds % 60)},
                     {"Spotted", spotted == 0   ? "Never. Nobody knows you were here."
                                 : spotted == 1 ? "Once"
                                                : fmt::format("{} times", spotted)}},
            .choices = {{"Play again", Command::restart},
                        {"Title screen", Command::title},
                        {"Quit", Command::quit}}};
}

Panel lost_panel(const Result& result, bool has_checkpoint) {
    Panel panel{
        .title = "Mission failed",
        .title_color = palette::danger,
        .body = result.cause +
                "\n\nWhen you are seen, get something solid between you and the light, or run "
                "out of its reach.",
        .choices = ways_to_retry(has_checkpoint)};
    panel.choices.push_back({"Title screen", Command::title});
    return panel;
}

}  // namespace nightjar
