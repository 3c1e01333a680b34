#include "app/play/gameplay.hpp"

#include <utility>

#include "app/play/picking.hpp"
#include "core/ticks.hpp"
#include "presentation/sentences.hpp"
#include "sim/squad/plans.hpp"
#include "sim/story/triggers.hpp"
#include "ui/hud/advice.hpp"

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
/// A forecast that takes longer than this says that it is on its way.
constexpr double seconds_of_a_slow_forecast = 0.3;
/// How far the camera shakes, in metres.
constexpr float shake_of_a_blast = 0.4F;
constexpr float shake_of_a_wound = 0.14F;

}  // namespace

Gameplay::Gameplay(render::RenderContext& gfx, const level::Level& level, const Settings& settings,
                   ui::Devices& devices, audio::AudioDevice& audio_device,
                   audio::Soundscape& soundscape, replay::Recorder new_recorder)
    : world(gfx, level, settings.difficulty),
      controller(world, devices, audio_device),
      narrator(settings, world.effects, &soundscape),
      recorder(std::move(new_recorder)),
      settings_(settings),
      devices_(devices),
      audio_device_(audio_device) {
    begin_attempt();
}

void Gameplay::begin_attempt() {
    world.reset_after_jump();
    world.is_camera_smooth = false;
    controller.reset();
    recorder.begin(world.session);
    begin_try();
    saves.begin_attempt(state().tick);
    set_paused(false);
    is_fast_by_button_ = false;
    glimpse_pause_tick_ = none;
}

void Gameplay::begin_try() {
    plan_tracker_.forget();
    forecaster_.forget();
    next_move.forget();
    narrator.forget();
    last_glimpse_tick_.reset();
    seconds_since_ending_ = 0;
    tips.begin_try();
    if (tips.has_an_offer(scene(false))) {
        notifications.mention({"tip", "Stuck? {tip} gives a tip for that place"});
    }
}

void Gameplay::show_tip() {
    if (const std::optional<std::string> tip = tips.next_tip(scene(false))) {
        notifications.show_tip(*tip);
    } else {
        notifications.notify({"tip", level().tips.empty() ? "This mission has no tips"
                                                          : "There is no tip for this place"});
    }
}

void Gameplay::toggle_next_move() {
    if (next_move.is_searching() || next_move.is_showing()) {
        next_move.forget();
    } else if (!sim::has_a_goal(level())) {
        notifications.notify({"tip", "This level has nothing to win"});
    } else if (!has_ended()) {
        set_paused(true);
        next_move.ask(state());
    }
}

void Gameplay::set_paused(bool is_paused) {
    is_paused_ = is_paused;
    controller.set_planning(is_paused);
    if (is_paused) {
        // The next click is meant for where the player was looking.
        controller.rig().stop_showing();
    }
}

void Gameplay::rewind_to(int tick) {
    if (has_ended()) {
        // The lost attempt keeps its own replay.
        recorder.finish(world.session);
    }
    world.session.seek(tick);
    world.reset_after_jump();
    controller.commander().reset();
    begin_try();
    saves.rewind_to(state().tick);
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
    } else if (action == ui::Action::highlight) {
        highlights_usables_ = !highlights_usables_;
    } else if (action == ui::Action::fold_objectives) {
        folds_objectives_ = !folds_objectives_;
    } else if (action == ui::Action::tip) {
        show_tip();
    } else if (action == ui::Action::next_move) {
        toggle_next_move();
    } else if (action == ui::Action::skip) {
        narrator.skip(scene(false));
        controller.rig().stop_showing();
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
    narrator.react(scene(false), event);
    if (const auto* seen = event.as<sim::OperativeSeen>()) {
        tips.note_failure(state().operatives[seen->operative.index].at);
    } else if (const int leader = controller.selection().leader();
               event.is<sim::MissionLost>() && leader != none) {
        tips.note_failure(state().operatives[leader].at);
    }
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
    return is_paused_ ? 0 : settings_.game_speed / 100.0 * (is_fast() ? haste : narrator.pace());
}

void Gameplay::update_forecast(bool is_pointing, double seconds) {
    const sim::Difficulty& difficulty = world.session.difficulty();
    seconds_forecasting_ = is_forecasting() ? seconds_forecasting_ + seconds : 0;
    if (!difficulty.forecast || (!is_paused_ && !difficulty.live_forecast) || has_ended() ||
        seek_control.is_moving()) {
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
                       controller.selection().marker, is_paused_);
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
    narrator.note_spottings(times_spotted, state().times_spotted);
    pause_if_glimpsed();
    update_forecast(is_pointing, seconds);
    if (const std::optional<std::string> words = next_move.update(state(), is_paused_, seconds)) {
        notifications.show_tip(*words);
    }
    lookahead_.update(world.session);
    is_paused_ ? plan_tracker_.forget() : plan_tracker_.follow(world.shown);
    recorder.update(world.session, seconds);
    if (std::string fault = recorder.take_fault(); !fault.empty()) {
        notifications.notify({"save", std::move(fault), false});
    }
    if (const int ordered = controller.take_ordered(); ordered != none) {
        narrator.acknowledge(level(), ordered);
    }
    narrator.update(scene(false), seconds, is_paused_, speed());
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
    const auto is_a_step = [](const sim::Order& order) {
        return order.kind != level::OrderKind::steer;
    };
    ui::HudStatus status = narrator.status(shown, prompts);
    status.paused = is_paused_;
    status.plans = is_paused_ ? nullptr : plan_tracker_.plans();
    status.fast = is_fast();
    status.unsaved_ticks = state().tick - saves.saved_tick();
    status.has_crosshair = !devices_.mouse();
    status.mouse = devices_.mouse();
    status.was_paused_by_a_glimpse = glimpse_pause_tick_ == state().tick;
    status.can_undo = is_paused_ && std::ranges::any_of(world.session.pending(), is_a_step);
    // A stray click on the scrubber would throw the plan away.
    if (is_paused_ && !status.can_undo && world.session.history().last_tick() > 0) {
        status.scrubber = ui::scrubber_of(world.session);
    }
    status.highlights_usables = highlights_usables_;
    status.folds_objectives = folds_objectives_;
    status.offers_a_tip = tips.has_an_offer(shown);
    status.is_seeking_a_move = next_move.is_searching();
    status.ghosts = next_move.show(state());
    status.is_forecasting = is_paused_ && seconds_forecasting_ > seconds_of_a_slow_forecast;
    return status;
}

}  // namespace nightjar::app
