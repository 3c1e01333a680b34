#pragma once

#include <optional>
#include <string>

#include "app/context.hpp"
#include "ui/screen.hpp"

namespace nightjar::app {

/// The game in its window. It runs a stack of screens, and deals with what concerns none of them
/// in particular, such as devices that come and go. Each frame is `take_input`, `update`, `draw`.
class App {
public:
    /// Opens on the level or pack that `levels` requests, or else on the title screen.
    App(platform::Window& window, audio::AudioDevice& audio_device,
        const formats::AssetDatabase& library, const platform::UserPaths& paths, LevelList levels);

    void take_input();
    void update(double seconds);
    void draw();

    void go(ui::NextScreen next);

    [[nodiscard]] AppContext& context() { return context_; }
    [[nodiscard]] const AppContext& context() const { return context_; }
    [[nodiscard]] ui::Screen& screen() const { return screens_.top(); }

private:
    void handle(const SDL_Event& event);
    void handle_system_event(const SDL_Event& event, bool was_using_gamepad);
    void take_dropped_file(const std::filesystem::path& file);
    /// Drops any click under way in play, and perhaps pauses. The notice may be empty.
    void interrupt_play(bool pauses, const std::string& gamepad_notice) const;
    void update_speakers(double seconds);
    /// In play a toast joins the HUD's notices. On any other screen it shows in a corner.
    void show_toast(ui::Notice notice);
    void update_toast(double seconds);
    void report_file_problems();

    AppContext context_;
    ui::ScreenStack screens_;
    /// Nothing has been pressed since the screen last changed.
    bool is_screen_new_ = true;
    std::optional<ui::Notice> toast_;
    double toast_seconds_left_ = 0;
};

}  // namespace nightjar::app
