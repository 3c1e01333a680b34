#include "app/profile/options.hpp"
#include "app/screens/map_screen.hpp"
#include "ui/menus/map_marks.hpp"

namespace nightjar {
namespace {

/// A mission's story and objectives, before it begins.
class BriefingScreen : public MapScreen {
public:
    using MapScreen::MapScreen;

    Page page() override {
        const Level& level = play().level();
        const std::string difficulty = "Difficulty: " + name_of(play().world.session.difficulty());
        Page page{.overline = "Briefing",
                  .title = level.name,
                  .footer = {{link("Begin", show_play)},
                             {link(difficulty, open_difficulty_settings), back_button()}}};
        if (!level.briefing.empty()) {
            page.rows.push_back(text_row(context_.prompts().fill_in(level.briefing)));
        }
        for (int index = 0; index < count_of(level.objectives); ++index) {
            const Objective& objective = level.objectives[index];
            page.rows.push_back(
                {.kind = Row::Kind::item,
                 .label = objective.text + (objective.is_optional ? " (optional)" : ""),
                 .color = objective.is_optional ? palette::quiet_text : palette::good,
                 .values = {std::to_string(index + 1)}});
        }
        return page;
    }

    void draw_background() override { draw_map(play().state(), draw_plan); }
};

}  // namespace

NextScreen show_briefing(AppContext& context) {
    return switch_to<BriefingScreen>(context);
}

}  // namespace nightjar
