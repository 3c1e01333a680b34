// Which of an ability's tasks its key gives.

#include <cassert>

#include "presentation/orders.hpp"
#include "sim/squad/gadgets.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::presentation {
namespace {

/// Nothing if the operative's task and plan leave the ability's key as it is.
std::optional<level::OrderKind> task_after_plan(level::Ability ability,
                                                const sim::Operative& self) {
    std::optional<level::OrderKind> task;
    const auto follow = [&](const sim::Order& order) {
        if (const auto next = presentation_of(order.kind).next_on_key;
            next && sim::rules_of(*next).ability == ability) {
            task = next;
        }
    };
    follow(self.task.order);
    std::ranges::for_each(self.plan, follow);
    return task;
}

}  // namespace

level::OrderKind task_of(level::Ability ability, const sim::State& state, int operative,
                         bool is_planning) {
    if (const auto planned =
            is_planning ? task_after_plan(ability, state.operatives[operative]) : std::nullopt) {
        return *planned;
    }
    if (ability == level::Ability::harpoon && state.operatives[operative].supplies.harpoons == 0 &&
        gadget_of(state, operative, sim::Gadget::Kind::harpoon) != none) {
        return level::OrderKind::fetch;
    }
    const auto* task =
        std::ranges::find_if(enum_values<level::OrderKind>, [&](level::OrderKind kind) {
            const OrderPresentation::Test is_on_key = presentation_of(kind).is_on_key;
            return is_task(kind) && sim::rules_of(kind).ability == ability &&
                   (is_on_key == nullptr || is_on_key(state, operative));
        });
    assert(task != enum_values<level::OrderKind>.end());
    return *task;
}

}  // namespace nightjar::presentation
