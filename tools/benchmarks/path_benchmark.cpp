// Paths, against the true shortest for their length, and against Detour for their speed.

#include <queue>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "benchmarks.hpp"
#include "detour_baseline.hpp"
#include "level/outlines.hpp"
#include "measuring.hpp"
#include "sites.hpp"

namespace nightjar::benchmarks {
namespace {

/// Each box grown by a radius, with its corners rounded by chords. They lie inside the true arcs,
/// so a path round them is never longer than a disc's.
std::vector<Polygon> rounded_boxes(const Terrain& terrain, float radius) {
    constexpr int chords = 4;
    std::vector<Polygon> outlines;
    for (const Wall& wall : terrain.walls) {
        Polygon& outline = outlines.emplace_back();
        for (std::size_t side = 0; side < wall.shape.points.size(); ++side) {
            const Segment edge = edge_of(wall.shape.points, side);
            for (int chord = chords; chord >= 0; --chord) {
                const float back = 90.0F * static_cast<float>(chord) / chords;
                outline.push_back(edge.to +
                                  direction_of(heading_of(edge.to - edge.from) - back) * radius);
            }
        }
    }
    return outlines;
}

/// A* over every pair of corners that see each other. It shares no code with the navmesh.
class VisibilityGraph {
public:
    explicit VisibilityGraph(const Terrain& terrain)
        : space_(terrain.bounds(),
                 space_between(grown(terrain.bounds(), 0.005F - operative_radius),
                               rounded_boxes(terrain, operative_radius - 0.005F))) {
        for (const Polygon& outline : rounded_boxes(terrain, operative_radius)) {
            std::ranges::copy_if(outline, std::back_inserter(corners_),
                                 [this](Vec2 corner) { return space_.contains(corner); });
        }
    }

    /// It looks no further than `limit`, and gives that if there is no shorter way.
    [[nodiscard]] float shortest(Vec2 from, Vec2 to, float limit) const {
        std::vector<Vec2> places{from, to};
        std::ranges::copy_if(corners_, std::back_inserter(places), [&](Vec2 corner) {
            return distance(from, corner) + distance(corner, to) < limit;
        });
        // To begin with, the longest way to each place that could still be of use.
        std::vector<float> best(places.size());
        std::ranges::transform(places, best.begin(),
                               [&](Vec2 place) { return limit - distance(place, to); });
        best[0] = 0;
        std::vector<bool> is_settled(places.size());
        using Lead = std::pair<float, int>;
        std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
        for (leads.emplace(0, 0); !leads.empty() && leads.top().second != 1;) {
            const int here = leads.top().second;
            leads.pop();
            if (is_settled[here]) {
                continue;
            }
            is_settled[here] = true;
            for (int next = 1; next < count_of(places); ++next) {
                const float through = best[here] + distance(places[here], places[next]);
                if (through < best[next] && !space_.first_exit({places[here], places[next]})) {
                    best[next] = through;
                    leads.emplace(through + distance(places[next], to), next);
                }
            }
        }
        return best[1];
    }

private:
    Region space_;
    std::vector<Vec2> corners_;
};

float least_clearance(const Region& floor, Path path) {
    constexpr float stride = 0.01F;
    float least = 1;
    for (Vec2 at = path.front(); !path.empty(); at = advance_along(path, at, stride)) {
        if (const std::optional<Segment> edge = floor.nearest_edge(at, least)) {
            least = distance(at, nearest_point(*edge, at));
        }
    }
    return least;
}

void print_excess(std::string_view who, const std::vector<double>& per_cent, float clearance) {
    fmt::print(
        "{}: {:.2f}% over the shortest at the median, {:.2f}% at the 99th percentile; "
        "{:.3f} m from walls; {} paths\n",
        who, percentile(per_cent, 0.5), percentile(per_cent, 0.99), clearance, per_cent.size());
}

}  // namespace

void measure_paths(const AssetDatabase& /*library*/) {
    constexpr int journeys = 120;
    const Mission mission(box_field());
    const NavMesh& mesh = mission.starting_geometry().navmesh();
    const baselines::PlainDetour detour(mission.level.terrain, operative_radius);
    const VisibilityGraph truth(mission.level.terrain);
    Random random{3};
    const std::vector<Vec2> stops = open_places(mission, random, journeys + 1);

    std::array<std::vector<double>, 2> excess;
    std::array clearance{1.0F, 1.0F};
    for (int stop = 0; stop < journeys; ++stop) {
        const std::array paths{mesh.find_path(stops[stop], stops[stop + 1]).value_or(Path{}),
                               detour.find_path(stops[stop], stops[stop + 1])};
        const float shortest = truth.shortest(stops[stop], stops[stop + 1], length_of(paths[0]));
        for (const int who : {0, 1}) {
            if (!paths[0].empty() && !paths.at(who).empty()) {
                excess.at(who).push_back(100 * (length_of(paths.at(who)) / shortest - 1));
                clearance.at(who) =
                    std::min(clearance.at(who),
                             least_clearance(mission.starting_geometry().floor(), paths.at(who)));
            }
        }
    }
    print_excess("The game", excess[0], clearance[0]);
    print_excess("Detour", excess[1], clearance[1]);

    const auto every_journey_by = [&](const auto& finder) {
        return [&] {
            for (int stop = 0; stop < journeys; ++stop) {
                benchmark::DoNotOptimize(finder.find_path(stops[stop], stops[stop + 1]));
            }
        };
    };
    const std::vector<double> seconds =
        median_seconds({every_journey_by(mesh), every_journey_by(detour)}, 7);
    fmt::print("{:.0f} µs a path, against Detour's {:.0f}: {:.1f} times as long\n",
               seconds[0] / journeys * 1e6, seconds[1] / journeys * 1e6, seconds[0] / seconds[1]);
}

}  // namespace nightjar::benchmarks
