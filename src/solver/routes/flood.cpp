#include "solver/routes/flood.hpp"

#include <numbers>

namespace nightjar::solver {

Flood::Flood(const Site& site, WalkGrids& grids, const Timeline& timeline, const Mobility& mobility,
             const Dangers& dangers, CellSet start, StepRange steps)
    : site_(site),
      mobility_(mobility),
      dangers_(dangers),
      first_step_(steps.first),
      ever_(start),
      arriving_(site.no_cells()) {
    for (auto change = std::prev(timeline.obstacles.upper_bound(steps.first));
         change != timeline.obstacles.end() && change->first <= steps.last; ++change) {
        grids_[change->first] = &grids.grid_for(change->second, mobility.medium());
    }
    for (const Pace pace : enum_values<Pace>) {
        if (mobility.can(pace)) {
            const int straight = steps_to_cover(site.grid.spacing, mobility.speed(pace));
            const int diagonal = steps_to_cover(site.grid.spacing * std::numbers::sqrt2_v<float>,
                                                mobility.speed(pace));
            gaits_.push_back({pace, false, straight});
            gaits_.push_back({pace, true, diagonal});
        }
    }
    layers_.reserve(steps.last - steps.first + 1);
    layers_.push_back(std::move(start));
    for (int step = steps.first + 1; step <= steps.last; ++step) {
        CellSet layer = layers_.back();
        layer -= dangers.unsafe_to_wait(step);
        for (const Gait& gait : gaits_) {
            spread(gait, step, layer);
        }
        for (const Portal& portal : mobility.portals) {
            if (!layer.contains(portal.to) && can_take(portal, step)) {
                layer.insert(portal.to);
            }
        }
        if (layer.empty()) {
            break;
        }
        ever_ |= layer;
        layers_.push_back(std::move(layer));
    }
}

const WalkGrid& Flood::grid_at(int step) const {
    return *std::prev(grids_.upper_bound(step))->second;
}

/// The cell that is left must be safe until half way, and the next one from then on.
void Flood::spread(const Gait& gait, int step, CellSet& layer) {
    const int departure = step - gait.steps;
    if (departure < first_step_) {
        return;
    }
    const CellSet& half_way = dangers_.unsafe(step - gait.steps / 2, gait.pace);
    leaving_.assign_without(at(departure), dangers_.unsafe(departure, gait.pace), half_way);
    if (gait.pace == Pace::swim) {
        leaving_ &= site_.deep_water;
    }
    arriving_.clear();
    for (const WalkGrid::Edges& edges : grid_at(departure).edges) {
        if (edges.is_diagonal == gait.is_diagonal) {
            arriving_.add_neighbours(leaving_, edges.cells, edges.offset);
        }
    }
    leaving_.assign_without(arriving_, half_way, dangers_.unsafe(step, gait.pace));
    if (gait.pace == Pace::swim) {
        leaving_ &= site_.deep_water;
    }
    layer |= leaving_;
}

bool Flood::can_take(const Portal& portal, int arrival) const {
    const int departure = arrival - portal.steps;
    return departure >= first_step_ && at(departure).contains(portal.from) &&
           std::ranges::all_of(portal.exposed, [&](int cell) {
               return dangers_.is_safe(cell, portal.pace, {departure, arrival});
           });
}

/// Of the ways into a cell, prefers one that leads straight on into `next`.
Hop Flood::hop_into(int cell, int step, const Hop& next) const {
    Hop best;
    int best_score = -1;
    for (const Gait& gait : gaits_) {
        const int departure = step - gait.steps;
        const auto is_safe = [&](int where, int when) {
            return !dangers_.unsafe(when, gait.pace).contains(where) &&
                   !dangers_.unsafe(step - gait.steps / 2, gait.pace).contains(where) &&
                   (gait.pace != Pace::swim || site_.deep_water.contains(where));
        };
        if (departure < first_step_ || site_.is_indoors(cell) || !is_safe(cell, step)) {
            continue;
        }
        grid_at(departure).for_neighbours_of(cell, [&](int from, bool is_diagonal) {
            const int score =
                (gait.pace == next.pace ? 2 : 0) + (cell - from == next.to - next.from ? 1 : 0);
            if (is_diagonal == gait.is_diagonal && score > best_score &&
                at(departure).contains(from) && is_safe(from, departure)) {
                best = {from, cell, {departure, step}, gait.pace};
                best_score = score;
            }
        });
    }
    for (const Portal& portal : mobility_.portals) {
        if (best_score < 0 && portal.to == cell && can_take(portal, step)) {
            return {portal.from, cell, {step - portal.steps, step}, portal.pace, &portal};
        }
    }
    return best;
}

std::vector<Hop> Flood::route_to(int cell, int step) const {
    std::vector<Hop> hops;
    while (step > first_step_) {
        if (at(step - 1).contains(cell) && !dangers_.unsafe_to_wait(step).contains(cell)) {
            --step;
            continue;
        }
        hops.push_back(hop_into(cell, step, hops.empty() ? Hop{} : hops.back()));
        cell = hops.back().from;
        step = hops.back().when.first;
    }
    std::ranges::reverse(hops);
    return hops;
}

}  // namespace nightjar::solver
