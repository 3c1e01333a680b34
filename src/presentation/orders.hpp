#pragma once

#include <string_view>

#include "level/level.hpp"
#include "sim/state.hpp"

namespace nightjar {

/// How one kind of order is put to the player. An order that is not a task has only a meaning.
struct OrderPresentation {
    using Test = bool (*)(const State&, int operative);
    using Stat = float OperativeStats::*;

    /// For the schema of scenarios.
    const char* meaning = "";
    /// A sprite in `assets/sprites/icons/`.
    const char* icon = "";
    /// On its button.
    const char* label = "";
    /// Under the cursor, once the order would work.
    const char* action = "";
    /// Under the cursor, until that points at something suitable.
    const char* prompt = "";
    /// Played when the task is done.
    const char* sound = "";
    /// The operative's sprite, or frames, while at the task.
    std::string_view pose = "work";
    /// What "Why was I seen?" says that the operative did, if the task is heard.
    const char* noise_cause = "made a noise";
    /// For an ability with several tasks: whether its key gives this one now.
    Test is_on_key = nullptr;
    /// Whether the button shows as switched on, and then its label, if that differs.
    Test is_lit = nullptr;
    const char* lit_label = nullptr;
    /// The cursor shows how far a blast would reach, and how far birds would come from.
    Stat blast_radius = nullptr;
    Stat lure_radius = nullptr;
};

OrderPresentation presentation_of(OrderKind kind);

/// The task that an ability's key gives now: to carry or to drop, to place the decoy or to play it.
OrderKind task_of(Ability ability, const State& state, int operative);

/// How a countdown over a gadget or a thing is coloured.
enum class Tone { neutral, danger, friendly, bird };

struct GadgetPresentation {
    const char* sprite = "";
    /// In metres, for its shadow.
    float height = 0.15F;
    float scale = 1;
    /// Drawn on an arc from the thrower, instead of on the ground.
    bool is_in_flight = false;
    /// Shown with the time left, unless it is empty.
    std::string_view timer_icon = {};
    Tone timer_tone = Tone::neutral;
    /// Played once a second.
    std::string_view ticking = {};
    OrderPresentation::Stat blast_radius = nullptr;
};

GadgetPresentation presentation_of(Gadget::Kind kind);

/// In lower case, with no full stop.
std::string_view describe(Refusal refusal);

}  // namespace nightjar
