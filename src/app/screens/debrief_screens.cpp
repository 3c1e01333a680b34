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

namespace nightjar::app {
namespace {

std::string times_text(int times) {
    constexpr std::array words{"Never", "Once", "Twice"};
    return times < count_of(words) ? words[std::max(times, 0)] : fmt::format("{} times", times);
}

/// A count that is zero is left out, unless it is something to be proud of.
void add_statistics(ui::Page& page, const level::Level& level, const sim::State& state,
                    const std::string& time) {
    float metres = 0;
    for (const sim::Trail& trail : state.record.trails) {
        metres += trail.metres;
    }
    const auto add_count = [&](const char* name, int count) {
        if (count > 0) {
            page.rows.push_back(ui::fact_row(name, {std::to_string(count)}));
        }
    };
    page.rows.push_back(ui::fact_row("Time", {time}));
    page.rows.push_back(ui::fact_row("Spotted", {times_text(state.times_spotted)}));
    page.rows.push_back(ui::fact_row("Ground covered", {fmt::format("{:.0f} m", metres)}));
    add_count("Enemies killed", count_killed(level, state));
    add_count("Machines wrecked", count_wrecked(level, state));
    add_count("Shots fired", state.record.shots);
    add_count("Damage taken", static_cast<int>(std::ceil(state.record.damage_taken)));
    for (int index = 0; index < count_of(level.objectives); ++index) {
        const level::Objective& objective = level.objectives[index];
        if (objective.is_optional && objective.badge.empty()) {
            const bool is_done = state.objectives[index] == sim::Progress::done;
            page.rows.push_back(
                {.kind = ui::Row::Kind::item,
                 .label = objective.text,
                 .icon = is_done ? "check" : "cross",
                 .color = is_done ? render::palette::good : render::palette::quiet_text});
        }
    }
}

void add_badges(ui::Page& page, const level::Level& level, const sim::State& state,
                const std::optional<BestResult>& before) {
    const BestResult result = result_of(level, state);
    const std::vector<sim::Badge> badges = sim::badges_of(level);
    std::vector<ui::Row> rows = badge_rows(level, &result);
    for (int index = 0; index < count_of(rows); ++index) {
        const bool was_held =
            before && before->badges.contains(presentation::id_of(level, badges[index]));
        if (is_earned(badges[index], level, state) != was_held) {
            rows[index].detail += was_held ? "  ·  earned before" : "  ·  new";
        }
    }
    if (!rows.empty()) {
        page.rows.push_back(ui::heading_row("Badges"));
        std::ranges::move(rows, std::back_inserter(page.rows));
    }
}

/// How an attempt went, beside a small replay of it on the map.
class DebriefScreen : public MapScreen {
public:
    using MapScreen::MapScreen;

    ui::NextScreen update(double seconds) override {
        if (is_on_top() && context_.idle.animate_scenery()) {
            replay_.update(seconds);
        }
        return MapScreen::update(seconds);
    }

    /// A page over this one, such as the epilogue, is about how things ended.
    void draw_background() override {
        draw_map(is_on_top() ? replay_.state() : ending(), ui::draw_route_taken);
    }

protected:
    /// Keys that were being worked in a fight must not choose from the debrief that ends it.
    [[nodiscard]] bool uses_letter_keys() const override { return false; }

    [[nodiscard]] const sim::State& ending() const { return play().world.session.state_of_play(); }

    [[nodiscard]] std::string overline() const {
        return fmt::format("{}  ·  {}", play().level().name, label_of(ending().difficulty));
    }

private:
    DebriefReplay replay_{play().world.session.history(), ending()};
};

class WonScreen : public DebriefScreen {
public:
    using DebriefScreen::DebriefScreen;

    ui::Page page() override {
        const level::Level& level = play().level();
        const std::optional<BestResult>& before = play().previous_best;
        ui::Page page{.overline = overline(),
                      .title = "Mission complete",
                      .title_color = render::palette::good};
        if (!level.debriefing.empty()) {
            page.rows.push_back(ui::text_row(level.debriefing));
        }
        std::string time = ui::clock_text(ending().tick);
        if (before) {
            time += ending().tick < before->ticks
                        ? ", your best"
                        : fmt::format(" (best {})", ui::clock_text(before->ticks));
        }
        add_statistics(page, level, ending(), time);
        add_badges(page, level, ending(), before);

        if (!epilogue_of(level).empty()) {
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

    ui::Page page() override {
        ui::Page page{.overline = overline(),
                      .title = "Mission failed",
                      .title_color = render::palette::danger,
                      .rows = {ui::text_row(play().cause_of_loss(), render::palette::text)}};
        const auto was_shot = [](const sim::Operative& one) { return one.killer.is_enemy(); };
        if (std::ranges::any_of(ending().operatives, was_shot)) {
            page.rows.push_back(ui::text_row(
                "When you are seen, get something solid between you and the enemy, or run "
                "out of its reach.",
                render::palette::quiet_text));
        }
        add_statistics(page, play().level(), ending(), ui::clock_text(ending().tick));
        add_buttons(page);
        return page;
    }

private:
    void add_buttons(ui::Page& page) {
        const replay::Session& session = play().world.session;
        std::vector<ui::Control> ways_back;
        if (play().saves.has_quicksaved()) {
            ways_back.push_back(
                {"Load the quicksave", [this] { return quickload(context_, *this); }});
        }
        if (session.has_checkpoint()) {
            ways_back.push_back(link(
                play().saves.has_quicksaved() ? "Last checkpoint" : "Retry from the checkpoint",
                retry));
        }
        std::vector<ui::Control> others{link("Load game", open_load_menu),
                                        link("Menu", open_pause_menu)};
        if (ways_back.empty()) {
            ways_back.push_back(link("Restart the mission", restart));
        } else {
            others.insert(others.begin(), link("Restart", restart));
        }
        const auto rewind = [this] {
            return rewind_to(context_, ending().tick - 5 * ticks_per_second);
        };
        std::vector<ui::Control> looks_back{{"Rewind", rewind}, link("Watch", open_replay)};
        if (can_explain(session.history(), ending().tick)) {
            looks_back.insert(looks_back.begin(), link("Why?", open_explanation));
        }
        page.footer = {ways_back, looks_back, others};
    }

    ui::NextScreen back() override { return open_pause_menu(context_); }

    ui::NextScreen act(ui::Action action, int clicks) override {
        switch (action) {
            case ui::Action::retry:
                return retry(context_);
            case ui::Action::rewind:
                return rewind_to(context_, ending().tick - 1);
            case ui::Action::explain:
                return open_explanation(context_);
            default:
                return DebriefScreen::act(action, clicks);
        }
    }
};

}  // namespace

ui::NextScreen show_debrief(AppContext& context) {
    return context.play->state().outcome == sim::Outcome::won ? ui::switch_to<WonScreen>(context)
                                                              : ui::switch_to<LostScreen>(context);
}

}  // namespace nightjar::app
