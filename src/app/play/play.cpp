#include "app/play/play.hpp"

#include <utility>

#include "app/play/picking.hpp"
#include "core/ticks.hpp"
#include "presentation/sentences.hpp"
#include "sim/squad/plans.hpp"
#include "ui/hud/minimap.hpp"

namespace nightjar {
namespace {

constexpr double fast_forward_factor = 3;
/// Once the whole squad has been standing by for a second, a wait goes quicker still.
constexpr double waiting_factor = 8;
constexpr int ticks_rewound_by_button = 3 * ticks_per_second;
/// Long enough to see what happened before the debrief covers it.
constexpr double seconds_before_debrief = 1.4;
/// A fight is one long glimpse, and is paused only as it starts.
constexpr int ticks_between_pauses = 3 * ticks_per_second;
/// In metres.
constexpr float shake_of_a_blast = 0.4F;
constexpr float shake_of_a_wound = 0.14F;

}  // namespace

Play::Play(Kit& kit, const Level& level, const Settings& settings, Devices& devices,
           Speakers& speakers, Soundscape& soundscape, Recorder its_recorder)
    : stage(kit, level, settings.difficulty),
      hands(stage, devices, speakers),
      recorder(std::move(its_recorder)),
      settings_(settings),
      devices_(devices),
      speakers_(speakers),
      soundscape_(soundscape) {
    begin_attempt();
}

void Play::begin_attempt() {
    stage.cut();
    stage.is_settled = false;
    hands.reset();
    forecaster_.forget();
    recorder.begin(stage.session);
    news = {};
    soundscape_.forget_captions();
    saved_tick = state().tick;
    set_paused(false);
    is_fast_by_button_ = false;
    last_glimpse_tick_.reset();
    glimpse_pause_tick_ = none;
    seconds_since_ending_ = 0;
}

void Play::set_paused(bool is_paused) {
    is_paused_ = is_paused;
    hands.set_planning(is_paused);
}

void Play::rewind_to(int tick) {
    if (has_ended()) {
        // The lost attempt keeps its own replay.
        recorder.finish(stage.session);
    }
    stage.session.seek(tick);
    stage.cut();
    hands.commander().reset();
    hands.rig().follow();
    forecaster_.forget();
    soundscape_.forget_captions();
    news = {};
    saved_tick = std::min(saved_tick, state().tick);
    last_glimpse_tick_.reset();
    seconds_since_ending_ = 0;
    set_paused(true);
}

void Play::press(Action action, int clicks) {
    if (action == Action::pause) {
        set_paused(!is_paused_);
    } else if (action == Action::rewind) {
        is_undoing_ = is_paused_ && stage.session.undo();
        if (!is_undoing_ && !devices_.is_held(Action::rewind)) {
            rewind_to(state().tick - ticks_rewound_by_button);
        }
    } else if (action == Action::overlay) {
        shows_overlay_ = !shows_overlay_;
    } else {
        hands.press(action, clicks);
    }
}

void Play::click(const Hotspot& hotspot, Vec2 pixel) {
    if (std::holds_alternative<PanToMinimap>(hotspot.command)) {
        hands.rig().pan_to(place_on_minimap(level().terrain, hotspot.rect, pixel));
    } else if (std::holds_alternative<PanToObjective>(hotspot.command)) {
        const Scene shown = scene(false);
        if (const std::vector<Vec2> places = shown.places_of(shown.next_objective());
            !places.empty()) {
            hands.rig().pan_to(places.front());
        }
    } else if (std::get<PressAction>(hotspot.command).action == Action::fast_forward) {
        is_fast_by_button_ = !is_fast_by_button_;
    }
}

bool Play::is_fast() const {
    return is_fast_by_button_ || devices_.is_held(Action::fast_forward);
}

Ending Play::ending() const {
    const auto* loss = first_of<MissionLost>(stage.session.history().milestones());
    return {stage.session.state_of_play(), loss == nullptr ? "" : describe(level(), loss->why)};
}

bool Play::is_over() const {
    return seconds_since_ending_ >= seconds_before_debrief;
}

void Play::react(const Event& event) {
    const Scene shown = scene(false);
    soundscape_.react(shown, event);
    news.react(level(), event);
    if (event.is<OperativeSeen, BodyFound>()) {
        is_fast_by_button_ = false;
    }
    if (settings_.reduced_shake) {
        return;
    }
    if (const auto* blast = event.as<Exploded>();
        blast != nullptr && stage.camera.shows(blast->at, 2 * blast->radius)) {
        hands.rig().shake(shake_of_a_blast);
    } else if (event.is<Wounded>() && event.as<Wounded>()->victim.is_operative()) {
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
    if (stage.session.difficulty().pause_when_seen &&
        (!before || state().tick - *before > ticks_between_pauses)) {
        set_paused(true);
        glimpse_pause_tick_ = state().tick;
    }
}

double Play::speed() const {
    const double haste = seconds_fast_and_idle_ > 1 ? waiting_factor : fast_forward_factor;
    return is_paused_ ? 0 : settings_.game_speed / 100.0 * (is_fast() ? haste : 1);
}

void Play::look_ahead(bool is_pointing) {
    if (!stage.session.difficulty().forecast || has_ended() || shuttle.is_moving()) {
        forecaster_.forget();
        return;
    }
    std::vector<Order> orders = stage.session.pending();
    if (const std::optional<Order> intent = scene(is_pointing).intent) {
        std::ranges::copy(hands.commander().orders_for(*intent), std::back_inserter(orders));
    }
    // In a pause, as after a rewind, whatever is already under way is worth a forecast too.
    const bool is_wanted =
        !orders.empty() || (is_paused_ && !std::ranges::all_of(state().operatives, is_idle));
    forecaster_.update(state(), is_wanted ? std::optional(orders) : std::nullopt,
                       hands.attention().marker);
}

void Play::update(double seconds, bool is_pointing) {
    clock_ += seconds;
    const bool is_rewinding = devices_.is_held(Action::rewind) && !is_undoing_;
    is_undoing_ = is_undoing_ && devices_.is_held(Action::rewind);
    const int direction = devices_.is_held(Action::run) ? 1 : -1;
    if (const std::optional<int> tick =
            shuttle.move(stage.session, is_rewinding ? direction : 0, seconds)) {
        rewind_to(*tick);
    }
    hands.update(settings_.edge_panning, static_cast<float>(seconds));
    const bool is_waiting = is_fast() && std::ranges::all_of(state().operatives, is_idle);
    seconds_fast_and_idle_ = is_waiting ? seconds_fast_and_idle_ + seconds : 0;
    const int times_spotted = state().times_spotted;
    for (const Event& event : stage.advance(seconds * speed())) {
        react(event);
    }
    if (state().times_spotted > times_spotted) {
        news.notify({"eye", "Spotted. {explain} shows why; hold {rewind} to go back", false});
    }
    pause_if_glimpsed();
    look_ahead(is_pointing);
    recorder.update(stage.session, seconds);
    if (std::string fault = recorder.take_fault(); !fault.empty()) {
        news.notify({"save", std::move(fault), false});
    }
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
    scene.forecast = forecaster_.forecast();
    scene.sweep = forecaster_.sweep();
    scene.is_steady = settings_.reduced_flashing;
    scene.pointer = is_pointing && !has_ended() ? hands.pointed_place() : std::nullopt;
    if (!scene.pointer) {
        return scene;
    }
    scene.intent = intent_at(scene.mission, scene.state, scene.attention, *scene.pointer,
                             devices_.is_held(Action::run));
    if (scene.intent && scene.intent->kind == OrderKind::move && !hands.is_pointing()) {
        scene.intent.reset();
    }
    if (scene.intent) {
        scene.intent = hands.commander().in_turn(*scene.intent);
    }
    return scene;
}

HudStatus Play::status(const Prompts& prompts) const {
    const Scene shown = scene(false);
    const int hint = hint_in(shown);
    const auto is_a_step = [](const Order& order) { return order.kind != OrderKind::steer; };
    const bool can_undo = is_paused_ && std::ranges::any_of(stage.session.pending(), is_a_step);
    // A stray click on it would throw the plan away.
    const bool can_scrub = is_paused_ && !can_undo && stage.session.history().last_tick() > 0;
    return {.paused = is_paused_,
            .fast = is_fast(),
            .pain = settings_.reduced_flashing ? 0 : stage.effects.pain(),
            .notices = news.notices(prompts),
            .message = prompts.fill_in(news.message()),
            .hint = hint == none ? "" : prompts.fill_in(level().hints[hint].text),
            .unsaved_ticks = state().tick - saved_tick,
            .captions = settings_.captions ? soundscape_.captions(shown) : std::vector<Caption>{},
            .keys = prompts.all(),
            .has_crosshair = !devices_.mouse(),
            .was_paused_by_a_glimpse = glimpse_pause_tick_ == state().tick,
            .can_undo = can_undo,
            .scrubber = can_scrub ? std::optional(scrubber_of(stage.session)) : std::nullopt};
}

}  // namespace nightjar
