#pragma once

#include "app/app.hpp"
#include "measuring.hpp"
#include "support/scratch.hpp"

namespace nightjar::benchmarks {

/// The real game in a 1280x720 window, with frames that do not wait for the screen.
class TimedGame {
public:
    /// Loads the level, and leaves the briefing.
    TimedGame(const AssetDatabase& library, const std::filesystem::path& level,
              std::string_view quality = "high");

    [[nodiscard]] App& app() { return app_; }
    [[nodiscard]] Gameplay& play() { return *app_.context().play; }
    [[nodiscard]] double loading_milliseconds() const { return loading_milliseconds_; }

    static void send_key(SDL_Scancode code, Uint32 type);
    static void press(SDL_Scancode code);

    /// Runs a frame that lasts one tick, and returns its milliseconds.
    double frame();
    /// The baseline: the milliseconds to present one texture that fills the window.
    double present_one_texture();

private:
    test::Scratch home_;
    Window window_;
    AudioDevice audio_device_;
    App app_;
    Texture picture_;
    double loading_milliseconds_ = 0;
};

}  // namespace nightjar::benchmarks
