#pragma once

#include "sim/event.hpp"
#include "sim/mission.hpp"
#include "sim/state.hpp"

namespace nightjar {

/// What each system works on during one tick.
struct World {
    const Mission& mission;
    State& state;
    Events& events;

    void report(Event event) const {
        event.tick = state.tick;
        events.push_back(std::move(event));
    }

    [[nodiscard]] const std::string& operative_id(int operative) const {
        return mission.level.operatives[operative].id;
    }

    [[nodiscard]] const std::string& enemy_id(int enemy) const {
        return mission.level.enemies[enemy].id;
    }
};

}  // namespace nightjar
