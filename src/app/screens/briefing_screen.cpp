#include "app/profile/options.hpp"
#include "app/screens/map_screen.hpp"
#include "ui/menus/map_marks.hpp"

namespace nightjar::app {
namespace {

/// A mission's story and objectives, before it begins.
class BriefingScreen : public MapScreen {
public:
    using MapScreen::MapScreen;

    ui::Page page() override {
        const level::Level& level = play().level();
        const std::string difficulty = "Difficulty: " + label_of(play().world.session.difficulty());
        ui::Page page{.overline = "Briefing",
                      .title = level.name,
                      .footer = {{link("Begin", show_opening)},
                                 {link(difficulty, open_difficulty_settings), ui::back_button()}}};
        if (!level.briefing.empty()) {
            page.rows.push_back(ui::text_row(context_.prompts().fill_in(level.briefing)));
        }
        int number = 0;
        for (const level::Objective& objective : level.objectives) {
            if (objective.is_hidden) {
                continue;
            }
            page.rows.push_back(
                {.kind = ui::Row::Kind::item,
                 .label = objective.text + (objective.is_optional ? " (optional)" : ""),
                 .color =
                     objective.is_optional ? render::palette::quiet_text : render::palette::good,
                 .values = {std::to_string(++number)}});
        }
        return page;
    }

    void draw_background() override { draw_map(play().state(), ui::draw_plan); }
};

}  // namespace

ui::NextScreen show_briefing(AppContext& context) {
    return ui::switch_to<BriefingScreen>(context);
}

}  // namespace nightjar::app
