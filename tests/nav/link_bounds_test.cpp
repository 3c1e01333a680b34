#include "nav/link_bounds.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "nav/route_search.hpp"
#include "support/levels.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

constexpr float no_way = 1e6F;

/// Places on a small map, where every walk is the shortest. The first two are a start and a goal,
/// and each later pair is the ends of a link.
struct LinkedMap {
    explicit LinkedMap(Random& random) : mission(random_walls(random, 40, {24, 20})) {
        while (places.size() < 22) {
            places.push_back(mesh.nearest_ground(random_point(random, {24, 20})).value());
        }
        for (std::size_t end = 2; end < places.size(); end += 2) {
            links.push_back(
                {places[end], places[end + 1], distance(places[end], places[end + 1]) + 0.01F});
        }
    }

    [[nodiscard]] nav::NavMesh::Location locate(Vec2 place) const {
        return mesh.nearest_location(place, {}).value();
    }

    /// The least cost between each two places, by Floyd and Warshall's method.
    [[nodiscard]] std::vector<std::vector<float>> all_costs() const {
        std::vector<std::vector<float>> costs;
        for (const Vec2 from : places) {
            costs.emplace_back();
            for (const Vec2 to : places) {
                const std::optional<nav::Path> walk = mesh.find_path(from, to);
                costs.back().push_back(walk ? length_of(*walk) : no_way);
            }
        }
        for (std::size_t link = 0; link < links.size(); ++link) {
            float& across = costs[2 * link + 2][2 * link + 3];
            across = std::min(across, links[link].cost);
        }
        for (std::size_t via = 0; via < places.size(); ++via) {
            for (std::vector<float>& row : costs) {
                for (std::size_t to = 0; to < places.size(); ++to) {
                    row[to] = std::min(row[to], row[via] + costs[via][to]);
                }
            }
        }
        return costs;
    }

    Mission mission;
    const nav::NavMesh& mesh = mission.starting_geometry().navmesh();
    std::vector<Vec2> places;
    std::vector<nav::OffMeshLink> links;
};

TEST(LinkBounds, AreTheCostsThatBruteForceFindsUpToTheHorizon) {
    int within_the_horizon = 0;
    for_many_seeds(30, [&](Random& random) {
        const LinkedMap map(random);
        const auto costs = map.all_costs();
        std::vector<nav::MeshLink> links;
        links.reserve(map.links.size());
        for (const nav::OffMeshLink& link : map.links) {
            links.push_back({map.locate(link.from), map.locate(link.to), link.cost});
        }
        const std::vector<float> least = least_costs_by(map.mesh, links, map.locate(map.places[0]),
                                                        map.locate(map.places[1]), 1.5, 6);
        const float horizon = 1.5F * costs[0][1] + 6;
        for (std::size_t link = 0; link < links.size() && horizon < no_way; ++link) {
            const float whole = costs[0][2 * link + 2] + links[link].cost + costs[2 * link + 3][1];
            RC_ASSERT(std::abs(least[link] - std::min(whole, horizon)) < 0.02F);
            within_the_horizon += whole < horizon ? 1 : 0;
        }
    });
    EXPECT_GT(within_the_horizon, 30);
}

TEST(LinkBounds, LeaveEveryRouteAsCheapAsBruteForce) {
    int links_taken = 0;
    for_many_seeds(30, [&](Random& random) {
        const LinkedMap map(random);
        const auto costs = map.all_costs();
        for (std::size_t goal = 1; goal < map.places.size(); ++goal) {
            float cost = 0;
            const nav::Path route =
                route_towards(map.mesh, map.links, map.places[0], map.places[goal]);
            for (const Segment leg : legs_of(route)) {
                const int link = find_index(map.links, [leg](const nav::OffMeshLink& one) {
                    return one.from == leg.from && one.to == leg.to;
                });
                cost += link == none ? distance(leg.from, leg.to) : map.links[link].cost;
                links_taken += link == none ? 0 : 1;
            }
            RC_ASSERT(costs[0][goal] >= no_way || std::abs(cost - costs[0][goal]) < 0.25F);
        }
    });
    EXPECT_GT(links_taken, 100);
}

}  // namespace
}  // namespace nightjar::test
