#pragma once

#include "app/play/hands.hpp"
#include "app/play/news.hpp"
#include "app/play/shuttle.hpp"
#include "app/profile/settings.hpp"
#include "audio/soundscape.hpp"
#include "replay/forecaster.hpp"
#include "replay/recorder.hpp"
#include "ui/input/prompts.hpp"

namespace nightjar {

/// How an attempt ended.
struct Ending {
    /// As of that moment.
    const State& state;
    /// A sentence that says why it was lost.
    std::string cause;
};

/// A mission being played: a stage, the player's hands on it, and what they are told.
class Play {
public:
    /// All but the level must outlive it.
    Play(Kit& kit, const Level& level, const Settings& settings, Devices& devices,
         Speakers& speakers, Soundscape& soundscape, Recorder its_recorder);
    ~Play() { recorder.finish(stage.session); }
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;

    /// Call when the session has restarted or has been loaded.
    void begin_attempt();

    void press(Action action, int clicks);
    /// A click on the HUD. Its button for fast-forward latches, where the key has to be held.
    void click(const Hotspot& hotspot, Vec2 pixel);
    /// `is_pointing` is false while the mouse is over the HUD, or a menu is open.
    void update(double seconds, bool is_pointing);

    /// Goes to any moment of the attempt, and pauses there.
    void rewind_to(int tick);

    void set_paused(bool is_paused);
    [[nodiscard]] bool is_paused() const { return is_paused_; }
    [[nodiscard]] bool shows_overlay() const { return shows_overlay_; }

    [[nodiscard]] const Level& level() const { return stage.mission.level; }
    [[nodiscard]] const State& state() const { return stage.session.state(); }
    [[nodiscard]] bool has_ended() const { return state().outcome != Outcome::playing; }
    /// Once it has ended.
    [[nodiscard]] Ending ending() const;
    /// Whether the ending has been on the screen for long enough to take in.
    [[nodiscard]] bool is_over() const;

    [[nodiscard]] Scene scene(bool is_pointing) const;
    [[nodiscard]] HudStatus status(const Prompts& prompts) const;

    Stage stage;
    Hands hands;
    News news;
    Recorder recorder;
    Shuttle shuttle;
    /// The tick that the last save, or the start, would go back to.
    int saved_tick = 0;
    /// Whether the latest quicksave is known to be of this mission.
    bool has_quicksaved = false;

private:
    void react(const Event& event);
    void pause_if_glimpsed();
    void look_ahead(bool is_pointing);
    [[nodiscard]] double speed() const;
    [[nodiscard]] bool is_fast() const;

    const Settings& settings_;
    const Devices& devices_;
    Speakers& speakers_;
    Soundscape& soundscape_;
    Forecaster forecaster_{level()};
    bool is_paused_ = false;
    /// The rewind key went down to take back a step, and is to do no more until it comes up.
    bool is_undoing_ = false;
    double seconds_fast_and_idle_ = 0;
    bool is_fast_by_button_ = false;
    bool shows_overlay_ = false;
    int hint_ = none;
    std::optional<int> last_glimpse_tick_;
    int glimpse_pause_tick_ = none;
    double seconds_since_ending_ = 0;
    /// Real seconds of play, pauses included.
    double clock_ = 0;
};

}  // namespace nightjar
