#pragma once

#include "authoring/lint/islands.hpp"
#include "sim/mission.hpp"

namespace nightjar {

/// Where the squad can go and what it can get at, while one set of doors is open.
class SquadReach {
public:
    /// Every captive who can be reached counts as freed.
    SquadReach(const Mission& mission, const Clearings& clearings);

    [[nodiscard]] bool is_free(int operative) const { return is_free_[operative]; }
    [[nodiscard]] bool can_enter(int operative, Rect area) const;
    [[nodiscard]] bool can_touch(const ThingSetup& thing) const;

    /// Whether a shot or a blast could get at it. That is always so for an enemy that moves.
    [[nodiscard]] bool can_harm(Target target) const;

private:
    [[nodiscard]] bool is_on(int island) const;
    [[nodiscard]] bool can_untie(const OperativeSetup& captive) const;
    [[nodiscard]] bool has_line_of_fire(const ThingSetup& target, float range) const;

    const Level& level_;
    Layout layout_;
    Islands islands_;
    /// For each operative.
    std::vector<int> start_islands_;
    std::vector<bool> is_free_;
};

/// The reach of the squad's largest charge, carried or lying about; or zero if it can have none.
float largest_charge(const Level& level);

/// Whether some other thing could blow up close enough to destroy it.
bool is_near_explosive(const Level& level, const ThingSetup& target);

/// Every door open, and all that can be destroyed without leaving a wreck gone.
Clearings everything_cleared(const Level& level);

}  // namespace nightjar
