#include "app/play/play.hpp"

#include <utility>

#include "app/play/picking.hpp"
#include "core/ticks.hpp"

namespace nightjar {
namespace {

constexpr double fast_forward_factor = 3;
/// Long enough to see what happened before the debrief covers it.
constexpr double seconds_before_debrief = 1.4;
/// A fight is one long glimpse, and is paused only as it starts.
constexpr int ticks_between_pauses = 3 * ticks_per_second;
/// In metres.
constexpr float shake_of_a_blast = 0.4F;
constexpr float shake_of_a_wound = 0.14F;

}  // namespace

Play::Play(Kit& kit, const Level& level, const Settings& settings, Devices& devices,
           Speakers& speakers, Soundscape& soundscape)
    : stage(kit, level),
      hands(stage, devices, speakers),
      settings_(settings),
      devices_(devices),
      speakers_(speakers),
      soundscape_(soundscape) {
    stage.session.set_difficulty(settings.difficulty);
    begin_attempt();
}

void Play::begin_attempt() {
    stage.cut();
    hands.reset();
    news = {};
    soundscape_.forget_captions();
    saved_tick = state().tick;
    is_paused_ = is_fast_by_button_ = false;
    last_glimpse_tick_.reset();
    glimpse_pause_tick_ = none;
    // A save that was made from the command line may have ended already.
    ending_ = {state(), ""};
    seconds_since_ending_ = 0;
}

void Play::press(Action action, int clicks) {
    if (action == Action::pause) {
        is_paused_ = !is_paused_;
    } else if (action == Action::overlay) {
        shows_overlay_ = !shows_overlay_;
    } else {
        hands.press(action, clicks);
    }
}

void Play::click(const Hotspot& hotspot, Vec2 pixel) {
    if (hotspot.command == Command::minimap) {
        const float metres_per_pixel = level().terrain.size.x / hotspot.rect.size().x;
        hands.rig().pan_to((pixel - hotspot.rect.low) * metres_per_pixel);
    } else if (hotspot.command == Command::objectives) {
        const Scene shown = scene(false);
        if (const std::vector<Vec2> places = shown.places_of(shown.next_objective());
            !places.empty()) {
            hands.rig().pan_to(places.front());
        }
    } else if (hotspot.number == number_of(Action::fast_forward)) {
        is_fast_by_button_ = !is_fast_by_button_;
    }
}

bool Play::is_fast() const {
    return is_fast_by_button_ || devices_.is_held(Action::fast_forward);
}

bool Play::is_over() const {
    return seconds_since_ending_ >= seconds_before_debrief;
}

void Play::react(const Event& event) {
    const Scene shown = scene(false);
    soundscape_.react(shown, event);
    news.react(level(), event);
    if (event.kind == EventKind::seen || event.kind == EventKind::found) {
        is_fast_by_button_ = false;
    } else if (event.kind == EventKind::won || event.kind == EventKind::lost) {
        ending_ = {state(), event.why};
        // A frame may have run more ticks since.
        ending_.state.tick = event.tick;
    }
    if (settings_.reduced_shake) {
        return;
    }
    if (event.kind == EventKind::blast && stage.camera.shows(event.at, 2 * event.radius)) {
        hands.rig().shake(shake_of_a_blast);
    } else if (event.kind == EventKind::hit && index_of_id(level().operatives, event.who) != none) {
        hands.rig().shake(shake_of_a_wound);
    }
}

void Play::pause_if_glimpsed() {
    const auto has_a_glimpse = [](const Enemy& enemy) {
        return enemy.is_active() && (enemy.senses.glimpsed != none || enemy.intent.lock);
    };
    if (has_ended() || std::ranges::none_of(state().enemies, has_a_glimpse)) {
        return;
    }
    const std::optional<int> before = std::exchange(last_glimpse_tick_, state().tick);
    if (state().difficulty.pause_when_seen &&
        (!before || state().tick - *before > ticks_between_pauses)) {
        is_paused_ = true;
        glimpse_pause_tick_ = state().tick;
    }
}

void Play::update(double seconds) {
    clock_ += seconds;
    hands.update(settings_.edge_panning, static_cast<float>(seconds));
    const double speed = settings_.game_speed / 100.0 * (is_fast() ? fast_forward_factor : 1);
    for (const Event& event : stage.advance(is_paused_ ? 0 : seconds * speed)) {
        react(event);
    }
    pause_if_glimpsed();
    news.age(seconds, is_paused_);
    if (const int hint = hint_in(scene(false));
        std::exchange(hint_, hint) != hint && hint != none) {
        speakers_.play("hint", {}, Priority::background);
    }
    seconds_since_ending_ += has_ended() ? seconds : 0;
}

Scene Play::scene(bool is_pointing) const {
    Scene scene{stage.mission, stage.shown, stage.camera, hands.attention()};
    scene.clock = static_cast<float>(clock_);
    scene.is_steady = settings_.reduced_flashing;
    scene.pointer = is_pointing && !has_ended() ? hands.pointed_place() : std::nullopt;
    if (!scene.pointer) {
        return scene;
    }
    scene.intent = intent_at(scene.mission, scene.state, scene.attention, *scene.pointer,
                             devices_.is_held(Action::run));
    if (scene.intent && scene.intent->kind == OrderKind::move && !is_paused_ &&
        !hands.is_pointing()) {
        scene.intent.reset();
    }
    return scene;
}

HudStatus Play::status(const Prompts& prompts) const {
    const Scene shown = scene(false);
    const int hint = hint_in(shown);
    return {.paused = is_paused_,
            .fast = is_fast(),
            .pain = settings_.reduced_flashing ? 0 : stage.effects.pain(),
            .notices = news.notices(),
            .message = prompts.fill_in(news.message()),
            .hint = hint == none ? "" : prompts.fill_in(level().hints[hint].text),
            .unsaved_ticks = state().tick - saved_tick,
            .captions = settings_.captions ? soundscape_.captions(shown) : std::vector<Caption>{},
            .keys = prompts.all(),
            .has_crosshair = !devices_.mouse(),
            .was_paused_by_a_glimpse = glimpse_pause_tick_ == state().tick};
}

}  // namespace nightjar
