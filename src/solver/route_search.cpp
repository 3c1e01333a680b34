#include "solver/route_search.hpp"

#include <queue>

namespace nightjar {
namespace {

class RouteSearch {
public:
    RouteSearch(const Lattice& lattice, const Hazards& hazards, const RouteRequest& request)
        : lattice_(lattice),
          hazards_(hazards),
          request_(request),
          start_cell_(lattice.count()),
          first_steps_(lattice.cells_beside(request.start)),
          cells_(lattice.count() + 1) {}

    RouteResult run(Effort& effort) {
        ClosestApproach closest{request_.start, request_.distance};
        const std::vector<TickSpan>& at_start = survey(start_cell_).times.at(Pace::crawl);
        if (!at_start.empty() && at_start[0].holds({hazards_.horizon().from, request_.departure})) {
            arrive(start_cell_, none, Pace::crawl, {request_.departure, request_.departure});
        }
        while (!open_.empty() && effort.spend()) {
            const auto [estimate, metres_left, arrival, index] = open_.top();
            open_.pop();
            const Visit visit = visits_[index];
            if (arrival != visit.journey.to) {
                continue;
            }
            if (metres_left < closest.metres_short) {
                closest = {place_of(visit.cell), metres_left};
            }
            const int done = std::max(arrival + request_.ticks_of_work, request_.stay_until);
            if (metres_left == 0 && done + request_.ticks_to_linger <= visit.safe.to) {
                return {trace_back(index), closest};
            }
            for (const int next : neighbours_of(visit.cell)) {
                for (const Pace pace : every_pace) {
                    step(index, next, pace);
                }
            }
        }
        return {std::nullopt, closest};
    }

private:
    static constexpr int never = std::numeric_limits<int>::max();

    struct Cell {
        SafeTimes times;
        /// Its visits follow on from this one, one for each span in which crawling is safe.
        int first_visit = none;
    };

    /// The earliest known way into a cell during one safe span.
    struct Visit {
        int cell = none;
        TickSpan safe;
        int previous = none;
        Pace pace = Pace::crawl;
        TickSpan journey = {never, never};
    };

    /// The estimated tick of reaching the goal, the metres left, the arrival and the visit.
    using Entry = std::tuple<int, float, int, int>;

    [[nodiscard]] Vec2 place_of(int cell) const {
        return cell == start_cell_ ? request_.start : lattice_.place_of(cell);
    }

    [[nodiscard]] const std::vector<int>& neighbours_of(int cell) const {
        return cell == start_cell_ ? first_steps_ : lattice_.neighbours_of(cell);
    }

    /// Most cells are never reached, so each is looked at only when it is.
    const Cell& survey(int index) {
        Cell& cell = cells_[index];
        if (cell.first_visit == none) {
            cell = {hazards_.safe_times(place_of(index), hazards_.horizon()), count_of(visits_)};
            for (const TickSpan span : cell.times.at(Pace::crawl)) {
                visits_.push_back({index, span});
            }
        }
        return cell;
    }

    /// Both cells must be safe for the whole step. Waiting first may reach later spans.
    void step(int from, int next, Pace pace) {
        const Visit visit = visits_[from];
        const int ticks =
            ticks_to_cover(distance(place_of(visit.cell), place_of(next)), pace, hazards_.stats());
        const std::vector<TickSpan>& ahead = survey(next).times.at(pace);
        for (const TickSpan here : cells_[visit.cell].times.at(pace)) {
            if (here.to < visit.journey.to || here.from > visit.safe.to) {
                continue;
            }
            for (const TickSpan there : ahead) {
                const int departure = std::max({visit.journey.to, here.from, there.from});
                if (departure + ticks <= std::min(here.to, there.to)) {
                    arrive(next, from, pace, {departure, departure + ticks});
                }
            }
        }
    }

    void arrive(int cell, int previous, Pace pace, TickSpan journey) {
        int index = cells_[cell].first_visit;
        while (visits_[index].safe.to < journey.to) {
            ++index;
        }
        Visit& visit = visits_[index];
        const float metres_left =
            cell == start_cell_ ? request_.distance : request_.distances[cell];
        if (journey.to < visit.journey.to && metres_left != no_way) {
            visit = {cell, visit.safe, previous, pace, journey};
            open_.emplace(journey.to + ticks_to_cover(metres_left, Pace::run, hazards_.stats()),
                          metres_left, journey.to, index);
        }
    }

    [[nodiscard]] Itinerary trace_back(int last) const {
        Itinerary itinerary{.start = request_.start,
                            .stay = {visits_[last].journey.to, visits_[last].safe.to}};
        for (int index = last; visits_[index].previous != none; index = visits_[index].previous) {
            const Visit& visit = visits_[index];
            const Segment line{place_of(visits_[visit.previous].cell), place_of(visit.cell)};
            if (line.from != line.to) {
                itinerary.strides.push_back({line, visit.pace, visit.journey});
            }
        }
        std::ranges::reverse(itinerary.strides);
        return itinerary;
    }

    const Lattice& lattice_;
    const Hazards& hazards_;
    const RouteRequest& request_;
    /// The start need not be on the lattice, so it has an extra cell of its own.
    int start_cell_;
    std::vector<int> first_steps_;
    std::vector<Cell> cells_;
    std::vector<Visit> visits_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
};

}  // namespace

RouteResult find_route(const Lattice& lattice, const Hazards& hazards, const RouteRequest& request,
                       Effort& effort) {
    return RouteSearch(lattice, hazards, request).run(effort);
}

}  // namespace nightjar
