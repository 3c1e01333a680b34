// The scenes that play by themselves: a mission's opening, and its escape and closing shots.

#include <algorithm>
#include <cmath>

#include "app/play/escape_scene.hpp"
#include "app/screens/game_screen.hpp"
#include "core/ticks.hpp"
#include "presentation/staging.hpp"
#include "render/palette.hpp"
#include "ui/hud/message_panel.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::app {
namespace {

/// How quickly the camera closes on what it is to look at.
constexpr float cutscene_glide_rate = 2.4F;
constexpr float seconds_of_a_fade = 0.4F;

/// Camera shots, one after another.
class ShotSequence {
public:
    explicit ShotSequence(std::vector<level::CameraShot> shots) : shots_(std::move(shots)) {
        constexpr double hurried = 0.75;
        for (level::CameraShot& shot : shots_) {
            if (shot.seconds == 0) {
                shot.seconds = static_cast<float>(hurried * seconds_to_read(shot.text));
            }
            length_ += shot.seconds;
        }
    }

    [[nodiscard]] float length() const { return length_; }

    /// There must be a shot. The last one lasts for ever.
    [[nodiscard]] const level::CameraShot& at(float seconds) const {
        for (const level::CameraShot& shot : shots_) {
            seconds -= shot.seconds;
            if (seconds < 0) {
                return shot;
            }
        }
        return shots_.back();
    }

private:
    std::vector<level::CameraShot> shots_;
    float length_ = 0;
};

/// Shows a copy of the world between black bars, until its time is up or anything is pressed.
class CutsceneScreen : public ui::Screen {
public:
    CutsceneScreen(AppContext& context, level::Moment moment, Opener next)
        : context_(context), next_(next) {
        context.hotspots.clear();
        if (const level::Beat* beat = presentation::beat_for(mission_.level, moment);
            beat != nullptr && context.settings().beats) {
            context.soundscape.play_beat(*beat);
        }
    }

    [[nodiscard]] bool shows_mission() const override { return true; }

    ui::NextScreen handle(const ui::InputChange& change) override {
        if (change.kind != ui::InputChange::Kind::press) {
            return {};
        }
        if (context_.settings().bindings.action_of(change.input) == ui::Action::fullscreen) {
            context_.toggle_fullscreen();
            return {};
        }
        return next_(context_);
    }

    ui::NextScreen update(double seconds) override {
        if (!is_on_top()) {
            return {};
        }
        const float before = std::exchange(clock_, clock_ + static_cast<float>(seconds));
        const auto is_watching = [](const sim::Enemy& enemy) {
            return enemy.senses.glimpsed != none;
        };
        // The world goes on behind the scene, but an idle squad must not be shot in it.
        for (int ticks = to_ticks(clock_) - to_ticks(before); ticks > 0; --ticks) {
            if (sim::Events ignored; state_.outcome == sim::Outcome::won ||
                                     std::ranges::none_of(state_.enemies, is_watching)) {
                tick(mission_, state_, {}, ignored);
            }
        }
        camera_.set_screen(context_.gfx().canvas.size());
        camera_.look_at(lerp(camera_.centre(), camera_.framing_of(advance(before)),
                             1 - std::exp(-cutscene_glide_rate * static_cast<float>(seconds))));
        context_.soundscape.update({mission_, state_, camera_}, static_cast<float>(seconds), true);
        context_.idle.request_redraw();
        return clock_ >= length() ? next_(context_) : ui::NextScreen{};
    }

    void draw() override {
        render::RenderContext& gfx = context_.gfx();
        const float darkness = std::max(1 - (length() - clock_) / seconds_of_a_fade, 0.0F);
        gfx.canvas.fill({{}, gfx.canvas.size()}, faded(ui::cutscene_black, darkness));
        std::optional<ui::Message> words = caption();
        if (words) {
            words->text = context_.prompts().fill_in(words->text);
        }
        std::string corner =
            context_.devices.is_using_gamepad() ? "Any button skips" : "Any key skips";
        if (const std::vector<audio::Caption> heard =
                context_.soundscape.captions({mission_, state_, camera_});
            context_.settings().captions && !heard.empty()) {
            corner = heard.front().text + "  ·  " + corner;
        }
        ui::draw_letterbox(gfx, mission_.level, words, mission_.level.name, corner);
    }

protected:
    /// Does whatever falls between `before` and `clock_`, and returns where to look.
    virtual Vec2 advance(float before) = 0;
    [[nodiscard]] virtual float length() const = 0;
    [[nodiscard]] virtual std::optional<ui::Message> caption() const = 0;

    static std::optional<ui::Message> caption_of(level::Target who, const std::string& text) {
        return text.empty() ? std::nullopt
                            : std::optional(ui::Message{text, render::palette::friendly, "", who});
    }

    void draw_world(const sim::State& state, std::optional<render::DepartingWall> wall = {}) {
        const render::Scene scene{.mission = mission_,
                                  .state = state,
                                  .camera = camera_,
                                  .clock = clock_,
                                  .reduced_flashing = context_.settings().reduced_flashing,
                                  .departing_wall = wall};
        context_.graphics->render_scaler.draw(*context_.play->world.view, scene, {}, true);
    }

    AppContext& context_;
    const sim::Mission& mission_ = context_.play->world.mission;
    sim::State state_ = context_.play->state();
    render::Camera camera_ = context_.play->world.camera;
    float clock_ = 0;

private:
    Opener next_;
};

class OpeningScreen : public CutsceneScreen {
public:
    OpeningScreen(AppContext& context, std::vector<level::CameraShot> shots)
        : CutsceneScreen(context, level::Moment::opening, show_play),
          shots_(back_to_the_squad(std::move(shots))) {
        camera_.frame(shots_.at(0).at);
    }

    void draw_background() override { draw_world(state_); }

private:
    [[nodiscard]] std::vector<level::CameraShot> back_to_the_squad(
        std::vector<level::CameraShot> shots) const {
        constexpr float seconds = 1.6F;
        shots.push_back({camera_.centre(), seconds, {}, ""});
        return shots;
    }

    Vec2 advance(float /*before*/) override { return shots_.at(clock_).at; }
    [[nodiscard]] float length() const override { return shots_.length(); }

    [[nodiscard]] std::optional<ui::Message> caption() const override {
        return caption_of(shots_.at(clock_).who, shots_.at(clock_).text);
    }

    ShotSequence shots_;
};

/// The escape and then the closing shots. A level may have either alone.
class EscapeScreen : public CutsceneScreen {
public:
    explicit EscapeScreen(AppContext& context)
        : CutsceneScreen(context, level::Moment::escape, show_debrief) {
        camera_.set_zoom(render::Camera::usual_zoom);
        if (!mission_.level.staging.escapes.empty()) {
            scene_.emplace(mission_, state_);
        }
        if (scene_ && !camera_.shows(scene_->focus(0), 0)) {
            camera_.frame(scene_->focus(0));
        }
    }

    void draw_background() override {
        draw_world(scene_ ? scene_->posed(state_, clock_) : state_,
                   scene_ ? scene_->departing_wall(clock_) : std::nullopt);
        // The scenery fades out beyond the map, and so must whatever leaves it.
        const auto beyond_map = [this](float metres) {
            const Rect area = grown(mission_.level.terrain.bounds(), metres);
            return Rect{camera_.to_screen(area.low), camera_.to_screen(area.high)};
        };
        ui::draw_border(context_.gfx(), beyond_map(7), beyond_map(2), ui::cutscene_black,
                        faded(ui::cutscene_black, 0));
        ui::draw_border(context_.gfx(), beyond_map(60), beyond_map(7), ui::cutscene_black,
                        ui::cutscene_black);
    }

private:
    [[nodiscard]] float length_of_escape() const { return scene_ ? scene_->length() : 0; }

    /// Null during the escape.
    [[nodiscard]] const level::CameraShot* closing_shot() const {
        const float seconds = clock_ - length_of_escape();
        return seconds >= 0 && closing_.length() > 0 ? &closing_.at(seconds) : nullptr;
    }

    Vec2 advance(float before) override {
        if (const level::CameraShot* shot = closing_shot()) {
            return shot->at;
        }
        const float start = scene_->seconds_to_board();
        if (before <= start && start < clock_ && scene_->has_a_vehicle() &&
            !scene_->escape().sound.empty()) {
            context_.audio_device.play(scene_->escape().sound, {}, audio::Priority::action);
        }
        return scene_->focus(clock_);
    }

    [[nodiscard]] float length() const override { return length_of_escape() + closing_.length(); }

    [[nodiscard]] std::optional<ui::Message> caption() const override {
        const level::CameraShot* shot = closing_shot();
        return shot != nullptr ? caption_of(shot->who, shot->text)
                               : caption_of(scene_->escape().who, scene_->escape().text);
    }

    std::optional<EscapeScene> scene_;
    ShotSequence closing_{mission_.level.staging.closing};
};

}  // namespace

ui::NextScreen show_opening(AppContext& context) {
    std::vector<level::CameraShot> shots = presentation::opening_of(context.play->level());
    return shots.empty() || !context.settings().cutscenes
               ? show_play(context)
               : ui::switch_to<OpeningScreen>(context, std::move(shots));
}

ui::NextScreen show_escape(AppContext& context) {
    const Gameplay& play = *context.play;
    const level::Staging& staging = play.level().staging;
    return play.state().outcome == sim::Outcome::won && context.settings().cutscenes &&
                   !(staging.escapes.empty() && staging.closing.empty())
               ? ui::switch_to<EscapeScreen>(context)
               : show_debrief(context);
}

}  // namespace nightjar::app
