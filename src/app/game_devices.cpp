// The part of Game that answers when a gamepad or a sound device comes or goes.

#include <utility>

#include <fmt/format.h>

#include "app/game.hpp"
#include "json/text.hpp"

namespace nightjar {

void Game::tell_of_unknown_gamepad(int device) {
    if (SDL_IsGameController(device) == SDL_FALSE) {
        const char* name = SDL_JoystickNameForIndex(device);
        tell_of_device({"gamepad",
                        fmt::format("The buttons of \"{}\" are not known, so it cannot be "
                                    "used. The manual's Settings page says how to map it",
                                    excerpt(name == nullptr ? "a gamepad" : name)),
                        false});
    }
}

void Game::interrupt_play(bool pauses, const std::string& gamepad_news) {
    if (base_screen() != Screen::playing) {
        return;
    }
    play_->hands.let_go();
    if (pauses && screen() == Screen::playing) {
        play_->set_paused(true);
    }
    if (!gamepad_news.empty()) {
        play_->news.notify({"gamepad", gamepad_news, !pauses});
    }
}

void Game::tell_of_device(Notice notice) {
    device_notice_ = std::move(notice);
    device_notice_seconds_ = seconds_to_read(device_notice_->text);
}

void Game::update_devices(double seconds) {
    const bool had_sound = speakers_.fault().empty();
    speakers_.update(static_cast<float>(seconds));
    if (had_sound != speakers_.fault().empty()) {
        tell_of_device(
            {"sound", had_sound ? "The sound device was lost" : "Sound is back", !had_sound});
    }
    Window::keep_screen_awake(is_attended());
    if (!device_notice_ || loading_) {
        return;
    }
    stir();
    device_notice_seconds_ -= seconds;
    if (screen() == Screen::playing) {
        play_->news.notify(*std::exchange(device_notice_, std::nullopt));
    } else if (device_notice_seconds_ <= 0) {
        device_notice_.reset();
    }
}

}  // namespace nightjar
