#pragma once

#include "app/play/cursor_previewer.hpp"
#include "app/play/lookahead.hpp"
#include "app/play/narrator.hpp"
#include "app/play/next_move_adviser.hpp"
#include "app/play/plan_tracker.hpp"
#include "app/play/player_controller.hpp"
#include "app/play/save_tracker.hpp"
#include "app/play/seek_control.hpp"
#include "app/play/tip_adviser.hpp"
#include "app/profile/progress.hpp"
#include "app/profile/settings.hpp"
#include "audio/soundscape.hpp"
#include "replay/forecaster.hpp"
#include "replay/recorder.hpp"
#include "ui/input/prompts.hpp"

namespace nightjar::app {

/// A mission being played: its world, the player's controls, and what the player is told.
class Gameplay {
public:
    /// Every reference but `level` must outlive this.
    Gameplay(render::RenderContext& gfx, const level::Level& level, const Settings& settings,
             ui::Devices& devices, audio::AudioDevice& audio_device, audio::Soundscape& soundscape,
             replay::Recorder new_recorder);
    ~Gameplay() { recorder.finish(world.session); }
    Gameplay(const Gameplay&) = delete;
    Gameplay& operator=(const Gameplay&) = delete;

    /// Call when the session has restarted or has been loaded.
    void begin_attempt();

    void press(ui::Action action, int clicks);
    void toggle_fast_forward() { is_fast_by_button_ = !is_fast_by_button_; }
    /// `is_pointing` is false while the mouse is over the HUD, or a menu is open.
    void update(double seconds, bool is_pointing);

    /// Goes to any moment of the attempt, and pauses there.
    void rewind_to(int tick);

    void set_paused(bool is_paused);
    [[nodiscard]] bool is_paused() const { return is_paused_; }
    [[nodiscard]] bool is_forecasting() const { return forecaster_.is_working(); }
    [[nodiscard]] bool shows_overlay() const { return shows_overlay_; }

    [[nodiscard]] const level::Level& level() const { return world.mission.level; }
    [[nodiscard]] const sim::State& state() const { return world.session.state(); }
    [[nodiscard]] bool has_ended() const { return state().outcome != sim::Outcome::playing; }
    /// A sentence that says why the mission was lost, or empty.
    [[nodiscard]] std::string cause_of_loss() const;
    /// Whether the ending has been on the screen for long enough to take in.
    [[nodiscard]] bool is_over() const;

    [[nodiscard]] render::Scene scene(bool is_pointing) const;
    [[nodiscard]] ui::HudStatus status(const ui::Prompts& prompts) const;

    GameWorld world;
    PlayerController controller;
    Narrator narrator;
    Notifications& notifications = narrator.notifications;
    TipAdviser tips;
    NextMoveAdviser next_move{world.mission};
    replay::Recorder recorder;
    SeekControl seek_control;
    SaveTracker saves;
    CursorPreviewer cursor{world.mission};
    /// Whether the level was opened only to watch a replay.
    bool is_replay = false;
    /// The player's best at this mission, before the win that the debrief shows.
    std::optional<BestResult> previous_best;

private:
    void react(const sim::Event& event);
    void pause_if_glimpsed();
    void update_forecast(bool is_pointing, double seconds);
    /// Call on going back to an earlier moment, in any way.
    void begin_try();
    void show_tip();
    void toggle_next_move();
    [[nodiscard]] double speed() const;
    [[nodiscard]] bool is_fast() const;

    const Settings& settings_;
    const ui::Devices& devices_;
    audio::AudioDevice& audio_device_;
    replay::Forecaster forecaster_{world.mission};
    Lookahead lookahead_{world.mission};
    PlanTracker plan_tracker_{world.mission};
    bool is_paused_ = false;
    /// The rewind key went down to take back a step, and is to do no more until it comes up.
    bool is_undoing_ = false;
    double seconds_fast_and_idle_ = 0;
    bool is_fast_by_button_ = false;
    bool shows_overlay_ = false;
    bool highlights_usables_ = false;
    bool folds_objectives_ = false;
    double seconds_forecasting_ = 0;
    int hint_ = none;
    std::optional<int> last_glimpse_tick_;
    int glimpse_pause_tick_ = none;
    double seconds_since_ending_ = 0;
    /// Real seconds of play, pauses included.
    double clock_ = 0;
};

}  // namespace nightjar::app
