#include "ui/hud/slots.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "sim/squad/gadgets.hpp"

namespace nightjar {

const TaskWords& words_for(OrderKind kind) {
    static constexpr auto table = std::to_array<TaskWords>({
        {"pistol", "Pistol", "Shoot", "Point at an enemy or a barrel"},
        {"hand", "Use", "Use"},
        {"rope", "Free", "Untie"},
        {"knife", "Knife", "Knife", "Point at a guard"},
        {"carry", "Carry", "Pick up the body", "Point at a body"},
        {"drop", "Drop", "Put the body down"},
        {"decoy", "Decoy", "Place the decoy"},
        {"radio", "Play", "Play or stop the decoy"},
        {"decoy", "Fetch", "Pick up the decoy"},
        {"stone", "Stone", "Throw a stone"},
        {"grain", "Grain", "Scatter grain for birds"},
        {"uniform", "Steal", "Take his uniform", "Point at a guard's body"},
        {"uniform", "Uniform", "Change clothes"},
        {"cutters", "Cut", "Cut the fence"},
        {"charge", "Charge", "Set a charge"},
        {"rifle", "Rifle", "Shoot", "Point at an enemy or a barrel"},
    });
    static_assert(table.size() + static_cast<int>(OrderKind::shoot) == order_names.size());
    return table[static_cast<int>(kind) - static_cast<int>(OrderKind::shoot)];
}

OrderKind task_of(Ability ability, const State& state, int operative) {
    const Operative& self = state.operatives[operative];
    switch (ability) {
        case Ability::knife:
            return OrderKind::knife;
        case Ability::carry:
            return self.carrying == none ? OrderKind::carry : OrderKind::drop;
        case Ability::decoy:
            return decoy_of(state, operative) == none ? OrderKind::decoy : OrderKind::radio;
        case Ability::stone:
            return OrderKind::stone;
        case Ability::grain:
            return OrderKind::grain;
        case Ability::disguise:
            return self.supplies.uniforms == 0 ? OrderKind::steal : OrderKind::disguise;
        case Ability::cut:
            return OrderKind::cut;
        case Ability::charge:
            return OrderKind::charge;
        case Ability::rifle:
            break;
    }
    return OrderKind::rifle;
}

std::string clock_text(int ticks) {
    const int seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace nightjar
