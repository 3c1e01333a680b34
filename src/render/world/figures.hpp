#pragma once

// How large people and machines are drawn, and where. Far out they are larger than life.

#include <string>
#include <vector>

#include "core/pose.hpp"
#include "render/render_context.hpp"
#include "render/scene.hpp"

namespace nightjar::render {

/// The part of the screen that someone's picture covers, in pixels.
struct Figure {
    Vec2 centre;
    float radius = 0;

    [[nodiscard]] Rect bounds() const { return square_around(centre, radius); }
};

/// The radius of the ring round an operative, as a multiple of their figure's.
constexpr float selection_ring_size = 1.3F;

/// How many times larger than life a figure is drawn, so that it keeps a least size on the screen.
float operative_scale(const Camera& camera);
float enemy_scale(const Scene& scene, int enemy);

/// Where each operative is drawn, in metres. Those whose pictures would merge are drawn apart.
std::vector<Vec2> drawn_places(const Scene& scene);

std::vector<Figure> operative_figures(const Scene& scene);
Figure enemy_figure(const Scene& scene, int enemy);
/// The squad and every enemy who is about, for marks that are drawn after them to keep off.
std::vector<Figure> all_figures(const Scene& scene);

struct FigureStyle {
    float scale = 1;
    /// The shadow falls as if the figure were this many metres up.
    float height = 0;
    Color tint = {};
    Color rim = {};
};

/// Draws a sprite in a coloured rim inside a dark one, so that it shows on any ground.
void draw_figure(RenderContext& gfx, const Camera& camera, const std::string& sprite, Pose pose,
                 const FigureStyle& style);

}  // namespace nightjar::render
