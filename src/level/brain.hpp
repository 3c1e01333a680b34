#pragma once

// An enemy's state machine as loaded from JSON, with every name resolved to an index.

#include <string>
#include <vector>

#include "core/color.hpp"
#include "core/index.hpp"
#include "level/script.hpp"

namespace nightjar::level {

struct Transition {
    /// Identifies the transition within its brain.
    int number = 0;
    /// The brain that it is written in, which is another if this brain is `like` that one.
    std::string origin;
    Condition condition;
    int then_state = none;
    int else_state = none;
    /// The actions to run between leaving the old state and entering the new.
    std::vector<Call> actions;
};

struct BrainState {
    std::string name;
    Color color;
    /// In an alerted state, the enemy's cone is wider, longer and yellow.
    bool alerted = false;
    /// A sprite in `assets/sprites/icons/`, shown with the state's name. Empty shows neither.
    std::string icon;
    /// Whether the transitions that are valid in every state apply in this one.
    bool is_interruptible = true;
    std::vector<Call> on_enter;
    std::vector<Call> on_tick;
    std::vector<Call> on_exit;
    std::vector<Transition> transitions;
};

struct Brain {
    std::string name;
    /// Whether the brain comes from `assets/brains/`, and not from a level.
    bool is_shipped = false;
    int start = 0;
    int transition_count = 0;
    std::vector<std::string> countdowns;
    std::vector<BrainState> states;
    /// Transitions that apply in every state, and are tried before the state's own.
    std::vector<Transition> transitions;
    /// The bytes of its JSON, and of any brain's that it is `like`.
    std::size_t written_size = 0;
};

inline std::size_t written_size_of(const std::vector<Brain>& brains) {
    std::size_t size = 0;
    for (const Brain& brain : brains) {
        size += brain.written_size;
    }
    return size;
}

}  // namespace nightjar::level
