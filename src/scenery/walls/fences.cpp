#include "scenery/walls/fences.hpp"

#include "scenery/walls/solids.hpp"

namespace nightjar::scenery {
namespace {

constexpr float post_spacing = 2;
/// A shape thinner than this is one fence. A thicker one is a pen, fenced all round.
constexpr float widest_single_fence = 0.6F;

std::vector<Polygon> runs_of(const Shape& shape) {
    if (breadth_of(shape) < widest_single_fence) {
        const Plot plot = plot_around(shape);
        const Polygon middle{plot.at(-0.5F, 0), plot.at(0.5F, 0)};
        return {shape.kind == ShapeKind::line ? shape.points : middle};
    }
    std::vector<Polygon> runs = shape.outlines;
    std::ranges::transform(runs, runs.begin(), closed);
    return runs;
}

/// Posts stand at the ends and corners of a run, and evenly between them.
std::vector<Plot> posts_of(const Shape& shape, const Polygon& run, Rect visible) {
    if (shape.kind == ShapeKind::circle) {
        return steps_along(run, {post_spacing * 0.7F, 0}, visible);
    }
    std::vector<Plot> posts;
    for (std::size_t index = 0; index + 1 < run.size(); ++index) {
        for (const Plot& bay :
             steps_along(std::span(run).subspan(index, 2), {post_spacing, 0}, visible)) {
            posts.push_back({bay.at(-0.5F, 0), {}, bay.along});
            if (index + 2 == run.size() && distance(bay.centre, run.back()) < bay.size.x) {
                posts.push_back({run.back(), {}, bay.along});
            }
        }
    }
    return posts;
}

void paint_posts(const Job& job, const Polygon& run, float width, Color color) {
    for (Plot post : posts_of(job.shape, run, job.canvas.visible())) {
        post.size = {width, width};
        job.canvas.box(post.inset(-0.03F), faded(ink, 0.8F), 0.05F);
        paint_block(job.canvas, post, color, 0.03F);
    }
}

/// Nobody can stand inside a pen, so it is criss-crossed to show that it is not open ground.
void paint_lattice(const Job& job, float spacing, float width) {
    if (breadth_of(job.shape) < widest_single_fence) {
        return;
    }
    const Rect area = shared_part(job.canvas.visible(), job.shape.bounds);
    job.canvas.inside(job.shape, [&] {
        job.canvas.clear(faded(ink, 0.2F));
        for (const Vec2 knot : grid_points(grown(area, spacing), spacing)) {
            for (const Vec2 arm : {Vec2{spacing, spacing} / 2, Vec2{spacing, -spacing} / 2}) {
                job.canvas.line(knot - arm, knot + arm, width, faded(job.color, 0.6F));
            }
        }
    });
}

}  // namespace

void cast_fence_shadow(Canvas& sketch, const Shape& shape, Vec2 offset) {
    if (!sketch.shows(0.25F)) {
        return;
    }
    for (const Polygon& run : runs_of(shape)) {
        for (const float height : {0.35F, 0.65F, 0.95F}) {
            sketch.stroke(run, 0.07F, faded(ink, 0.8F), offset * height);
        }
        for (const Plot& post : posts_of(shape, run, grown(sketch.visible(), length(offset)))) {
            sketch.line(post.centre, post.centre + offset * 1.1F, 0.17F, ink);
        }
    }
}

void paint_wire(const Job& job) {
    constexpr float coil_radius = 0.16F;
    // However far the camera pulls back, the fence must not thin away to nothing.
    const float strand_width = std::max(0.045F, 1.2F / job.canvas.window().pixels_per_metre);
    // Bright wire would be lost against snow.
    const Color wire = job.is_snowy ? rgb(0x303844) : job.color;
    paint_lattice(job.in_color(wire), 0.5F, 0.025F);
    for (const Polygon& run : runs_of(job.shape)) {
        job.canvas.stroke(run, strand_width * 2.6F, faded(ink, 0.5F));
        for (const Plot& loop : steps_along(run, {0.22F, coil_radius}, job.canvas.visible())) {
            const Vec2 centre = loop.centre + random_at(loop.centre).in_disc(0.025F);
            job.canvas.ring(centre, coil_radius, 0.03F, faded(wire, 0.85F));
        }
        job.canvas.stroke(run, strand_width, wire);
        paint_posts(job, run, 0.19F, rgb(0xd8dcd8));
    }
}

void paint_rails(const Job& job) {
    paint_lattice(job, 0.9F, 0.07F);
    for (const Polygon& run : runs_of(job.shape)) {
        job.canvas.stroke(run, 0.2F, faded(ink, 0.7F));
        job.canvas.stroke(run, 0.13F, dimmed(job.color, 0.75F));
        job.canvas.stroke(run, 0.07F, job.color, to_moon * 0.03F);
        paint_posts(job, run, 0.25F, job.color);
    }
}

}  // namespace nightjar::scenery
