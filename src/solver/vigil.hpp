#pragma once

#include <span>
#include <vector>

#include "core/ticks.hpp"
#include "sim/eyesight.hpp"
#include "solver/effort.hpp"

namespace nightjar {

/// The time from one sample of a vigil to the next.
constexpr int ticks_per_beat = ticks_per_second / 10;

/// Who would be seen at a place. Each value takes in the one before.
enum class Visibility : std::uint8_t { nobody, standing, crawling };

/// What the enemies will do if nothing disturbs them, recorded from the real simulation with the
/// squad out of the way.
class Vigil {
public:
    /// It covers fewer ticks if the effort runs out.
    Vigil(const Mission& mission, const State& start, int ticks, Effort& effort);

    [[nodiscard]] const Mission& mission() const { return mission_; }
    [[nodiscard]] int beats() const { return count_of(states_); }
    [[nodiscard]] const State& state_at(int beat) const { return states_[beat]; }
    [[nodiscard]] int tick_of(int beat) const { return states_[0].tick + beat * ticks_per_beat; }
    [[nodiscard]] int last_tick() const { return states_.back().tick; }

    /// The last recorded beat that is not after a tick, or else the first.
    [[nodiscard]] int beat_of(int tick) const;

    /// False if the enemy is certain to stay further than `reach` from a place.
    [[nodiscard]] bool comes_near(int enemy, Vec2 place, float reach) const;

    /// Raises each of `views`, which start at `first_beat`, to what the enemy sees at a place. Its
    /// cone counts as `room` metres larger on every side.
    void add_views(int enemy, Vec2 place, float room, int first_beat,
                   std::span<Visibility> views) const;

private:
    /// An enemy's cone in one beat, in a form that is quick to test.
    struct Gaze {
        /// Its range is zero while the enemy is not active.
        Cone cone;
        float near_range = 0;
        Vec2 forward;
        /// The cosine and sine of half the cone's angle.
        Vec2 spread;
        /// Beats with the same number differ only in which way the enemy faces.
        int standpoint = 0;

        [[nodiscard]] bool takes_in(Vec2 place, float room) const;
    };

    struct Watcher {
        std::vector<Gaze> gazes;
        Rect roaming;
        float furthest_sight = 0;
    };

    void record(const State& state);
    [[nodiscard]] Gaze latest_gaze(int enemy) const;
    [[nodiscard]] Visibility view_if_facing(int enemy, int beat, Vec2 place, float room) const;

    const Mission& mission_;
    std::vector<State> states_;
    /// The sides of the cars, in each beat.
    std::vector<std::vector<Segment>> covers_;
    std::vector<Watcher> watchers_;
};

/// Indoors, an operative has no body and cannot be noticed.
void send_squad_indoors(State& state);

}  // namespace nightjar
