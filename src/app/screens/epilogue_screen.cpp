#include <fmt/format.h>

#include "app/screens/menu_screen.hpp"
#include "presentation/sentences.hpp"
#include "sim/story/badges.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar::app {
namespace {

void add_totals(ui::Page& page, const LevelList& levels, const std::vector<int>& missions,
                const PlayerProgress& progress) {
    int wins = 0;
    int ticks = 0;
    int badges_held = 0;
    int badges_offered = 0;
    for (const int index : missions) {
        const BestResult* best = progress.best_of(levels.entries[index].key);
        wins += best == nullptr ? 0 : 1;
        ticks += best == nullptr ? 0 : best->ticks;
        for (const sim::Badge& badge : sim::badges_of(levels.level(index))) {
            ++badges_offered;
            badges_held += best != nullptr && best->badges.contains(
                                                  presentation::id_of(levels.level(index), badge))
                               ? 1
                               : 0;
        }
    }
    page.rows.push_back(
        ui::fact_row("Missions won", {fmt::format("{} of {}", wins, missions.size())}));
    page.rows.push_back(
        ui::fact_row("Badges", {fmt::format("{} of {}", badges_held, badges_offered)}));
    page.rows.push_back(ui::fact_row("Best times together", {ui::clock_text(ticks)}));
}

/// The end of a level's story. For a Classic mission or one of a pack, it also sums up the
/// player's wins.
class EpilogueScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    ui::Page page() override {
        ui::Page page{.overline = "Epilogue",
                      .title = "The end",
                      .title_color = render::palette::accent,
                      .rows = {ui::text_row(epilogue_of(play().level()))},
                      .footer = {mission_exits()}};
        page.footer[0].push_back(ui::back_button());
        const LevelList& levels = context_.levels;
        const int entry = levels.find(play().level());
        const LevelGroup group = entry == none ? LevelGroup::own : levels.entries[entry].group;
        if (group == LevelGroup::classic || group == LevelGroup::pack) {
            const std::shared_ptr<const level::Pack>& pack = play().level().source.pack;
            page.rows.push_back(ui::heading_row(pack ? pack->id() : "Classic"));
            add_totals(page, levels, levels.listed_with(entry), context_.profile.progress());
        }
        return page;
    }
};

}  // namespace

std::string epilogue_of(const level::Level& level) {
    const level::Pack* pack = level.source.pack.get();
    const bool ends_its_pack = pack != nullptr && !pack->ending.empty() &&
                               pack->levels.back() == formats::file_name_of(level.source);
    if (!ends_its_pack) {
        return level.epilogue;
    }
    return level.epilogue.empty() ? pack->ending : level.epilogue + "\n\n" + pack->ending;
}

ui::NextScreen open_epilogue(AppContext& context) {
    return ui::push<EpilogueScreen>(context);
}

}  // namespace nightjar::app
