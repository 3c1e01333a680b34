#include "scenery/buildings/ivy.hpp"

#include <array>

#include "scenery/drawing/lighting.hpp"
#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

/// Half the creeper's width along the edge, in metres.
constexpr float ivy_spread = 1.25F;
constexpr float runner_spacing = 0.5F;
/// How far it spills on to the upper floor.
constexpr float ivy_spill = 0.4F;
constexpr float shortest_ivy = 0.7F;
constexpr float ivy_leaf_spacing = 0.145F;

constexpr Color ivy_stem = rgb(0xb08858);
constexpr Color ivy_shade = rgb(0x08281c, 0.8F);
constexpr Color dark_ivy = rgb(0x28a068);
constexpr Color pale_ivy = rgb(0x88f8c0);
constexpr Color red_ivy = rgb(0xf86048);

struct IvyLeaf {
    Vec2 centre;
    /// From the centre to the leaf's point.
    Vec2 tip;
    Color color;
};

/// The five lobes of a leaf, in units of its tip: along it, and across.
constexpr auto ivy_lobes = std::to_array<Vec2>({{1, 0},
                                                {0.35F, 0.36F},
                                                {0.25F, 0.9F},
                                                {-0.2F, 0.58F},
                                                {-0.7F, 0.55F},
                                                {-0.5F, 0},
                                                {-0.7F, -0.55F},
                                                {-0.2F, -0.58F},
                                                {0.25F, -0.9F},
                                                {0.35F, -0.36F}});

/// How far a runner hangs from the edge. The middle one reaches the foot, `below` metres away.
float runner_length(float aside, float below) {
    return below * (1 - 0.55F * std::abs(aside) / ivy_spread);
}

/// Whether leaves grow `rise` metres up from the edge and `aside` metres along it: in a mat over
/// the edge, and on runners that hang from the mat.
bool is_leafy(float rise, float aside, float below) {
    const float taper = 1 - 0.7F * ramp(0.4F * ivy_spread, ivy_spread, std::abs(aside));
    if (std::abs(rise) < ivy_spill * taper) {
        return true;
    }
    const float runner = std::round(aside / runner_spacing) * runner_spacing;
    return rise < 0 && -rise < runner_length(runner, below) &&
           std::abs(aside - runner) < 0.2F * runner_spacing;
}

std::vector<IvyLeaf> leaves_of(const Crossing& ivy, float below, Rect visible, bool is_frosted) {
    const Box bed{ivy.edge + ivy.up() * ((ivy_spill - below) / 2),
                  {below + ivy_spill, 2 * ivy_spread},
                  ivy.up()};
    std::vector<IvyLeaf> leaves;
    for (const Box& cell :
         cells_of(bed, {ivy_leaf_spacing, ivy_leaf_spacing}, grown(visible, 0.5F))) {
        Random random = random_at(cell.centre);
        const Vec2 centre = cell.centre + random.in_disc(ivy_leaf_spacing / 2);
        const float rise = dot(centre - ivy.edge, ivy.up());
        if (!is_leafy(rise, bed.local(centre).y, below)) {
            continue;
        }
        // The leaves hang down, and are palest on the crest.
        const Vec2 hang = normalised(random.in_disc(0.9F) - ivy.up());
        const float light = 0.55F * ramp(0.9F, 0, std::abs(rise)) + random.between(0, 0.45F);
        const float kind = random.fraction();
        Color color = kind < 0.09F ? red_ivy : mix(dark_ivy, pale_ivy, light);
        if (is_frosted && kind > 0.8F) {
            color = mix(color, fresh_snow, 0.75F);
        }
        leaves.push_back({centre, hang * random.between(0.1F, 0.16F), color});
    }
    return leaves;
}

void paint_ivy_leaf(Canvas& canvas, const IvyLeaf& leaf) {
    Polygon outline;
    for (const Vec2 lobe : ivy_lobes) {
        outline.push_back(leaf.centre + leaf.tip * lobe.x + right_of(leaf.tip) * lobe.y);
    }
    canvas.fill(outline, faded(ink, 0.55F), to_moon * -0.04F);
    canvas.fill(outline, leaf.color);
    canvas.line(leaf.centre - leaf.tip * 0.4F, leaf.centre + leaf.tip * 0.6F, 0.018F,
                faded(highlight, 0.5F));
}

}  // namespace

void paint_ivy(Canvas& canvas, const Crossing& ivy, bool is_frosted) {
    const float below = std::max(distance(ivy.foot, ivy.edge), shortest_ivy);
    const std::vector<IvyLeaf> leaves = leaves_of(ivy, below, canvas.visible(), is_frosted);
    for (const IvyLeaf& leaf : leaves) {
        canvas.disc(leaf.centre, length(leaf.tip), ivy_shade);
    }
    for (const float runner : {-2.0F, -1.0F, 0.0F, 1.0F, 2.0F}) {
        const Vec2 aside = right_of(ivy.up()) * runner_spacing;
        const Vec2 top = ivy.edge + aside * runner;
        const Vec2 end = top - ivy.up() * (runner_length(runner * runner_spacing, below) + 0.15F);
        const Polygon stem{top, lerp(top, end, 0.4F) + aside * 0.1F,
                           lerp(top, end, 0.75F) - aside * 0.1F, end};
        canvas.stroke(stem, 0.11F, faded(ink, 0.6F));
        canvas.stroke(stem, 0.06F, ivy_stem);
    }
    for (const IvyLeaf& leaf : leaves) {
        paint_ivy_leaf(canvas, leaf);
    }
}

}  // namespace nightjar::scenery
