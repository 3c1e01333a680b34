#include "render/world/area.hpp"

#include "level/outlines.hpp"
#include "nav/triangulation.hpp"

namespace nightjar::render {

Area area_of(std::vector<Polygon> outlines) {
    const nav::TriangleMesh mesh = nav::triangulate(outlines);
    Area area{std::move(outlines), {}};
    for (int triangle = 0; triangle < mesh.count(); ++triangle) {
        area.triangles.push_back(mesh.corners(triangle));
    }
    return area;
}

Area area_of(const vision::Fan& fan) {
    Area area;
    for (const auto [from, to] : legs_of(fan.rim)) {
        area.triangles.push_back({fan.eye, from, to});
    }
    if (!area.triangles.empty()) {
        area.outlines.push_back(outline_of(fan));
    }
    return area;
}

std::vector<Polygon> merged(std::span<const Polygon> outlines) {
    std::vector<Polygon> all;
    for (const std::vector<Polygon>& piece : level::connected_pieces(outlines)) {
        append(all, piece);
    }
    return all;
}

Area merged_area_of(std::span<const Polygon> outlines) {
    return area_of(merged(outlines));
}

void fill(Canvas& canvas, const Camera& camera, const Area& area, Color color) {
    fill(canvas, camera, area, [color](Vec2 /*point*/) { return color; });
}

void draw_edges(RenderContext& gfx, const Camera& camera, const Area& area, float width,
                Color color) {
    for (const auto [from, to] : edges_of(area.outlines)) {
        gfx.canvas.line({camera.to_screen(from), camera.to_screen(to)}, width * gfx.scale(), color);
    }
}

}  // namespace nightjar::render
