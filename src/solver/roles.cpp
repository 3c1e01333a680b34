#include "solver/roles.hpp"

namespace nightjar::solver {
namespace {

void set_goal(SquadRole& role, const WalkGrid& grid, Vec2 from, const PlaceTest& is_goal) {
    role.distances = grid.distances_to(is_goal);
    role.distance = is_goal(from) ? 0 : no_path;
    for (const int cell : grid.cells_beside(from)) {
        const float by_that_cell = distance(from, grid.place_of(cell)) + role.distances[cell];
        role.distance = std::min(role.distance, by_that_cell);
    }
}

/// Narrows a goal to the part of it that is `depth` metres past its near edge, or to its far end.
void deepen_goal(SquadRole& role, const WalkGrid& grid, Vec2 from, float depth) {
    const std::vector<int> beside = grid.cells_beside(from);
    const std::vector<float> outward = grid.distances_to(
        [&](Vec2 place) { return std::ranges::count(beside, grid.cell_at(place)) > 0; });
    const std::vector<float> inward = role.distances;
    float far_end = 0;
    for (int cell = 0; cell < grid.count(); ++cell) {
        if (inward[cell] == 0 && outward[cell] != no_path) {
            far_end = std::max(far_end, outward[cell]);
        }
    }
    const float least = std::min(role.distance + depth, far_end - room_between_operatives);
    set_goal(role, grid, from, [&](Vec2 place) {
        const int cell = grid.cell_at(place);
        return inward[cell] == 0 && outward[cell] >= least;
    });
}

}  // namespace

std::vector<SquadRole> roles_in(const sim::Mission& mission, const WalkGrid& grid,
                                const sim::State& state, const Subgoal& subgoal, bool leave_room) {
    std::vector<SquadRole> roles;
    for (int operative = 0; operative < count_of(state.operatives); ++operative) {
        SquadRole role{operative, std::vector<float>(grid.count()), 0};
        role.is_bystander = std::ranges::count(subgoal.operatives, operative) == 0;
        if (!role.is_bystander) {
            role.does_the_task = subgoal.task.has_value();
            set_goal(role, grid, state.operatives[operative].at,
                     [&](Vec2 place) { return can_do_from(mission, state, subgoal, place); });
        }
        if (!state.operatives[operative].captive) {
            roles.push_back(std::move(role));
        }
    }
    std::ranges::stable_sort(roles, {}, [](const SquadRole& role) {
        return std::pair(role.is_bystander, role.distance);
    });
    for (int rank = 0; leave_room && rank + 1 < count_of(subgoal.operatives); ++rank) {
        const auto followers = static_cast<float>(count_of(subgoal.operatives) - rank - 1);
        deepen_goal(roles[rank], grid, state.operatives[roles[rank].operative].at,
                    followers * (room_between_operatives + level::operative_radius));
    }
    return roles;
}

}  // namespace nightjar::solver
