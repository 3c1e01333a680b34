#include "level/outlines.hpp"

#include <array>

#include <clipper.hpp>

#include "level/clusters.hpp"

namespace nightjar::level {
namespace {

// Clipper works in whole units, so each job picks how many of them make a metre.
constexpr double fine_units = 10000;
constexpr double millimetres = 1000;

constexpr double joint_seal = 0.001;
/// A sharp corner is cut off where it would stick out more than this many times the offset.
constexpr double mitre_limit = 2;
/// In metres: how far the chords of a rounded corner fall inside the true arc, and the extra offset
/// that makes up for that.
constexpr double rounding_tolerance = 0.006;
constexpr double rounding_allowance = 0.005;
/// The same tolerance, for an offset that is drawn or seen but never walked along.
constexpr double arc_tolerance = 0.004;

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

ClipperLib::Paths to_paths(std::span<const Polygon> outlines, double units) {
    ClipperLib::Paths paths;
    for (const Polygon& outline : outlines) {
        paths.push_back(to_path(outline, units));
    }
    return paths;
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

/// Clipper's sweep pays at every corner for every solid in the same row of the map. So a large set
/// is united by halves, each of which loses most of its corners before the two meet.
ClipperLib::Paths grown_and_joined(std::span<Polygon> solids, Growth growth) {
    constexpr std::size_t few = 32;
    // A hole must stay with the solid that it is in.
    const auto is_hole = [](const Polygon& outline) { return signed_area(outline) < 0; };
    ClipperLib::Clipper clipper;
    if (solids.size() <= few || std::ranges::any_of(solids, is_hole)) {
        for (const Polygon& solid : solids) {
            clipper.AddPaths(grown_path(solid, growth), ClipperLib::ptSubject, true);
        }
    } else {
        std::ranges::stable_sort(solids, {},
                                 [](const Polygon& solid) { return bounds_of(solid).low.x; });
        const std::size_t middle = solids.size() / 2;
        for (const std::span<Polygon> half : {solids.first(middle), solids.subspan(middle)}) {
            clipper.AddPaths(grown_and_joined(half, growth), ClipperLib::ptSubject, true);
        }
    }
    ClipperLib::Paths joined;
    clipper.Execute(ClipperLib::ctUnion, joined, ClipperLib::pftNonZero);
    return joined;
}

std::vector<Polygon> subtract(std::span<const Polygon> whole, const ClipperLib::Paths& solids,
                              double units) {
    ClipperLib::Clipper clipper;
    clipper.AddPaths(to_paths(whole, units), ClipperLib::ptSubject, true);
    clipper.AddPaths(solids, ClipperLib::ptClip, true);
    ClipperLib::Paths space;
    clipper.Execute(ClipperLib::ctDifference, space, ClipperLib::pftNonZero);
    return to_polygons(space, units);
}

/// An area less the grown solids. For speed, a cluster clear of the edge is made a hole directly.
std::vector<Polygon> space_round(Rect area, std::span<const Polygon> solids, Growth growth) {
    if (area.size().x <= 0 || area.size().y <= 0) {
        return {};
    }
    const double corner = growth.corners == ClipperLib::jtRound ? 1 : mitre_limit;
    const auto reach = static_cast<float>(corner * growth.metres + rounding_tolerance);
    ClipperLib::Paths at_the_edge;
    std::vector<Polygon> holes;
    for (Cluster& cluster : clusters_of(solids, reach)) {
        ClipperLib::Paths joined = grown_and_joined(cluster.outlines, growth);
        if (contains(area, cluster.bounds.low) && contains(area, cluster.bounds.high)) {
            ClipperLib::ReversePaths(joined);
            std::ranges::move(to_polygons(joined, growth.units), std::back_inserter(holes));
        } else {
            std::ranges::move(joined, std::back_inserter(at_the_edge));
        }
    }
    std::vector<Polygon> space = subtract(std::array{corners_of(area)}, at_the_edge, growth.units);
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

std::vector<Polygon> space_between(Rect area, std::span<const Polygon> solids) {
    return space_round(area, solids, {joint_seal, ClipperLib::jtMiter, fine_units});
}

std::vector<Polygon> cut_out(std::span<const Polygon> outlines, std::span<const Polygon> solids) {
    std::vector<Polygon> heap(solids.begin(), solids.end());
    const Growth as_they_are{0, ClipperLib::jtMiter, millimetres};
    return subtract(outlines, grown_and_joined(heap, as_they_are), millimetres);
}

std::vector<Polygon> difference_of(std::span<const Polygon> outlines,
                                   std::span<const Polygon> solids) {
    if (outlines.empty()) {
        return {};
    }
    // A hole is within its solid's bounds, so it is never kept without it.
    const Rect bounds = bounds_of(outlines);
    ClipperLib::Paths near;
    for (const Polygon& solid : solids) {
        if (overlap(bounds_of(solid), bounds)) {
            near.push_back(to_path(solid, millimetres));
        }
    }
    return subtract(outlines, near, millimetres);
}

std::vector<Polygon> intersection_of(std::span<const Polygon> first,
                                     std::span<const Polygon> second) {
    ClipperLib::Clipper clipper;
    clipper.AddPaths(to_paths(first, fine_units), ClipperLib::ptSubject, true);
    clipper.AddPaths(to_paths(second, fine_units), ClipperLib::ptClip, true);
    ClipperLib::Paths common;
    clipper.Execute(ClipperLib::ctIntersection, common, ClipperLib::pftNonZero);
    return to_polygons(common, fine_units);
}

std::vector<Polygon> offset_by(std::span<const Polygon> outlines, float metres) {
    ClipperLib::ClipperOffset offset(mitre_limit, arc_tolerance * millimetres);
    offset.AddPaths(to_paths(cut_out(outlines, {}), millimetres), ClipperLib::jtRound,
                    ClipperLib::etClosedPolygon);
    ClipperLib::Paths moved;
    offset.Execute(moved, metres * millimetres);
    return to_polygons(moved, millimetres);
}

std::vector<std::vector<Polygon>> connected_pieces(std::span<const Polygon> outlines) {
    std::vector<Polygon> heap(outlines.begin(), outlines.end());
    ClipperLib::Clipper clipper;
    clipper.AddPaths(grown_and_joined(heap, {joint_seal, ClipperLib::jtMiter, millimetres}),
                     ClipperLib::ptSubject, true);
    ClipperLib::PolyTree tree;
    clipper.Execute(ClipperLib::ctUnion, tree, ClipperLib::pftNonZero);
    std::vector<std::vector<Polygon>> pieces;
    for (const auto* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        if (!node->IsHole()) {
            ClipperLib::Paths paths{node->Contour};
            for (const auto* hole : node->Childs) {
                paths.push_back(hole->Contour);
            }
            pieces.push_back(to_polygons(paths, millimetres));
        }
    }
    return pieces;
}

std::vector<Polygon> smoothed(std::span<const Polygon> outlines) {
    // Less than the two seals round even the thinnest wall, so that no wall can vanish.
    constexpr double smallest_step = 1.5 * joint_seal;
    ClipperLib::Paths paths = to_paths(outlines, fine_units);
    ClipperLib::CleanPolygons(paths, smallest_step * fine_units);
    return to_polygons(paths, fine_units);
}

std::vector<Polygon> cropped(std::span<const Polygon> outlines, Rect box) {
    std::vector<Polygon> trimmed;
    for (const Polygon& outline : outlines) {
        Polygon& kept = trimmed.emplace_back();
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const auto [corner, next] = edge_of(outline, index);
            if (kept.empty() || overlap(box, bounds_of(std::array{kept.back(), corner, next}))) {
                kept.push_back(corner);
            }
        }
    }
    return intersection_of(trimmed, std::array{corners_of(box)});
}

std::vector<Polygon> space_for_disc(Rect area, std::span<const Polygon> solids, float radius) {
    return space_round(area, solids,
                       {radius + rounding_allowance, ClipperLib::jtRound, millimetres});
}

}  // namespace nightjar::level
