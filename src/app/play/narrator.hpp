#pragma once

#include <map>
#include <vector>

#include "app/play/barks.hpp"
#include "app/play/notifications.hpp"
#include "app/profile/settings.hpp"
#include "audio/soundscape.hpp"
#include "render/world/effects.hpp"
#include "ui/input/prompts.hpp"

namespace nightjar::app {

/// Tells the story of a run from its events: messages, barks and beats. Play, a replay and
/// `nightjar shot` each have one, so that they show the same.
class Narrator {
public:
    /// The arguments must outlive the narrator. With no soundscape, it is silent.
    Narrator(const Settings& settings, render::Effects& effects, audio::Soundscape* soundscape)
        : settings_(settings), effects_(effects), soundscape_(soundscape) {}

    void react(const render::Scene& scene, const sim::Event& event);
    /// Tells the player if `State::times_spotted` has risen.
    void note_spottings(int before, int now);
    void acknowledge(const level::Level& level, int operative);
    /// `seconds` are real ones.
    void update(const render::Scene& scene, double seconds, bool is_paused, double game_speed = 1);
    /// Call when the run has jumped to another moment.
    void forget();

    /// Ends a beat, and moves on from the message or the hint.
    void skip(const render::Scene& scene);

    /// The share of its usual speed that time should run at.
    [[nodiscard]] double pace() const;

    /// A status with the message, the speech, the flash, the captions and the keys filled in.
    [[nodiscard]] ui::HudStatus status(const render::Scene& scene,
                                       const ui::Prompts& prompts) const;

    Notifications notifications;
    /// A replay has no player to teach.
    bool gives_hints = true;

private:
    void mark(const render::Scene& scene, level::Moment moment, Vec2 at);
    [[nodiscard]] int hint_for(const render::Scene& scene) const;

    const Settings& settings_;
    render::Effects& effects_;
    audio::Soundscape* soundscape_;
    Barks barks_;
    /// The tick of each moment's last beat.
    std::map<level::Moment, int> last_beats_;
    double seconds_of_slow_motion_ = 0;
    Color flash_ = {0, 0, 0, 0};
    /// The hint that the player has put away, until they leave its area.
    int skipped_hint_ = none;
};

}  // namespace nightjar::app
