#include "app/play/gameplay.hpp"

#include <utility>

#include "app/play/picking.hpp"
#include "core/ticks.hpp"
#include "presentation/sentences.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::app {
namespace {

constexpr double fast_forward_factor = 3;
/// Once the whole squad has been standing by for a second, a wait goes quicker still.
constexpr double waiting_factor = 8;
constexpr int ticks_rewound_by_button = 3 * ticks_per_second;
/// Long enough to see what happened before the debrief covers it.
constexpr double seconds_before_debrief = 1.4;
/// A fight is one long glimpse, and is paused only as it starts.
constexpr int ticks_between_pauses = 3 * ticks_per_second;
/// How far the camera shakes, in metres.
constexpr float shake_of_a_blast = 0.4F;
constexpr float shake_of_a_wound = 0.14F;

}  // namespace

Gameplay::Gameplay(render::RenderContext& gfx, const level::Level& level, const Settings& settings,
                   ui::Devices& devices, audio::AudioDevice& audio_device,
                   audio::Soundscape& soundscape, replay::Recorder new_recorder)
    : world(gfx, level, settings.difficulty),
      controller(world, devices, audio_device),
      recorder(std::move(new_recorder)),
      settings_(settings),
      devices_(devices),
      audio_device_(audio_device),
      soundscape_(soundscape) {
    begin_attempt();
}

void Gameplay::begin_attempt() {
    world.reset_after_jump();
    world.is_camera_smooth = false;
    controller.reset();
    forecaster_.forget();
    recorder.begin(world.session);
    notifications = {};
    soundscape_.forget_captions();
    saved_tick = state().tick;
    set_paused(false);
    is_fast_by_button_ = false;
    last_glimpse_tick_.reset();
    glimpse_pause_tick_ = none;
    seconds_since_ending_ = 0;
}

void Gameplay::set_paused(bool is_paused) {
    is_paused_ = is_paused;
    controller.set_planning(is_paused);
}

void Gameplay::rewind_to(int tick) {
    if (has_ended()) {
        // The lost attempt keeps its own replay.
        recorder.finish(world.session);
    }
    world.session.seek(tick);
    world.reset_after_jump();
    controller.commander().reset();
    controller.rig().follow();
    forecaster_.forget();
    soundscape_.forget_captions();
    notifications = {};
    saved_tick = std::min(saved_tick, state().tick);
    last_glimpse_tick_.reset();
    seconds_since_ending_ = 0;
    set_paused(true);
}

void Gameplay::press(ui::Action action, int clicks) {
    if (action == ui::Action::pause) {
        set_paused(!is_paused_);
    } else if (action == ui::Action::rewind) {
        is_undoing_ = is_paused_ && world.session.undo();
        if (!is_undoing_ && !devices_.is_held(ui::Action::rewind)) {
            rewind_to(state().tick - ticks_rewound_by_button);
        }
    } else if (action == ui::Action::overlay) {
        shows_overlay_ = !shows_overlay_;
    } else {
        controller.press(action, clicks);
    }
}

bool Gameplay::is_fast() const {
    return is_fast_by_button_ || devices_.is_held(ui::Action::fast_forward);
}

std::string Gameplay::cause_of_loss() const {
    const auto* loss = sim::first_of<sim::MissionLost>(world.session.history().milestones());
    return loss == nullptr ? "" : presentation::describe(level(), loss->why);
}

bool Gameplay::is_over() const {
    return seconds_since_ending_ >= seconds_before_debrief;
}

void Gameplay::react(const sim::Event& event) {
    const render::Scene shown = scene(false);
    soundscape_.react(shown, event);
    notifications.react(level(), event);
    if (event.is<sim::OperativeSeen, sim::BodyFound>()) {
        is_fast_by_button_ = false;
    }
    if (const auto* look = event.as<sim::LookRequested>()) {
        controller.rig().show(look->at, look->seconds);
    }
    if (settings_.reduced_shake) {
        return;
    }
    if (const auto* blast = event.as<sim::Exploded>();
        blast != nullptr && world.camera.shows(blast->at, 2 * blast->radius)) {
        controller.rig().shake(shake_of_a_blast);
    } else if (event.is<sim::Wounded>() && event.as<sim::Wounded>()->victim.is_operative()) {
        controller.rig().shake(shake_of_a_wound);
    }
}

void Gameplay::pause_if_glimpsed() {
    const auto has_a_glimpse = [](const sim::Enemy& enemy) {
        return enemy.is_active() && (enemy.senses.glimpsed != none || enemy.intent.lock);
    };
    if (has_ended() || std::ranges::none_of(state().enemies, has_a_glimpse)) {
        return;
    }
    const std::optional<int> before = std::exchange(last_glimpse_tick_, state().tick);
    if (world.session.difficulty().pause_when_seen &&
        (!before || state().tick - *before > ticks_between_pauses)) {
        set_paused(true);
        glimpse_pause_tick_ = state().tick;
    }
}

double Gameplay::speed() const {
    const double haste = seconds_fast_and_idle_ > 1 ? waiting_factor : fast_forward_factor;
    return is_paused_ ? 0 : settings_.game_speed / 100.0 * (is_fast() ? haste : 1);
}

void Gameplay::update_forecast(bool is_pointing) {
    if (!world.session.difficulty().forecast || has_ended() || seek_control.is_moving()) {
        forecaster_.forget();
        return;
    }
    std::vector<sim::Order> orders = world.session.pending();
    if (const std::optional<sim::Order> intent = scene(is_pointing).intent) {
        std::ranges::copy(controller.commander().orders_for(*intent), std::back_inserter(orders));
    }
    // In a pause, as after a rewind, whatever is already under way is worth a forecast too.
    const bool is_wanted =
        !orders.empty() || (is_paused_ && !std::ranges::all_of(state().operatives, sim::is_idle));
    forecaster_.update(state(), is_wanted ? std::optional(orders) : std::nullopt,
                       controller.selection().marker);
}

void Gameplay::update(double seconds, bool is_pointing) {
    clock_ += seconds;
    const bool is_rewinding = devices_.is_held(ui::Action::rewind) && !is_undoing_;
    is_undoing_ = is_undoing_ && devices_.is_held(ui::Action::rewind);
    const int direction = devices_.is_held(ui::Action::run) ? 1 : -1;
    if (const std::optional<int> tick =
            seek_control.move(world.session, is_rewinding ? direction : 0, seconds)) {
        rewind_to(*tick);
    }
    controller.update(settings_.edge_panning, static_cast<float>(seconds));
    const bool is_waiting = is_fast() && std::ranges::all_of(state().operatives, sim::is_idle);
    seconds_fast_and_idle_ = is_waiting ? seconds_fast_and_idle_ + seconds : 0;
    const int times_spotted = state().times_spotted;
    for (const sim::Event& event : world.advance(seconds * speed())) {
        react(event);
    }
    if (state().times_spotted > times_spotted) {
        notifications.notify(
            {"eye", "Spotted. {explain} shows why; hold {rewind} to go back", false});
    }
    pause_if_glimpsed();
    update_forecast(is_pointing);
    recorder.update(world.session, seconds);
    if (std::string fault = recorder.take_fault(); !fault.empty()) {
        notifications.notify({"save", std::move(fault), false});
    }
    notifications.age(seconds, is_paused_);
    if (const int hint = ui::hint_in(scene(false));
        std::exchange(hint_, hint) != hint && hint != none) {
        audio_device_.play("hint", {}, audio::Priority::background);
    }
    seconds_since_ending_ += has_ended() ? seconds : 0;
}

render::Scene Gameplay::scene(bool is_pointing) const {
    render::Scene scene{world.mission, world.shown, world.camera, controller.selection()};
    scene.clock = static_cast<float>(clock_);
    scene.forecast = forecaster_.forecast();
    scene.watch_forecast = forecaster_.watch_forecast();
    scene.reduced_flashing = settings_.reduced_flashing;
    scene.pointer = is_pointing && !has_ended() ? controller.pointed_place() : std::nullopt;
    if (!scene.pointer) {
        return scene;
    }
    scene.intent = intent_at(scene.mission, scene.state, scene.selection, *scene.pointer,
                             devices_.is_held(ui::Action::run));
    if (scene.intent && scene.intent->kind == level::OrderKind::move && !controller.is_pointing()) {
        scene.intent.reset();
    }
    if (scene.intent) {
        scene.intent = controller.commander().in_turn(*scene.intent);
    }
    return scene;
}

ui::HudStatus Gameplay::status(const ui::Prompts& prompts) const {
    const render::Scene shown = scene(false);
    const int hint = ui::hint_in(shown);
    const auto is_a_step = [](const sim::Order& order) {
        return order.kind != level::OrderKind::steer;
    };
    const bool can_undo = is_paused_ && std::ranges::any_of(world.session.pending(), is_a_step);
    // A stray click on the scrubber would throw the plan away.
    const bool can_scrub = is_paused_ && !can_undo && world.session.history().last_tick() > 0;
    return {.paused = is_paused_,
            .fast = is_fast(),
            .damage_flash = settings_.reduced_flashing ? 0 : world.effects.damage_flash(),
            .notices = notifications.notices(prompts),
            .message = prompts.fill_in(notifications.message()),
            .hint = hint == none ? "" : prompts.fill_in(level().hints[hint].text),
            .unsaved_ticks = state().tick - saved_tick,
            .captions =
                settings_.captions ? soundscape_.captions(shown) : std::vector<audio::Caption>{},
            .keys = prompts.all(),
            .has_crosshair = !devices_.mouse(),
            .was_paused_by_a_glimpse = glimpse_pause_tick_ == state().tick,
            .can_undo = can_undo,
            .scrubber = can_scrub ? std::optional(ui::scrubber_of(world.session)) : std::nullopt};
}

}  // namespace nightjar::app
