#include "solver/search/manoeuvre.hpp"

#include "sim/squad/operatives.hpp"
#include "solver/trigger_areas.hpp"

namespace nightjar::solver {

CellSet Actor::cells_at_end(const Site& site) const {
    CellSet cells = site.no_cells();
    cells.insert(end.cell);
    return cells |= options;
}

const Actor* Manoeuvre::part_of(int operative) const {
    const auto found = std::ranges::find(actors, operative, &Actor::who);
    return found == actors.end() ? nullptr : &*found;
}

const Manoeuvre& latest_of(const Plan& plan, int operative) {
    return **std::find_if(plan.rbegin(), plan.rend(), [operative](const auto& manoeuvre) {
        return manoeuvre->part_of(operative) != nullptr;
    });
}

void take_off(sim::Operative& operative, Vec2 parking) {
    stop(operative);
    operative.plan.clear();
    operative.at = parking;
    operative.velocity = {};
    operative.crawling = false;
    operative.swim = {};
    operative.listener = none;
    // Any hideout's index will do.
    operative.hideout = 0;
}

void send_squad_indoors(sim::State& state) {
    for (sim::Operative& operative : state.operatives) {
        if (!operative.captive) {
            take_off(operative, operative.at);
        }
    }
}

void put_on(const Site& site, const Actor& actor, sim::State& state) {
    sim::Operative& operative = state.operatives[actor.who];
    operative.at = operative.last_scent = actor.start.at;
    operative.hideout = none;
    operative.crawling = actor.start.is_crawling;
    if (site.deep_water.contains(actor.start.cell)) {
        const bool is_under = site.open_water.contains(actor.start.cell) &&
                              actor.mobility.is_time_to_dive(state.tick);
        operative.swim = {is_under ? sim::Swim::Depth::under : sim::Swim::Depth::surface, 0, true};
    }
}

Vec2 parking_place(const sim::Mission& mission) {
    constexpr int most_tries = 1000;
    constexpr float clearance = 1;
    const level::Level& level = mission.level;
    std::vector<Rect> areas;
    for (const TriggerArea& one : areas_that_change_play(level)) {
        areas.push_back(one.area->bounds);
    }
    for (const level::Objective& objective : level.objectives) {
        if (objective.area) {
            areas.push_back(*objective.area);
        }
    }
    for (const int door : mission.doors) {
        areas.push_back(level.things[door].body.bounds);
    }
    Random random;
    Vec2 place;
    for (int tries = 0; tries < most_tries; ++tries) {
        place.x = random.between(0, level.terrain.size.x);
        place.y = random.between(0, level.terrain.size.y);
        const auto holds_it = [&](Rect area) { return contains(grown(area, clearance), place); };
        if (mission.starting_geometry().floor().contains(place) &&
            std::ranges::none_of(areas, holds_it)) {
            break;
        }
    }
    return place;
}

}  // namespace nightjar::solver
