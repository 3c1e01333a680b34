#pragma once

#include <list>

#include "sim/layout.hpp"

namespace nightjar {

/// A level and what is worked out from it. No answer that it gives changes during play, but it
/// keeps a cache, so each thread needs its own.
class Mission {
public:
    explicit Mission(Level loaded);
    /// Its layouts point at its level.
    Mission(const Mission&) = delete;
    Mission& operator=(const Mission&) = delete;

    [[nodiscard]] const EnemyType& type_of(int enemy) const { return level.enemies[enemy].type; }
    [[nodiscard]] const EnemyStats& stats_of(int enemy) const { return type_of(enemy).stats; }
    [[nodiscard]] const Brain& brain_of(int enemy) const { return level.brain_of(enemy); }

    [[nodiscard]] const OperativeStats& operative_stats(int operative) const {
        return level.operatives[operative].type.stats;
    }

    /// The last few are cached, so asking again is quick.
    [[nodiscard]] Layout layout(const Clearings& clearings) const;

    /// With each door as it is when the mission starts.
    [[nodiscard]] const Layout& starting_layout() const { return starting_layout_; }

    /// What an enemy plans its paths on. One on foot takes every plain door to be open.
    [[nodiscard]] Layout layout_for(int enemy, const Clearings& clearings) const;

    const Level level;
    /// Bushes and crops, which hide whoever crawls in them.
    const std::vector<Polygon> thicket_outlines;
    const Region thickets;
    /// The enemies that fly, for the rules that would otherwise sift through all of them.
    const std::vector<int> flyers;
    /// The things that are doors, for the same reason.
    const std::vector<int> doors;

private:
    Layout starting_layout_;
    /// The most recently used first.
    mutable std::list<Layout> layouts_;
};

/// The same clearings, with every plain door open.
Clearings with_plain_doors_open(const Level& level, Clearings clearings);

}  // namespace nightjar
