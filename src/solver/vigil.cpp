#include "solver/vigil.hpp"

#include "replay/playback.hpp"
#include "sim/squad/operatives.hpp"

namespace nightjar {
namespace {

/// The place itself, or the nearest point to it within range of the eye.
Vec2 brought_within(Vec2 place, Vec2 eye, float range) {
    constexpr float inside = 0.999F;
    return distance(eye, place) <= range ? place : eye + limited(place - eye, inside * range);
}

}  // namespace

void send_squad_indoors(State& state) {
    for (Operative& operative : state.operatives) {
        stop(operative);
        operative.crawling = false;
        // It does not matter which door it is.
        operative.hideout = operative.captive ? none : 0;
    }
}

Vigil::Vigil(const Mission& mission, const State& start, int ticks, Effort& effort)
    : mission_(mission), watchers_(start.enemies.size()) {
    State state = without_birds(start);
    state.record = {};
    send_squad_indoors(state);
    record(state);
    Events events;
    for (int elapsed = 1; elapsed <= ticks && effort.spend(); ++elapsed) {
        tick(mission, state, {}, events);
        events.clear();
        if (elapsed % ticks_per_beat == 0) {
            record(state);
        }
    }
    for (Watcher& watcher : watchers_) {
        watcher.roaming = bounds_of(std::span<const Gaze>(watcher.gazes),
                                    [](const Gaze& gaze) { return gaze.cone.eye; });
    }
}

void Vigil::record(const State& state) {
    states_.push_back(state);
    covers_.push_back(moving_cover(mission_, state));
    for (int enemy = 0; enemy < count_of(watchers_); ++enemy) {
        Watcher& watcher = watchers_[enemy];
        watcher.gazes.push_back(latest_gaze(enemy));
        watcher.furthest_sight = std::max(watcher.furthest_sight, watcher.gazes.back().cone.range);
    }
}

Vigil::Gaze Vigil::latest_gaze(int enemy) const {
    const int beat = beats() - 1;
    const State& state = states_[beat];
    Cone cone = cone_of(mission_, state, enemy);
    cone.range = state.enemies[enemy].is_active() ? cone.range : 0;
    const float half_angle = to_radians(cone.fov / 2);
    Gaze gaze{.cone = cone,
              .near_range = near_zone_of(mission_, state, enemy).range,
              .forward = direction_of(cone.facing),
              .spread = {cosine(half_angle), std::max(sine(half_angle), 0.0F)},
              .standpoint = beat};
    // Cars hide things as they pass, and flocks blind a flyer.
    if (beat > 0 && covers_[beat].empty() && mission_.type_of(enemy).movement != Movement::fly) {
        const Gaze& before = watchers_[enemy].gazes.back();
        if (before.cone.eye == cone.eye && before.cone.range == cone.range &&
            states_[beat - 1].clearings == state.clearings) {
            gaze.standpoint = before.standpoint;
        }
    }
    return gaze;
}

int Vigil::beat_of(int tick) const {
    return std::clamp((tick - tick_of(0)) / ticks_per_beat, 0, beats() - 1);
}

bool Vigil::comes_near(int enemy, Vec2 place, float reach) const {
    // A car's eye is not at its middle.
    const float setback = mission_.stats_of(enemy).body_radius;
    return distance(nearest_point(watchers_[enemy].roaming, place), place) <= reach + setback;
}

bool Vigil::Gaze::takes_in(Vec2 place, float room) const {
    const Vec2 offset = place - cone.eye;
    const float reach = cone.range + room;
    const float beyond_edge =
        std::abs(cross(forward, offset)) * spread.x - dot(forward, offset) * spread.y;
    return cone.range > 0 && length_squared(offset) <= reach * reach && beyond_edge <= room;
}

Visibility Vigil::view_if_facing(int enemy, int beat, Vec2 place, float room) const {
    const Gaze& gaze = watchers_[enemy].gazes[beat];
    const auto is_seen = [&](auto sees_there, float range) {
        return distance(gaze.cone.eye, place) <= range + room &&
               sees_there(mission_, states_[beat], covers_[beat], enemy,
                          brought_within(place, gaze.cone.eye, range), Look::all_round);
    };
    if (!is_seen(sees_high, gaze.cone.range)) {
        return Visibility::nobody;
    }
    return is_seen(sees_low, gaze.near_range) ? Visibility::crawling : Visibility::standing;
}

void Vigil::add_views(int enemy, Vec2 place, float room, int first_beat,
                      std::span<Visibility> views) const {
    const Watcher& watcher = watchers_[enemy];
    if (!comes_near(enemy, place, watcher.furthest_sight + room)) {
        return;
    }
    // Tracing a line of sight is the slow part, and a turret needs only one.
    int traced_from = none;
    Visibility view = Visibility::nobody;
    for (int index = 0; index < count_of(views); ++index) {
        const Gaze& gaze = watcher.gazes[first_beat + index];
        if (views[index] == Visibility::crawling || !gaze.takes_in(place, room)) {
            continue;
        }
        if (traced_from != gaze.standpoint) {
            traced_from = gaze.standpoint;
            view = view_if_facing(enemy, first_beat + index, place, room);
        }
        views[index] = std::max(views[index], view);
    }
}

}  // namespace nightjar
