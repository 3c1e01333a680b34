#pragma once

#include <memory>
#include <vector>

#include "app/controls.hpp"
#include "app/screens.hpp"
#include "audio/soundscape.hpp"
#include "platform/window.hpp"
#include "view/hud/overlay.hpp"
#include "view/world/world_view.hpp"

namespace nightjar {

/// The game in its window. Each frame is `take_input`, `update`, then `draw`.
class Game {
public:
    /// There must be at least one mission.
    Game(Window& window, Speakers& speakers, std::vector<LevelFile> missions, Screen first_screen);

    void take_input();
    void update(double seconds);
    void draw();

    [[nodiscard]] bool has_quit() const { return has_quit_; }
    [[nodiscard]] Screen screen() const { return screen_; }
    [[nodiscard]] const State& state() const { return stage_->session.state(); }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    /// What can be clicked, as of the last `draw`.
    [[nodiscard]] const Hotspots& hotspots() const { return hotspots_; }

private:
    /// What lasts as long as one level is loaded.
    struct Stage {
        explicit Stage(const Level& level) : mission(level) {}

        Mission mission;
        Session session{mission};
    };

    // game.cpp
    void load_mission(int number);
    void begin_attempt();
    void show(Screen screen);
    void run(Command command, int number = 0);
    void follow_level_file();
    void react(const Event& event);
    void notify(std::string notice, bool is_good);
    [[nodiscard]] bool is_world_running() const;
    [[nodiscard]] bool is_fast() const;
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] Panel panel() const;

    // game_input.cpp
    void handle(const SDL_Event& event);
    void press_key(SDL_Scancode key);
    void press_key_in_panel(SDL_Scancode key);
    void move_mouse(const SDL_MouseMotionEvent& motion);
    void click(Vec2 pixel, int clicks);
    [[nodiscard]] int hotspot_at(Vec2 pixel) const;

    Window& window_;
    Speakers& speakers_;
    Soundscape soundscape_;
    std::vector<LevelFile> missions_;
    int mission_number_ = 0;
    std::unique_ptr<Stage> stage_;
    /// The state as this frame shows it.
    State shown_;

    std::unique_ptr<Kit> kit_;
    std::unique_ptr<WorldView> view_;
    Effects effects_;
    Overlay overlay_;
    bool shows_overlay_ = false;
    Camera camera_;
    /// Whether the camera has moved smoothly since the last frame was drawn.
    bool camera_is_settled_ = false;
    Controls controls_;
    Hotspots hotspots_;
    bool last_click_was_order_ = true;

    Screen screen_ = Screen::title;
    Screen screen_behind_help_ = Screen::title;
    int focus_ = 0;
    bool paused_ = false;
    bool fast_by_button_ = false;
    bool has_quit_ = false;
    Result result_;
    int hint_ = none;
    std::string notice_;
    bool notice_is_good_ = true;

    /// Real seconds since the window opened, and when on that clock things are due.
    double clock_ = 0;
    double notice_ends_ = 0;
    double pointer_fades_ = 0;
    double result_is_due_ = 0;
    double next_file_check_ = 0;
};

}  // namespace nightjar
