#include "sim/travel/links.hpp"

namespace nightjar::sim {
namespace {

constexpr float seconds_to_drop = 0.5F;
constexpr float seconds_through_window = 1;
constexpr float seconds_through_shut_window = 2;
/// Metres that an operative will walk to avoid the noise of a shut window.
constexpr float dread_of_noise = 40;

float storeys_of(const Mission& mission, const level::Link& link) {
    return static_cast<float>(std::abs(mission.storey_at(link.to) - mission.storey_at(link.from)));
}

void add_both_ways(std::vector<nav::OffMeshLink>& links, const level::Link& link, float cost) {
    cost = std::max(cost, distance(link.from, link.to));
    links.push_back({link.from, link.to, cost});
    if (link.type != level::LinkType::drop) {
        links.push_back({link.to, link.from, cost});
    }
}

}  // namespace

bool is_shut_window(const level::Terrain& terrain, const State& state, int link) {
    const int wall = terrain.links[link].wall;
    return wall != none && !terrain.walls[wall].is_open &&
           std::ranges::count(state.forced_windows, link) == 0;
}

float seconds_on_link(const Mission& mission, const State& state, int operative, int link) {
    const level::Link& setup = mission.level.terrain.links[link];
    if (state.operatives[operative].has_hands_full() || !mission.floors().is_usable(setup)) {
        return 0;
    }
    switch (setup.type) {
        case level::LinkType::ladder:
            return mission.operative_stats(operative).climb_time * storeys_of(mission, setup);
        case level::LinkType::ivy:
            return mission.operative_stats(operative).ivy_time * storeys_of(mission, setup);
        case level::LinkType::drop:
            return seconds_to_drop;
        case level::LinkType::window:
            return is_shut_window(mission.level.terrain, state, link) ? seconds_through_shut_window
                                                                      : seconds_through_window;
        case level::LinkType::stairs:
            break;
    }
    return 0;
}

float seconds_on_link(const Mission& mission, const level::EnemyType& type, int link) {
    const level::Link& setup = mission.level.terrain.links[link];
    return setup.type == level::LinkType::ladder && type.movement == level::Movement::walk
               ? type.stats.climb_time * storeys_of(mission, setup)
               : 0;
}

std::vector<nav::OffMeshLink> links_for(const Mission& mission, const State& state, int operative) {
    const level::Terrain& terrain = mission.level.terrain;
    std::vector<nav::OffMeshLink> links;
    for (int link = 0; link < count_of(terrain.links); ++link) {
        if (const float seconds = seconds_on_link(mission, state, operative, link); seconds > 0) {
            add_both_ways(links, terrain.links[link],
                          seconds * mission.operative_stats(operative).walk_speed +
                              (is_shut_window(terrain, state, link) ? dread_of_noise : 0));
        }
    }
    return links;
}

std::vector<nav::OffMeshLink> links_for(const Mission& mission, const level::EnemyType& type) {
    std::vector<nav::OffMeshLink> links;
    for (int link = 0; link < count_of(mission.level.terrain.links); ++link) {
        if (const float seconds = seconds_on_link(mission, type, link); seconds > 0) {
            add_both_ways(links, mission.level.terrain.links[link], seconds * type.stats.speed);
        }
    }
    return links;
}

std::optional<Crossing> crossing_of(const level::Terrain& terrain, Segment leg) {
    const int link = find_index(terrain.links, [leg](const level::Link& one) {
        return one.type != level::LinkType::stairs &&
               ((one.from == leg.from && one.to == leg.to) ||
                (one.type != level::LinkType::drop && one.from == leg.to && one.to == leg.from));
    });
    return link == none ? std::nullopt : std::optional(Crossing{link, leg.from, leg.to});
}

std::vector<Crossing> crossings_on(const level::Terrain& terrain, std::span<const Vec2> path) {
    std::vector<Crossing> crossings;
    for (const Segment leg : legs_of(path)) {
        if (const std::optional<Crossing> crossing = crossing_of(terrain, leg)) {
            crossings.push_back(*crossing);
        }
    }
    return crossings;
}

}  // namespace nightjar::sim
