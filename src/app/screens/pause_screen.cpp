#include <fmt/format.h>

#include "app/profile/options.hpp"
#include "app/screens/menu_screen.hpp"
#include "replay/explanation.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar::app {
namespace {

/// The menu during a mission, and after a lost one.
class PauseScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    ui::Page page() override {
        const replay::Session& session = play().world.session;
        const sim::State& state = session.state_of_play();
        const bool is_under_way = state.outcome == sim::Outcome::playing;
        ui::Page page{
            .width = ui::Page::button_width,
            .overline = fmt::format("{}  ·  {}  ·  {}", play().level().name,
                                    ui::clock_text(state.tick), label_of(session.difficulty())),
            .title = is_under_way ? "Paused" : "Menu",
            .footer = {mission_exits()}};
        page.add_button({is_under_way ? "Resume" : "Back", ui::GoBack{}});
        if (can_explain(session.history(), state.tick)) {
            page.add_button(link("Why was I seen?", open_explanation));
        }
        if (session.has_checkpoint()) {
            page.add_button(exit_link("Retry from the checkpoint", "Retry", retry));
        }
        page.add_button(exit_link("Restart the mission", "Restart", restart));
        if (is_under_way) {
            page.add_button(link("Save game", open_save_menu));
        }
        page.add_button(link("Load game", open_load_menu));
        page.add_button(link("Settings", open_settings));
        page.add_button(link("Help", open_help));
        page.footer[0].push_back(exit_link("Quit", "Quit", quit));
        return page;
    }

private:
    ui::NextScreen act(ui::Action action, int clicks) override {
        return action == ui::Action::menu ? ui::pop() : MenuScreen::act(action, clicks);
    }
};

}  // namespace

ui::NextScreen open_pause_menu(AppContext& context) {
    return ui::push<PauseScreen>(context);
}

}  // namespace nightjar::app
