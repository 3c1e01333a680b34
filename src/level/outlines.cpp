#include "level/outlines.hpp"

#include <array>

#include <clipper.hpp>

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

std::vector<Polygon> subtract_grown(std::span<const Polygon> whole, std::span<const Polygon> solids,
                                    double growth, ClipperLib::JoinType corners, double units) {
    ClipperLib::Clipper clipper;
    for (const Polygon& outline : whole) {
        clipper.AddPath(to_path(outline, units), ClipperLib::ptSubject, true);
    }
    for (const Polygon& solid : solids) {
        // Growing outlines one at a time is far quicker than all at once. Clipper takes a lone
        // outline for a solid, so a hole has to be shrunk, then turned back into a hole.
        const bool is_hole = signed_area(solid) < 0;
        ClipperLib::ClipperOffset offset(mitre_limit, rounding_tolerance * units);
        offset.AddPath(to_path(solid, units), corners, ClipperLib::etClosedPolygon);
        ClipperLib::Paths grown;
        offset.Execute(grown, (is_hole ? -growth : growth) * units);
        if (is_hole) {
            ClipperLib::ReversePaths(grown);
        }
        clipper.AddPaths(grown, ClipperLib::ptClip, true);
    }
    ClipperLib::Paths space;
    clipper.Execute(ClipperLib::ctDifference, space, ClipperLib::pftNonZero);
    return to_polygons(space, units);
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
    return subtract_grown(std::array{corners_of(map)}, solids, joint_seal, ClipperLib::jtMiter,
                          fine_units);
}

std::vector<Polygon> cut_out(std::span<const Polygon> outlines, std::span<const Polygon> solids) {
    return subtract_grown(outlines, solids, 0, ClipperLib::jtMiter, millimetres);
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
    return subtract_grown(std::array{corners_of(inner)}, solids, radius + rounding_allowance,
                          ClipperLib::jtRound, millimetres);
}

}  // namespace nightjar
