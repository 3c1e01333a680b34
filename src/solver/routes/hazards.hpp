#pragma once

#include "solver/routes/patrol_recording.hpp"
#include "solver/routes/route.hpp"

namespace nightjar::solver {

/// A disc to keep out of, moving steadily along a line: either another operative, or a place where
/// an earlier plan failed.
struct KeepOut {
    Segment line;
    TickSpan when;
    float radius = 0;
};

/// When a place is safe at each pace, in order of time.
struct SafeTimes {
    std::array<std::vector<TickSpan>, every_pace.size()> spans;

    [[nodiscard]] const std::vector<TickSpan>& at(Pace pace) const { return spans[rank_of(pace)]; }
};

/// Everything that could expose or block one operative: sight, hearing, footprints, roosts,
/// enemies' bodies and doors that shut.
class Hazards {
public:
    /// A place is not safe within `margin_ticks` of any danger there.
    Hazards(const PatrolRecording& patrols, int operative, int margin_ticks,
            std::vector<KeepOut> keep_outs);

    [[nodiscard]] const level::OperativeStats& stats() const {
        return mission_.operative_stats(operative_);
    }

    /// The ticks that the patrol recording covers.
    [[nodiscard]] TickSpan horizon() const { return {patrols_.tick_of(0), patrols_.last_tick()}; }

    [[nodiscard]] SafeTimes safe_times(Vec2 place, TickSpan window) const;
    [[nodiscard]] bool is_safe(Vec2 place, Pace pace, TickSpan when) const;

private:
    /// For one place and each of a run of samples, how many paces are safe, counting from the
    /// quietest.
    struct SafetyTimeline {
        Vec2 place;
        int first_sample = 0;
        std::vector<std::uint8_t> safe_paces;

        [[nodiscard]] int end_sample() const { return first_sample + count_of(safe_paces); }
        /// Rules out a pace, and every louder one.
        void forbid(int sample, Pace pace);
    };

    void avoid_being_seen(SafetyTimeline& timeline) const;
    void avoid_leaving_footprints(SafetyTimeline& timeline) const;
    void avoid_being_heard(SafetyTimeline& timeline, Pace pace) const;
    void avoid_roosts(SafetyTimeline& timeline) const;
    void avoid_enemy_bodies(SafetyTimeline& timeline) const;
    void avoid_shut_doors(SafetyTimeline& timeline) const;
    void avoid_keep_outs(SafetyTimeline& timeline) const;
    [[nodiscard]] sim::Noise footstep(Vec2 place, Pace pace) const;
    [[nodiscard]] std::vector<TickSpan> spans_of(const SafetyTimeline& timeline, Pace pace,
                                                 TickSpan window) const;

    const PatrolRecording& patrols_;
    const sim::Mission& mission_;
    int operative_;
    int margin_ticks_;
    std::vector<KeepOut> keep_outs_;
    /// The flocks that are ever on the ground.
    std::vector<int> roosts_;
};

}  // namespace nightjar::solver
