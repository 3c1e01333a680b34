#pragma once

#include <memory>
#include <vector>

#include "app/catalogue.hpp"
#include "app/own_levels.hpp"
#include "app/play/play.hpp"
#include "app/play/reel.hpp"
#include "app/play/viewer.hpp"
#include "app/profile/profile.hpp"
#include "app/screens/front_pages.hpp"
#include "app/screens/save_pages.hpp"
#include "app/screens/settings_pages.hpp"
#include "editor/editor.hpp"
#include "render/projector.hpp"
#include "replay/explanation.hpp"
#include "replay/retracer.hpp"

namespace nightjar {

/// The game in its window: which screen is showing, and how one leads to another. Each frame is
/// `take_input`, `update`, then `draw`.
class Game {
public:
    /// It opens on the catalogue's requested level, or else on the title screen.
    Game(Window& window, Speakers& speakers, const Library& library, const UserPaths& paths,
         Catalogue catalogue);

    /// Shows a replay in place of whatever it was opening on.
    void watch(Scenario replay);

    /// Opens the editor in place of whatever it was showing. Throws if the level cannot be edited.
    /// An editor that is open already keeps the level that it has.
    void edit(const Opening& opening);

    void take_input();
    void update(double seconds);
    void draw();

    [[nodiscard]] bool has_quit() const { return has_quit_; }
    /// Nothing has stirred for a while, so there is no need to draw.
    [[nodiscard]] bool is_resting() const;
    [[nodiscard]] Screen screen() const { return menus_.back().screen; }
    [[nodiscard]] Focus focus() const { return menus_.back().focus; }
    [[nodiscard]] const Settings& settings() const { return profile_.settings(); }
    /// For any screen but loading and play itself.
    [[nodiscard]] Page page() const;

    /// Null unless it is open, on the screen or behind a try of its level.
    [[nodiscard]] const Editor* editor() const { return editor_.get(); }

    // Once a mission has been opened.
    [[nodiscard]] const State& state() const { return play_->state(); }
    [[nodiscard]] const Camera& camera() const { return play_->stage.camera; }
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] HudStatus status() const;

    // As of the last `draw`.
    [[nodiscard]] const Hotspots& hotspots() const { return hotspots_; }
    [[nodiscard]] const std::vector<Printed>& printed() const;

private:
    /// All that holds textures, and so is made again if the graphics card loses them.
    struct Graphics {
        explicit Graphics(SDL_Renderer* renderer);

        Kit kit;
        Projector projector{kit};
        Pictures pictures;
    };

    /// A level on its way to the screen, a step in each frame.
    struct Loading {
        enum class Step { announcing, planning, retracing, painting };

        Level level;
        Screen next = Screen::briefing;
        int listing = none;
        std::optional<Moment> saved = {};
        bool is_paused = false;
        std::optional<Scenario> replay = {};
        std::optional<Retracer> retracer = {};
        double seconds_retracing = 0;
        Step step = Step::announcing;
        float progress = 0;
    };

    // game.cpp
    /// Closes every other screen.
    void show(Screen screen);
    /// Over the present screen, which Back returns to.
    void open(Screen screen, int tab = 0);
    void close();
    void close_all_but_the_base();
    void enter_screen();
    void ask(Question question);
    void update_play(double seconds);
    void record_win();
    void follow_level_file();
    [[nodiscard]] Screen base_screen() const { return menus_.front().screen; }
    [[nodiscard]] bool is_in_mission() const;
    [[nodiscard]] bool is_pointing() const;
    [[nodiscard]] Prompts prompts() const;

    // game_loading.cpp
    void start_loading(Loading loading);
    void update_loading(Loading& loading);
    void begin_retracing(Loading& loading);
    void retrace(Loading& loading);
    /// `listing` may be `none`.
    void set_play(const Level& level, int listing, bool is_recorded = true);
    void show_title(bool with_missions);
    void open_missions();
    void update_title(double seconds);

    // game_editing.cpp
    /// `listing` is `none` for a new level.
    void open_editor(int listing);
    void update_editor(double seconds);
    void list_levels_for_editor();
    void refresh_own_levels();
    void quit();

    // game_drawing.cpp
    [[nodiscard]] Page usual_page() const;
    void rebuild_graphics();
    void draw_world();
    void draw_map();
    void draw_menu();
    /// Looks at the whole map, beside a page.
    [[nodiscard]] Camera map_camera() const;

    // game_rest.cpp
    void stir() { last_stirred_ = clock_; }
    [[nodiscard]] bool is_in_motion() const;
    /// Whether someone is likely to be looking, though the desktop may have seen no input.
    [[nodiscard]] bool is_attended() const;

    // game_commands.cpp
    void run(const Choice& choice);
    void run_in_play(Action action, int clicks);
    void open_screen(Screen screen);
    void go_back();
    /// Returns false, having asked first, if it would throw away more than a little play.
    bool may_leave(const Choice& choice, const std::string& answer);
    void replay(bool from_checkpoint);

    // game_saves.cpp
    /// Returns whether it worked. Either way, it tells the player.
    bool save(SaveKind kind, const Moment& saved);
    [[nodiscard]] std::string take_thumbnail();
    void quicksave();
    void quickload();
    void load(const SaveInfo& info);
    void resume(const SavedGame& saved, bool is_paused);
    void take_up(const Moment& saved);
    void open_desk(Screen screen);
    void delete_save(int index);

    // game_time.cpp
    void explain_discovery();
    void rewind_to(int tick);
    void export_test();
    void press_in_viewer(Action action);
    void close_viewer();
    void scrub();
    void draw_why();

    // game_settings.cpp
    /// With the difficulty of the mission under way, if there is one.
    [[nodiscard]] Settings settings_in_force() const;
    void change_settings(const Settings& changed);
    void apply_settings();
    void set_option(int index, int value);
    void rebind(Input input);
    void reset_bindings(bool is_confirmed);

    // game_input.cpp
    void handle(const SDL_Event& event);
    void press(const Change& change);
    void act(Action action, int clicks);
    void act_in_menu(Action action);
    void release(Input input);
    void press_while_rebinding(Input input);
    // These two return whether they had a use for it.
    bool click_hotspot();
    bool press_in_menu(Input input);
    void repeat_in_menu(double seconds);
    void focus_under_mouse();
    void move_mouse(const SDL_MouseMotionEvent& motion);

    // game_devices.cpp
    void tell_of_unknown_gamepad(int device);
    /// In play it joins the news. On any other screen it shows in a corner.
    void tell_of_device(Notice notice);
    void update_devices(double seconds);
    /// The news may be empty.
    void interrupt_play(bool pauses, const std::string& gamepad_news);

    Window& window_;
    Speakers& speakers_;
    const Library& library_;
    Soundscape soundscape_;
    UserPaths paths_;
    Profile profile_;
    SaveStore store_;
    Catalogue catalogue_;
    Devices devices_;
    std::unique_ptr<Graphics> graphics_;

    std::unique_ptr<Stage> title_;
    std::unique_ptr<Play> play_;
    /// The catalogue's entry for what is being played, or `none`.
    int listing_ = none;
    /// The player's best at this mission, before the win that the debrief shows.
    std::optional<Best> best_before_;
    std::optional<Loading> loading_;
    /// Each shows the stage of `play_`: as a replay, small beside the debrief, or at one moment.
    std::optional<Viewer> viewer_;
    std::optional<Reel> reel_;
    std::optional<Explanation> explanation_;

    std::unique_ptr<Editor> editor_;
    std::filesystem::path edited_file_;
    /// The editor was opened from a mission, which `play_` still holds.
    bool is_mission_waiting_ = false;

    /// The last is on top.
    std::vector<Menu> menus_{{Screen::loading}};
    /// Nothing has been pressed since the screen last changed.
    bool screen_is_new_ = true;
    Hotspots hotspots_;
    std::optional<SaveInfo> latest_save_;
    SaveDesk desk_;
    Question question_;
    Rebinding rebinding_;
    std::string rebinding_remark_;
    /// The slider that the mouse is dragging, as an index into `options()`.
    int dragged_option_ = none;
    bool is_scrubbing_ = false;
    /// Real seconds since the window opened, and when on that clock the level's file is next due a
    /// look.
    double clock_ = 0;
    double next_file_check_ = 0;
    double last_stirred_ = 0;
    std::optional<double> last_pressed_;
    std::optional<Notice> device_notice_;
    double device_notice_seconds_ = 0;
    bool has_quit_ = false;
};

}  // namespace nightjar
