#pragma once

#include <span>
#include <vector>

#include "core/ticks.hpp"
#include "sim/senses/eyesight.hpp"
#include "solver/budget.hpp"

namespace nightjar::solver {

/// The time between samples of a patrol recording.
constexpr int ticks_per_sample = ticks_per_second / 10;

/// The lowest stance in which someone would be seen at a place. `crawling` includes standing.
enum class Visibility : std::uint8_t { nobody, standing, crawling };

/// What the enemies will do if nothing disturbs them, recorded from the real simulation with the
/// squad out of the way.
class PatrolRecording {
public:
    /// Records `ticks` from `start`, or fewer if the budget runs out.
    PatrolRecording(const sim::Mission& mission, const sim::State& start, int ticks,
                    WorkMeter& meter);

    [[nodiscard]] const sim::Mission& mission() const { return mission_; }
    [[nodiscard]] int samples() const { return count_of(states_); }
    [[nodiscard]] const sim::State& state_at(int sample) const { return states_[sample]; }
    [[nodiscard]] int tick_of(int sample) const {
        return states_[0].tick + sample * ticks_per_sample;
    }
    [[nodiscard]] int last_tick() const { return states_.back().tick; }

    /// The last recorded sample that is not after a tick, or else the first.
    [[nodiscard]] int sample_of(int tick) const;

    /// A quick bounds test: false only if the enemy always stays further than `reach` from a place.
    [[nodiscard]] bool comes_near(int enemy, Vec2 place, float reach) const;

    /// Adds what one enemy sees at a place to `views`, whose first sample is `first_sample`. The
    /// enemy's cone is widened by `room` metres on every side.
    void add_visibility(int enemy, Vec2 place, float room, int first_sample,
                        std::span<Visibility> views) const;

private:
    /// An enemy's cone in one sample, in a form that is quick to test.
    struct ConeSample {
        /// The range is zero while the enemy is not active.
        vision::Cone cone;
        float near_range = 0;
        Vec2 forward;
        /// The cosine and sine of half the cone's angle.
        Vec2 spread;
        /// Samples with the same number differ only in which way the enemy faces.
        int viewpoint = 0;

        [[nodiscard]] bool covers(Vec2 place, float room) const;
    };

    struct EnemyTrack {
        std::vector<ConeSample> cones;
        Rect eye_bounds;
        float furthest_sight = 0;
    };

    void record(const sim::State& state);
    [[nodiscard]] ConeSample latest_cone(int enemy) const;
    [[nodiscard]] Visibility visibility_if_facing(int enemy, int sample, Vec2 place,
                                                  float room) const;

    const sim::Mission& mission_;
    std::vector<sim::State> states_;
    /// The edges of the cars, which block sight, in each sample.
    std::vector<std::vector<Segment>> covers_;
    std::vector<EnemyTrack> tracks_;
};

/// Puts the free operatives in a hideout, where they have no bodies and cannot be noticed.
void send_squad_indoors(sim::State& state);

}  // namespace nightjar::solver
