#include "solver/routes/patrol_recording.hpp"

#include "replay/playback.hpp"
#include "sim/squad/operatives.hpp"
#include "sim/things/lamp.hpp"

namespace nightjar::solver {
namespace {

/// The place itself, or the nearest point to it within range of the eye.
Vec2 brought_within(Vec2 place, Vec2 eye, float range) {
    constexpr float inside = 0.999F;
    return distance(eye, place) <= range ? place : eye + limited(place - eye, inside * range);
}

/// Whether the same doors are open, and the same lamps are lit.
bool looks_the_same(const sim::State& first, const sim::State& second) {
    return first.removed_obstacles == second.removed_obstacles &&
           first.circuits == second.circuits &&
           std::ranges::equal(first.things, second.things, {}, &sim::Thing::on, &sim::Thing::on);
}

}  // namespace

void send_squad_indoors(sim::State& state) {
    for (sim::Operative& operative : state.operatives) {
        stop(operative);
        operative.crawling = false;
        // Any hideout index will do.
        operative.hideout = operative.captive ? none : 0;
    }
}

PatrolRecording::PatrolRecording(const sim::Mission& mission, const sim::State& start, int ticks,
                                 WorkMeter& meter)
    : mission_(mission), tracks_(start.enemies.size()) {
    sim::State state = replay::without_birds(start);
    state.record = {};
    send_squad_indoors(state);
    record(state);
    sim::Events events;
    for (int elapsed = 1; elapsed <= ticks && meter.spend(); ++elapsed) {
        tick(mission, state, {}, events);
        events.clear();
        if (elapsed % ticks_per_sample == 0) {
            record(state);
        }
    }
    for (EnemyTrack& track : tracks_) {
        track.eye_bounds = bounds_of(std::span<const ConeSample>(track.cones),
                                     [](const ConeSample& sight) { return sight.cone.eye; });
    }
}

void PatrolRecording::record(const sim::State& state) {
    states_.push_back(state);
    covers_.push_back(moving_cover(mission_, state));
    for (int enemy = 0; enemy < count_of(tracks_); ++enemy) {
        EnemyTrack& track = tracks_[enemy];
        track.cones.push_back(latest_cone(enemy));
        track.furthest_sight = std::max(track.furthest_sight, track.cones.back().cone.range);
    }
}

PatrolRecording::ConeSample PatrolRecording::latest_cone(int enemy) const {
    const int sample = samples() - 1;
    const sim::State& state = states_[sample];
    vision::Cone cone = cone_of(mission_, state, enemy);
    cone.range = state.enemies[enemy].is_active() ? cone.range : 0;
    const float half_angle = to_radians(cone.fov / 2);
    ConeSample sight{.cone = cone,
                     .near_range = near_zone_of(mission_, state, enemy).range,
                     .forward = direction_of(cone.facing),
                     .spread = {cosine(half_angle), std::max(sine(half_angle), 0.0F)},
                     .viewpoint = sample};
    // Cars hide things as they pass, and flocks blind a flyer.
    if (sample > 0 && covers_[sample].empty() &&
        mission_.type_of(enemy).movement != level::Movement::fly) {
        const ConeSample& before = tracks_[enemy].cones.back();
        if (before.cone.eye == cone.eye && before.cone.range == cone.range &&
            looks_the_same(states_[sample - 1], state)) {
            sight.viewpoint = before.viewpoint;
        }
    }
    return sight;
}

int PatrolRecording::sample_of(int tick) const {
    return std::clamp((tick - tick_of(0)) / ticks_per_sample, 0, samples() - 1);
}

bool PatrolRecording::comes_near(int enemy, Vec2 place, float reach) const {
    // A car's eye is not at its middle.
    const float eye_offset = mission_.stats_of(enemy).body_radius;
    return distance(nearest_point(tracks_[enemy].eye_bounds, place), place) <= reach + eye_offset;
}

bool PatrolRecording::ConeSample::covers(Vec2 place, float room) const {
    const Vec2 offset = place - cone.eye;
    const float reach = cone.range + room;
    const float beyond_edge =
        std::abs(cross(forward, offset)) * spread.x - dot(forward, offset) * spread.y;
    return cone.range > 0 && length_squared(offset) <= reach * reach && beyond_edge <= room;
}

Visibility PatrolRecording::visibility_if_facing(int enemy, int sample, Vec2 place,
                                                 float room) const {
    const ConeSample& sight = tracks_[enemy].cones[sample];
    const auto is_seen = [&](auto sees_there, float range) {
        return distance(sight.cone.eye, place) <= range + room &&
               sees_there(mission_, states_[sample], covers_[sample], enemy,
                          brought_within(place, sight.cone.eye, range), sim::Look::all_round);
    };
    if (!is_seen(sim::sees_high, sight.cone.range)) {
        return Visibility::nobody;
    }
    const bool sees_a_crawler =
        is_seen(sim::sees_low, sight.near_range) ||
        (is_lit(mission_, states_[sample], place) && is_seen(sim::sees_low, sight.cone.range));
    return sees_a_crawler ? Visibility::crawling : Visibility::standing;
}

void PatrolRecording::add_visibility(int enemy, Vec2 place, float room, int first_sample,
                                     std::span<Visibility> views) const {
    const EnemyTrack& track = tracks_[enemy];
    if (!comes_near(enemy, place, track.furthest_sight + room)) {
        return;
    }
    // Tracing a line of sight is the slow part, and a turret needs only one.
    int traced_from = none;
    Visibility view = Visibility::nobody;
    for (int index = 0; index < count_of(views); ++index) {
        const ConeSample& sight = track.cones[first_sample + index];
        if (views[index] == Visibility::crawling || !sight.covers(place, room)) {
            continue;
        }
        if (traced_from != sight.viewpoint) {
            traced_from = sight.viewpoint;
            view = visibility_if_facing(enemy, first_sample + index, place, room);
        }
        views[index] = view == Visibility::nobody ? views[index] : view;
    }
}

}  // namespace nightjar::solver
