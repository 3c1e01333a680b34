#include "ui/input/toolbar.hpp"

#include "presentation/orders.hpp"
#include "sim/squad/task_rules.hpp"
#include "sim/squad/tasks.hpp"

namespace nightjar::ui {

static_assert(count_of(ability_actions) == level::most_abilities);

namespace {

/// Whether an operative will be aboard something once their task and their plan are done.
bool ends_aboard(const sim::Mission& mission, const sim::State& state, int operative) {
    const sim::Operative& self = state.operatives[operative];
    bool is_aboard = self.is_aboard();
    const auto follow = [&](const sim::Order& order) {
        const bool boards = order.kind == level::OrderKind::use && order.target.is_thing() &&
                            mission.level.things[order.target.index].is(level::ThingKind::vehicle);
        is_aboard = boards || (is_aboard && order.kind != level::OrderKind::leave);
    };
    follow(self.task.order);
    std::ranges::for_each(self.plan, follow);
    return is_aboard;
}

}  // namespace

std::vector<Tool> tools_of(const sim::Mission& mission, const sim::State& state, int operative,
                           bool is_planning) {
    const level::OperativeType& type = mission.level.operatives[operative].type;
    std::vector<Tool> tools;
    tools.reserve(type.abilities.size());
    for (int slot = 0; slot < count_of(type.abilities); ++slot) {
        tools.push_back(
            {ability_actions.at(slot),
             presentation::task_of(type.abilities[slot], state, operative, is_planning)});
    }
    if (type.stats.rounds > 0 || state.operatives[operative].supplies.rounds > 0) {
        tools.push_back({Action::pistol, level::OrderKind::shoot});
    }
    if (sim::is_able(type, level::OrderKind::knock_out)) {
        tools.push_back({Action::knock_out, level::OrderKind::knock_out});
    }
    if (sim::is_able(type, level::OrderKind::carry) && type.drags()) {
        tools.push_back({Action::drag, presentation::task_of(level::Ability::carry, state,
                                                             operative, is_planning)});
    }
    if (ends_aboard(mission, state, operative)) {
        std::erase_if(tools, [&](const Tool& tool) {
            return must_get_out_for(mission, state, operative, tool.task);
        });
    }
    return tools;
}

bool offers_leaving(const sim::Mission& mission, const sim::State& state, int operative,
                    bool is_planning) {
    return is_planning ? ends_aboard(mission, state, operative)
                       : state.operatives[operative].is_aboard();
}

std::vector<Tool> tools_on_pistol_key(std::vector<Tool> tools, const KeyLabels& keys) {
    std::erase_if(tools, [&](const Tool& tool) {
        return tool.action != Action::pistol && !keys.of(tool.action).empty();
    });
    std::ranges::stable_sort(tools, {},
                             [](const Tool& tool) { return tool.action != Action::pistol; });
    return tools;
}

}  // namespace nightjar::ui
