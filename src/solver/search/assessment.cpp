#include "solver/search/assessment.hpp"

#include "core/hash.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/story/triggers.hpp"

namespace nightjar::solver {
namespace {

/// How much the rest of the squad counts, against whoever is nearest the goal.
constexpr float weight_of_the_squad = 0.5F;
constexpr float cost_of_doom = 30;
constexpr float cost_of_an_alerted_enemy = 3;
constexpr float cost_of_a_wary_enemy = 1.5F;
constexpr float cost_of_a_sleeper = 12;
constexpr float cost_of_full_hands = 4;
/// For each target that is still to be destroyed.
constexpr float cost_of_lacking_a_charge = 30;
constexpr float worth_of_a_round = 2;
constexpr float worth_of_other_supplies = 2;
constexpr float niche_metres = 6;
constexpr float metres_before_the_stop = 2;
constexpr float metres_after_the_stop = 10;

/// Where an operative could be at the end, or when the squad's luck runs out.
CellSet cells_held(const Workspace& workspace, const Rollout& rollout, int operative) {
    const Flood* flood = rollout.flood_of(operative);
    return flood != nullptr ? flood->at(std::max(rollout.last_step(), flood->steps().first))
                            : cells_reached(workspace, rollout, operative);
}

float cost_of_the_state(const sim::Mission& mission, const sim::State& state) {
    float cost = 0;
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const sim::Enemy& enemy = state.enemies[index];
        cost += is_alerted(mission, state, index) ? cost_of_an_alerted_enemy : 0;
        cost += enemy.is_active() && enemy.is_wary ? cost_of_a_wary_enemy : 0;
        cost += enemy.is_down() && !enemy.is_eliminated() ? cost_of_a_sleeper : 0;
    }
    int charges_lacking = 0;
    for (const level::Objective& objective : mission.level.objectives) {
        if (objective.kind == level::ObjectiveKind::destroy && !objective.is_optional) {
            charges_lacking += count_of(indices_where(
                objective.targets, [&](level::Target target) { return !is_gone(state, target); }));
        }
    }
    for (const sim::Operative& operative : state.operatives) {
        const sim::Supplies& has = operative.supplies;
        cost += operative.has_hands_full() ? cost_of_full_hands : 0;
        charges_lacking -= has.charges;
        cost -= worth_of_a_round * static_cast<float>(has.rounds) +
                worth_of_other_supplies *
                    static_cast<float>(has.charges + has.rifle_rounds + has.grain + has.traps +
                                       has.harpoons + (operative.disguised ? 2 : 0));
    }
    return cost + cost_of_lacking_a_charge * static_cast<float>(std::max(charges_lacking, 0));
}

}  // namespace

CellSet cells_reached(const Workspace& workspace, const Rollout& rollout, int operative) {
    if (const Flood* flood = rollout.flood_of(operative)) {
        return flood->ever();
    }
    // A lorry stands on no open cell, so those beside it count.
    constexpr float beside = 2.5F;
    CellSet cells = workspace.site.no_cells();
    return cells |= workspace.site.grid.cells_within(
               rollout.recording().end.operatives[operative].at, beside);
}

const CostField& field_of(Workspace& workspace, const Plan& plan, const Rollout& rollout,
                          int operative, const Goal& goal) {
    return workspace.fields.field_for(workspace.problem, rollout.recording().end, operative,
                                      latest_of(plan, operative).part_of(operative)->mobility,
                                      goal);
}

float cost_of(Workspace& workspace, const Plan& plan, const Rollout& rollout, const Goal& goal) {
    const sim::State& state = rollout.recording().end;
    float lead = goal.area ? 0 : hopeless;
    float squad = 0;
    float members = 0;
    for (int who = 0; who < count_of(state.operatives); ++who) {
        if (state.operatives[who].captive) {
            continue;
        }
        const CostField& field = field_of(workspace, plan, rollout, who, goal);
        const float reached =
            field.costs[field.cheapest_of(cells_reached(workspace, rollout, who))];
        const float held = field.costs[field.cheapest_of(cells_held(workspace, rollout, who))];
        const float both = (reached + held) / 2;
        if (std::ranges::count(goal.operatives, who) > 0) {
            lead = goal.area ? lead + both / static_cast<float>(goal.operatives.size())
                             : std::min(lead, both);
        }
        squad += held < hopeless ? held : 0;
        ++members;
    }
    return lead + weight_of_the_squad * squad / std::max(members, 1.0F);
}

Assessment assess(Workspace& workspace, const Plan& plan, const Rollout& rollout, int steps_done) {
    const sim::State& state = rollout.recording().end;
    Assessment result{.stage = stage_of(workspace.mission.level, state, steps_done),
                      .is_doomed = rollout.is_doomed(),
                      .is_won = rollout.is_won()};
    const std::vector<Goal> goals =
        goals_in(workspace.mission, workspace.problem, state, steps_done);
    const Goal* nearest = nullptr;
    for (const Goal& goal : goals) {
        if (const float cost = cost_of(workspace, plan, rollout, goal);
            nearest == nullptr || cost < result.cost) {
            result.cost = cost;
            nearest = &goal;
            result.goal = static_cast<int>(nearest - goals.data());
        }
    }
    result.cost +=
        cost_of_the_state(workspace.mission, state) + (result.is_doomed ? cost_of_doom : 0);
    Hasher niche;
    for (int who = 0; nearest != nullptr && who < count_of(state.operatives); ++who) {
        if (!state.operatives[who].captive) {
            const int cell = field_of(workspace, plan, rollout, who, *nearest)
                                 .cheapest_of(cells_held(workspace, rollout, who));
            niche.add(workspace.site.grid.block_of(cell, niche_metres));
        }
    }
    result.niche = niche.hash();
    return result;
}

Obstruction obstruction_from(const Workspace& workspace, const Rollout& rollout, int operative,
                             const CostField& field, int cell) {
    const Site& site = workspace.site;
    const CellSet reached = cells_reached(workspace, rollout, operative);
    std::vector<int> way;
    for (; cell != none; cell = field.next[cell]) {
        if (!site.is_indoors(cell)) {
            way.push_back(cell);
        }
    }
    if (way.empty()) {
        return {{}, {}, std::vector<float>(workspace.mission.level.enemies.size())};
    }
    const int barred = find_index(way, [&](int one) { return !reached.contains(one); });
    const int stop = std::max((barred == none ? count_of(way) : barred) - 1, 0);
    const int first =
        std::max(stop - static_cast<int>(metres_before_the_stop / site.grid.spacing), 0);
    const int last = std::min(stop + static_cast<int>(metres_after_the_stop / site.grid.spacing),
                              count_of(way) - 1);
    Obstruction obstruction{{},
                            site.grid.centre_of(way[stop]),
                            std::vector<float>(workspace.mission.level.enemies.size())};
    CellSet stretch = site.no_cells();
    for (int index = first; index <= last; ++index) {
        obstruction.way.push_back(site.grid.centre_of(way[index]));
        stretch.insert(way[index]);
    }
    constexpr int steps_between_looks = 5;
    float worst = 1;
    for (int step = 0; step <= rollout.timeline().last_step(); step += steps_between_looks) {
        for (const Mark& mark : rollout.timeline().scenes[step]) {
            if (mark.is_sight() && stretch.meets(*mark.cells)) {
                float& blame = obstruction.blame[mark.enemy];
                blame += mark.kind == Mark::Kind::seen_crawling ? 3.0F : 1.0F;
                worst = std::max(worst, blame);
            }
        }
    }
    for (float& blame : obstruction.blame) {
        blame /= worst;
    }
    return obstruction;
}

}  // namespace nightjar::solver
