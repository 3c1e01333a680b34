#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr float post_spacing = 2;
/// A shape thinner than this is one fence. A thicker one is an enclosure, fenced all round.
constexpr float widest_single_fence = 0.6F;

std::vector<Polygon> runs_of(const level::Shape& shape) {
    if (breadth_of(shape) < widest_single_fence) {
        const Box box = box_around(shape);
        const Polygon middle{box.at(-0.5F, 0), box.at(0.5F, 0)};
        return {shape.kind == level::ShapeKind::line ? shape.points : middle};
    }
    std::vector<Polygon> runs = shape.outlines;
    std::ranges::transform(runs, runs.begin(), closed);
    return runs;
}

/// Posts stand at the ends and corners of a run, and evenly between them.
std::vector<Box> posts_of(const level::Shape& shape, const Polygon& run, Rect visible) {
    if (shape.kind == level::ShapeKind::circle) {
        return steps_along(run, {post_spacing * 0.7F, 0}, visible);
    }
    std::vector<Box> posts;
    for (std::size_t index = 0; index + 1 < run.size(); ++index) {
        for (const Box& bay :
             steps_along(std::span(run).subspan(index, 2), {post_spacing, 0}, visible)) {
            posts.push_back({bay.at(-0.5F, 0), {}, bay.along});
            if (index + 2 == run.size() && distance(bay.centre, run.back()) < bay.size.x) {
                posts.push_back({run.back(), {}, bay.along});
            }
        }
    }
    return posts;
}

void paint_posts(const WallContext& wall, const Polygon& run, float width, Color color) {
    for (Box post : posts_of(wall.shape, run, wall.canvas.visible())) {
        post.size = {width, width};
        wall.canvas.box(post.inset(-0.03F), faded(ink, 0.8F), 0.05F);
        paint_block(wall.canvas, post, color, 0.03F);
    }
}

/// Cross-hatches an enclosure, to show that nobody can stand inside it.
void paint_crosshatch(const WallContext& wall, float spacing, float width) {
    if (breadth_of(wall.shape) < widest_single_fence) {
        return;
    }
    const Rect area = intersection(wall.canvas.visible(), wall.shape.bounds);
    wall.canvas.clip_to(wall.shape, [&] {
        wall.canvas.clear(faded(ink, 0.2F));
        for (const Vec2 knot : grid_points(grown(area, spacing), spacing)) {
            for (const Vec2 arm : {Vec2{spacing, spacing} / 2, Vec2{spacing, -spacing} / 2}) {
                wall.canvas.line(knot - arm, knot + arm, width, faded(wall.color, 0.6F));
            }
        }
    });
}

}  // namespace

void cast_fence_shadow(Canvas& stencil, const level::Shape& shape, Vec2 offset) {
    if (!stencil.resolves(0.25F)) {
        return;
    }
    for (const Polygon& run : runs_of(shape)) {
        for (const float height : {0.35F, 0.65F, 0.95F}) {
            stencil.stroke(run, 0.07F, faded(ink, 0.8F), offset * height);
        }
        for (const Box& post : posts_of(shape, run, grown(stencil.visible(), length(offset)))) {
            stencil.line(post.centre, post.centre + offset * 1.1F, 0.17F, ink);
        }
    }
}

void paint_wire(const WallContext& wall) {
    constexpr float coil_radius = 0.16F;
    // However far the camera pulls back, the fence must not thin away to nothing.
    const float strand_width = std::max(0.045F, 1.2F / wall.canvas.window().pixels_per_metre);
    // Bright wire would be lost against snow.
    const Color wire = wall.is_snowy ? rgb(0x303844) : wall.color;
    paint_crosshatch(wall.with_color(wire), 0.5F, 0.025F);
    for (const Polygon& run : runs_of(wall.shape)) {
        wall.canvas.stroke(run, strand_width * 2.6F, faded(ink, 0.5F));
        for (const Box& loop : steps_along(run, {0.22F, coil_radius}, wall.canvas.visible())) {
            const Vec2 centre = loop.centre + random_at(loop.centre).in_disc(0.025F);
            wall.canvas.ring(centre, coil_radius, 0.03F, faded(wire, 0.85F));
        }
        wall.canvas.stroke(run, strand_width, wire);
        paint_posts(wall, run, 0.19F, rgb(0xd8dcd8));
    }
}

void paint_rails(const WallContext& wall) {
    paint_crosshatch(wall, 0.9F, 0.07F);
    for (const Polygon& run : runs_of(wall.shape)) {
        wall.canvas.stroke(run, 0.2F, faded(ink, 0.7F));
        wall.canvas.stroke(run, 0.13F, dimmed(wall.color, 0.75F));
        wall.canvas.stroke(run, 0.07F, wall.color, to_moon * 0.03F);
        paint_posts(wall, run, 0.25F, wall.color);
    }
}

}  // namespace nightjar::scenery
