// Two searches, one from each end, find how far every link is from the start and from the goal.
// They keep no paths, and are far cheaper than a search for each pair of links.

#include "nav/link_bounds.hpp"

#include <limits>

#include "nav/view_search.hpp"

namespace nightjar::nav {
namespace {

constexpr double unreached = std::numeric_limits<double>::infinity();

/// A* over corners, in which a link that comes into view starts a new string at its far end.
class LinkFlood : public ViewSearch<LinkFlood> {
public:
    /// `opposite` is null, or has come the other way and so knows the true distances to the goal.
    LinkFlood(const MeshTiles& tiles, std::span<const MeshLink> links, NavMesh::Location start,
              NavMesh::Location goal, const LinkFlood* opposite = nullptr)
        : ViewSearch(tiles),
          links_(links),
          goal_(goal.point),
          opposite_(opposite),
          targets_(tiles.grid().count()),
          distances_(links.size() + 1, unreached) {
        for (int index = 0; index <= count_of(links); ++index) {
            const MeshPoint place = index < count_of(links) ? links[index].from.point : goal.point;
            // A place on a border can be seen from either tile.
            tiles.grid().visit_in(square_around(to_world(place), 0.01F),
                                  [&](int tile) { targets_[tile].push_back({index, place}); });
        }
        look_all_round(start.point, start.triangle, 0);
    }

    /// Millimetres to the near end of a link, or to the goal, by the best way found so far.
    [[nodiscard]] double distance_to(int link) const { return distances_[link]; }
    [[nodiscard]] double distance_to_goal() const { return distances_.back(); }

    /// Runs until every route that is left would be longer than `horizon()`.
    template <class Horizon>
    void run(Horizon horizon) {
        for (follow_views(); !open_.empty() && open_.least_estimate() <= horizon();
             follow_views()) {
            const SearchNode step = open_.pop();
            if (step.kind == SearchNode::Kind::round_corner) {
                round_corner(step);
            } else {
                const MeshLink& link = links_[step.link];
                look_all_round(link.to.point, link.to.triangle, distance_beyond(step.link));
            }
        }
    }

    void look_out(int bend, HalfEdge exit, Wedge wedge) {
        const Bend& from = bends_[bend];
        for (const auto& [index, place] : targets_[exit.tile->number]) {
            if (wedge.holds(place - from.at) && exit.holds(place)) {
                reach(index, from.distance_so_far + distance(from.at, place));
            }
        }
        if (const HalfEdge twin = twin_of(tiles_, exit);
            twin.exists() && cross(wedge.first, wedge.last) > 0) {
            views_.push_back({SearchNode::Kind::cross_triangle, bend, twin, wedge});
        }
    }

    [[nodiscard]] double heuristic_at(MeshPoint corner) const {
        if (opposite_ == nullptr) {
            return distance(corner, goal_);
        }
        const auto known = opposite_->shortest_to_point_.find(key_of(corner));
        return known == opposite_->shortest_to_point_.end() ? unreached : known->second;
    }

private:
    struct Target {
        /// A link's index, or for the goal, one more than the last.
        int index;
        MeshPoint place;
    };

    /// All that a bend can see is visited at once, which spares the heap and the heuristic.
    void follow_views() {
        while (!views_.empty()) {
            const SearchNode view = views_.back();
            views_.pop_back();
            cross_triangle(view);
        }
    }

    [[nodiscard]] double distance_beyond(int link) const {
        return distances_[link] + links_[link].cost * millimetres_per_metre;
    }

    void reach(int target, double length) {
        if (length >= distances_[target]) {
            return;
        }
        distances_[target] = length;
        if (target < count_of(links_)) {
            const double rest = opposite_ == nullptr ? distance(links_[target].to.point, goal_)
                                                     : opposite_->distance_to(target);
            open_.push(distance_beyond(target) + rest,
                       {.kind = SearchNode::Kind::arrive, .bend = none, .link = target});
        }
    }

    std::span<const MeshLink> links_;
    MeshPoint goal_;
    const LinkFlood* opposite_;
    /// By tile.
    std::vector<std::vector<Target>> targets_;
    std::vector<double> distances_;
    std::vector<SearchNode> views_;
};

}  // namespace

std::vector<float> least_costs_by(const NavMesh& mesh, std::span<const MeshLink> links,
                                  NavMesh::Location start, NavMesh::Location goal, double share,
                                  float slack) {
    LinkFlood outward(mesh.tiles(), links, start, goal);
    const auto horizon = [&] {
        return share * outward.distance_to_goal() + slack * millimetres_per_metre;
    };
    outward.run(horizon);

    std::vector<MeshLink> reversed;
    for (const MeshLink& link : links) {
        reversed.push_back({link.to, link.from, link.cost});
    }
    LinkFlood back(mesh.tiles(), reversed, goal, start, &outward);
    back.run(horizon);

    std::vector<float> costs;
    for (int link = 0; link < count_of(links); ++link) {
        const double whole = outward.distance_to(link) + links[link].cost * millimetres_per_metre +
                             back.distance_to(link);
        costs.push_back(static_cast<float>(std::min(whole, horizon()) / millimetres_per_metre));
    }
    return costs;
}

}  // namespace nightjar::nav
