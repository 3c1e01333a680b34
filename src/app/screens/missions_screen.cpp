#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "app/screens/badge_rows.hpp"
#include "app/screens/menu_screen.hpp"
#include "sim/story/triggers.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar::app {
namespace {

std::string tab_label(LevelGroup group) {
    switch (group) {
        case LevelGroup::campaign:
            return "Campaign";
        case LevelGroup::practice:
            return "Practice";
        case LevelGroup::own:
            break;
    }
    return "Your levels";
}

/// A card for each mission, and a preview of the one that has the focus.
class MissionsScreen : public MenuScreen {
public:
    explicit MissionsScreen(AppContext& context) : MenuScreen(context) {
        const int wanted = mission_to_start_at();
        const LevelGroup group = levels_.entries[wanted].group;
        cursor_.tab =
            find_index(levels_.groups(), [group](LevelGroup one) { return one == group; });
        cursor_.focus.line =
            ui::first_line_below_tabs +
            find_index(levels_.in_group(group), [wanted](int one) { return one == wanted; });
    }

    ui::Page page() override {
        const std::vector<LevelGroup> groups = levels_.groups();
        ui::Page page{.title = "Missions", .footer = {{ui::back_button()}}};
        for (const LevelGroup group : groups) {
            page.add_tab(tab_label(group), cursor_.tab);
        }

        const std::vector<int> listed = levels_.in_group(groups[cursor_.tab]);
        int wins = 0;
        int winnable = 0;
        for (const int index : listed) {
            page.rows.push_back(card_for(index));
            wins += best_at(index) == nullptr ? 0 : 1;
            winnable += sim::has_a_goal(levels_.level(index)) ? 1 : 0;
        }
        page.overline = fmt::format("{} of {} won", wins, std::max(winnable, wins));
        if (groups[cursor_.tab] == LevelGroup::own) {
            for (const BrokenLevel& broken : levels_.broken) {
                page.rows.push_back(ui::text_row(broken.fault, render::palette::danger));
            }
        }
        if (!listed.empty()) {
            const int card = focus().line - ui::first_line_below_tabs;
            page.aside = preview_of(listed[std::clamp(card, 0, count_of(listed) - 1)]);
        }
        return page;
    }

private:
    [[nodiscard]] const BestResult* best_at(int index) const {
        return context_.profile.progress().best_of(levels_.entries[index].key);
    }

    /// The mission last edited or played, or else the first that has not been won.
    [[nodiscard]] int mission_to_start_at() const {
        const int edited = find_index(levels_.entries, [this](const ListedLevel& entry) {
            std::error_code missing;
            return equivalent(entry.file.path(), context_.edited_file, missing);
        });
        if (const int last = edited == none ? context_.current_entry : edited;
            last != none && !levels_.entries[last].is_deleted) {
            return last;
        }
        for (const int index : levels_.in_group(LevelGroup::campaign)) {
            if (best_at(index) == nullptr) {
                return index;
            }
        }
        return 0;
    }

    ui::Row card_for(int index) {
        const level::Level& level = levels_.level(index);
        const BestResult* best = best_at(index);
        ui::Row card{.kind = ui::Row::Kind::card,
                     .label = level.name,
                     .detail = sim::has_a_goal(level) ? "Not yet won" : "Free play",
                     .controls = {{"", [this, index] { return start_mission(context_, index); }}}};
        if (best != nullptr) {
            card.detail = "Won in " + ui::clock_text(best->ticks);
            card.color = render::palette::good;
        }
        for (const ui::Row& badge : badge_rows(level, best)) {
            card.badges.push_back({badge.icon, badge.color == render::palette::accent});
        }
        return card;
    }

    std::vector<ui::Row> preview_of(int index) {
        const level::Level& level = levels_.level(index);
        std::vector<ui::Row> rows{
            {.kind = ui::Row::Kind::picture,
             .icon = "marker",
             .picture = [this, &level] { return context_.graphics->pictures.map_of(level); }},
            ui::heading_row(level.name)};
        if (const std::string opening = level.briefing.substr(0, level.briefing.find('\n'));
            !opening.empty()) {
            rows.push_back(ui::text_row(context_.prompts().fill_in(opening)));
        }
        std::ranges::move(badge_rows(level, best_at(index)), std::back_inserter(rows));
        return rows;
    }

    const LevelList& levels_ = context_.levels;
};

}  // namespace

ui::NextScreen open_missions(AppContext& context) {
    context.refresh_own_levels();
    for (const int own : context.levels.in_group(LevelGroup::own)) {
        context.levels.entries[own].file.reload_if_saved();
    }
    ui::NextScreen next = ui::push<MissionsScreen>(context);
    context.edited_file.clear();
    return next;
}

}  // namespace nightjar::app
