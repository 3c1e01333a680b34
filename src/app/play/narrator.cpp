#include "app/play/narrator.hpp"

#include "core/ticks.hpp"
#include "presentation/staging.hpp"
#include "render/palette.hpp"
#include "ui/hud/advice.hpp"

namespace nightjar::app {
namespace {

constexpr double slow_motion_pace = 0.4;
/// A row of barrels is one blast, and an alarm that is passed on is one alarm.
constexpr int ticks_between_beats = 4 * ticks_per_second;
constexpr int ticks_between_alarm_beats = 30 * ticks_per_second;
constexpr float beat_flash = 0.3F;
constexpr float flash_fade_per_second = 0.35F;
constexpr Color wound_flash = rgb(0xd01810, 0.55F);

}  // namespace

void Narrator::mark(const render::Scene& scene, level::Moment moment, Vec2 at) {
    const level::Beat* beat = presentation::beat_for(scene.mission.level, moment);
    const int rest =
        moment == level::Moment::alarm ? ticks_between_alarm_beats : ticks_between_beats;
    if (beat == nullptr || !settings_.beats ||
        (last_beats_.contains(moment) && scene.state.tick - last_beats_[moment] < rest)) {
        return;
    }
    last_beats_[moment] = scene.state.tick;
    effects_.add_burst(at, *beat);
    if (scene.camera.shows(at, 0)) {
        seconds_of_slow_motion_ = std::max<double>(seconds_of_slow_motion_, beat->slow_motion);
    }
    if (!beat->icon.empty()) {
        flash_ = faded(beat->color, beat_flash);
    }
    if (soundscape_ != nullptr) {
        soundscape_->play_beat(*beat);
    }
}

void Narrator::react(const render::Scene& scene, const sim::Event& event) {
    using level::Moment;
    const level::Level& level = scene.mission.level;
    notifications.react(level, event);
    barks_.react(level, event);
    if (soundscape_ != nullptr) {
        soundscape_->react(scene, event);
    }
    event.handle(
        [&](const sim::KnockedOut& blow) { mark(scene, Moment::takedown, blow.at); },
        [&](const sim::Died& death) {
            if (death.by.is_operative() && death.victim.is_enemy() &&
                !is_machine(level, death.victim)) {
                mark(scene, Moment::takedown, death.at);
            }
        },
        [&](const sim::Exploded& blast) { mark(scene, Moment::blast, blast.at); },
        [&](const sim::AlarmRaised& alarm) {
            mark(scene, Moment::alarm,
                 alarm.enemy.is_nothing() ? alarm.at
                                          : place_of(scene.mission, scene.state, alarm.enemy));
        },
        [&](const sim::BodyFound& found) {
            mark(scene, Moment::body_found, place_of(scene.mission, scene.state, found.body));
        });
}

void Narrator::note_spottings(int before, int now) {
    if (now > before) {
        notifications.notify(
            {"eye", "Spotted. {explain} shows why; hold {rewind} to go back", false});
    }
}

void Narrator::acknowledge(const level::Level& level, int operative) {
    if (settings_.small_talk) {
        barks_.acknowledge(level, operative);
    }
}

void Narrator::update(const render::Scene& scene, double seconds, bool is_paused,
                      double game_speed) {
    notifications.age(scene.state, seconds, is_paused, game_speed);
    barks_.update(scene, seconds, is_paused, settings_.small_talk);
    for (const Voice& voice : barks_.take_voices()) {
        if (soundscape_ != nullptr) {
            soundscape_->play_voice(scene, voice.speaker, voice.sound);
        }
    }
    seconds_of_slow_motion_ = std::max(seconds_of_slow_motion_ - seconds, 0.0);
    flash_.alpha = approach(flash_.alpha, 0, flash_fade_per_second * static_cast<float>(seconds));
    skipped_hint_ = ui::hint_in(scene) == skipped_hint_ ? skipped_hint_ : none;
}

void Narrator::forget() {
    notifications = {};
    barks_ = {};
    last_beats_.clear();
    seconds_of_slow_motion_ = 0;
    flash_.alpha = 0;
    if (soundscape_ != nullptr) {
        soundscape_->forget_captions();
    }
}

void Narrator::skip(const render::Scene& scene) {
    seconds_of_slow_motion_ = 0;
    if (!notifications.skip()) {
        // The same key brings a hint back.
        skipped_hint_ = hint_for(scene);
    }
}

double Narrator::pace() const {
    return seconds_of_slow_motion_ > 0 ? slow_motion_pace : 1;
}

int Narrator::hint_for(const render::Scene& scene) const {
    const int hint = gives_hints ? ui::hint_in(scene) : none;
    return hint == skipped_hint_ ? none : hint;
}

ui::HudStatus Narrator::status(const render::Scene& scene, const ui::Prompts& prompts) const {
    ui::HudStatus status{
        .message = notifications.shown(), .speech = barks_.speech(scene), .keys = prompts.all()};
    if (const int hint = hint_for(scene); !status.message && hint != none) {
        status.message = {
            scene.mission.level.hints[hint].text, render::palette::accent, "", {}, true};
    }
    if (status.message) {
        status.message->text = prompts.fill_in(status.message->text);
    }
    for (ui::Speech& line : status.speech) {
        line.text = prompts.fill_in(line.text);
    }
    if (!settings_.reduced_flashing) {
        const float wound = effects_.damage_flash();
        status.flash = wound > 0 ? faded(wound_flash, wound) : flash_;
    }
    if (settings_.captions && soundscape_ != nullptr) {
        status.captions = soundscape_->captions(scene);
    }
    return status;
}

}  // namespace nightjar::app
