// A constrained Delaunay triangulation. Points are inserted one at a time, with edge flips to
// restore the Delaunay property (Lawson's method). Then each edge of an outline is forced in by
// flipping the edges that cross it (Sloan's method).

#include "nav/triangulation.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include "core/region.hpp"

namespace nightjar::nav {
namespace {

__extension__ using Int128 = __int128;

/// Whether `point` is inside the circle through the corners of a clockwise triangle.
bool in_circle(std::array<MeshPoint, 3> corners, MeshPoint point) {
    Int128 determinant = 0;
    for (int index = 0; index < 3; ++index) {
        const MeshPoint offset = corners[index] - point;
        determinant += Int128{dot(offset, offset)} *
                       cross(corners[(index + 1) % 3] - point, corners[(index + 2) % 3] - point);
    }
    return determinant > 0;
}

bool on_opposite_sides(MeshPoint from, MeshPoint to, MeshPoint first, MeshPoint second) {
    return Int128{side_of(from, to, first)} * side_of(from, to, second) < 0;
}

class Triangulator {
public:
    explicit Triangulator(Rect bounds) {
        for (const Vec2 corner : corners_of(grown(bounds, 1))) {
            mesh_.points.push_back(to_mesh(corner));
        }
        leaving_.resize(4);
        const int upper = add_triangle();
        const int lower = add_triangle();
        set_triangle(upper, {0, 1, 2}, {none, none, lower});
        set_triangle(lower, {0, 2, 3}, {upper + 2, none, none});
    }

    /// Inserts a point, unless it is there already, and returns its index.
    int add_point(MeshPoint point) {
        const int first = locate(point);
        int touched = none;
        for (int edge = first; edge < first + 3; ++edge) {
            if (mesh_.start_of(edge) == point) {
                return mesh_.starts[edge];
            }
            if (mesh_.side(edge, point) == 0) {
                touched = edge;
            }
        }
        // The edges that will surround the point: three, or four if it lands on an old edge.
        std::vector<int> ring{first, first + 1, first + 2};
        if (touched != none) {
            const int twin = mesh_.twins[touched];
            ring = {TriangleMesh::next(touched), TriangleMesh::previous(touched),
                    TriangleMesh::next(twin), TriangleMesh::previous(twin)};
        }
        mesh_.points.push_back(point);
        leaving_.push_back(none);
        const int added = count_of(mesh_.points) - 1;
        restore_delaunay(fill_ring(ring, added));
        return added;
    }

    void force_edge(int from, int to) {
        while (from != to) {
            std::deque<Link> crossing;
            const int reached = find_crossings(from, to, crossing);
            flip_crossing_edges(crossing, mesh_.points[from], mesh_.points[reached]);
            from = reached;
        }
    }

    TriangleMesh finish() { return std::move(mesh_); }

private:
    /// An edge named by its points. Unlike its index, that survives the flipping of other edges.
    struct Link {
        int from;
        int to;
    };

    /// Appends an unset triangle, and returns its first edge.
    int add_triangle() {
        mesh_.starts.resize(mesh_.starts.size() + 3);
        mesh_.twins.resize(mesh_.starts.size());
        return count_of(mesh_.starts) - 3;
    }

    void set_triangle(int first, std::array<int, 3> starts, std::array<int, 3> twins) {
        for (int index = 0; index < 3; ++index) {
            mesh_.starts[first + index] = starts[index];
            mesh_.twins[first + index] = twins[index];
            leaving_[starts[index]] = first + index;
            if (twins[index] != none) {
                mesh_.twins[twins[index]] = first + index;
            }
        }
    }

    static int first_in_triangle(int edge) { return edge - edge % 3; }

    /// Walks from the newest triangle to the one that holds the point, and gives its first edge.
    [[nodiscard]] int locate(MeshPoint point) const {
        int first = count_of(mesh_.starts) - 3;
        for (int edge = first; edge < first + 3;) {
            if (mesh_.side(edge, point) < 0) {
                first = edge = first_in_triangle(mesh_.twins[edge]);
            } else {
                ++edge;
            }
        }
        return first;
    }

    /// Replaces the triangles inside a ring of edges with spokes to `hub`. Returns the new ring.
    std::vector<int> fill_ring(const std::vector<int>& ring, int hub) {
        const int size = count_of(ring);
        std::vector<int> starts;
        std::vector<int> twins;
        for (const int edge : ring) {
            starts.push_back(mesh_.starts[edge]);
            twins.push_back(mesh_.twins[edge]);
        }
        std::vector<int> firsts{first_in_triangle(ring.front())};
        if (size == 4) {
            firsts.push_back(first_in_triangle(ring.back()));
        }
        while (count_of(firsts) < size) {
            firsts.push_back(add_triangle());
        }
        for (int index = 0; index < size; ++index) {
            const int after = (index + 1) % size;
            const int before = (index + size - 1) % size;
            set_triangle(firsts[index], {starts[index], starts[after], hub},
                         {twins[index], firsts[after] + 2, firsts[before] + 1});
        }
        return firsts;
    }

    /// Swaps an edge for the other diagonal of its two triangles. Afterwards the first edge of each
    /// is the one that faces the old apex of `edge`.
    void flip(int edge) {
        const int twin = mesh_.twins[edge];
        const int from = mesh_.starts[edge];
        const int to = mesh_.starts[twin];
        const int near_apex = mesh_.starts[TriangleMesh::previous(edge)];
        const int far_apex = mesh_.starts[TriangleMesh::previous(twin)];
        const std::array outer{
            mesh_.twins[TriangleMesh::next(twin)], mesh_.twins[TriangleMesh::previous(edge)],
            mesh_.twins[TriangleMesh::previous(twin)], mesh_.twins[TriangleMesh::next(edge)]};
        const int first = first_in_triangle(edge);
        const int second = first_in_triangle(twin);
        set_triangle(first, {from, far_apex, near_apex}, {outer[0], second + 2, outer[1]});
        set_triangle(second, {far_apex, to, near_apex}, {outer[2], outer[3], first + 1});
    }

    void restore_delaunay(std::vector<int> suspects) {
        while (!suspects.empty()) {
            const int edge = suspects.back();
            suspects.pop_back();
            const int twin = mesh_.twins[edge];
            if (twin != none &&
                in_circle({mesh_.start_of(edge), mesh_.end_of(edge), mesh_.apex_of(edge)},
                          mesh_.apex_of(twin))) {
                flip(edge);
                suspects.push_back(first_in_triangle(edge));
                suspects.push_back(first_in_triangle(twin));
            }
        }
    }

    /// Turns about a point until an edge leaving it passes `test`.
    template <class Test>
    [[nodiscard]] int find_leaving(int point, Test test) const {
        int edge = leaving_[point];
        while (!test(edge)) {
            edge = mesh_.twins[TriangleMesh::previous(edge)];
        }
        return edge;
    }

    [[nodiscard]] int edge_of(Link link) const {
        // The first four points are the frame's corners, which cannot be circled.
        if (link.from < link.to) {
            std::swap(link.from, link.to);
        }
        return find_leaving(
            link.from, [&](int edge) { return mesh_.starts[TriangleMesh::next(edge)] == link.to; });
    }

    /// Lists the edges crossed on the way to `to`, as far as the first point that lies on the way.
    int find_crossings(int from, int to, std::deque<Link>& crossing) const {
        const MeshPoint start = mesh_.points[from];
        const MeshPoint goal = mesh_.points[to];
        int edge = TriangleMesh::next(find_leaving(from, [&](int leaving) {
            return mesh_.side(leaving, goal) >= 0 &&
                   side_of(start, mesh_.apex_of(leaving), goal) < 0;
        }));
        if (side_of(start, goal, mesh_.start_of(edge)) == 0) {
            return mesh_.starts[edge];
        }
        while (true) {
            crossing.push_back({mesh_.starts[edge], mesh_.starts[TriangleMesh::next(edge)]});
            const int twin = mesh_.twins[edge];
            const std::int64_t side = side_of(start, goal, mesh_.apex_of(twin));
            if (side == 0) {
                return mesh_.starts[TriangleMesh::previous(twin)];
            }
            edge = side > 0 ? TriangleMesh::next(twin) : TriangleMesh::previous(twin);
        }
    }

    void flip_crossing_edges(std::deque<Link>& crossing, MeshPoint from, MeshPoint to) {
        for (; !crossing.empty(); crossing.pop_front()) {
            const int edge = edge_of(crossing.front());
            const Link diagonal{mesh_.starts[TriangleMesh::previous(edge)],
                                mesh_.starts[TriangleMesh::previous(mesh_.twins[edge])]};
            const MeshPoint first = mesh_.points[diagonal.from];
            const MeshPoint second = mesh_.points[diagonal.to];
            if (!on_opposite_sides(first, second, mesh_.start_of(edge), mesh_.end_of(edge))) {
                // The edge's two triangles are not a convex quad yet. Other flips will fix that.
                crossing.push_back(crossing.front());
                continue;
            }
            flip(edge);
            if (on_opposite_sides(from, to, first, second)) {
                crossing.push_back(diagonal);
            }
        }
    }

    TriangleMesh mesh_;
    /// For each point, one of the edges that start there.
    std::vector<int> leaving_;
};

TriangleMesh keep_inside(const TriangleMesh& all, const Region& region) {
    std::vector<int> renumbered(all.starts.size(), none);
    std::vector<int> kept;
    for (int edge = 0; edge < count_of(all.starts); edge += 3) {
        const Polygon corners = all.corners(TriangleMesh::triangle_of(edge));
        if (region.contains((corners[0] + corners[1] + corners[2]) / 3)) {
            for (const int own : {edge, edge + 1, edge + 2}) {
                renumbered[own] = count_of(kept);
                kept.push_back(own);
            }
        }
    }
    TriangleMesh inside{all.points, {}, {}};
    for (const int edge : kept) {
        inside.starts.push_back(all.starts[edge]);
        inside.twins.push_back(all.twins[edge] == none ? none : renumbered[all.twins[edge]]);
    }
    return inside;
}

}  // namespace

TriangleMesh triangulate(std::span<const Polygon> outlines) {
    std::vector<Vec2> corners;
    for (const Polygon& outline : outlines) {
        corners.insert(corners.end(), outline.begin(), outline.end());
    }
    if (corners.empty()) {
        return {};
    }
    const Rect bounds = bounds_of(corners);
    Triangulator triangulator(bounds);
    std::vector<std::vector<int>> loops;
    for (const Polygon& outline : outlines) {
        std::vector<int>& loop = loops.emplace_back();
        for (const Vec2 corner : outline) {
            loop.push_back(triangulator.add_point(to_mesh(corner)));
        }
    }
    for (const std::vector<int>& loop : loops) {
        for (std::size_t index = 0; index < loop.size(); ++index) {
            triangulator.force_edge(loop[index], loop[(index + 1) % loop.size()]);
        }
    }
    return keep_inside(triangulator.finish(), Region(bounds, outlines));
}

}  // namespace nightjar::nav
