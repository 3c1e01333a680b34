#include "scenery/walls/shadows.hpp"

#include "scenery/drawing/lighting.hpp"
#include "scenery/drawing/soft_mask.hpp"
#include "scenery/noise.hpp"
#include "scenery/painter.hpp"
#include "scenery/walls/painters.hpp"
#include "scenery/walls/styles.hpp"

namespace nightjar::scenery {
namespace {

constexpr float shadow_softness = 0.18F;
constexpr float contact_softness = 0.5F;
constexpr Color shadow_color = rgb(0x0c1428, 0.52F);
constexpr Color contact_color = rgb(0x0c1018, 0.62F);

/// The ground that the outlines pass over as they slide by `offset`: leading edges move all the
/// way, and trailing edges stay put. Any loops that result fall inside the filled area.
std::vector<Polygon> swept(const std::vector<Polygon>& outlines, Vec2 offset) {
    std::vector<Polygon> result;
    for (const Polygon& outline : outlines) {
        Polygon& path = result.emplace_back();
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Segment edge = edge_of(outline, index);
            const Vec2 shift = cross(edge.to - edge.from, offset) < 0 ? offset : Vec2{};
            path.push_back(edge.from + shift);
            path.push_back(edge.to + shift);
        }
    }
    return result;
}

/// A pine's shadow, as discs that shrink towards the tip.
void cast_pine_shadow(Canvas& stencil, const Shape& pine, Vec2 offset) {
    constexpr int tier_count = 6;
    const float radius = pine.width / 2;
    const Vec2 tip = offset + normalised(offset) * (0.6F * radius);
    for (int tier = 0; tier < tier_count; ++tier) {
        const float height = static_cast<float>(tier) / tier_count;
        stencil.disc(pine.points.front() + tip * height, 0.9F * radius * (1 - height), ink);
    }
}

void cast_shadow(Canvas& stencil, const Wall& wall) {
    const Vec2 offset = moon_shadow * height_of(wall);
    if (is_see_through(wall.style)) {
        cast_fence_shadow(stencil, wall.shape, offset);
    } else if (wall.style == WallStyle::pine && wall.shape.kind == ShapeKind::circle) {
        cast_pine_shadow(stencil, wall.shape, offset);
    } else if (has_crown(wall.style) && stencil.resolves(0.25F)) {
        // A tree's crown is off the ground, and casts a shadow with a lumpy edge.
        stencil.fill(swept(wall.shape.outlines, offset * 0.75F), ink);
        for (const Polygon& outline : wall.shape.outlines) {
            const Rect source = grown(stencil.visible(), length(offset));
            for (const Box& bough : steps_along(closed(outline), {0.8F, 0.8F}, source)) {
                const float radius = random_at(bough.centre).between(0.25F, 0.5F);
                stencil.disc(bough.at(0, 0.3F) + offset * 0.85F, radius, ink);
            }
        }
    } else {
        stencil.fill(swept(wall.shape.outlines, offset), ink);
    }
}

/// The gaps in a wall, each stretched over the ground that the missing piece would have shaded.
std::vector<Shape> shadow_gaps(const Wall& wall, std::span<const Shape> gaps) {
    std::vector<Shape> stretched;
    for (const Shape& gap : gaps_in(wall, gaps)) {
        // A post's shadow is a little longer than the rest.
        const Vec2 offset = moon_shadow * (height_of(wall) * 1.1F);
        stretched.emplace_back().outlines = swept(gap.outlines, offset);
    }
    return stretched;
}

}  // namespace

void paint_shadows(Canvas& canvas, std::span<const Wall* const> walls,
                   std::span<const Shape> gaps) {
    if (walls.empty()) {
        return;
    }
    // All the shadows share one mask, so two that overlap are no darker than one.
    const SoftMask shadows(canvas.window(), shadow_softness, [&](Canvas& stencil) {
        for (const Wall* wall : walls) {
            stencil.clip_outside(shadow_gaps(*wall, gaps), [&] { cast_shadow(stencil, *wall); });
        }
    });
    shadows.paint(canvas, shadow_color);
    if (!canvas.resolves(contact_softness / 5)) {
        return;
    }
    const SoftMask contact(canvas.window(), contact_softness, [&](Canvas& stencil) {
        for (const Wall* wall : walls) {
            if (!is_see_through(wall->style)) {
                stencil.clip_outside(gaps_in(*wall, gaps),
                                     [&] { stencil.fill(wall->shape.outlines, ink); });
            }
        }
    });
    contact.paint(canvas, contact_color);
}

}  // namespace nightjar::scenery
