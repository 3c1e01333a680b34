// The part of Game that decides when there is nothing worth drawing.

#include "app/game.hpp"

namespace nightjar {
namespace {

/// Long enough for a forecast to arrive, and for the scenery to be painted.
constexpr double seconds_until_rest = 3;
/// Behind the title and the debrief is a moving scene, which deserves a longer look.
constexpr double seconds_until_a_scene_rests = 20;
/// The desktop does not count a gamepad as activity, so the game holds off the screensaver this
/// long after any button.
constexpr double seconds_of_attention = 60;

}  // namespace

bool Game::is_in_motion() const {
    if (devices_.is_anything_held()) {
        return true;
    }
    switch (screen()) {
        case Screen::loading:
        case Screen::rebinding:
            return true;
        case Screen::playing:
            return !play_->is_paused();
        case Screen::watching:
            return viewer_ && !viewer_->is_paused();
        case Screen::editing:
            return editor_->is_in_motion();
        default:
            return false;
    }
}

bool Game::is_attended() const {
    const bool is_replaying =
        screen() == Screen::watching && is_in_motion() && !viewer_->is_at_the_end();
    return is_replaying ||
           (!is_resting() && last_pressed_ && clock_ - *last_pressed_ < seconds_of_attention);
}

bool Game::is_resting() const {
    const bool shows_a_scene = base_screen() == Screen::title || (reel_ && menus_.size() == 1);
    return clock_ - last_stirred_ >
           (shows_a_scene ? seconds_until_a_scene_rests : seconds_until_rest);
}

}  // namespace nightjar
