#include "app/play/camera_rig.hpp"

#include "core/angle.hpp"

namespace nightjar::app {
namespace {

constexpr float edge_pixels = 4;
constexpr float screens_per_second = 1.1F;
/// How quickly the camera closes on the operative that it follows.
constexpr float following_rate = 3;
/// How far from the middle of the view an operative can be steered before it moves, as its share.
constexpr float steering_slack = 0.12F;
constexpr float seconds_reserved_after_a_pan = 1;
/// The camera is back once it moves less than this many metres a second.
constexpr float slowest_glide = 0.05F;
constexpr float zoom_per_notch = 1.15F;
constexpr float notches_per_second = 8;
/// How fast a shake dies away, in metres a second, and turns, in degrees a second.
constexpr float shake_decay = 0.9F;
constexpr float shake_spin = 4100;

}  // namespace

void CameraRig::follow() {
    following_ = true;
    rest_.reset();
    stop_showing();
}

void CameraRig::bring_into_view(Vec2 place) {
    constexpr float metres_inside = 1;
    following_ = false;
    stop_showing();
    if (!camera_.shows(place, -metres_inside)) {
        rest_ = camera_.framing_of(place);
    }
}

void CameraRig::pan_to(Vec2 centre, bool is_by_player) {
    camera_.look_at(centre);
    following_ = false;
    seconds_reserved_ = is_by_player ? seconds_reserved_after_a_pan : 0;
    rest_.reset();
    stop_showing();
}

void CameraRig::show(Vec2 place, float seconds) {
    if (seconds_reserved_ == 0) {
        shown_ = place;
        seconds_to_show_ = seconds;
        rest_ = rest_.value_or(camera_.centre());
    }
}

void CameraRig::glide(std::optional<Vec2> leader, float seconds) {
    if (std::exchange(is_steering_, false) && leader) {
        // Whoever is steered needs to see as far ahead as a guard can.
        const Vec2 slack = camera_.view().size() * steering_slack;
        rest_ = nearest_point(Rect{*leader - slack, *leader + slack}, camera_.centre());
    }
    const std::optional<Vec2> home = following_ && leader ? camera_.framing_of(*leader) : rest_;
    const std::optional<Vec2> goal = seconds_to_show_ > 0 ? shown_ : home;
    if (!goal) {
        return;
    }
    const Vec2 before = camera_.centre();
    camera_.look_at(lerp(before, *goal, 1 - std::exp(-following_rate * seconds)));
    if (seconds_to_show_ == 0 && distance(before, camera_.centre()) < slowest_glide * seconds) {
        rest_.reset();
    }
}

void CameraRig::zoom(float notches) {
    const Vec2 middle = camera_.screen() / 2;
    zoom_by(std::pow(zoom_per_notch, notches),
            following_ ? middle : devices_.mouse().value_or(middle));
}

void CameraRig::zoom_by(float factor, Vec2 pivot) {
    const bool was_framed = camera_.framing_of(camera_.centre()) == camera_.centre();
    camera_.zoom_by(factor, pivot);
    rest_.reset();
    // Zooming out must not fill the screen with what lies beyond the map.
    if (was_framed && factor < 1) {
        camera_.frame(camera_.centre());
    }
}

void CameraRig::step_zoom() {
    constexpr float step = 0.65F;
    const float before = camera_.zoom();
    zoom_by(step, camera_.screen() / 2);
    if (camera_.zoom() == before || before < 0.9F * step * render::Camera::usual_zoom) {
        camera_.set_zoom(render::Camera::usual_zoom);
    }
}

void CameraRig::update(std::optional<Vec2> leader, bool pans_at_edges, float seconds) {
    const Vec2 pan =
        devices_.direction(ui::pan_actions) + (pans_at_edges ? direction_of_edge() : Vec2{});
    if (pan != Vec2{}) {
        const float metres = screens_per_second * camera_.view().size().y * seconds;
        pan_to(camera_.centre() + limited(pan, 1) * metres);
    } else {
        glide(leader, seconds);
    }
    seconds_to_show_ = approach(seconds_to_show_, 0, seconds);
    seconds_reserved_ = approach(seconds_reserved_, 0, seconds);
    if (const bool is_in = devices_.is_held(ui::Action::zoom_in);
        is_in != devices_.is_held(ui::Action::zoom_out)) {
        zoom((is_in ? 1.0F : -1.0F) * notches_per_second * seconds);
    }

    shake_ = approach(shake_, 0, shake_decay * seconds);
    shake_heading_ = wrap_heading(shake_heading_ + shake_spin * seconds);
    camera_.set_shake(direction_of(shake_heading_) * shake_);
}

Vec2 CameraRig::direction_of_edge() const {
    const std::optional<Vec2> mouse = devices_.mouse();
    if (!mouse) {
        return {};
    }
    const Rect inside = grown(Rect{{}, camera_.screen()}, -edge_pixels);
    return normalised(*mouse - nearest_point(inside, *mouse));
}

}  // namespace nightjar::app
