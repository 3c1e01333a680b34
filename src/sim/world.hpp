#pragma once

#include "sim/event.hpp"
#include "sim/mission.hpp"
#include "sim/state.hpp"

namespace nightjar {

inline const Layout& layout_of(const Mission& mission, const State& state) {
    return mission.layout(state.clearings);
}

/// Where a target is now.
inline Vec2 place_of(const Mission& mission, const State& state, Target target) {
    if (target.is_thing()) {
        return mission.level.things[target.index].at;
    }
    return target.is_enemy() ? state.enemies[target.index].at : state.operatives[target.index].at;
}

/// What each system works on during one tick.
struct World {
    const Mission& mission;
    State& state;
    Events& events;

    void report(Event event) const {
        event.tick = state.tick;
        events.push_back(std::move(event));
    }

    /// A sound for the player's ears only.
    void play_sound(std::string name, Target source, Vec2 at) const {
        report({.kind = EventKind::sound, .who = id(source), .name = std::move(name), .at = at});
    }

    [[nodiscard]] const Layout& layout() const { return layout_of(mission, state); }
    [[nodiscard]] std::string id(Target target) const { return id_of(mission.level, target); }

    [[nodiscard]] const std::string& operative_id(int operative) const {
        return mission.level.operatives[operative].id;
    }

    [[nodiscard]] const std::string& enemy_id(int enemy) const {
        return mission.level.enemies[enemy].id;
    }
};

}  // namespace nightjar
