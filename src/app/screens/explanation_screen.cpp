#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "app/screens/map_screen.hpp"
#include "core/ticks.hpp"
#include "replay/explanation.hpp"
#include "ui/hud/clock_text.hpp"
#include "ui/menus/map_marks.hpp"

namespace nightjar {
namespace {

/// "Why was I seen?": the chain of causes, beside the world frozen at the moment of discovery.
class ExplanationScreen : public MenuScreen {
public:
    ExplanationScreen(AppContext& context, Explanation explanation)
        : MenuScreen(context), explanation_(std::move(explanation)) {}

    Page page() override {
        const int tick = explanation_.moment.tick;
        const auto rewind = [this] {
            return rewind_to(context_, explanation_.tick_to_rewind_to());
        };
        Page page{.overline = "At " + clock_text(tick),
                  .title = explanation_.watcher == none ? "What happened?" : "Why was I seen?",
                  .footer = {{{"Rewind to before it began", rewind}}, {back_button()}}};
        if (!explanation_.zone.empty()) {
            page.rows.push_back(text_row(explanation_.zone));
        }
        for (int index = 0; index < count_of(explanation_.chain); ++index) {
            const CausalLink& cause = explanation_.chain[index];
            const double seconds = to_seconds(cause.tick - tick);
            const std::string when =
                fmt::format("{:.1f} s {}", std::abs(seconds), seconds < 0 ? "earlier" : "later");
            page.rows.push_back({.kind = Row::Kind::item,
                                 .label = as_sentence(cause.text),
                                 .detail = cause.tick == tick ? "This moment" : when,
                                 .color = palette::accent,
                                 .values = {std::to_string(index + 1)}});
        }
        return page;
    }

    NextScreen update(double seconds) override {
        // The explanation does not fit a level that has changed.
        return context_.reload_level_if_saved() ? show_play(context_) : MenuScreen::update(seconds);
    }

    void draw_background() override {
        constexpr float metres_around = 7;
        if (!is_on_top()) {
            MenuScreen::draw_background();
            return;
        }
        const State& moment = explanation_.moment;
        std::vector<Vec2> places{moment.operatives[explanation_.operative].at};
        std::ranges::transform(explanation_.chain, std::back_inserter(places), &CausalLink::at);
        if (explanation_.watcher != none) {
            places.push_back(moment.enemies[explanation_.watcher].at);
        }
        Camera camera = map_camera(context_);
        camera.fit(grown(bounds_of(places), metres_around),
                   space_beside(context_.gfx(), Page::narrow));
        const Scene frozen{play().world.mission, moment, camera, {.focus = explanation_.watcher}};
        context_.graphics->render_scaler.draw(*play().world.view, frozen, {}, true);
        draw_explanation(context_.gfx(), frozen, explanation_);
    }

private:
    NextScreen act(Action action, int clicks) override {
        return action == Action::explain ? pop() : MenuScreen::act(action, clicks);
    }

    Explanation explanation_;
};

}  // namespace

NextScreen open_explanation(AppContext& context) {
    const Session& session = context.play->world.session;
    std::optional<Explanation> found = explain(session.history(), session.state_of_play().tick);
    if (!found) {
        // The player may have rewound to just before the discovery.
        found = explain(session.history(), session.history().last_tick());
    }
    if (!found) {
        context.play->notifications.notify({"unseen", "Nobody has seen you"});
        return {};
    }
    return push<ExplanationScreen>(context, std::move(*found));
}

}  // namespace nightjar
