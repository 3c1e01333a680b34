#include "nav/path_search.hpp"

#include "nav/view_search.hpp"

namespace nightjar::nav {
namespace {

class PathSearch : public ViewSearch<PathSearch> {
public:
    PathSearch(const MeshTiles& tiles, MeshPoint goal, double weight)
        : ViewSearch(tiles), goal_(goal), heuristic_weight_(weight) {}

    std::vector<MeshPoint> run(MeshPoint start, HalfEdge triangle) {
        look_all_round(start, triangle, 0);
        while (!open_.empty()) {
            const SearchNode step = open_.pop();
            switch (step.kind) {
                case SearchNode::Kind::cross_triangle:
                    cross_triangle(step);
                    break;
                case SearchNode::Kind::round_corner:
                    round_corner(step);
                    break;
                case SearchNode::Kind::arrive:
                    return trace_back(step.bend);
            }
        }
        return {};
    }

    void look_out(int bend, HalfEdge exit, Wedge wedge) {
        const Bend from = bends_[bend];
        if (wedge.holds(goal_ - from.at) && exit.holds(goal_)) {
            const double total = from.distance_so_far + distance(from.at, goal_);
            open_.push(total, {SearchNode::Kind::arrive, bend});
        }
        if (const HalfEdge twin = twin_of(tiles_, exit);
            twin.exists() && cross(wedge.first, wedge.last) > 0) {
            const double estimate = from.distance_so_far + heuristic(from.at, exit, wedge);
            open_.push(estimate, {SearchNode::Kind::cross_triangle, bend, twin, wedge});
        }
    }

    [[nodiscard]] double heuristic_at(MeshPoint corner) const {
        return heuristic_weight_ * distance(corner, goal_);
    }

private:
    /// The length from `eye` to the goal by way of the visible part of an edge, ignoring walls.
    [[nodiscard]] double heuristic(MeshPoint eye, HalfEdge edge, Wedge wedge) const {
        const Vec2 origin = to_world(eye);
        const MeshPoint along = edge.end() - edge.start();
        const auto hit = [&](MeshPoint ray) {
            const double lengths = static_cast<double>(cross(edge.start() - eye, along)) /
                                   static_cast<double>(cross(ray, along));
            return origin + to_world(ray) * static_cast<float>(lengths);
        };
        Vec2 goal = goal_in_metres_;
        MeshPoint rounded_goal = goal_;
        if (edge.side(goal_) > 0) {
            // The goal is on this side, so a path through the edge has to come back: mirror it.
            const Vec2 normal = right_of(normalised(to_world(along)));
            goal -= normal * (2 * dot(goal - to_world(edge.start()), normal));
            rounded_goal = to_mesh(goal);
        }
        Vec2 via = origin;
        if (!wedge.holds(rounded_goal - eye)) {
            via = std::ranges::min(hit(wedge.first), hit(wedge.last), {}, [&](Vec2 point) {
                return distance(origin, point) + distance(point, goal);
            });
        }
        // The weight applies only to the part beyond the edge, which has not been explored.
        const double whole = (distance(origin, via) + distance(via, goal)) * millimetres_per_metre;
        return heuristic_weight_ == 1
                   ? whole
                   : whole + (heuristic_weight_ - 1) * distance(edge.start(), goal_);
    }

    [[nodiscard]] std::vector<MeshPoint> trace_back(int bend) const {
        std::vector<MeshPoint> path{goal_};
        for (; bend != none; bend = bends_[bend].previous) {
            path.push_back(bends_[bend].at);
        }
        std::ranges::reverse(path);
        return path;
    }

    MeshPoint goal_;
    Vec2 goal_in_metres_ = to_world(goal_);
    double heuristic_weight_;
};

}  // namespace

std::vector<MeshPoint> shortest_path(const MeshTiles& tiles, MeshPoint start,
                                     HalfEdge start_triangle, MeshPoint goal) {
    const double weight = distance(start, goal) > long_path ? long_path_weight : 1;
    return PathSearch(tiles, goal, weight).run(start, start_triangle);
}

}  // namespace nightjar::nav
