#pragma once

#include <chrono>

#include "app/app.hpp"
#include "measuring.hpp"
#include "support/scratch.hpp"

namespace nightjar::benchmarks {

/// The baseline: the median milliseconds for SDL's own renderer to present one texture that fills
/// a 1280x720 window. Without a graphics card, that is Mesa's software OpenGL.
double milliseconds_to_present_a_texture();

/// The real game in a 1280x720 window.
class TimedGame {
public:
    /// Loads the level, leaves the briefing, and plays for two seconds.
    TimedGame(const AssetDatabase& library, const std::filesystem::path& level,
              std::string_view quality = "high");

    [[nodiscard]] App& app() { return app_; }
    [[nodiscard]] Gameplay& play() { return *app_.context().play; }
    [[nodiscard]] double loading_milliseconds() const { return loading_milliseconds_; }

    static void send_key(SDL_Scancode code, Uint32 type);
    static void press(SDL_Scancode code);

    /// Runs the next of 60 frames a second, and returns the milliseconds that it took.
    double frame();

private:
    test::Scratch home_;
    Window window_;
    AudioDevice audio_device_;
    App app_;
    std::chrono::steady_clock::time_point next_frame_;
    double loading_milliseconds_ = 0;
};

}  // namespace nightjar::benchmarks
