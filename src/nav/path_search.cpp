// A shortest path is a taut string: straight lines that bend only round corners. This is A* over
// views. A view is the wedge that can be seen from the string's last bend through one edge of the
// mesh. Pushing it through the next triangle splits it at the apex, where the string may also bend.
// The idea is that of Polyanya (Cui, Harabor and Grastien, 2017).

#include "nav/path_search.hpp"

#include <algorithm>
#include <memory_resource>
#include <optional>
#include <queue>
#include <unordered_map>
#include <utility>

namespace nightjar::nav {
namespace {

/// Beyond this many millimetres the heuristic is inflated (weighted A*). That saves most of the
/// search, and lengthens the path by at most the same factor.
constexpr double long_path = 40'000;
constexpr double long_path_weight = 1.06;

/// One number for a point, which tiles that share the point agree on.
std::int64_t key_of(MeshPoint point) {
    return (point.x << 32) + point.y;
}

struct Bend {
    MeshPoint at;
    double distance_so_far;
    int previous;
};

/// The directions from `first` clockwise to `last`: less than half a turn.
struct Wedge {
    MeshPoint first;
    MeshPoint last;

    [[nodiscard]] bool holds(MeshPoint direction) const {
        return cross(first, direction) >= 0 && cross(direction, last) >= 0;
    }
};

struct SearchNode {
    enum class Kind { cross_triangle, round_corner, reach_goal };

    Kind kind;
    /// Where the string last bent.
    int bend;
    /// The edge by which a view enters a triangle, or one that starts at a corner.
    HalfEdge edge = {};
    Wedge wedge = {};
};

/// The nodes that wait, to be taken in order of their estimates.
class OpenList {
public:
    [[nodiscard]] bool empty() const { return heap_.empty() && !best_; }

    /// The estimate is a lower bound on any path by that node, apart from the heuristic's weight.
    void push(double estimate, const SearchNode& node) {
        Entry entry{estimate, count_of(nodes_)};
        nodes_.push_back(node);
        if (!best_ && (heap_.empty() || entry < heap_.top())) {
            best_ = entry;
            return;
        }
        if (best_ && entry < *best_) {
            std::swap(entry, *best_);
        }
        heap_.push(entry);
    }

    SearchNode pop() {
        if (!best_) {
            best_ = heap_.top();
            heap_.pop();
        }
        return nodes_[std::exchange(best_, std::nullopt)->second];
    }

private:
    /// An estimate and an index into `nodes_`. The index breaks ties, so that the result does not
    /// depend on the standard library's heap.
    using Entry = std::pair<double, int>;

    std::vector<SearchNode> nodes_;
    /// A view usually goes on as the best of all, and so need not pass through the heap.
    std::optional<Entry> best_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
};

class PathSearch {
public:
    PathSearch(const MeshTiles& tiles, MeshPoint goal) : tiles_(tiles), goal_(goal) {}

    std::vector<MeshPoint> run(MeshPoint start, HalfEdge triangle) {
        heuristic_weight_ = distance(start, goal_) > long_path ? long_path_weight : 1;
        bends_.push_back({start, 0, none});
        look_all_round(start, triangle);
        while (!open_.empty()) {
            const SearchNode step = open_.pop();
            switch (step.kind) {
                case SearchNode::Kind::cross_triangle:
                    cross_triangle(step);
                    break;
                case SearchNode::Kind::round_corner:
                    round_corner(step);
                    break;
                case SearchNode::Kind::reach_goal:
                    return trace_back(step.bend);
            }
        }
        return {};
    }

private:
    [[nodiscard]] Wedge whole_edge(MeshPoint eye, HalfEdge edge) const {
        return {edge.start() - eye, edge.end() - eye};
    }

    /// Opens the first views. A start on an edge or a corner looks out of every triangle there.
    void look_all_round(MeshPoint start, HalfEdge triangle) {
        std::vector<HalfEdge> triangles{triangle};
        for (std::size_t index = 0; index < triangles.size(); ++index) {
            const HalfEdge first = triangles[index];
            for (const HalfEdge edge : {first, first.next(), first.previous()}) {
                const HalfEdge twin = twin_of(tiles_, edge);
                if (edge.side(start) > 0) {
                    look_from_bend(0, edge, whole_edge(start, edge));
                } else if (twin.exists() && std::ranges::count(triangles, twin.triangle()) == 0) {
                    triangles.push_back(twin.triangle());
                }
            }
        }
    }

    /// Looks from a bend across the triangle of `exit`, and on through that edge.
    void look_out(int bend, HalfEdge exit, Wedge wedge) {
        const Bend from = bends_[bend];
        if (wedge.holds(goal_ - from.at) && exit.holds(goal_)) {
            const double total = from.distance_so_far + distance(from.at, goal_);
            open_.push(total, {SearchNode::Kind::reach_goal, bend});
        }
        if (const HalfEdge twin = twin_of(tiles_, exit);
            twin.exists() && cross(wedge.first, wedge.last) > 0) {
            const double estimate = from.distance_so_far + heuristic(from.at, exit, wedge);
            open_.push(estimate, {SearchNode::Kind::cross_triangle, bend, twin, wedge});
        }
    }

    /// Looks from a new bend, for which the corners of its own triangles are in view too.
    void look_from_bend(int bend, HalfEdge exit, Wedge wedge) {
        const MeshPoint at = bends_[bend].at;
        look_out(bend, exit, wedge);
        for (const HalfEdge leaving : {exit, exit.next()}) {
            if (wedge.holds(leaving.start() - at)) {
                queue_corner(bend, leaving);
            }
        }
    }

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

    void cross_triangle(const SearchNode& view) {
        const MeshPoint to_apex = view.edge.apex() - bends_[view.bend].at;
        const HalfEdge left_exit = view.edge.next();
        const HalfEdge right_exit = view.edge.previous();
        if (cross(view.wedge.first, to_apex) < 0) {
            look_out(view.bend, right_exit, view.wedge);
        } else if (cross(to_apex, view.wedge.last) < 0) {
            look_out(view.bend, left_exit, view.wedge);
        } else {
            look_out(view.bend, left_exit, {view.wedge.first, to_apex});
            look_out(view.bend, right_exit, {to_apex, view.wedge.last});
            queue_corner(view.bend, right_exit);
        }
    }

    /// Queues a bend at the start of edge `leaving`, unless a shorter way there is known.
    void queue_corner(int bend, HalfEdge leaving) {
        const MeshPoint corner = leaving.start();
        const double length = bends_[bend].distance_so_far + distance(bends_[bend].at, corner);
        const auto [known, is_new] = shortest_to_point_.try_emplace(key_of(corner), length);
        if (is_new || length < known->second) {
            known->second = length;
            const double estimate = length + heuristic_weight_ * distance(corner, goal_);
            open_.push(estimate, {SearchNode::Kind::round_corner, bend, leaving});
        }
    }

    /// Bends the string at a corner, and looks into the ground that the corner was hiding.
    void round_corner(const SearchNode& step) {
        const Bend from = bends_[step.bend];
        const MeshPoint corner = step.edge.start();
        const double length = from.distance_so_far + distance(from.at, corner);
        if (length > shortest_to_point_[key_of(corner)] || is_in_the_open(step.edge)) {
            return;
        }
        bends_.push_back({corner, length, step.bend});
        const int bend = count_of(bends_) - 1;
        const MeshPoint onward = corner - from.at;
        look_past_corner(bend, step.edge, onward, true);
        look_past_corner(bend, step.edge, onward, false);
    }

    /// Turns about a corner from the way the string came, and looks at all that is more than half
    /// a turn away. Any less of a turn would not be taut.
    void look_past_corner(int bend, HalfEdge first_leaving, MeshPoint onward, bool clockwise) {
        bool past_half = false;
        HalfEdge leaving = first_leaving;
        do {
            const HalfEdge opposite = leaving.next();
            Wedge wedge = whole_edge(bends_[bend].at, opposite);
            const bool gets_past =
                clockwise ? cross(onward, wedge.last) > 0 : cross(wedge.first, onward) > 0;
            if (gets_past && !past_half) {
                (clockwise ? wedge.first : wedge.last) = onward;
                past_half = true;
            }
            if (past_half) {
                look_from_bend(bend, opposite, wedge);
            }
            const HalfEdge twin = twin_of(tiles_, clockwise ? leaving.previous() : leaving);
            leaving = clockwise || !twin.exists() ? twin : twin.next();
        } while (leaving.exists());
    }

    /// Whether no wall meets the start of an edge, as at a corner of tiles. No string bends there.
    [[nodiscard]] bool is_in_the_open(HalfEdge first_leaving) const {
        HalfEdge leaving = first_leaving;
        do {
            leaving = twin_of(tiles_, leaving.previous());
        } while (leaving.exists() && leaving != first_leaving);
        return leaving.exists();
    }

    [[nodiscard]] std::vector<MeshPoint> trace_back(int bend) const {
        std::vector<MeshPoint> path{goal_};
        for (; bend != none; bend = bends_[bend].previous) {
            path.push_back(bends_[bend].at);
        }
        std::ranges::reverse(path);
        return path;
    }

    const MeshTiles& tiles_;
    MeshPoint goal_;
    Vec2 goal_in_metres_ = to_world(goal_);
    double heuristic_weight_ = 1;
    std::vector<Bend> bends_;
    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::unordered_map<std::int64_t, double> shortest_to_point_{&memory_};
    OpenList open_;
};

}  // namespace

std::vector<MeshPoint> shortest_path(const MeshTiles& tiles, MeshPoint start,
                                     HalfEdge start_triangle, MeshPoint goal) {
    return PathSearch(tiles, goal).run(start, start_triangle);
}

}  // namespace nightjar::nav
