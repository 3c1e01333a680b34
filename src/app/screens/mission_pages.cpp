#include "app/screens/mission_pages.hpp"

#include <fmt/format.h>

#include "app/profile/options.hpp"
#include "app/screens/badge_rows.hpp"
#include "sim/story/badges.hpp"
#include "ui/hud/slots.hpp"

namespace nightjar {
namespace {

std::string times_text(int times) {
    constexpr std::array words{"Never", "Once", "Twice"};
    return times < count_of(words) ? words[std::max(times, 0)] : fmt::format("{} times", times);
}

/// A count that is zero is left out, unless it is something to be proud of.
void add_statistics(Page& page, const Level& level, const State& state, const std::string& time) {
    float metres = 0;
    for (const Trail& trail : state.record.trails) {
        metres += trail.metres;
    }
    const auto add_count = [&](const char* name, int count) {
        if (count > 0) {
            page.rows.push_back(fact_row(name, {std::to_string(count)}));
        }
    };
    page.rows.push_back(fact_row("Time", {time}));
    page.rows.push_back(fact_row("Spotted", {times_text(state.times_spotted)}));
    page.rows.push_back(fact_row("Ground covered", {fmt::format("{:.0f} m", metres)}));
    add_count("Enemies killed", count_killed(level, state));
    add_count("Machines wrecked", count_wrecked(level, state));
    add_count("Shots fired", state.record.shots);
    add_count("Damage taken", static_cast<int>(std::ceil(state.record.damage_taken)));
    for (int index = 0; index < count_of(level.objectives); ++index) {
        const Objective& objective = level.objectives[index];
        if (objective.is_optional && objective.badge.empty()) {
            const bool is_done = state.objectives[index] == Progress::done;
            page.rows.push_back({.kind = Row::Kind::item,
                                 .label = objective.text,
                                 .icon = is_done ? "check" : "cross",
                                 .color = is_done ? palette::good : palette::quiet_text});
        }
    }
}

void add_badges(Page& page, const Level& level, const State& state,
                const std::optional<Best>& before) {
    const Best result = result_of(level, state);
    const std::vector<Badge> badges = badges_of(level);
    std::vector<Row> rows = badge_rows(level, &result);
    for (int index = 0; index < count_of(rows); ++index) {
        const bool was_held = before && before->badges.contains(badges[index].id);
        if (is_earned(badges[index], level, state) != was_held) {
            rows[index].detail += was_held ? "  ·  earned before" : "  ·  new";
        }
    }
    if (!rows.empty()) {
        page.rows.push_back(heading_row("Badges"));
        std::ranges::move(rows, std::back_inserter(page.rows));
    }
}

std::string overline_of(const Level& level, const State& state) {
    return fmt::format("{}  ·  {}", level.name, name_of(state.difficulty));
}

}  // namespace

Page briefing_page(const Level& level, const Difficulty& difficulty, const Prompts& prompts) {
    Page page{.overline = "Briefing",
              .title = level.name,
              .footer = {{{"Begin", MenuCommand::resume}},
                         {{"Difficulty: " + name_of(difficulty), MenuCommand::choose_difficulty},
                          back_button()}}};
    if (!level.briefing.empty()) {
        page.rows.push_back(text_row(prompts.fill_in(level.briefing)));
    }
    for (int index = 0; index < count_of(level.objectives); ++index) {
        const Objective& objective = level.objectives[index];
        page.rows.push_back({.kind = Row::Kind::item,
                             .label = objective.text + (objective.is_optional ? " (optional)" : ""),
                             .color = objective.is_optional ? palette::quiet_text : palette::good,
                             .values = {std::to_string(index + 1)}});
    }
    return page;
}

Page won_page(const Level& level, const Ending& ending, const std::optional<Best>& before,
              int next) {
    const State& state = ending.state;
    Page page{.overline = overline_of(level, state),
              .title = "Mission complete",
              .title_color = palette::good};
    if (!level.debriefing.empty()) {
        page.rows.push_back(text_row(level.debriefing));
    }
    std::string time = clock_text(state.tick);
    if (before) {
        time += state.tick < before->ticks ? ", your best"
                                           : fmt::format(" (best {})", clock_text(before->ticks));
    }
    add_statistics(page, level, state, time);
    add_badges(page, level, state, before);

    const Control missions{"Missions", MenuCommand::missions};
    page.footer = {{missions, {"Play again", MenuCommand::restart}, {"Watch", MenuCommand::watch}}};
    if (next != none) {
        page.footer.insert(page.footer.begin(),
                           {{"Next mission", MenuCommand::open_mission, next}});
    }
    if (!level.epilogue.empty()) {
        page.footer.insert(page.footer.begin(), {link("Epilogue", Screen::epilogue)});
    }
    return page;
}

Page lost_page(const Session& session, const Ending& ending, bool has_quicksave) {
    const Level& level = session.mission().level;
    const State& state = ending.state;
    Page page{.overline = overline_of(level, state),
              .title = "Mission failed",
              .title_color = palette::danger,
              .rows = {text_row(ending.cause, palette::text)}};
    const auto was_shot = [](const Operative& one) { return one.killer.is_enemy(); };
    if (std::ranges::any_of(state.operatives, was_shot)) {
        page.rows.push_back(
            text_row("When you are seen, get something solid between you and the enemy, or run "
                     "out of its reach.",
                     palette::quiet_text));
    }
    add_statistics(page, level, state, clock_text(state.tick));

    std::vector<Control> ways_back;
    if (has_quicksave) {
        ways_back.push_back({"Load the quicksave", MenuCommand::quickload});
    }
    if (session.has_checkpoint()) {
        ways_back.push_back(
            {has_quicksave ? "Last checkpoint" : "Retry from the checkpoint", MenuCommand::retry});
    }
    std::vector<Control> others{link("Load game", Screen::load), link("Menu", Screen::menu)};
    if (ways_back.empty()) {
        ways_back.push_back({"Restart the mission", MenuCommand::restart});
    } else {
        others.insert(others.begin(), {"Restart", MenuCommand::restart});
    }
    constexpr int ticks_rewound = 5 * ticks_per_second;
    std::vector<Control> looks_back{{"Rewind", MenuCommand::rewind_to, state.tick - ticks_rewound},
                                    {"Watch", MenuCommand::watch}};
    if (can_explain(session.history(), state.tick)) {
        looks_back.insert(looks_back.begin(), {"Why?", MenuCommand::explain});
    }
    page.footer = {ways_back, looks_back, others};
    return page;
}

Page why_page(const Explanation& explanation) {
    const int tick = explanation.moment.tick;
    Page page{.overline = "At " + clock_text(tick),
              .title = explanation.watcher == none ? "What happened?" : "Why was I seen?",
              .footer = {{{"Rewind to before it began", MenuCommand::rewind_to,
                           explanation.tick_to_rewind_to()}},
                         {back_button()}}};
    if (!explanation.zone.empty()) {
        page.rows.push_back(text_row(explanation.zone));
    }
    for (int index = 0; index < count_of(explanation.chain); ++index) {
        const Link& link = explanation.chain[index];
        const double seconds = to_seconds(link.tick - tick);
        const std::string when = link.tick == tick ? "This moment"
                                                   : fmt::format("{:.1f} s {}", std::abs(seconds),
                                                                 seconds < 0 ? "earlier" : "later");
        page.rows.push_back({.kind = Row::Kind::item,
                             .label = as_sentence(link.text),
                             .detail = when,
                             .color = palette::accent,
                             .values = {std::to_string(index + 1)}});
    }
    return page;
}

}  // namespace nightjar
