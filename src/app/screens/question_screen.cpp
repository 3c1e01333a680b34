#include <utility>

#include <fmt/format.h>

#include "app/screens/menu_screen.hpp"
#include "core/ticks.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar {
namespace {

/// A message box, or a request to confirm something.
class QuestionScreen : public MenuScreen {
public:
    QuestionScreen(AppContext& context, Page page) : MenuScreen(context), page_(std::move(page)) {}

    Page page() override { return page_; }
    [[nodiscard]] bool is_modal() const override { return true; }

private:
    Page page_;
};

}  // namespace

NextScreen ask(AppContext& context, std::string title, std::string body,
               std::vector<Control> answers) {
    Page page{.title = std::move(title),
              .title_color = palette::accent,
              .rows = {text_row(std::move(body))}};
    for (Control& answer : answers) {
        page.footer.push_back({std::move(answer)});
    }
    return push<QuestionScreen>(context, std::move(page));
}

NextScreen confirm_leaving(AppContext& context, const std::string& answer, Opener leave) {
    constexpr int ticks_worth_asking_about = 60 * ticks_per_second;
    const Gameplay& play = *context.play;
    const int unsaved = play.state().tick - play.saved_tick;
    if (play.has_ended() || unsaved < ticks_worth_asking_about) {
        return leave(context);
    }
    return ask(context, "Lose this play?",
               fmt::format("The last {} of play has not been saved.", clock_text(unsaved)),
               {back_button(), {answer, [&context, leave] { return leave(context); }}});
}

}  // namespace nightjar
