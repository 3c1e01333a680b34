#include <utility>

#include <fmt/format.h>

#include "app/screens/menu_screen.hpp"
#include "core/ticks.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar::app {
namespace {

/// A message box, or a request to confirm something.
class QuestionScreen : public MenuScreen {
public:
    QuestionScreen(AppContext& context, ui::Page page)
        : MenuScreen(context), page_(std::move(page)) {}

    ui::Page page() override { return page_; }
    [[nodiscard]] bool is_modal() const override { return true; }

private:
    ui::Page page_;
};

}  // namespace

ui::NextScreen ask(AppContext& context, std::string title, std::string body,
                   std::vector<ui::Control> answers) {
    ui::Page page{.title = std::move(title),
                  .title_color = render::palette::accent,
                  .rows = {ui::text_row(std::move(body))}};
    for (ui::Control& answer : answers) {
        page.footer.push_back({std::move(answer)});
    }
    return ui::push<QuestionScreen>(context, std::move(page));
}

ui::NextScreen confirm_leaving(AppContext& context, const std::string& answer, Opener leave) {
    constexpr int ticks_worth_asking_about = 60 * ticks_per_second;
    const Gameplay& play = *context.play;
    const int unsaved = play.state().tick - play.saves.saved_tick();
    if (play.has_ended() || unsaved < ticks_worth_asking_about) {
        return leave(context);
    }
    return ask(context, "Lose this play?",
               fmt::format("The last {} of play has not been saved.", ui::clock_text(unsaved)),
               {ui::back_button(), {answer, [&context, leave] { return leave(context); }}});
}

}  // namespace nightjar::app
