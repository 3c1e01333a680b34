#include "app/screens/hud_screen.hpp"
#include "app/screens/saving.hpp"

namespace nightjar::app {
namespace {

/// The mission under the player's orders.
class PlayScreen : public HudScreen {
public:
    using HudScreen::HudScreen;

    [[nodiscard]] render::Scene scene() const override {
        return play().scene(is_pointing_at_world());
    }
    [[nodiscard]] bool is_gameplay() const override { return true; }

    ui::NextScreen update(double seconds) override {
        // Any menu over a mission that had ended is about an attempt that is now gone.
        if (const bool had_ended = play().has_ended();
            context_.reload_level_if_saved() && had_ended) {
            return show_play(context_);
        }
        if (is_on_top()) {
            advance(seconds);
        }
        const bool is_over = is_on_top() && play().is_over();
        context_.soundscape.update(play().scene(false), static_cast<float>(seconds),
                                   is_on_top() && !is_over && !play().is_paused());
        return is_over ? show_escape(context_) : ui::NextScreen{};
    }

private:
    CameraRig& rig() override { return play().controller.rig(); }
    SeekControl& seek_control() override { return play().seek_control; }

    ui::DrawnHud draw_panels(const render::Scene& scene, ui::HudPictures pictures) override {
        ui::HudStatus status = play().status(context_.prompts());
        status.cursor = &play().cursor.preview(scene);
        return draw_hud(context_.gfx(), scene, status, pictures);
    }

    void move_mouse(Vec2 moved) override {
        play().controller.move_mouse(moved, context_.gfx().scale());
    }

    ui::NextScreen click(const ui::Hotspot& hotspot) override {
        play().controller.cancel_click();
        // The button for fast-forward latches, where the key has to be held.
        if (const auto* button = std::get_if<ui::PressAction>(&hotspot.command);
            button != nullptr && button->action == ui::Action::fast_forward) {
            play().toggle_fast_forward();
        }
        return HudScreen::click(hotspot);
    }

    ui::NextScreen act(ui::Action action, int clicks) override {
        if (action == ui::Action::confirm && play().state().outcome == sim::Outcome::lost) {
            return play().saves.has_quicksaved() ? quickload(context_, *this) : retry(context_);
        }
        switch (action) {
            case ui::Action::menu:
                return play().controller.commander().disarm() ? ui::NextScreen{}
                                                              : open_pause_menu(context_);
            case ui::Action::explain:
                return open_explanation(context_);
            case ui::Action::retry:
                return confirm_leaving(context_, "Retry", retry);
            case ui::Action::quicksave:
                quicksave();
                return {};
            default:
                play().press(action, clicks);
                return HudScreen::act(action, clicks);
        }
    }

    void release(ui::Input input) override {
        HudScreen::release(input);
        if (const std::optional<ui::Action> action =
                context_.settings().bindings.action_of(input)) {
            play().controller.release(*action);
        }
    }

    [[nodiscard]] bool is_pointing_at_world() const {
        return is_on_top() && context_.hotspot_under_mouse() == nullptr;
    }

    void advance(double seconds) {
        const render::Camera& camera = play().world.camera;
        const Vec2 view_before = camera.centre();
        const bool was_paused = play().is_paused();
        const bool had_ended = play().has_ended();
        play().update(seconds, is_pointing_at_world());

        // A camera that follows someone creeps the last pixel for many seconds, unseen.
        constexpr float visible_pixels_per_second = 4;
        const float pixels = distance(camera.centre(), view_before) * camera.pixels_per_metre();
        if (!was_paused || play().is_forecasting() || play().notifications.is_counting_down() ||
            play().next_move.is_searching() || play().next_move.is_showing() ||
            pixels > visible_pixels_per_second * seconds) {
            context_.idle.request_redraw();
        }
        if (!had_ended && play().state().outcome == sim::Outcome::won) {
            record_win();
        }
        const bool is_playtest = context_.editor && !context_.is_mission_suspended;
        if (std::optional<formats::SaveSnapshot> checkpoint =
                play().world.session.take_new_checkpoint();
            checkpoint && !play().has_ended() && !is_playtest) {
            start_saving(context_, formats::SaveKind::checkpoint, std::move(*checkpoint));
        }
    }

    void record_win() {
        if (context_.current_entry == none) {
            return;
        }
        const std::string& key = context_.levels.entries[context_.current_entry].key;
        const BestResult* best = context_.profile.progress().best_of(key);
        play().previous_best = best == nullptr ? std::nullopt : std::optional(*best);
        context_.profile.add_win(key,
                                 result_of(play().level(), play().world.session.state_of_play()));
    }

    void quicksave() {
        // A save of a lost mission would only push a useful one out.
        if (!play().has_ended()) {
            start_saving(context_, formats::SaveKind::quick,
                         play().world.session.snapshot_to_save());
        }
    }
};

ui::NextScreen begin_again(AppContext& context, void (replay::Session::*go_back)()) {
    Gameplay& play = *context.play;
    play.recorder.finish(play.world.session);
    (play.world.session.*go_back)();
    play.begin_attempt();
    return show_play(context);
}

}  // namespace

ui::NextScreen show_play(AppContext& context) {
    return ui::switch_to<PlayScreen>(context);
}

ui::NextScreen retry(AppContext& context) {
    ui::NextScreen next = begin_again(context, &replay::Session::retry);
    // A checkpoint is a load, and the player needs a moment to see where they are.
    context.play->set_paused(context.play->state().tick > 0);
    return next;
}

ui::NextScreen restart(AppContext& context) {
    return begin_again(context, &replay::Session::restart);
}

ui::NextScreen rewind_to(AppContext& context, int tick) {
    context.play->rewind_to(tick);
    return show_play(context);
}

}  // namespace nightjar::app
