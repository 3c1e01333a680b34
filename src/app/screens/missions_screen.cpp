#include <algorithm>
#include <utility>

#include "app/screens/level_cards.hpp"
#include "app/screens/menu_screen.hpp"
#include "files/files.hpp"

namespace nightjar::app {
namespace {

struct MissionTab {
    std::string label;
    LevelGroup group;
    /// A pack that comes with the game has a tab of its own. With `none`, the tab of the group
    /// `pack` lists all the others.
    int pack = none;

    [[nodiscard]] bool lists_packs() const { return group == LevelGroup::pack && pack == none; }
};

std::vector<MissionTab> mission_tabs(const LevelList& levels) {
    std::vector<MissionTab> tabs;
    const auto add_if_used = [&](std::string label, LevelGroup group) {
        if (!levels.in_group(group).empty() ||
            (group == LevelGroup::own && !levels.broken.empty())) {
            tabs.push_back({std::move(label), group});
        }
    };
    for (int index = 0; index < count_of(levels.packs); ++index) {
        if (levels.packs[index].is_shipped) {
            tabs.push_back({pack_title(levels.packs[index]), LevelGroup::pack, index});
        }
    }
    add_if_used("Examples", LevelGroup::examples);
    add_if_used("Your levels", LevelGroup::own);
    tabs.push_back({"Packs", LevelGroup::pack});
    add_if_used("Classic", LevelGroup::classic);
    return tabs;
}

/// The packs that have no tab of their own.
std::vector<int> added_packs(const LevelList& levels) {
    std::vector<int> packs;
    for (int index = 0; index < count_of(levels.packs); ++index) {
        if (!levels.packs[index].is_shipped && !levels.packs[index].is_deleted) {
            packs.push_back(index);
        }
    }
    return packs;
}

/// A card for each mission or pack, and a preview of the one that has the focus.
class MissionsScreen : public MenuScreen {
public:
    /// It opens at `pack`, or else at `entry`, or else at the first mission that is not yet won.
    MissionsScreen(AppContext& context, int pack, int entry) : MenuScreen(context) {
        const std::vector<MissionTab> tabs = mission_tabs(levels_);
        const auto holds_it = [&](const MissionTab& tab) {
            if (pack != none) {
                return tab.pack == pack || tab.lists_packs();
            }
            return entry == none ? !tab.lists_packs() : tab.group == levels_.entries[entry].group;
        };
        cursor_.tab = std::max(find_index(tabs, holds_it), 0);
        const MissionTab& tab = tabs[cursor_.tab];
        const int card = tab.lists_packs() ? find_index(added_packs(levels_),
                                                        [&](int one) { return one == pack; })
                                           : card_to_start_at(context, entries_of(tab), entry);
        cursor_.focus.line = ui::first_line_below_tabs + std::max(card, 0);
    }

    ui::Page page() override {
        constexpr float least_tab_width = 92;
        const std::vector<MissionTab> tabs = mission_tabs(levels_);
        ui::Page page{
            .width = std::max(ui::Page::narrow, least_tab_width * static_cast<float>(tabs.size())),
            .title = "Missions",
            .footer = {{ui::back_button()}}};
        for (const MissionTab& tab : tabs) {
            page.add_tab(tab.label, cursor_.tab);
        }
        const MissionTab& tab = tabs[std::min(cursor_.tab, count_of(tabs) - 1)];
        const int card = focus().line - ui::first_line_below_tabs;
        if (tab.lists_packs()) {
            add_pack_cards(page, card);
            return page;
        }
        page.overline = wins_text(context_, entries_of(tab));
        if (tab.group == LevelGroup::classic) {
            page.overline += "  ·  The original missions, with simpler rules";
        }
        add_level_cards(page, context_, entries_of(tab), faults_of(tab), card);
        return page;
    }

private:
    [[nodiscard]] std::vector<int> entries_of(const MissionTab& tab) const {
        return tab.pack == none ? levels_.in_group(tab.group) : levels_.packs[tab.pack].levels;
    }

    [[nodiscard]] std::vector<BrokenLevel> faults_of(const MissionTab& tab) const {
        if (tab.pack != none) {
            return levels_.packs[tab.pack].broken;
        }
        return tab.group == LevelGroup::own ? levels_.broken : std::vector<BrokenLevel>{};
    }

    void add_pack_cards(ui::Page& page, int focused_card) {
        const std::vector<int> packs = added_packs(levels_);
        page.overline = "Made by other people, or by you";
        for (const int pack : packs) {
            page.rows.push_back(
                {.kind = ui::Row::Kind::card,
                 .label = pack_title(levels_.packs[pack]),
                 .detail = pack_summary(context_, pack),
                 .color = levels_.packs[pack].broken.empty() ? render::palette::text
                                                             : render::palette::danger,
                 .controls = {{"", [this, pack] { return open_pack(context_, pack); }}}});
        }
        page.rows.push_back(
            ui::text_row("To install a pack, drop its zip on this window, or copy it to " +
                             files::to_utf8(context_.paths.packs),
                         render::palette::quiet_text));
        if (!packs.empty()) {
            page.aside = pack_preview(
                levels_.packs[packs[std::clamp(focused_card, 0, count_of(packs) - 1)]]);
        }
    }

    std::vector<ui::Row> pack_preview(const ListedPack& listed) {
        std::vector<ui::Row> rows{ui::heading_row(pack_title(listed))};
        if (!listed.levels.empty()) {
            rows.insert(rows.begin(), map_row(context_, listed.levels.front()));
            rows.push_back(ui::text_row(listed.source->pack()->description));
        }
        // An author's folder and its installed zip are otherwise alike.
        rows.push_back(ui::text_row(files::to_utf8(files::full_name_of(listed.source->path())),
                                    render::palette::quiet_text));
        return rows;
    }

    const LevelList& levels_ = context_.levels;
};

}  // namespace

ui::NextScreen open_missions(AppContext& context) {
    context.refresh_own_levels();
    LevelList& levels = context.levels;
    for (const int own : levels.in_group(LevelGroup::own)) {
        levels.entries[own].file.reload_if_saved();
    }
    // The list opens at a pack that has just arrived, or else at the level last edited or played.
    const int edited = levels.find_file(std::exchange(context.edited_file, {}));
    const int last = edited == none ? context.current_entry : edited;
    const int entry = last != none && !levels.entries[last].is_deleted ? last : none;
    int pack = std::exchange(context.pack_to_show, none);
    if (pack == none && entry != none) {
        pack = levels.entries[entry].pack;
    }
    ui::NextScreen next = ui::push<MissionsScreen>(context, pack, entry);
    if (pack != none && !levels.packs[pack].is_shipped && !levels.packs[pack].is_deleted) {
        next.open.push_back(std::move(open_pack(context, pack, entry).open.front()));
    }
    return next;
}

}  // namespace nightjar::app
