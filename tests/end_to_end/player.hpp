#pragma once

#include <filesystem>

#include "end_to_end/game_probe.hpp"
#include "support/levels.hpp"

namespace nightjar::test {

enum class StartAt { title, briefing };
enum class Cutscenes { skipped, watched };

template <class Kind>
bool has_command(const Hotspot& hotspot) {
    return std::holds_alternative<Kind>(hotspot.command);
}

/// Plays the real game through SDL's event queue, with SDL's dummy screen and speakers.
class Player {
public:
    /// It waits for that screen to load. With a `home`, its files outlast it. The menu lists only
    /// `level`, unless that is the checkout's whole folder of them.
    explicit Player(const std::filesystem::path& level, StartAt first_screen = StartAt::briefing,
                    const Scratch* home = nullptr, Cutscenes cutscenes = Cutscenes::skipped,
                    const char* video_driver = "dummy");

    [[nodiscard]] const GameProbe& game() const { return game_; }
    [[nodiscard]] const Operative& heron() const { return game_.state().operatives[0]; }

    /// Where this player's files go, in place of the real user's folders.
    static UserPaths paths_in(const Scratch& home);
    [[nodiscard]] std::filesystem::path saves() const { return paths_.saves; }

    static void key(SDL_Scancode code, bool down);
    static void press(SDL_Scancode code);
    static void click(Vec2 pixel, int clicks = 1);
    static void right_click(Vec2 pixel);
    static void point_at(Vec2 pixel);
    static void drag(Vec2 from, Vec2 to);
    static void type(const std::string& text);
    static void scroll(int notches);
    void click_world(Vec2 place, int clicks = 1) const;
    /// Draws a frame, finds the button on it, and clicks that.
    void click_button(const std::function<bool(const Hotspot&)>& is_wanted);
    void click_control(Focus place);
    void click_button(Action action);
    /// The same for the last place that these very words are printed.
    void click_text(const std::string& text);

    /// Moves the focus to the button, card or setting with this label, by `step_down`.
    void move_focus_to(const std::string& label, const std::function<void()>& step_down);
    /// Does that with the arrow keys, and presses Enter.
    void choose(const std::string& label);

    /// Draws a frame, and returns all that it says, a line for each string.
    std::string words();
    static void send_window_event(SDL_WindowEventID event);

    /// Runs frames of a sixtieth of a second. Drawing is slow without a screen, so it is left out.
    void wait(double seconds);
    /// Takes any input, and sits through any loading that it starts.
    void settle();
    void watch(Scenario replay, std::optional<int> tick = {});
    void draw();
    void resize(int width, int height) const;
    [[nodiscard]] SDL_Window* window() const { return window_.handle(); }
    [[nodiscard]] SurfacePtr screenshot() const { return window_.renderer().read_pixels(); }
    [[nodiscard]] SDL_Rect input_method_area() const { return window_.input_method_area(); }

private:
    struct Drivers {
        explicit Drivers(const char* video_driver);
    };

    Drivers drivers_;
    Cutscenes cutscenes_;
    Scratch own_home_;
    UserPaths paths_;
    Window window_{960, 540};
    AudioDevice audio_device_;
    App app_;
    GameProbe game_{app_};
};

}  // namespace nightjar::test
