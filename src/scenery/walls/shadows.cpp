#include "scenery/walls/shadows.hpp"

#include "scenery/drawing/soft_mask.hpp"
#include "scenery/walls/painters.hpp"
#include "scenery/walls/styles.hpp"

namespace nightjar::scenery {
namespace {

constexpr float shadow_softness = 0.18F;
constexpr float contact_softness = 0.5F;
constexpr Color shadow_color = rgb(0x0c1428, 0.52F);
constexpr Color contact_color = rgb(0x0c1018, 0.62F);

/// Indoors, a wall's shadow is that of one with this share of its height, up to a limit in metres.
constexpr float indoor_height_share = 0.4F;
constexpr float tallest_indoors = 0.45F;
constexpr Color indoor_shadow_color = rgb(0x1c1014, 0.36F);
constexpr Color indoor_contact_color = rgb(0x1c1014, 0.4F);
/// How far, in metres, the darkening along a room's walls spreads before it is blurred.
constexpr float indoor_contact_width = 0.22F;

/// A pine's shadow, as discs that shrink towards the tip.
void cast_pine_shadow(Canvas& stencil, const level::Shape& pine, Vec2 offset) {
    constexpr int tier_count = 6;
    const float radius = pine.width / 2;
    const Vec2 tip = offset + normalised(offset) * (0.6F * radius);
    for (int tier = 0; tier < tier_count; ++tier) {
        const float height = static_cast<float>(tier) / tier_count;
        stencil.disc(pine.points.front() + tip * height, 0.9F * radius * (1 - height), ink);
    }
}

/// Draws the shadow of a wall's part at `storey`, on that same storey.
void cast_shadow(Canvas& stencil, const PlacedWall& wall, int storey, float height) {
    const Vec2 offset = moon_shadow * height;
    if (is_see_through(wall.style)) {
        cast_fence_shadow(stencil, wall.shape, offset);
    } else if (wall.style == level::WallStyle::pine &&
               wall.shape.kind == level::ShapeKind::circle) {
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
        stencil.fill(swept(wall.footing.part_of(wall.shape, storey), offset), ink);
    }
}

/// The gaps in a wall, each stretched over the ground that the missing piece would have shaded.
std::vector<level::Shape> shadow_gaps(const level::Wall& wall, std::span<const level::Shape> gaps,
                                      float height) {
    std::vector<level::Shape> stretched;
    for (const level::Shape& gap : gaps_in(wall, gaps)) {
        // A post's shadow is a little longer than the rest.
        const Vec2 offset = moon_shadow * (height * 1.1F);
        stretched.emplace_back().outlines = swept(gap.outlines, offset);
    }
    return stretched;
}

void cast_with_gaps(Canvas& stencil, const PlacedWall& wall, const ShadowCasters& casters,
                    float height) {
    if (wall.footing.storey() >= casters.storey) {
        stencil.clip_outside(shadow_gaps(wall, casters.gaps, height),
                             [&] { cast_shadow(stencil, wall, casters.storey, height); });
    }
}

/// Draws the long shadow that a wall on a platform throws over its edge, on to a lower storey.
void cast_from_above(Canvas& stencil, const PlacedWall& wall, int storey) {
    if (wall.type == level::WallType::fence || is_see_through(wall.style)) {
        return;
    }
    for (int above = storey + 1; above <= wall.footing.storey(); ++above) {
        const float height = height_of(wall) + height_of_storeys(above - storey);
        stencil.fill(swept(wall.footing.part_of(wall.shape, above), moon_shadow * height), ink);
    }
}

/// Darkens the floor round the walls' feet, each of which is first grown by `spread` metres.
void paint_contact(Canvas& canvas, const ShadowCasters& casters, float spread, Color color) {
    if (!canvas.resolves(contact_softness / 5)) {
        return;
    }
    const SoftMask contact(canvas.window(), contact_softness, [&](Canvas& stencil) {
        for (const PlacedWall* wall : casters.walls) {
            if (is_see_through(wall->style) || wall->footing.storey() < casters.storey) {
                continue;
            }
            const std::vector<Polygon>& foot = wall->footing.part_of(wall->shape, casters.storey);
            stencil.clip_outside(gaps_in(*wall, casters.gaps), [&] {
                stencil.fill(foot, ink);
                if (spread > 0) {
                    stencil.stroke_outlines(foot, 2 * spread, ink);
                }
            });
        }
    });
    contact.paint(canvas, color);
}

}  // namespace

std::vector<Polygon> swept(const std::vector<Polygon>& outlines, Vec2 offset) {
    // Leading edges move all the way, and trailing edges stay put. Any loops that result fall
    // inside the filled area.
    std::vector<Polygon> result;
    for (const Polygon& outline : outlines) {
        Polygon& path = result.emplace_back();
        for (const Segment edge : edges_of(outline)) {
            const Vec2 shift = cross(edge.to - edge.from, offset) < 0 ? offset : Vec2{};
            path.push_back(edge.from + shift);
            path.push_back(edge.to + shift);
        }
    }
    return result;
}

void paint_shadows(Canvas& canvas, const ShadowCasters& casters) {
    if (casters.walls.empty() && casters.others.empty()) {
        return;
    }
    // All the shadows share one mask, so two that overlap are no darker than one.
    const SoftMask shadows(canvas.window(), shadow_softness, [&](Canvas& stencil) {
        for (const PlacedWall* wall : casters.walls) {
            cast_with_gaps(stencil, *wall, casters, height_of(*wall));
            cast_from_above(stencil, *wall, casters.storey);
        }
        for (const std::vector<Polygon>& outlines : casters.others) {
            stencil.fill(outlines, ink);
        }
    });
    shadows.paint(canvas, shadow_color);
    paint_contact(canvas, casters, 0, contact_color);
}

void paint_indoor_shadows(Canvas& canvas, const ShadowCasters& casters) {
    const SoftMask shadows(canvas.window(), shadow_softness, [&](Canvas& stencil) {
        for (const PlacedWall* wall : casters.walls) {
            cast_with_gaps(stencil, *wall, casters,
                           std::min(indoor_height_share * height_of(*wall), tallest_indoors));
        }
    });
    shadows.paint(canvas, indoor_shadow_color);
    paint_contact(canvas, casters, indoor_contact_width, indoor_contact_color);
}

}  // namespace nightjar::scenery
