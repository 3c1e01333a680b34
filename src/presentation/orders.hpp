#pragma once

#include <string_view>

#include "level/level.hpp"
#include "sim/state.hpp"

namespace nightjar::presentation {

/// The words, icon and sound of one kind of order. An order that is not a task has only a meaning.
struct OrderPresentation {
    using Test = bool (*)(const sim::State&, int operative);
    using Stat = float level::OperativeStats::*;

    /// The order's description in the scenario schema.
    const char* meaning = "";
    /// A sprite in `assets/sprites/icons/`.
    const char* icon = "";
    /// The text on the task's button.
    const char* label = "";
    /// The text under the cursor when the order would work.
    const char* action = "";
    /// The text under the cursor until it points at a suitable target.
    const char* prompt = "";
    /// The sound played when the task is done.
    const char* sound = "";
    /// The operative's sprite, or frames, while at the task.
    std::string_view pose = "work";
    /// What "Why was I seen?" says that the operative did, if the task is heard.
    const char* noise_cause = "made a noise";
    /// For an ability with several tasks: whether its key gives this one now.
    Test is_on_key = nullptr;
    /// The task that the key gives once this one has been planned, if that is another.
    std::optional<level::OrderKind> next_on_key = {};
    /// Whether the button shows as switched on, and then its label, if that differs.
    Test is_lit = nullptr;
    const char* lit_label = nullptr;
    /// The stats that give the cursor's rings: a blast's reach, and how far birds would come from.
    Stat blast_radius = nullptr;
    Stat lure_radius = nullptr;
};

OrderPresentation presentation_of(level::OrderKind kind);
/// The same for one type of operative, who may have to drag what another carries.
OrderPresentation presentation_of(level::OrderKind kind, const level::OperativeType& type);

/// The task that an ability's key gives now: to carry or to drop, to place the decoy or to play it.
/// In a plan, that goes by what the plan will have done.
level::OrderKind task_of(level::Ability ability, const sim::State& state, int operative,
                         bool is_planning = false);

/// How a countdown over a gadget or a thing is coloured.
enum class Tone { neutral, danger, friendly, bird };

struct GadgetPresentation {
    const char* sprite = "";
    /// The sprite once an enemy has hold of the gadget, or it of him. Null if it is then not drawn.
    const char* held_sprite = nullptr;
    /// The gadget's height in metres, which offsets its shadow.
    float height = 0.15F;
    float scale = 1;
    /// Whether the gadget is drawn on an arc from the thrower, instead of on the ground.
    bool is_in_flight = false;
    /// Whether the gadget lies the way that it flew, in a ring that makes it easy to find.
    bool is_to_be_fetched = false;
    /// The icon shown with the time left. Empty shows no countdown.
    std::string_view timer_icon = {};
    Tone timer_tone = Tone::neutral;
    /// A sound played once a second. May be empty.
    std::string_view ticking = {};
    OrderPresentation::Stat blast_radius = nullptr;
};

GadgetPresentation presentation_of(sim::Gadget::Kind kind);

/// The reason for a refusal, in lower case and with no full stop.
std::string_view describe(level::Refusal refusal);

}  // namespace nightjar::presentation
