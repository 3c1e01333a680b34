#include "render/scene.hpp"

#include "sim/story/objectives.hpp"

namespace nightjar::render {

Scene Scene::seen_by(const Camera& other) const {
    return {mission,
            state,
            other,
            selection,
            pointer,
            intent,
            forecast,
            watch_forecast,
            clock,
            decoration,
            reduced_flashing,
            daylight,
            lifts_roofs,
            marks_objectives,
            departing_wall};
}

int Scene::next_objective() const {
    for (int index = 0; index < count_of(state.objectives); ++index) {
        if (state.objectives[index] == sim::Progress::open &&
            !mission.level.objectives[index].is_optional) {
            return index;
        }
    }
    return none;
}

std::vector<Vec2> Scene::places_of(int objective) const {
    if (objective == none || state.objectives[objective] != sim::Progress::open) {
        return {};
    }
    const level::Objective& setup = mission.level.objectives[objective];
    if (setup.area) {
        return {setup.area->centre()};
    }
    std::vector<Vec2> places;
    for (const level::Target target : setup.targets) {
        const bool is_absent =
            target.is_enemy() && state.enemies[target.index].duty == sim::Duty::absent;
        if (!is_absent && !is_target_done(state, setup, target)) {
            places.push_back(place_of(mission, state, target));
        }
    }
    return places;
}

}  // namespace nightjar::render
