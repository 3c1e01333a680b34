#include "solver/routes/route_search.hpp"

#include <queue>

namespace nightjar::solver {
namespace {

class RouteSearch {
public:
    RouteSearch(const WalkGrid& grid, const Hazards& hazards, const RouteRequest& request)
        : grid_(grid),
          hazards_(hazards),
          request_(request),
          start_cell_(grid.count()),
          first_steps_(grid.cells_beside(request.start)),
          cells_(grid.count() + 1) {}

    RouteResult run(WorkMeter& meter) {
        ClosestApproach closest{request_.start, request_.distance};
        const std::vector<TickSpan>& at_start = load_cell(start_cell_).times.at(Pace::crawl);
        if (!at_start.empty() && at_start[0].holds({hazards_.horizon().from, request_.departure})) {
            arrive(start_cell_, none, Pace::crawl, {request_.departure, request_.departure});
        }
        while (!open_.empty() && meter.spend()) {
            const auto [estimate, metres_left, arrival, index] = open_.top();
            open_.pop();
            const Node node = nodes_[index];
            if (arrival != node.journey.to) {
                continue;
            }
            if (metres_left < closest.metres_short) {
                closest = {place_of(node.cell), metres_left};
            }
            const int done = std::max(arrival + request_.ticks_of_work, request_.stay_until);
            if (metres_left == 0 && done + request_.ticks_to_linger <= node.safe.to) {
                return {trace_back(index), closest};
            }
            for (const int next : neighbours_of(node.cell)) {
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
        /// The index of the cell's first node. It has one for each span in which crawling is safe.
        int first_node = none;
    };

    /// A search node: the earliest known way into a cell during one safe span.
    struct Node {
        int cell = none;
        TickSpan safe;
        int previous = none;
        Pace pace = Pace::crawl;
        TickSpan journey = {never, never};
    };

    /// The estimated tick of reaching the goal, the metres left, the arrival tick and the node's
    /// index.
    using Entry = std::tuple<int, float, int, int>;

    [[nodiscard]] Vec2 place_of(int cell) const {
        return cell == start_cell_ ? request_.start : grid_.place_of(cell);
    }

    [[nodiscard]] const std::vector<int>& neighbours_of(int cell) const {
        return cell == start_cell_ ? first_steps_ : grid_.neighbours_of(cell);
    }

    /// Computes a cell's safe times on first use, since most cells are never reached.
    const Cell& load_cell(int index) {
        Cell& cell = cells_[index];
        if (cell.first_node == none) {
            cell = {hazards_.safe_times(place_of(index), hazards_.horizon()), count_of(nodes_)};
            for (const TickSpan span : cell.times.at(Pace::crawl)) {
                nodes_.push_back({index, span});
            }
        }
        return cell;
    }

    /// Moves to a neighbouring cell, waiting first if need be. Both cells must be safe for the
    /// whole step.
    void step(int from, int next, Pace pace) {
        const Node node = nodes_[from];
        const int ticks =
            ticks_to_cover(distance(place_of(node.cell), place_of(next)), pace, hazards_.stats());
        const std::vector<TickSpan>& ahead = load_cell(next).times.at(pace);
        for (const TickSpan here : cells_[node.cell].times.at(pace)) {
            if (here.to < node.journey.to || here.from > node.safe.to) {
                continue;
            }
            for (const TickSpan there : ahead) {
                const int departure = std::max({node.journey.to, here.from, there.from});
                if (departure + ticks <= std::min(here.to, there.to)) {
                    arrive(next, from, pace, {departure, departure + ticks});
                }
            }
        }
    }

    void arrive(int cell, int previous, Pace pace, TickSpan journey) {
        int index = cells_[cell].first_node;
        while (nodes_[index].safe.to < journey.to) {
            ++index;
        }
        Node& node = nodes_[index];
        const float metres_left =
            cell == start_cell_ ? request_.distance : request_.distances[cell];
        if (journey.to < node.journey.to && metres_left != no_path) {
            node = {cell, node.safe, previous, pace, journey};
            open_.emplace(journey.to + ticks_to_cover(metres_left, Pace::run, hazards_.stats()),
                          metres_left, journey.to, index);
        }
    }

    [[nodiscard]] TimedRoute trace_back(int last) const {
        TimedRoute route{.start = request_.start,
                         .stay = {nodes_[last].journey.to, nodes_[last].safe.to}};
        for (int index = last; nodes_[index].previous != none; index = nodes_[index].previous) {
            const Node& node = nodes_[index];
            const Segment line{place_of(nodes_[node.previous].cell), place_of(node.cell)};
            if (line.from != line.to) {
                route.moves.push_back({line, node.pace, node.journey});
            }
        }
        std::ranges::reverse(route.moves);
        return route;
    }

    const WalkGrid& grid_;
    const Hazards& hazards_;
    const RouteRequest& request_;
    /// The start need not be on the grid, so it has an extra cell of its own.
    int start_cell_;
    std::vector<int> first_steps_;
    std::vector<Cell> cells_;
    std::vector<Node> nodes_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
};

}  // namespace

RouteResult find_route(const WalkGrid& grid, const Hazards& hazards, const RouteRequest& request,
                       WorkMeter& meter) {
    return RouteSearch(grid, hazards, request).run(meter);
}

}  // namespace nightjar::solver
