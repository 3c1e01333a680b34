#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/scene.hpp"

namespace nightjar::app {

/// Gives out a level's tips on request, and offers one to a player who keeps failing in one place.
class TipAdviser {
public:
    /// Call when the squad is spotted or the mission is lost. Only the first of a try counts.
    void note_failure(Vec2 place);
    /// Call on going back, by a rewind, a retry or a load.
    void begin_try() { has_failed_this_try_ = false; }

    /// Whether there is a tip for a place where the player has failed again and again.
    [[nodiscard]] bool has_an_offer(const render::Scene& scene) const;

    /// The tip on offer, or else each in turn of those near the leader. Nothing if there is none.
    std::optional<std::string> next_tip(const render::Scene& scene);

private:
    std::vector<Vec2> failures_;
    bool has_failed_this_try_ = false;
    int last_tip_ = none;
};

}  // namespace nightjar::app
