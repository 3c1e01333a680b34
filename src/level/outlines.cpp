#include "level/outlines.hpp"

#include <array>

#include <clipper.hpp>

#include "level/clusters.hpp"

namespace nightjar {
namespace {

// Clipper works in whole units, so each job picks how many of them make a metre.
constexpr double fine_units = 10000;
constexpr double millimetres = 1000;

constexpr double joint_seal = 0.001;
/// A sharp corner is cut off where it would stick out more than this many times the offset.
constexpr double mitre_limit = 2;
/// How far the straight pieces of a rounded corner fall inside the true arc, and the extra room
/// that makes up for it.
constexpr double rounding_tolerance = 0.006;
constexpr double rounding_allowance = 0.005;

struct Growth {
    double metres;
    ClipperLib::JoinType corners;
    double units;
};

ClipperLib::Path to_path(std::span<const Vec2> points, double units) {
    ClipperLib::Path path;
    for (const Vec2 point : points) {
        path.emplace_back(std::llround(point.x * units), std::llround(point.y * units));
    }
    return path;
}

std::vector<Polygon> to_polygons(const ClipperLib::Paths& paths, double units) {
    std::vector<Polygon> polygons;
    for (const ClipperLib::Path& path : paths) {
        Polygon& polygon = polygons.emplace_back();
        for (const ClipperLib::IntPoint point : path) {
            polygon.push_back({static_cast<float>(static_cast<double>(point.X) / units),
                               static_cast<float>(static_cast<double>(point.Y) / units)});
        }
    }
    return polygons;
}

/// Growing outlines one at a time is far quicker than all at once.
ClipperLib::Paths grown_path(const Polygon& solid, Growth growth) {
    // Clipper takes a lone outline for a solid, so a hole is shrunk, then turned back into a hole.
    const bool is_hole = signed_area(solid) < 0;
    ClipperLib::ClipperOffset offset(mitre_limit, rounding_tolerance * growth.units);
    offset.AddPath(to_path(solid, growth.units), growth.corners, ClipperLib::etClosedPolygon);
    ClipperLib::Paths paths;
    offset.Execute(paths, (is_hole ? -growth.metres : growth.metres) * growth.units);
    if (is_hole) {
        ClipperLib::ReversePaths(paths);
    }
    return paths;
}

std::vector<Polygon> subtract_grown(std::span<const Polygon> whole, std::span<const Polygon> solids,
                                    Growth growth) {
    ClipperLib::Clipper clipper;
    for (const Polygon& outline : whole) {
        clipper.AddPath(to_path(outline, growth.units), ClipperLib::ptSubject, true);
    }
    for (const Polygon& solid : solids) {
        clipper.AddPaths(grown_path(solid, growth), ClipperLib::ptClip, true);
    }
    ClipperLib::Paths space;
    clipper.Execute(ClipperLib::ctDifference, space, ClipperLib::pftNonZero);
    return to_polygons(space, growth.units);
}

/// Clipper's sweep pays at every corner for every solid in the same row of the map. So each cluster
/// that stands clear of the others, and of the edge, is turned into a hole on its own.
std::vector<Polygon> space_round(Rect map, std::span<const Polygon> solids, Growth growth) {
    const auto reach = static_cast<float>(mitre_limit * growth.metres + rounding_tolerance);
    std::vector<Polygon> at_the_edge;
    std::vector<Polygon> holes;
    for (const Cluster& cluster : clusters_of(solids, reach)) {
        if (!contains(map, cluster.bounds.low) || !contains(map, cluster.bounds.high)) {
            std::ranges::copy(cluster.outlines, std::back_inserter(at_the_edge));
            continue;
        }
        ClipperLib::Clipper clipper(ClipperLib::ioReverseSolution);
        for (const Polygon& solid : cluster.outlines) {
            clipper.AddPaths(grown_path(solid, growth), ClipperLib::ptSubject, true);
        }
        ClipperLib::Paths joined;
        clipper.Execute(ClipperLib::ctUnion, joined, ClipperLib::pftNonZero);
        std::ranges::move(to_polygons(joined, growth.units), std::back_inserter(holes));
    }
    std::vector<Polygon> space = subtract_grown(std::array{corners_of(map)}, at_the_edge, growth);
    std::ranges::move(holes, std::back_inserter(space));
    return space;
}

}  // namespace

std::vector<Polygon> thicken_line(std::span<const Vec2> points, float thickness) {
    const bool is_ring = points.size() > 3 && points.front() == points.back();
    ClipperLib::ClipperOffset offset(mitre_limit);
    offset.AddPath(to_path(points, fine_units), ClipperLib::jtMiter,
                   is_ring ? ClipperLib::etClosedLine : ClipperLib::etOpenButt);
    ClipperLib::Paths outlines;
    offset.Execute(outlines, thickness / 2 * fine_units);
    return to_polygons(outlines, fine_units);
}

std::vector<Polygon> space_between(Rect map, std::span<const Polygon> solids) {
    return space_round(map, solids, {joint_seal, ClipperLib::jtMiter, fine_units});
}

std::vector<Polygon> cut_out(std::span<const Polygon> outlines, std::span<const Polygon> solids) {
    return subtract_grown(outlines, solids, {0, ClipperLib::jtMiter, millimetres});
}

std::vector<Polygon> smoothed(std::span<const Polygon> outlines) {
    // Less than the two seals round even the thinnest wall, so that no wall can vanish.
    constexpr double smallest_step = 1.5 * joint_seal;
    ClipperLib::Paths paths;
    for (const Polygon& outline : outlines) {
        paths.push_back(to_path(outline, fine_units));
    }
    ClipperLib::CleanPolygons(paths, smallest_step * fine_units);
    return to_polygons(paths, fine_units);
}

std::vector<Polygon> space_for_disc(Rect map, std::span<const Polygon> solids, float radius) {
    const Rect inner = grown(map, -radius);
    if (inner.size().x <= 0 || inner.size().y <= 0) {
        return {};
    }
    return space_round(inner, solids,
                       {radius + rounding_allowance, ClipperLib::jtRound, millimetres});
}

}  // namespace nightjar
