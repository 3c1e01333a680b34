#include "app/controls.hpp"

#include "sim/enemies.hpp"

namespace nightjar {
namespace {

constexpr float click_radius = 0.7F;
constexpr float aiming_radius = 2.5F;
constexpr float edge_pixels = 4;
constexpr float screens_per_second = 1.1F;
/// How quickly the camera closes on the operative that it follows.
constexpr float following_rate = 3;
constexpr float zoom_per_notch = 1.15F;
constexpr float notches_per_second = 8;

}  // namespace

void Controls::set_key(SDL_Scancode key, bool down) {
    if (down) {
        held_.insert(key);
    } else {
        held_.erase(key);
    }
}

bool Controls::is_running() const {
    return is_held(SDL_SCANCODE_LSHIFT) || is_held(SDL_SCANCODE_RSHIFT);
}

void Controls::reset(const State& state) {
    selected_ = state.operatives.empty() ? none : 0;
    last_steer_ = {};
    following_ = true;
}

void Controls::select(Session& session, int operative) {
    if (operative >= count_of(session.state().operatives)) {
        return;
    }
    if (operative != selected_ && last_steer_.point != Vec2{}) {
        // The keys now steer someone else, so their release would never stop this one.
        session.give({selected_, OrderKind::steer});
        last_steer_ = {};
    }
    selected_ = operative;
    following_ = true;
}

void Controls::click(Session& session, const Camera& camera, Vec2 place, bool run) {
    const std::vector<Operative>& operatives = session.state().operatives;
    const int clicked = find_index(operatives, [&](const Operative& operative) {
        return distance(operative.at, place) < click_radius;
    });
    if (clicked != none && clicked != selected_) {
        select(session, clicked);
    } else if (selected_ != none) {
        session.give({selected_, OrderKind::move, place, run});
        // A player who has panned far away to click is still looking there on purpose.
        following_ = following_ || camera.shows(operatives[selected_].at, 0);
    }
}

void Controls::toggle_crawl(Session& session) const {
    if (selected_ != none) {
        const bool crawling = session.shown_state().operatives[selected_].crawling;
        session.give({selected_, crawling ? OrderKind::stand : OrderKind::crawl});
    }
}

void Controls::shoot(Session& session, const Camera& camera) const {
    if (selected_ == none) {
        return;
    }
    const State& state = session.state();
    int target = mouse_ ? nearest_enemy(state, camera.to_world(*mouse_), aiming_radius) : none;

    if (target != none) {
        session.give({.who = selected_, .kind = OrderKind::shoot, .target = Target::enemy(target)});
    }
}

void Controls::steer(Session& session) {
    const Vec2 direction =
        direction_of_keys(SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D);
    const Order order{selected_, OrderKind::steer, direction, is_running() && direction != Vec2{}};
    if (selected_ != none && (order.point != last_steer_.point || order.run != last_steer_.run)) {
        session.give(order);
        last_steer_ = order;
        following_ = true;
    }
}

void Controls::pan_to(Camera& camera, Vec2 centre) {
    camera.look_at(centre);
    following_ = false;
}

void Controls::zoom(Camera& camera, float notches) const {
    const Vec2 middle = camera.screen() / 2;
    camera.zoom_by(std::pow(zoom_per_notch, notches),
                   following_ ? middle : mouse_.value_or(middle));
}

void Controls::move_camera(Camera& camera, const State& state, float seconds) {
    const Vec2 pan = direction_of_keys(SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN,
                                       SDL_SCANCODE_RIGHT) +
                     direction_of_edge(camera.screen());
    if (pan != Vec2{}) {
        const float metres = screens_per_second * camera.view().size().y * seconds;
        pan_to(camera, camera.centre() + normalised(pan) * metres);
    } else if (following_ && selected_ != none) {
        const float closing = 1 - std::exp(-following_rate * seconds);
        camera.look_at(lerp(camera.centre(), state.operatives[selected_].at, closing));
    }
    const Vec2 zoom_keys = direction_of_keys(SDL_SCANCODE_KP_MINUS, SDL_SCANCODE_MINUS,
                                             SDL_SCANCODE_KP_PLUS, SDL_SCANCODE_EQUALS);
    if (zoom_keys != Vec2{}) {
        zoom(camera, (zoom_keys.x + zoom_keys.y) * notches_per_second * seconds);
    }
}

Vec2 Controls::direction_of_keys(SDL_Scancode up, SDL_Scancode left, SDL_Scancode down,
                                 SDL_Scancode right) const {
    const auto push = [this](SDL_Scancode key) { return is_held(key) ? 1.0F : 0.0F; };
    return {push(right) - push(left), push(down) - push(up)};
}

Vec2 Controls::direction_of_edge(Vec2 screen) const {
    if (!mouse_) {
        return {};
    }
    return normalised(*mouse_ - nearest_point(grown(Rect{{}, screen}, -edge_pixels), *mouse_));
}

}  // namespace nightjar
