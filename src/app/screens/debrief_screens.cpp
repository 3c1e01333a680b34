#include <algorithm>
#include <cmath>
#include <iterator>

#include <fmt/format.h>

#include "app/play/debrief_replay.hpp"
#include "app/profile/options.hpp"
#include "app/screens/badge_rows.hpp"
#include "app/screens/map_screen.hpp"
#include "core/ticks.hpp"
#include "presentation/sentences.hpp"
#include "replay/explanation.hpp"
#include "sim/story/badges.hpp"
#include "ui/hud/clock_text.hpp"
#include "ui/menus/map_marks.hpp"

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
                const std::optional<BestResult>& before) {
    const BestResult result = result_of(level, state);
    const std::vector<Badge> badges = badges_of(level);
    std::vector<Row> rows = badge_rows(level, &result);
    for (int index = 0; index < count_of(rows); ++index) {
        const bool was_held = before && before->badges.contains(id_of(level, badges[index]));
        if (is_earned(badges[index], level, state) != was_held) {
            rows[index].detail += was_held ? "  ·  earned before" : "  ·  new";
        }
    }
    if (!rows.empty()) {
        page.rows.push_back(heading_row("Badges"));
        std::ranges::move(rows, std::back_inserter(page.rows));
    }
}

/// How an attempt went, beside a small replay of it on the map.
class DebriefScreen : public MapScreen {
public:
    using MapScreen::MapScreen;

    NextScreen update(double seconds) override {
        if (is_on_top() && context_.idle.animate_scenery()) {
            replay_.update(seconds);
        }
        return MapScreen::update(seconds);
    }

    void draw_background() override { draw_map(replay_.state(), draw_route_taken); }

protected:
    /// Keys that were being worked in a fight must not choose from the debrief that ends it.
    [[nodiscard]] bool uses_letter_keys() const override { return false; }

    [[nodiscard]] const State& ending() const { return play().world.session.state_of_play(); }

    [[nodiscard]] std::string overline() const {
        return fmt::format("{}  ·  {}", play().level().name, name_of(ending().difficulty));
    }

private:
    DebriefReplay replay_{play().world.session.history(), ending()};
};

class WonScreen : public DebriefScreen {
public:
    using DebriefScreen::DebriefScreen;

    Page page() override {
        const Level& level = play().level();
        const std::optional<BestResult>& before = play().previous_best;
        Page page{
            .overline = overline(), .title = "Mission complete", .title_color = palette::good};
        if (!level.debriefing.empty()) {
            page.rows.push_back(text_row(level.debriefing));
        }
        std::string time = clock_text(ending().tick);
        if (before) {
            time += ending().tick < before->ticks
                        ? ", your best"
                        : fmt::format(" (best {})", clock_text(before->ticks));
        }
        add_statistics(page, level, ending(), time);
        add_badges(page, level, ending(), before);

        if (!level.epilogue.empty()) {
            page.footer.push_back({link("Epilogue", open_epilogue)});
        }
        if (const int next = context_.levels.next_after(context_.current_entry); next != none) {
            page.footer.push_back(
                {{"Next mission", [this, next] { return start_mission(context_, next); }}});
        }
        page.footer.push_back(
            {mission_exits().front(), link("Play again", restart), link("Watch", open_replay)});
        return page;
    }
};

class LostScreen : public DebriefScreen {
public:
    using DebriefScreen::DebriefScreen;

    Page page() override {
        Page page{.overline = overline(),
                  .title = "Mission failed",
                  .title_color = palette::danger,
                  .rows = {text_row(play().cause_of_loss(), palette::text)}};
        const auto was_shot = [](const Operative& one) { return one.killer.is_enemy(); };
        if (std::ranges::any_of(ending().operatives, was_shot)) {
            page.rows.push_back(
                text_row("When you are seen, get something solid between you and the enemy, or run "
                         "out of its reach.",
                         palette::quiet_text));
        }
        add_statistics(page, play().level(), ending(), clock_text(ending().tick));
        add_buttons(page);
        return page;
    }

private:
    void add_buttons(Page& page) {
        const Session& session = play().world.session;
        std::vector<Control> ways_back;
        if (play().has_quicksaved) {
            ways_back.push_back(
                {"Load the quicksave", [this] { return quickload(context_, *this); }});
        }
        if (session.has_checkpoint()) {
            ways_back.push_back(link(
                play().has_quicksaved ? "Last checkpoint" : "Retry from the checkpoint", retry));
        }
        std::vector<Control> others{link("Load game", open_load_menu),
                                    link("Menu", open_pause_menu)};
        if (ways_back.empty()) {
            ways_back.push_back(link("Restart the mission", restart));
        } else {
            others.insert(others.begin(), link("Restart", restart));
        }
        const auto rewind = [this] {
            return rewind_to(context_, ending().tick - 5 * ticks_per_second);
        };
        std::vector<Control> looks_back{{"Rewind", rewind}, link("Watch", open_replay)};
        if (can_explain(session.history(), ending().tick)) {
            looks_back.insert(looks_back.begin(), link("Why?", open_explanation));
        }
        page.footer = {ways_back, looks_back, others};
    }

    NextScreen back() override { return open_pause_menu(context_); }

    NextScreen act(Action action, int clicks) override {
        switch (action) {
            case Action::retry:
                return retry(context_);
            case Action::rewind:
                return rewind_to(context_, ending().tick - 1);
            case Action::explain:
                return open_explanation(context_);
            default:
                return DebriefScreen::act(action, clicks);
        }
    }
};

}  // namespace

NextScreen show_debrief(AppContext& context) {
    return context.play->state().outcome == Outcome::won ? switch_to<WonScreen>(context)
                                                         : switch_to<LostScreen>(context);
}

}  // namespace nightjar
