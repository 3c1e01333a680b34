#include <algorithm>
#include <cmath>
#include <utility>

#include "app/screens/hud_screen.hpp"
#include "render/palette.hpp"

namespace nightjar::app {
namespace {

constexpr float slowest_replay = 0.25F;
constexpr float fastest_replay = 16;

/// Plays the attempt with a pause, a choice of speeds and a scrubber. The player can take over.
class ReplayScreen : public HudScreen {
public:
    ReplayScreen(AppContext& context, std::string warning, std::optional<int> tick)
        : HudScreen(context), warning_(std::move(warning)), is_paused_(tick.has_value()) {
        seek(tick.value_or(0));
        world_.is_camera_smooth = false;
        if (followed_ != none) {
            world_.camera.frame(world_.shown.operatives[followed_].at);
        }
        rig_.follow();
        narrator_.gives_hints = false;
        if (!warning_.empty()) {
            notifications_.notify({"alarm", warning_, false});
        }
        notifications_.mention(
            {"clock", "Hold {steer_left} or {steer_right} to go back or forward"});
        notifications_.mention({"hand", "{ability_3} takes over the squad from here"});
    }

    /// The debrief below expects the attempt to be at its end.
    void leave() override { world_.session.seek(world_.session.history().last_tick()); }

    [[nodiscard]] render::Scene scene() const override {
        render::Scene scene{world_.mission, world_.shown, world_.camera};
        if (followed_ != none) {
            scene.selection.group = {followed_};
        }
        scene.selection.pinned = play().controller.selection().pinned;
        scene.clock = static_cast<float>(clock_);
        scene.reduced_flashing = context_.settings().reduced_flashing;
        return scene;
    }

    ui::NextScreen update(double seconds) override {
        if (is_on_top()) {
            advance(seconds);
        }
        const bool is_running = is_on_top() && !is_paused_;
        if (is_running) {
            context_.idle.request_redraw();
            context_.idle.note_watching();
        }
        context_.soundscape.update(scene(), static_cast<float>(seconds), is_running);
        return {};
    }

private:
    CameraRig& rig() override { return rig_; }
    SeekControl& seek_control() override { return seek_control_; }

    ui::DrawnHud draw_panels(const render::Scene& scene, ui::HudPictures pictures) override {
        ui::HudStatus status = narrator_.status(scene, context_.prompts());
        status.paused = is_paused_;
        status.mouse = context_.devices.mouse();
        status.scrubber = ui::scrubber_of(world_.session);
        status.folds_objectives = folds_objectives_;
        if (!status.message && !warning_.empty()) {
            status.message = {warning_, render::palette::danger, "alarm"};
        }
        return draw_viewer_hud(context_.gfx(), scene, status, speed_, pictures);
    }

    ui::NextScreen act(ui::Action action, int clicks) override {
        switch (action) {
            case ui::Action::menu:
            case ui::Action::study:
                return is_base() ? show_title(context_) : ui::pop();
            case ui::Action::pause:
            case ui::Action::confirm:
                is_paused_ = !is_paused_;
                if (is_at_the_end()) {
                    seek(0);
                }
                break;
            case ui::Action::ability_1:
                speed_ = std::max(speed_ / 2, slowest_replay);
                break;
            case ui::Action::ability_2:
                speed_ = std::min(speed_ * 2, fastest_replay);
                break;
            case ui::Action::ability_3:
                return take_over();
            case ui::Action::zoom_step:
                rig_.step_zoom();
                break;
            case ui::Action::fold_objectives:
                folds_objectives_ = !folds_objectives_;
                break;
            case ui::Action::skip:
                narrator_.skip(scene());
                break;
            case ui::Action::pin_view: {
                const std::optional<Vec2> mouse = context_.devices.mouse();
                play().controller.commander().pin_view(
                    mouse ? std::optional(world_.camera.to_world(*mouse)) : std::nullopt);
                break;
            }
            case ui::Action::overlay:
                play().press(action, clicks);
                break;
            case ui::Action::next_operative:
                follow(followed_ + 1 < count_of(world_.shown.operatives) ? followed_ + 1 : 0);
                break;
            default:
                follow(index_in(ui::operative_actions, action));
                break;
        }
        return HudScreen::act(action, clicks);
    }

    /// Goes on from here as after a rewind, so the attempt keeps all that led up to it.
    ui::NextScreen take_over() {
        Gameplay& game = play();
        if (game.has_ended()) {
            notifications_.notify(
                {"clock", "The mission is over. Go back a little, and then take over", false});
            return {};
        }
        const int tick = game.state().tick;
        const Vec2 centre = world_.camera.centre();
        // The whole attempt keeps its own replay.
        leave();
        game.recorder.finish(world_.session);
        world_.session.seek(tick);
        if (std::exchange(game.is_replay, false)) {
            world_.session.set_difficulty(game.state().difficulty);
            game.begin_attempt();
            game.recorder.record_to(context_.paths.replays);
        }
        ui::NextScreen next = rewind_to(context_, tick);
        if (followed_ != none) {
            game.controller.commander().select(followed_, false);
            game.controller.rig().pan_to(centre, false);
        }
        game.notifications.notify(
            {"hand", "You have the squad. {export_test} exports the whole run"});
        return next;
    }

    /// Does nothing if there is no such operative.
    void follow(int operative) {
        if (operative != none && operative < count_of(world_.shown.operatives)) {
            followed_ = operative;
            rig_.follow();
        }
    }

    void seek(int tick) {
        world_.session.seek(tick);
        world_.reset_after_jump();
        narrator_.forget();
    }

    [[nodiscard]] bool is_at_the_end() const {
        return world_.session.state().tick >= world_.session.history().last_tick();
    }

    void advance(double seconds) {
        const ui::Devices& devices = context_.devices;
        clock_ += seconds;
        const bool goes_back =
            devices.is_held(ui::Action::steer_left) || devices.is_held(ui::Action::rewind);
        const bool goes_on =
            devices.is_held(ui::Action::steer_right) || devices.is_held(ui::Action::fast_forward);
        const int direction = (goes_on ? 1 : 0) - (goes_back ? 1 : 0);
        if (const std::optional<int> tick =
                seek_control_.move(world_.session, direction, seconds)) {
            seek(*tick);
        } else {
            for (const sim::Event& event :
                 world_.advance_replay(is_paused_ ? 0 : seconds * speed_)) {
                narrator_.react(scene(), event);
                if (const auto* look = event.as<sim::LookRequested>()) {
                    rig_.show(look->at, look->seconds);
                }
            }
        }
        is_paused_ = is_paused_ || is_at_the_end();
        narrator_.update(scene(), seconds, is_paused_);
        rig_.update(
            followed_ == none ? std::nullopt : std::optional(world_.shown.operatives[followed_].at),
            context_.settings().edge_panning, static_cast<float>(seconds));
    }

    GameWorld& world_ = play().world;
    CameraRig rig_{world_.camera, context_.devices};
    SeekControl seek_control_;
    std::string warning_;
    Narrator narrator_{context_.settings(), world_.effects, &context_.soundscape};
    Notifications& notifications_ = narrator_.notifications;
    bool folds_objectives_ = false;
    /// The operative whom the camera follows, or `none`.
    int followed_ = world_.shown.operatives.empty() ? none : 0;
    float speed_ = 1;
    bool is_paused_;
    double clock_ = 0;
};

}  // namespace

ui::NextScreen show_replay(AppContext& context, std::string warning, std::optional<int> tick) {
    return ui::switch_to<ReplayScreen>(context, std::move(warning), tick);
}

ui::NextScreen open_replay(AppContext& context) {
    return ui::push<ReplayScreen>(context, "", std::nullopt);
}

}  // namespace nightjar::app
