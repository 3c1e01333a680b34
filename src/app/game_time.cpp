// The part of Game that looks back: explaining, rewinding, replaying and exporting.

#include <fmt/format.h>

#include "app/game.hpp"
#include "files/file_writing.hpp"
#include "ui/hud/slots.hpp"
#include "ui/menus/map_marks.hpp"

namespace nightjar {

void Game::explain_discovery() {
    const Session& session = play_->stage.session;
    explanation_ = explain(session.history(), session.state_of_play().tick);
    if (!explanation_) {
        // They may have rewound to just before it.
        explanation_ = explain(session.history(), session.history().last_tick());
    }
    if (explanation_) {
        open(Screen::why);
    } else {
        play_->news.notify({"unseen", "Nobody has seen you"});
    }
}

void Game::draw_why() {
    constexpr float metres_around = 7;
    if (!explanation_) {
        return;
    }
    const State& moment = explanation_->moment;
    std::vector<Vec2> places{moment.operatives[explanation_->operative].at};
    std::ranges::transform(explanation_->chain, std::back_inserter(places), &Link::at);
    if (explanation_->watcher != none) {
        places.push_back(moment.enemies[explanation_->watcher].at);
    }
    Camera camera = map_camera();
    camera.fit(grown(bounds_of(places), metres_around), space_beside(graphics_->kit, Page::narrow));
    const Scene frozen{play_->stage.mission, moment, camera, {.focus = explanation_->watcher}};
    graphics_->projector.draw(*play_->stage.view, frozen, {}, true);
    draw_explanation(graphics_->kit, frozen, *explanation_);
}

void Game::rewind_to(int tick) {
    show(Screen::playing);
    play_->rewind_to(tick);
}

void Game::export_test() {
    try {
        const std::string file = play_->recorder.export_test(play_->stage.session, paths_.tests);
        ask({"Exported as a test",
             fmt::format("The attempt up to {} is in\n{}\n\nRun it with: nightjar test FILE",
                         clock_text(play_->stage.session.state_of_play().tick), file),
             {back_button()}});
    } catch (const WriteError& error) {
        ask({"Cannot export the test", error.what(), {back_button()}});
    }
}

void Game::press_in_viewer(Action action) {
    if (action == Action::menu || action == Action::study) {
        close_viewer();
    } else if (action == Action::export_test) {
        export_test();
    } else if (action == Action::help) {
        open(Screen::help);
    } else if (action == Action::overlay) {
        play_->press(action, 1);
    } else if (viewer_) {
        viewer_->press(action);
    }
}

void Game::close_viewer() {
    if (menus_.size() == 1) {
        show_title(false);
        return;
    }
    viewer_.reset();
    Session& session = play_->stage.session;
    session.seek(session.history().last_tick());
    close();
}

void Game::scrub() {
    const auto track = std::ranges::find_if(
        hotspots_, [](const Hotspot& one) { return std::holds_alternative<Seek>(one.command); });
    const std::optional<Vec2> mouse = devices_.mouse();
    if (track != hotspots_.end() && mouse) {
        const float share = (mouse->x - track->rect.low.x) / track->rect.size().x;
        (viewer_ ? viewer_->shuttle : play_->shuttle).drag_to(share);
    }
}

}  // namespace nightjar
