#include "app/screens/level_cards.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "app/screens/badge_rows.hpp"
#include "files/files.hpp"
#include "sim/story/triggers.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar::app {
namespace {

ui::Row level_card(AppContext& context, int entry) {
    const level::Level& level = context.levels.level(entry);
    const BestResult* best = best_at(context, entry);
    ui::Row card{.kind = ui::Row::Kind::card,
                 .label = level.name,
                 .detail = sim::has_a_goal(level) ? "Not yet won" : "Free play",
                 .controls = {{"", [&context, entry] { return start_mission(context, entry); }}}};
    if (best != nullptr) {
        card.detail = "Won in " + ui::clock_text(best->ticks);
        card.color = render::palette::good;
    }
    for (const ui::Row& badge : badge_rows(level, best)) {
        card.badges.push_back({badge.icon, badge.color == render::palette::accent});
    }
    return card;
}

std::vector<ui::Row> level_preview(AppContext& context, int entry) {
    const level::Level& level = context.levels.level(entry);
    std::vector<ui::Row> rows{map_row(context, entry), ui::heading_row(level.name)};
    if (const std::string opening = level.briefing.substr(0, level.briefing.find('\n'));
        !opening.empty()) {
        rows.push_back(ui::text_row(context.prompts().fill_in(opening)));
    }
    std::ranges::move(badge_rows(level, best_at(context, entry)), std::back_inserter(rows));
    return rows;
}

}  // namespace

const BestResult* best_at(const AppContext& context, int entry) {
    return context.profile.progress().best_of(context.levels.entries[entry].key);
}

std::string wins_text(const AppContext& context, const std::vector<int>& entries) {
    int wins = 0;
    int winnable = 0;
    for (const int entry : entries) {
        wins += best_at(context, entry) == nullptr ? 0 : 1;
        winnable += sim::has_a_goal(context.levels.level(entry)) ? 1 : 0;
    }
    return fmt::format("{} of {} won", wins, std::max(winnable, wins));
}

int card_to_start_at(const AppContext& context, const std::vector<int>& entries, int wanted) {
    const int card = find_index(entries, [wanted](int one) { return one == wanted; });
    const int unwon =
        find_index(entries, [&](int one) { return best_at(context, one) == nullptr; });
    return card == none ? std::max(unwon, 0) : card;
}

std::string pack_title(const ListedPack& listed) {
    const std::shared_ptr<const level::Pack> pack = listed.source->pack();
    return pack ? pack->name : files::to_utf8(listed.source->path().filename());
}

std::string pack_summary(const AppContext& context, int pack) {
    const ListedPack& listed = context.levels.packs[pack];
    if (listed.levels.empty()) {
        return "Cannot be played";
    }
    const std::string author = listed.source->pack()->author;
    return wins_text(context, listed.levels) + (author.empty() ? "" : "  ·  by " + author);
}

ui::Row map_row(AppContext& context, int entry) {
    return {.kind = ui::Row::Kind::picture, .icon = "marker", .picture = [&context, entry] {
                return context.graphics->pictures.map_of(context.levels.level(entry));
            }};
}

void add_level_cards(ui::Page& page, AppContext& context, const std::vector<int>& entries,
                     const std::vector<BrokenLevel>& broken, int focused_card) {
    for (const int entry : entries) {
        page.rows.push_back(level_card(context, entry));
    }
    for (const BrokenLevel& level : broken) {
        page.rows.push_back(ui::text_row(level.fault, render::palette::danger));
    }
    if (!entries.empty()) {
        page.aside =
            level_preview(context, entries[std::clamp(focused_card, 0, count_of(entries) - 1)]);
    }
}

}  // namespace nightjar::app
