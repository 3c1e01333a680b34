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

namespace nightjar::app {
namespace {

/// "Why was I seen?": the chain of causes, beside the world frozen at the moment of discovery.
class ExplanationScreen : public MenuScreen {
public:
    ExplanationScreen(AppContext& context, replay::Explanation explanation)
        : MenuScreen(context), explanation_(std::move(explanation)) {}

    ui::Page page() override {
        const int tick = explanation_.moment.tick;
        const auto rewind = [this] {
            return rewind_to(context_, explanation_.tick_to_rewind_to());
        };
        ui::Page page{.overline = "At " + ui::clock_text(tick),
                      .title = explanation_.watcher == none ? "What happened?" : "Why was I seen?",
                      .footer = {{{"Rewind to before it began", rewind}}, {ui::back_button()}}};
        if (!explanation_.zone.empty()) {
            page.rows.push_back(ui::text_row(explanation_.zone));
        }
        for (int index = 0; index < count_of(explanation_.chain); ++index) {
            const replay::CausalLink& cause = explanation_.chain[index];
            const double seconds = to_seconds(cause.tick - tick);
            const std::string when =
                fmt::format("{:.1f} s {}", std::abs(seconds), seconds < 0 ? "earlier" : "later");
            page.rows.push_back({.kind = ui::Row::Kind::item,
                                 .label = as_sentence(cause.text),
                                 .detail = cause.tick == tick ? "This moment" : when,
                                 .color = render::palette::accent,
                                 .values = {std::to_string(index + 1)}});
        }
        return page;
    }

    ui::NextScreen update(double seconds) override {
        // The explanation does not fit a level that has changed.
        return context_.reload_level_if_saved() ? show_play(context_) : MenuScreen::update(seconds);
    }

    void draw_background() override {
        constexpr float metres_around = 7;
        if (!is_on_top()) {
            MenuScreen::draw_background();
            return;
        }
        const sim::State& moment = explanation_.moment;
        std::vector<Vec2> places{moment.operatives[explanation_.operative].at};
        std::ranges::transform(explanation_.chain, std::back_inserter(places),
                               &replay::CausalLink::at);
        if (explanation_.watcher != none) {
            places.push_back(moment.enemies[explanation_.watcher].at);
        }
        render::Camera camera = map_camera(context_);
        camera.fit(grown(bounds_of(places), metres_around),
                   ui::space_beside(context_.gfx(), ui::Page::narrow));
        const render::Scene frozen{
            play().world.mission, moment, camera, {.focus = explanation_.watcher}};
        context_.graphics->render_scaler.draw(*play().world.view, frozen, {}, true);
        ui::draw_explanation(context_.gfx(), frozen, explanation_);
    }

private:
    ui::NextScreen act(ui::Action action, int clicks) override {
        return action == ui::Action::explain ? ui::pop() : MenuScreen::act(action, clicks);
    }

    replay::Explanation explanation_;
};

}  // namespace

ui::NextScreen open_explanation(AppContext& context) {
    const replay::Session& session = context.play->world.session;
    std::optional<replay::Explanation> found =
        explain(session.history(), session.state_of_play().tick);
    if (!found) {
        // The player may have rewound to just before the discovery.
        found = explain(session.history(), session.history().last_tick());
    }
    if (!found) {
        context.play->notifications.notify({"unseen", "Nobody has seen you"});
        return {};
    }
    return ui::push<ExplanationScreen>(context, std::move(*found));
}

}  // namespace nightjar::app
