#pragma once

// How tasks are put to the player.

#include <string>
#include <vector>

#include "core/text.hpp"
#include "sim/world.hpp"

namespace nightjar {

struct TaskWords {
    /// A sprite in `assets/sprites/icons/`.
    const char* icon;
    /// On its button.
    const char* label;
    /// Under the cursor, once it would work.
    const char* action;
    /// Under the cursor, until it points at something suitable.
    const char* prompt = "";
};

const TaskWords& words_for(OrderKind kind);

/// The task that an ability's key gives now: to carry or to drop, to place the decoy or to play it.
OrderKind task_of(Ability ability, const State& state, int operative);

/// Minutes and seconds of play.
std::string clock_text(int ticks);

}  // namespace nightjar
