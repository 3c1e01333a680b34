#pragma once

#include <vector>

#include "render/camera.hpp"
#include "render/render_context.hpp"
#include "vision/fan.hpp"

namespace nightjar::render {

/// A part of the map to fill and outline.
struct Area {
    std::vector<Polygon> outlines;
    std::vector<Polygon> triangles;
};

/// The outlines must not cross.
Area area_of(std::vector<Polygon> outlines);
Area area_of(const vision::Fan& fan);

/// These outlines may overlap, or meet along an edge as those on two floors do.
std::vector<Polygon> merged(std::span<const Polygon> outlines);
Area merged_area_of(std::span<const Polygon> outlines);

/// Fills an area with the colour that `color_at` gives each corner.
void fill(Canvas& canvas, const Camera& camera, const Area& area, const auto& color_at) {
    const auto vertex = [&](Vec2 point) {
        return Vertex{camera.to_screen(point), color_at(point)};
    };
    for (const Polygon& corners : area.triangles) {
        canvas.triangle({vertex(corners[0]), vertex(corners[1]), vertex(corners[2])});
    }
}

void fill(Canvas& canvas, const Camera& camera, const Area& area, Color color);

/// `width` is in the units of the interface.
void draw_edges(RenderContext& gfx, const Camera& camera, const Area& area, float width,
                Color color);

}  // namespace nightjar::render
