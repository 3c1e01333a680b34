#include "sim/abilities/decoy.hpp"
#include "sim/squad/gadgets.hpp"
#include "sim/squad/task_rules.hpp"
#include "sim/things/door.hpp"

namespace nightjar::sim {
namespace {

/// An operative's harpoon, or else their decoy, if it is on the map.
int gadget_to_fetch(const State& state, int operative) {
    const int harpoon = gadget_of(state, operative, Gadget::Kind::harpoon);
    return harpoon == none ? decoy_of(state, operative) : harpoon;
}

std::optional<level::Refusal> check_fetch(const OrderContext& request) {
    if (gadget_of(request.state, request.order.who, Gadget::Kind::harpoon) != none) {
        return std::nullopt;
    }
    return request.mission.level.operatives[request.order.who].type.has(level::Ability::decoy)
               ? check_decoy_is_placed(request)
               : level::Refusal::nothing_to_fetch;
}

Vec2 aim_at_gadget(const OrderContext& request, Vec2 from) {
    const auto& [mission, state, order] = request;
    const int gadget = gadget_to_fetch(state, order.who);
    return gadget == none ? from : exposed_place(mission, state, state.gadgets[gadget].at, from);
}

void fetch(const World& world, const Order& order) {
    const auto gadget = world.state.gadgets.begin() + gadget_to_fetch(world.state, order.who);
    world.state.operatives[order.who].supplies.harpoons +=
        gadget->kind == Gadget::Kind::harpoon ? 1 : 0;
    world.state.gadgets.erase(gadget);
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::fetch>() {
    return {.ability = level::Ability::decoy,
            .enabled_by = &level::OperativeStats::harpoon_range,
            .reach = Reach::touch,
            .seconds = 0.4F,
            .aim_at = aim_at_gadget,
            .check = check_fetch,
            .perform = fetch};
}

}  // namespace nightjar::sim
