#pragma once

#include "solver/route.hpp"
#include "solver/vigil.hpp"

namespace nightjar {

/// A disc to keep out of, which moves steadily along a line: one of the squad, or a spot where an
/// earlier plan went wrong.
struct KeepOut {
    Segment line;
    TickSpan when;
    float radius = 0;
};

/// When a place is safe at each pace, in order of time.
struct SafeTimes {
    std::array<std::vector<TickSpan>, every_pace.size()> spans;

    [[nodiscard]] const std::vector<TickSpan>& at(Pace pace) const {
        return spans[static_cast<int>(pace)];
    }
};

/// All that could give one operative away or stop them: eyes, ears, footprints, roosts, bodies and
/// doors that shut.
class Hazards {
public:
    /// A place is not safe within `margin_ticks` of any danger there.
    Hazards(const Vigil& vigil, int operative, int margin_ticks, std::vector<KeepOut> keep_outs);

    [[nodiscard]] const OperativeStats& stats() const {
        return mission_.operative_stats(operative_);
    }

    /// The time that it knows about.
    [[nodiscard]] TickSpan horizon() const { return {vigil_.tick_of(0), vigil_.last_tick()}; }

    [[nodiscard]] SafeTimes safe_times(Vec2 place, TickSpan window) const;
    [[nodiscard]] bool is_safe(Vec2 place, Pace pace, TickSpan when) const;

private:
    /// How many of the paces are safe at one place, in each of a run of beats.
    struct Survey {
        Vec2 place;
        int first_beat = 0;
        std::vector<std::uint8_t> safe_paces;

        [[nodiscard]] int end_beat() const { return first_beat + count_of(safe_paces); }
        /// Rules out a pace, and all that are faster.
        void forbid(int beat, Pace pace);
    };

    void avoid_eyes(Survey& survey) const;
    void avoid_leaving_footprints(Survey& survey) const;
    void avoid_being_heard(Survey& survey, Pace pace) const;
    void avoid_roosts(Survey& survey) const;
    void avoid_enemy_bodies(Survey& survey) const;
    void avoid_shut_doors(Survey& survey) const;
    void avoid_keep_outs(Survey& survey) const;
    [[nodiscard]] Noise footstep(Vec2 place, Pace pace) const;
    [[nodiscard]] std::vector<TickSpan> spans_of(const Survey& survey, Pace pace,
                                                 TickSpan window) const;

    const Vigil& vigil_;
    const Mission& mission_;
    int operative_;
    int margin_ticks_;
    std::vector<KeepOut> keep_outs_;
    /// The flocks that are ever on the ground.
    std::vector<int> roosts_;
};

}  // namespace nightjar
