#include "solver/hazards.hpp"

#include "sim/birds/influence.hpp"
#include "sim/noise.hpp"
#include "sim/squad/walking.hpp"

namespace nightjar {
namespace {

/// Only some points of a route are tested, so each keeps this many metres from any danger.
constexpr float room_to_spare = 0.15F;
/// A guard feels a touch, and steps round anyone in his way, which would spoil the vigil.
constexpr float room_for_a_guard = 0.35F;
constexpr float seconds_a_guard_looks_ahead = 2;

}  // namespace

Hazards::Hazards(const Vigil& vigil, int operative, int margin_ticks,
                 std::vector<KeepOut> keep_outs)
    : vigil_(vigil),
      mission_(vigil.mission()),
      operative_(operative),
      margin_ticks_(margin_ticks),
      keep_outs_(std::move(keep_outs)) {
    for (int flock = 0; flock < count_of(mission_.level.flocks); ++flock) {
        bool lands = false;
        for (int beat = 0; beat < vigil.beats(); ++beat) {
            lands = lands || vigil.state_at(beat).flocks[flock].is_down();
        }
        if (lands && affects_play(mission_.level.flocks[flock])) {
            roosts_.push_back(flock);
        }
    }
}

void Hazards::Survey::forbid(int beat, Pace pace) {
    std::uint8_t& count = safe_paces[beat - first_beat];
    count = std::min(count, static_cast<std::uint8_t>(pace));
}

void Hazards::avoid_eyes(Survey& survey) const {
    std::vector<Visibility> views(survey.safe_paces.size());
    for (int enemy = 0; enemy < count_of(mission_.level.enemies); ++enemy) {
        vigil_.add_views(enemy, survey.place, room_to_spare, survey.first_beat, views);
    }
    for (int index = 0; index < count_of(views); ++index) {
        if (views[index] != Visibility::nobody) {
            survey.forbid(survey.first_beat + index,
                          views[index] == Visibility::crawling ? Pace::crawl : Pace::walk);
        }
    }
}

void Hazards::avoid_leaving_footprints(Survey& survey) const {
    if (!keeps_footprints(surface_at(mission_.level.terrain, survey.place))) {
        return;
    }
    const int lifetime = to_ticks(stats().footprint_time) / ticks_per_beat + 1;
    const int end_beat = std::min(survey.end_beat() + lifetime, vigil_.beats());
    std::vector<Visibility> views(end_beat - survey.first_beat);
    int next_look = end_beat + lifetime;
    for (int enemy = 0; enemy < count_of(mission_.level.enemies); ++enemy) {
        const EnemyStats& tracker = mission_.stats_of(enemy);
        if (tracker.finds_clues > 0 && vigil_.comes_near(enemy, survey.place, tracker.range)) {
            vigil_.add_views(enemy, survey.place, 2 * room_to_spare, survey.first_beat, views);
            // He may look this way as soon as the vigil ends.
            next_look = end_beat;
        }
    }
    for (int beat = end_beat - 1; beat >= survey.first_beat; --beat) {
        next_look = views[beat - survey.first_beat] == Visibility::crawling ? beat : next_look;
        if (beat < survey.end_beat() && next_look - beat < lifetime) {
            survey.forbid(beat, Pace::walk);
        }
    }
}

Noise Hazards::footstep(Vec2 place, Pace pace) const {
    const float radius =
        step_noise(mission_, vigil_.state_at(0), operative_, place, pace == Pace::run);
    return {.at = place, .radius = radius > 0 ? radius + 2 * room_to_spare : 0, .about = place};
}

void Hazards::avoid_being_heard(Survey& survey, Pace pace) const {
    const Noise noise = footstep(survey.place, pace);
    for (int enemy = 0; enemy < count_of(mission_.level.enemies); ++enemy) {
        const float earshot = noise.radius * mission_.stats_of(enemy).hearing;
        if (earshot == 0 || !vigil_.comes_near(enemy, survey.place, earshot)) {
            continue;
        }
        for (int beat = survey.first_beat; beat < survey.end_beat(); ++beat) {
            const State& state = vigil_.state_at(beat);
            if (state.enemies[enemy].is_active() && carries_to(mission_, state, noise, enemy)) {
                survey.forbid(beat, pace);
            }
        }
    }
}

void Hazards::avoid_roosts(Survey& survey) const {
    for (const int flock : roosts_) {
        const Noise walking = footstep(survey.place, Pace::walk);
        const Noise running = footstep(survey.place, Pace::run);
        for (int beat = survey.first_beat; beat < survey.end_beat(); ++beat) {
            const State& state = vigil_.state_at(beat);
            const float gap = distance(state.flocks[flock].centre, survey.place) -
                              radius_of(mission_, state, flock);
            if (!state.flocks[flock].is_down() || gap > running.radius + room_to_spare) {
                continue;
            }
            if (gap < room_to_spare || is_startled_by(mission_, state, flock, walking)) {
                survey.forbid(beat, Pace::walk);
            } else if (is_startled_by(mission_, state, flock, running)) {
                survey.forbid(beat, Pace::run);
            }
        }
    }
}

void Hazards::avoid_enemy_bodies(Survey& survey) const {
    for (int enemy = 0; enemy < count_of(mission_.level.enemies); ++enemy) {
        const EnemyType& type = mission_.type_of(enemy);
        const float clearance = type.stats.body_radius + operative_radius + room_for_a_guard;
        const float reach = clearance + type.stats.speed * seconds_a_guard_looks_ahead;
        if ((!type.is_ground_mover() && type.stats.hearing == 0) ||
            !vigil_.comes_near(enemy, survey.place, reach)) {
            continue;
        }
        for (int beat = survey.first_beat; beat < survey.end_beat(); ++beat) {
            const Enemy& body = vigil_.state_at(beat).enemies[enemy];
            if (!body.is_about() || length_squared(body.at - survey.place) > reach * reach) {
                continue;
            }
            const Vec2 ahead = body.at + body.motion.velocity * seconds_a_guard_looks_ahead;
            if (first_touch({body.at, ahead}, survey.place, clearance)) {
                survey.forbid(beat, Pace::crawl);
            }
        }
    }
}

void Hazards::avoid_shut_doors(Survey& survey) const {
    for (const int door : vigil_.state_at(0).clearings.things) {
        const Shape& body = mission_.level.things[door].body;
        if (!contains(grown(body.bounds, operative_radius), survey.place)) {
            continue;
        }
        for (int beat = survey.first_beat; beat < survey.end_beat(); ++beat) {
            if (!std::ranges::binary_search(vigil_.state_at(beat).clearings.things, door)) {
                survey.forbid(beat, Pace::crawl);
            }
        }
    }
}

void Hazards::avoid_keep_outs(Survey& survey) const {
    for (const auto& [line, when, radius] : keep_outs_) {
        const std::optional<float> entry = first_touch(line, survey.place, radius);
        if (!entry) {
            continue;
        }
        const float exit = 1 - first_touch({line.to, line.from}, survey.place, radius).value_or(0);
        const auto duration = static_cast<float>(when.to - when.from);
        const int first = vigil_.beat_of(when.from + static_cast<int>(*entry * duration));
        const int last = vigil_.beat_of(when.from + static_cast<int>(exit * duration));
        for (int beat = std::max(first, survey.first_beat);
             beat <= last && beat < survey.end_beat(); ++beat) {
            survey.forbid(beat, Pace::crawl);
        }
    }
}

std::vector<TickSpan> Hazards::spans_of(const Survey& survey, Pace pace, TickSpan window) const {
    std::vector<TickSpan> spans;
    int from = window.from;
    const auto end_span = [&](int to) {
        if (to >= from) {
            spans.push_back({from, to});
        }
    };
    for (int index = 0; index < count_of(survey.safe_paces); ++index) {
        if (survey.safe_paces[index] <= static_cast<int>(pace)) {
            const int danger = vigil_.tick_of(survey.first_beat + index);
            end_span(std::min(danger - margin_ticks_, window.to));
            from = std::max(from, danger + margin_ticks_);
        }
    }
    end_span(std::min(window.to, vigil_.last_tick() - margin_ticks_));
    return spans;
}

SafeTimes Hazards::safe_times(Vec2 place, TickSpan window) const {
    const int first_beat = vigil_.beat_of(window.from - margin_ticks_);
    const int beats = vigil_.beat_of(window.to + margin_ticks_) - first_beat + 1;
    Survey survey{place, first_beat, std::vector<std::uint8_t>(beats, every_pace.size())};
    avoid_eyes(survey);
    avoid_leaving_footprints(survey);
    avoid_being_heard(survey, Pace::walk);
    avoid_being_heard(survey, Pace::run);
    avoid_roosts(survey);
    avoid_enemy_bodies(survey);
    avoid_shut_doors(survey);
    avoid_keep_outs(survey);
    SafeTimes times;
    for (const Pace pace : every_pace) {
        times.spans[static_cast<int>(pace)] = spans_of(survey, pace, window);
    }
    return times;
}

bool Hazards::is_safe(Vec2 place, Pace pace, TickSpan when) const {
    return std::ranges::any_of(safe_times(place, when).at(pace),
                               [when](TickSpan span) { return span.holds(when); });
}

}  // namespace nightjar
