#include "sim/squad/gadgets.hpp"

namespace nightjar::sim {
namespace {

const GadgetRules& rules_of_gadget(Gadget::Kind kind) {
    static const auto table =
        for_all_values<Gadget::Kind>([]<Gadget::Kind Kind> { return gadget_rules<Kind>(); });
    return table[static_cast<int>(kind)];
}

}  // namespace

void update_gadgets(const World& world) {
    for (Gadget& gadget : world.state.gadgets) {
        const GadgetRules& rules = rules_of_gadget(gadget.kind);
        if (gadget.ticks_left == 0) {
            if (rules.while_idle != nullptr) {
                rules.while_idle(world, gadget);
            }
            continue;
        }
        if (rules.on_tick != nullptr) {
            rules.on_tick(world, gadget);
        }
        if (--gadget.ticks_left == 0 && rules.on_expiry != nullptr) {
            rules.on_expiry(world, gadget);
        }
    }
    std::erase_if(world.state.gadgets, [](const Gadget& gadget) {
        return gadget.owner == none ||
               (gadget.ticks_left == 0 && !rules_of_gadget(gadget.kind).outlasts_timer);
    });
}

}  // namespace nightjar::sim
