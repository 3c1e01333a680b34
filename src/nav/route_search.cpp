// A* over links. A walk between two links is first taken to be straight, and is searched for on the
// mesh only if it is still part of the most promising route.

#include "nav/route_search.hpp"

#include <limits>
#include <queue>

#include "core/hash.hpp"
#include "nav/link_bounds.hpp"
#include "nav/path_cache.hpp"
#include "nav/path_search.hpp"

namespace nightjar::nav {
namespace {

struct PlacedLink {
    OffMeshLink link;
    int from_island;
    int to_island;
};

std::vector<PlacedLink> place_links(const NavMesh& mesh, std::span<const OffMeshLink> links) {
    std::vector<PlacedLink> placed;
    for (const OffMeshLink& link : links) {
        const PlacedLink one{link, island_at_link(mesh, link.from), island_at_link(mesh, link.to)};
        if (one.from_island != none && one.to_island != none) {
            placed.push_back(one);
        }
    }
    return placed;
}

std::vector<int> flood_islands(std::span<const PlacedLink> links, int island) {
    std::vector<int> islands{island};
    for (std::size_t index = 0; index < islands.size(); ++index) {
        for (const PlacedLink& link : links) {
            if (link.from_island == islands[index] &&
                std::ranges::count(islands, link.to_island) == 0) {
                islands.push_back(link.to_island);
            }
        }
    }
    return islands;
}

struct Route {
    /// Empty if nothing costs less than the limit, which is then the cost.
    Path path;
    float cost;
};

class RouteSearch {
public:
    RouteSearch(const NavMesh& mesh, std::vector<PlacedLink> links, IslandPoint goal)
        : mesh_(mesh), links_(std::move(links)), goal_(goal), is_taken_(links_.size()) {}

    /// Gives up rather than search for more than so many walks.
    std::optional<Route> run(IslandPoint start, float limit,
                             int most_walks = std::numeric_limits<int>::max()) {
        arrive({start.at}, 0, start.island);
        while (!open_.empty() && open_.top().estimate < limit) {
            const Walk walk = open_.top();
            open_.pop();
            if (walk.link != none && is_taken_[walk.link]) {
                continue;
            }
            if (!walk.is_measured) {
                if (most_walks-- == 0) {
                    return std::nullopt;
                }
                measure(walk);
            } else if (walk.link == none) {
                return Route{routes_[walk.route], walk.cost};
            } else {
                is_taken_[walk.link] = true;
                arrive(routes_[walk.route], walk.cost, links_[walk.link].to_island);
            }
        }
        return Route{{}, limit};
    }

private:
    /// A walk to a link and along it, or with `none`, to the goal.
    struct Walk {
        float estimate;
        /// Breaks ties, so that the result does not depend on the standard library's heap.
        int serial;
        int link;
        /// The route and its cost: up to the walk's start, or once measured, to its end.
        int route;
        float cost;
        bool is_measured;

        bool operator>(const Walk& other) const {
            return std::tie(estimate, serial) > std::tie(other.estimate, other.serial);
        }
    };

    void arrive(Path route, float cost, int island) {
        const Vec2 at = route.back();
        const int number = count_of(routes_);
        routes_.push_back(std::move(route));
        if (island == goal_.island) {
            open_.push({cost + distance(at, goal_.at), serial_++, none, number, cost, false});
        }
        for (int index = 0; index < count_of(links_); ++index) {
            const OffMeshLink& link = links_[index].link;
            if (links_[index].from_island == island && !is_taken_[index]) {
                const float least =
                    distance(at, link.from) + link.cost + distance(link.to, goal_.at);
                open_.push({cost + least, serial_++, index, number, cost, false});
            }
        }
    }

    void measure(const Walk& walk) {
        Path route = routes_[walk.route];
        const Path leg = cached_path_towards(
            mesh_, route.back(), walk.link == none ? goal_.at : links_[walk.link].link.from);
        float cost = walk.cost + length_of(leg);
        route.insert(route.end(), leg.begin() + 1, leg.end());
        if (walk.link != none) {
            const OffMeshLink& link = links_[walk.link].link;
            route.back() = link.from;
            route.push_back(link.to);
            cost += link.cost;
        }
        const float estimate = cost + distance(route.back(), goal_.at);
        open_.push({estimate, serial_++, walk.link, count_of(routes_), cost, true});
        routes_.push_back(std::move(route));
    }

    const NavMesh& mesh_;
    std::vector<PlacedLink> links_;
    IslandPoint goal_;
    std::vector<bool> is_taken_;
    std::vector<Path> routes_;
    std::priority_queue<Walk, std::vector<Walk>, std::greater<>> open_;
    int serial_ = 0;
};

/// Among many links, straight lines promise far too much, and dozens of walks would be searched
/// for. So links are left out if even the true shortest way by them could not win. The route is the
/// same.
Route best_route(const NavMesh& mesh, const std::vector<PlacedLink>& links, IslandPoint start,
                 IslandPoint goal, float limit) {
    constexpr int few_walks = 4;
    // Metres of margin, because the ends of links may be off the mesh.
    constexpr float slack = 8 * link_tolerance;
    if (std::optional<Route> easy = RouteSearch(mesh, links, goal).run(start, limit, few_walks)) {
        return std::move(*easy);
    }
    const auto locate = [&](Vec2 place, int island) {
        return *mesh.nearest_location(place, std::array{island});
    };
    std::vector<MeshLink> located;
    located.reserve(links.size());
    for (const auto& [link, from_island, to_island] : links) {
        located.push_back({locate(link.from, from_island), locate(link.to, to_island), link.cost});
    }
    const std::vector<float> least =
        least_costs_by(mesh, located, locate(start.at, start.island), locate(goal.at, goal.island),
                       long_path_weight, 2 * slack);
    const auto best_by_links_within = [&](float cost) {
        std::vector<PlacedLink> kept;
        for (int index = 0; index < count_of(links); ++index) {
            if (least[index] <= cost) {
                kept.push_back(links[index]);
            }
        }
        return *RouteSearch(mesh, std::move(kept), goal).run(start, limit);
    };
    // Long walks are not planned exactly, so the likeliest route only sets the cost to beat.
    constexpr float rounding = 0.01F;
    const Route likeliest =
        best_by_links_within(std::min(std::ranges::min(least), limit) + rounding);
    return best_by_links_within(likeliest.cost + slack);
}

Path plan_route(const NavMesh& mesh, std::span<const OffMeshLink> links, Vec2 from, Vec2 to) {
    // The direct way to another island is the dearest kind of search, and is seldom needed.
    const auto direct = [&] { return cached_path_towards(mesh, from, to); };
    const std::optional<IslandPoint> start = mesh.nearest_on({}, from);
    std::optional<IslandPoint> goal = mesh.nearest_on({}, to);
    if (!start || !goal) {
        return direct();
    }
    const auto cost_to_beat = [&](IslandPoint end) {
        return end.island == start->island ? length_of(direct())
                                           : std::numeric_limits<float>::max();
    };
    const float most_useful_cost = cost_to_beat(*goal);
    std::vector<OffMeshLink> useful;
    std::ranges::copy_if(links, std::back_inserter(useful), [&](const OffMeshLink& link) {
        return distance(from, link.from) + link.cost + distance(link.to, goal->at) <
               most_useful_cost;
    });
    if (useful.empty()) {
        return direct();
    }
    const std::vector<PlacedLink> placed = place_links(mesh, useful);
    const IslandPoint end =
        mesh.nearest_on(flood_islands(placed, start->island), to).value_or(*start);
    const Path route = best_route(mesh, placed, {from, start->island}, end, cost_to_beat(end)).path;
    return route.empty() ? direct() : route;
}

}  // namespace

int island_at_link(const NavMesh& mesh, Vec2 end) {
    const std::optional<IslandPoint> ground = mesh.nearest_on({}, end);
    return ground && distance(ground->at, end) <= link_tolerance ? ground->island : none;
}

std::vector<int> islands_within_reach(const NavMesh& mesh, std::span<const OffMeshLink> links,
                                      int island) {
    return flood_islands(place_links(mesh, links), island);
}

Path route_towards(const NavMesh& mesh, std::span<const OffMeshLink> links, Vec2 from, Vec2 to) {
    if (links.empty()) {
        return cached_path_towards(mesh, from, to);
    }
    return cached_path(mesh, hash_of(links), from, to,
                       [&] { return plan_route(mesh, links, from, to); });
}

}  // namespace nightjar::nav
