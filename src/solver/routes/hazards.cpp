#include "solver/routes/hazards.hpp"

#include "sim/birds/influence.hpp"
#include "sim/senses/noise.hpp"
#include "sim/squad/walking.hpp"

namespace nightjar::solver {
namespace {

/// Only some points of a route are tested, so each keeps this many metres from any danger.
constexpr float room_to_spare = 0.15F;
/// Clearance from guards, who notice a touch and steer around anyone in their way. Either would
/// make the patrol recording wrong.
constexpr float room_for_a_guard = 0.35F;
constexpr float seconds_a_guard_looks_ahead = 2;

}  // namespace

Hazards::Hazards(const PatrolRecording& patrols, int operative, int margin_ticks,
                 std::vector<KeepOut> keep_outs)
    : patrols_(patrols),
      mission_(patrols.mission()),
      operative_(operative),
      margin_ticks_(margin_ticks),
      keep_outs_(std::move(keep_outs)) {
    for (int flock = 0; flock < count_of(mission_.level.flocks); ++flock) {
        bool lands = false;
        for (int sample = 0; sample < patrols.samples(); ++sample) {
            lands = lands || patrols.state_at(sample).flocks[flock].is_down();
        }
        if (lands && sim::affects_play(mission_.level.flocks[flock])) {
            roosts_.push_back(flock);
        }
    }
}

void Hazards::SafetyTimeline::forbid(int sample, Pace pace) {
    std::uint8_t& count = safe_paces[sample - first_sample];
    count = std::min(count, static_cast<std::uint8_t>(rank_of(pace)));
}

void Hazards::avoid_being_seen(SafetyTimeline& timeline) const {
    std::vector<Visibility> views(timeline.safe_paces.size());
    for (int enemy = 0; enemy < count_of(mission_.level.enemies); ++enemy) {
        patrols_.add_visibility(enemy, timeline.place, room_to_spare, timeline.first_sample, views);
    }
    for (int index = 0; index < count_of(views); ++index) {
        if (views[index] != Visibility::nobody) {
            timeline.forbid(timeline.first_sample + index,
                            views[index] == Visibility::crawling ? Pace::crawl : Pace::walk);
        }
    }
}

void Hazards::avoid_leaving_footprints(SafetyTimeline& timeline) const {
    if (!keeps_footprints(surface_at(mission_.level.terrain, timeline.place))) {
        return;
    }
    const int lifetime = to_ticks(stats().footprint_time) / ticks_per_sample + 1;
    const int end_sample = std::min(timeline.end_sample() + lifetime, patrols_.samples());
    std::vector<Visibility> views(end_sample - timeline.first_sample);
    int next_look = end_sample + lifetime;
    for (int enemy = 0; enemy < count_of(mission_.level.enemies); ++enemy) {
        const level::EnemyStats& enemy_stats = mission_.stats_of(enemy);
        if (enemy_stats.finds_clues > 0 &&
            patrols_.comes_near(enemy, timeline.place, enemy_stats.range)) {
            patrols_.add_visibility(enemy, timeline.place, 2 * room_to_spare, timeline.first_sample,
                                    views);
            // Assume that the enemy looks this way as soon as the recording ends.
            next_look = end_sample;
        }
    }
    for (int sample = end_sample - 1; sample >= timeline.first_sample; --sample) {
        next_look =
            views[sample - timeline.first_sample] == Visibility::crawling ? sample : next_look;
        if (sample < timeline.end_sample() && next_look - sample < lifetime) {
            timeline.forbid(sample, Pace::walk);
        }
    }
}

sim::Noise Hazards::footstep(Vec2 place, Pace pace) const {
    const float radius =
        step_noise(mission_, patrols_.state_at(0), operative_, place, pace == Pace::run);
    return {.at = place, .radius = radius > 0 ? radius + 2 * room_to_spare : 0, .about = place};
}

void Hazards::avoid_being_heard(SafetyTimeline& timeline, Pace pace) const {
    const sim::Noise noise = footstep(timeline.place, pace);
    for (int enemy = 0; enemy < count_of(mission_.level.enemies); ++enemy) {
        const float earshot = noise.radius * mission_.stats_of(enemy).hearing;
        if (earshot == 0 || !patrols_.comes_near(enemy, timeline.place, earshot)) {
            continue;
        }
        for (int sample = timeline.first_sample; sample < timeline.end_sample(); ++sample) {
            const sim::State& state = patrols_.state_at(sample);
            if (state.enemies[enemy].is_active() && carries_to(mission_, state, noise, enemy)) {
                timeline.forbid(sample, pace);
            }
        }
    }
}

void Hazards::avoid_roosts(SafetyTimeline& timeline) const {
    for (const int flock : roosts_) {
        const sim::Noise walking = footstep(timeline.place, Pace::walk);
        const sim::Noise running = footstep(timeline.place, Pace::run);
        for (int sample = timeline.first_sample; sample < timeline.end_sample(); ++sample) {
            const sim::State& state = patrols_.state_at(sample);
            const float gap = distance(state.flocks[flock].centre, timeline.place) -
                              flock_radius(mission_, state, flock);
            if (!state.flocks[flock].is_down() || gap > running.radius + room_to_spare) {
                continue;
            }
            if (gap < room_to_spare || is_startled_by(mission_, state, flock, walking)) {
                timeline.forbid(sample, Pace::walk);
            } else if (is_startled_by(mission_, state, flock, running)) {
                timeline.forbid(sample, Pace::run);
            }
        }
    }
}

void Hazards::avoid_enemy_bodies(SafetyTimeline& timeline) const {
    for (int enemy = 0; enemy < count_of(mission_.level.enemies); ++enemy) {
        const level::EnemyType& type = mission_.type_of(enemy);
        const float clearance = type.stats.body_radius + level::operative_radius + room_for_a_guard;
        const float reach = clearance + type.stats.speed * seconds_a_guard_looks_ahead;
        if ((!type.is_ground_mover() && type.stats.hearing == 0) ||
            !patrols_.comes_near(enemy, timeline.place, reach)) {
            continue;
        }
        for (int sample = timeline.first_sample; sample < timeline.end_sample(); ++sample) {
            const sim::Enemy& body = patrols_.state_at(sample).enemies[enemy];
            if (!body.is_present() || length_squared(body.at - timeline.place) > reach * reach) {
                continue;
            }
            const Vec2 ahead = body.at + body.motion.velocity * seconds_a_guard_looks_ahead;
            if (first_touch({body.at, ahead}, timeline.place, clearance)) {
                timeline.forbid(sample, Pace::crawl);
            }
        }
    }
}

void Hazards::avoid_shut_doors(SafetyTimeline& timeline) const {
    for (const int door : patrols_.state_at(0).removed_obstacles.things) {
        const level::Shape& body = mission_.level.things[door].body;
        if (!contains(grown(body.bounds, level::operative_radius), timeline.place)) {
            continue;
        }
        for (int sample = timeline.first_sample; sample < timeline.end_sample(); ++sample) {
            if (!std::ranges::binary_search(patrols_.state_at(sample).removed_obstacles.things,
                                            door)) {
                timeline.forbid(sample, Pace::crawl);
            }
        }
    }
}

void Hazards::avoid_keep_outs(SafetyTimeline& timeline) const {
    for (const auto& [line, when, radius] : keep_outs_) {
        const std::optional<float> entry = first_touch(line, timeline.place, radius);
        if (!entry) {
            continue;
        }
        const float exit =
            1 - first_touch({line.to, line.from}, timeline.place, radius).value_or(0);
        const auto duration = static_cast<float>(when.to - when.from);
        const int first = patrols_.sample_of(when.from + static_cast<int>(*entry * duration));
        const int last = patrols_.sample_of(when.from + static_cast<int>(exit * duration));
        for (int sample = std::max(first, timeline.first_sample);
             sample <= last && sample < timeline.end_sample(); ++sample) {
            timeline.forbid(sample, Pace::crawl);
        }
    }
}

std::vector<TickSpan> Hazards::spans_of(const SafetyTimeline& timeline, Pace pace,
                                        TickSpan window) const {
    std::vector<TickSpan> spans;
    int from = window.from;
    const auto end_span = [&](int to) {
        if (to >= from) {
            spans.push_back({from, to});
        }
    };
    for (int index = 0; index < count_of(timeline.safe_paces); ++index) {
        if (timeline.safe_paces[index] <= rank_of(pace)) {
            const int danger = patrols_.tick_of(timeline.first_sample + index);
            end_span(std::min(danger - margin_ticks_, window.to));
            from = std::max(from, danger + margin_ticks_);
        }
    }
    end_span(std::min(window.to, patrols_.last_tick() - margin_ticks_));
    return spans;
}

SafeTimes Hazards::safe_times(Vec2 place, TickSpan window) const {
    const int first_sample = patrols_.sample_of(window.from - margin_ticks_);
    const int samples = patrols_.sample_of(window.to + margin_ticks_) - first_sample + 1;
    SafetyTimeline timeline{place, first_sample,
                            std::vector<std::uint8_t>(samples, every_pace.size())};
    avoid_being_seen(timeline);
    avoid_leaving_footprints(timeline);
    avoid_being_heard(timeline, Pace::walk);
    avoid_being_heard(timeline, Pace::run);
    avoid_roosts(timeline);
    avoid_enemy_bodies(timeline);
    avoid_shut_doors(timeline);
    avoid_keep_outs(timeline);
    SafeTimes times;
    for (const Pace pace : every_pace) {
        times.spans[rank_of(pace)] = spans_of(timeline, pace, window);
    }
    return times;
}

bool Hazards::is_safe(Vec2 place, Pace pace, TickSpan when) const {
    return std::ranges::any_of(safe_times(place, when).at(pace),
                               [when](TickSpan span) { return span.holds(when); });
}

}  // namespace nightjar::solver
