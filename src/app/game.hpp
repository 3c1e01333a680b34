#pragma once

#include <memory>
#include <vector>

#include "app/commander.hpp"
#include "app/controls.hpp"
#include "app/save_screens.hpp"
#include "app/screens.hpp"
#include "audio/soundscape.hpp"
#include "platform/window.hpp"
#include "view/hud/hud.hpp"
#include "view/hud/overlay.hpp"
#include "view/world/world_view.hpp"

namespace nightjar {

/// The game in its window. Each frame is `take_input`, `update`, then `draw`.
class Game {
public:
    /// There must be at least one mission.
    Game(Window& window, Speakers& speakers, SaveStore store, std::vector<LevelFile> missions,
         Screen first_screen);

    void take_input();
    void update(double seconds);
    void draw();

    [[nodiscard]] bool has_quit() const { return has_quit_; }
    [[nodiscard]] Screen screen() const { return screen_; }
    [[nodiscard]] const State& state() const { return stage_->session.state(); }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] Panel panel() const;
    [[nodiscard]] HudStatus status() const;
    /// What can be clicked, as of the last `draw`.
    [[nodiscard]] const Hotspots& hotspots() const { return hotspots_; }

private:
    /// What lasts as long as one level is loaded.
    struct Stage {
        explicit Stage(const Level& level) : mission(level) {}

        Mission mission;
        Session session{mission};
        Commander commander{session};
    };

    struct TimedNotice {
        Notice notice;
        double ends = 0;
    };

    /// The left button going down in the world, which ends as a click or as a drag.
    struct Press {
        Vec2 place;
        Vec2 pixel;
    };

    // game.cpp
    void set_stage(const Level& level);
    void load_mission(int number);
    void begin_attempt();
    void show(Screen screen);
    /// Shows a screen from which Back returns to this one.
    void show_over(Screen screen);
    void follow_level_file();
    void react(const Event& event);
    void notify(Notice notice);
    void update_play(double seconds);
    [[nodiscard]] bool is_world_running() const;
    [[nodiscard]] bool is_fast() const;

    // game_commands.cpp
    void run(Command command, int number = 0);
    void run_in_play(Command command, int number);

    // game_saves.cpp
    /// Returns whether it worked. Either way, it tells the player.
    bool save(SaveKind kind, const State& saved);
    void quicksave();
    void quickload();
    void load(const SaveInfo& info);
    void resume(SavedGame saved);
    void open_desk(Screen screen);
    void type(std::string_view text);
    void erase_character();
    /// It takes two calls in a row.
    void delete_save(int index);

    // game_input.cpp
    void handle(const SDL_Event& event);
    void press_key(SDL_Scancode key);
    void press_key_in_panel(SDL_Scancode key);
    void move_mouse(const SDL_MouseMotionEvent& motion);
    void press_button(const SDL_MouseButtonEvent& button);
    void press_hotspot(Hotspot hotspot, Vec2 pixel);
    void release_button();
    [[nodiscard]] int hotspot_at(Vec2 pixel) const;

    Window& window_;
    Speakers& speakers_;
    Soundscape soundscape_;
    SaveStore store_;
    SaveDesk desk_;
    bool name_is_untouched_ = true;
    /// Whether the latest quicksave is known to be of this mission.
    bool has_quicksaved_ = false;
    /// The tick that the last save, or the start, would go back to.
    int saved_tick_ = 0;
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
    std::optional<Press> press_;
    bool last_click_was_in_world_ = false;

    Screen screen_ = Screen::title;
    Screen screen_behind_ = Screen::title;
    int focus_ = 0;
    bool paused_ = false;
    bool fast_by_button_ = false;
    bool has_quit_ = false;
    Result result_;
    int hint_ = none;
    std::vector<TimedNotice> notices_;
    /// Triggers' texts, waiting their turn. The first is showing, and has been for this long.
    std::vector<std::string> messages_;
    double message_age_ = 0;

    /// Real seconds since the window opened, and when on that clock things are due.
    double clock_ = 0;

    double pointer_fades_ = 0;
    double result_is_due_ = 0;
    double next_file_check_ = 0;
};

}  // namespace nightjar
