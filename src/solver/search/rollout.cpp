#include "solver/search/rollout.hpp"

namespace nightjar::solver {

Rollout::Rollout(Workspace& workspace, const Plan& plan, const Runs& runs,
                 const std::vector<CellSet>& cells, int steps, int margin, Detail detail)
    : recording_(record(workspace, plan, runs,
                        steps + (detail == Detail::snapshots
                                     ? steps_that_trails_last(workspace.mission, workspace.site)
                                     : 0),
                        detail)),
      last_step_(std::min(steps, timeline().last_step())),
      is_doomed_(recording_.is_spoilt && last_step_ < steps),
      dangers_of_(cells.size()),
      floods_(cells.size()) {
    const int horizon = last_step_;
    std::vector<const Mobility*> mobilities(cells.size());
    for (int operative = 0; operative < count_of(cells); ++operative) {
        const Manoeuvre& latest = latest_of(plan, operative);
        const Actor& actor = *latest.part_of(operative);
        const int free_from = timeline().step_of(latest.end_tick);
        if (actor.end.cell == none || free_from > horizon) {
            continue;
        }
        const int twin = find_index(mobilities, [&](const Mobility* other) {
            return other != nullptr && other->shares_dangers_with(actor.mobility);
        });
        mobilities[operative] = &actor.mobility;
        dangers_of_[operative] =
            twin != none ? dangers_of_[twin]
                         : &dangers_.emplace_back(workspace.mission, workspace.site, timeline(),
                                                  actor.mobility, StepRange{0, horizon}, margin);
        const Flood& flood = floods_[operative].emplace(
            workspace.site, workspace.grids, timeline(), actor.mobility, *dangers_of_[operative],
            free_from >= 0 ? actor.cells_at_end(workspace.site) : cells[operative],
            StepRange{std::max(free_from, 0), horizon});
        last_step_ = std::min(last_step_, flood.steps().last);
    }
    is_doomed_ = is_doomed_ || last_step_ < horizon;
}

std::vector<CellSet> Rollout::cells_at(int step) const {
    std::vector<CellSet> cells;
    cells.reserve(floods_.size());
    for (const std::optional<Flood>& flood : floods_) {
        cells.push_back(flood && flood->steps().first <= step ? flood->at(step) : CellSet());
    }
    return cells;
}

}  // namespace nightjar::solver
