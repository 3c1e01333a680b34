#include "app/play/viewer.hpp"

namespace nightjar {
namespace {

constexpr int fewest_doublings = -2;
constexpr int most_doublings = 4;

}  // namespace

Viewer::Viewer(Stage& stage, const Settings& settings, const Devices& devices,
               Soundscape& soundscape, std::string caveat)
    : rig(stage.camera, devices),
      stage_(stage),
      settings_(settings),
      devices_(devices),
      soundscape_(soundscape),
      caveat_(std::move(caveat)),
      followed_(stage.shown.operatives.empty() ? none : 0) {
    seek(0);
    stage.is_settled = false;
    if (followed_ != none) {
        stage.camera.look_at(stage.shown.operatives[followed_].at);
    }
    news_.notify({"clock", "Hold {steer_left} or {steer_right} to go back or forward"});
}

void Viewer::seek(int tick) {
    stage_.session.seek(tick);
    stage_.cut();
    soundscape_.forget_captions();
}

bool Viewer::is_at_the_end() const {
    return stage_.session.state().tick >= stage_.session.history().last_tick();
}

float Viewer::speed() const {
    return std::exp2(static_cast<float>(doublings_));
}

void Viewer::press(Action action) {
    const int operatives = count_of(stage_.shown.operatives);
    const int numbered = index_in(operative_actions, action);
    if (action == Action::pause || action == Action::confirm) {
        is_paused_ = !is_paused_;
        if (is_at_the_end()) {
            seek(0);
        }
    } else if (action == Action::ability_1 || action == Action::ability_2) {
        doublings_ = std::clamp(doublings_ + (action == Action::ability_1 ? -1 : 1),
                                fewest_doublings, most_doublings);
    } else if (action == Action::zoom_step) {
        rig.step_zoom();
    } else if (action == Action::next_operative && operatives > 0) {
        followed_ = (followed_ + 1) % operatives;
        rig.follow();
    } else if (numbered != none && numbered < operatives) {
        followed_ = numbered;
        rig.follow();
    }
}

void Viewer::update(double seconds) {
    clock_ += seconds;
    const bool goes_back = devices_.is_held(Action::steer_left) || devices_.is_held(Action::rewind);
    const bool goes_on =
        devices_.is_held(Action::steer_right) || devices_.is_held(Action::fast_forward);
    const int direction = (goes_on ? 1 : 0) - (goes_back ? 1 : 0);
    if (const std::optional<int> tick = shuttle.move(stage_.session, direction, seconds)) {
        seek(*tick);
    } else {
        for (const Event& event : stage_.advance_replay(is_paused_ ? 0 : seconds * speed())) {
            soundscape_.react(scene(), event);
            news_.react(stage_.mission.level, event);
        }
    }
    is_paused_ = is_paused_ || is_at_the_end();
    news_.age(seconds, false);
    rig.update(
        followed_ == none ? std::nullopt : std::optional(stage_.shown.operatives[followed_].at),
        settings_.edge_panning, static_cast<float>(seconds));
}

Scene Viewer::scene() const {
    Scene scene{stage_.mission, stage_.shown, stage_.camera};
    if (followed_ != none) {
        scene.attention.group = {followed_};
    }
    scene.clock = static_cast<float>(clock_);
    scene.is_steady = settings_.reduced_flashing;
    return scene;
}

HudStatus Viewer::status(const Prompts& prompts) const {
    HudStatus status{.paused = is_paused_,
                     .notices = news_.notices(prompts),
                     .keys = prompts.all(),
                     .scrubber = scrubber_of(stage_.session)};
    if (settings_.captions) {
        status.captions = soundscape_.captions(scene());
    }
    if (!caveat_.empty()) {
        status.notices.insert(status.notices.begin(), {"alarm", caveat_, false});
    }
    return status;
}

}  // namespace nightjar
