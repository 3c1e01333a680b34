#pragma once

// A shortest path is a taut string: straight lines that bend only round corners. This is A* over
// views. A view is the wedge that can be seen from the string's last bend through one edge of the
// mesh. Pushing it through the next triangle splits it at the apex, where the string may also bend.
// The idea is that of Polyanya (Cui, Harabor and Grastien, 2017).

#include <algorithm>
#include <memory_resource>
#include <unordered_map>

#include "nav/search_node.hpp"

namespace nightjar::nav {

/// How views spread over a mesh. `Search` derives from this. Its `look_out(bend, exit, wedge)` is
/// told of each look from a bend across the triangle of `exit`, and on through that edge. Its
/// `heuristic_at(corner)` estimates the millimetres left to go.
template <class Search>
class ViewSearch {
    friend Search;

    struct Bend {
        MeshPoint at;
        double distance_so_far;
        int previous;
    };

    explicit ViewSearch(const MeshTiles& tiles) : tiles_(tiles) {}

    Search& search() { return static_cast<Search&>(*this); }

    /// One number for a point, which tiles that share the point agree on.
    static std::int64_t key_of(MeshPoint point) { return (point.x << 32) + point.y; }

    static Wedge whole_edge(MeshPoint eye, HalfEdge edge) {
        return {edge.start() - eye, edge.end() - eye};
    }

    /// Starts a string. A start on an edge or a corner looks out of every triangle there.
    void look_all_round(MeshPoint start, HalfEdge triangle, double distance_so_far) {
        const int bend = count_of(bends_);
        bends_.push_back({start, distance_so_far, none});
        std::vector<HalfEdge> triangles{triangle};
        for (std::size_t index = 0; index < triangles.size(); ++index) {
            const HalfEdge first = triangles[index];
            for (const HalfEdge edge : {first, first.next(), first.previous()}) {
                const HalfEdge twin = twin_of(tiles_, edge);
                if (edge.side(start) > 0) {
                    look_from_bend(bend, edge, whole_edge(start, edge));
                } else if (twin.exists() && std::ranges::count(triangles, twin.triangle()) == 0) {
                    triangles.push_back(twin.triangle());
                }
            }
        }
    }

    /// Looks from a new bend, for which the corners of its own triangles are in view too.
    void look_from_bend(int bend, HalfEdge exit, Wedge wedge) {
        const MeshPoint at = bends_[bend].at;
        search().look_out(bend, exit, wedge);
        for (const HalfEdge leaving : {exit, exit.next()}) {
            if (wedge.holds(leaving.start() - at)) {
                queue_corner(bend, leaving);
            }
        }
    }

    void cross_triangle(const SearchNode& view) {
        const MeshPoint to_apex = view.edge.apex() - bends_[view.bend].at;
        const HalfEdge left_exit = view.edge.next();
        const HalfEdge right_exit = view.edge.previous();
        if (cross(view.wedge.first, to_apex) < 0) {
            search().look_out(view.bend, right_exit, view.wedge);
        } else if (cross(to_apex, view.wedge.last) < 0) {
            search().look_out(view.bend, left_exit, view.wedge);
        } else {
            search().look_out(view.bend, left_exit, {view.wedge.first, to_apex});
            search().look_out(view.bend, right_exit, {to_apex, view.wedge.last});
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
            const double estimate = length + search().heuristic_at(corner);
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

    const MeshTiles& tiles_;
    std::vector<Bend> bends_;
    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::unordered_map<std::int64_t, double> shortest_to_point_{&memory_};
    OpenList open_;
};

}  // namespace nightjar::nav
