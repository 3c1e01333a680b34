#include "scenery/buildings/trim.hpp"

#include <optional>

#include "scenery/buildings/links.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

/// The length of one coping stone, or of a merlon and the gap beside it.
constexpr float length_of_a_bay = 1.05F;
/// Edges whose directions have a smaller dot product than this meet in a corner, not a curve.
constexpr float corner_sharpness = 0.85F;
/// A bay has the style of the platform that lies this far inside the edge.
constexpr float style_probe_depth = 0.03F;
constexpr float rim_width = 0.085F;
constexpr float rail_width = 0.14F;

constexpr Color concrete_coping = rgb(0xf0f0e8);
constexpr Color stone_coping = rgb(0xf0dcb0);
constexpr Color merlon_stone = rgb(0xfcf4e0);
constexpr Color crenel_stone = rgb(0x787470);
constexpr Color rail_timber = rgb(0x98602c);

/// One length of trim, or one corner. The box's y axis points in from the edge.
struct Bay {
    Box box;
    level::PlatformStyle style;
    bool is_corner;
};

/// The outline as paths from corner to corner. One with no corners is a single closed path.
std::vector<Polygon> sides_of(const Polygon& outline) {
    std::vector<Polygon> sides(1);
    Vec2 before = normalised(outline.front() - outline.back());
    for (const auto [from, to] : edges_of(outline)) {
        const Vec2 along = normalised(to - from);
        sides.back().push_back(from);
        if (dot(before, along) < corner_sharpness) {
            sides.push_back({from});
        }
        before = along;
    }
    // The outline may have begun part of the way along its last side.
    if (sides.size() == 1) {
        return {closed(outline)};
    }
    sides.back().insert(sides.back().end(), sides.front().begin(), sides.front().end());
    sides.erase(sides.begin());
    return sides;
}

/// The square that fills the corner between two sides.
Box corner_between(const Polygon& before, const Polygon& after) {
    const Vec2 arriving = normalised(before.back() - before[before.size() - 2]);
    const Vec2 leaving = normalised(after[1] - after[0]);
    const Vec2 mitre = right_of(arriving + leaving) / std::max(1 + dot(arriving, leaving), 0.5F);
    return {after[0] + mitre * (trim_width / 2), {trim_width, trim_width}, leaving};
}

/// The style of the top at a point. There is none where a higher platform stands alone.
std::optional<level::PlatformStyle> style_at(const Scene& scene, int storey, Vec2 point) {
    std::optional<level::PlatformStyle> style;
    for (const level::Platform* platform : scene.platforms) {
        if (platform->storey == storey && contains(platform->shape.bounds, point) &&
            contains(platform->shape, point)) {
            style = platform->style;
        }
    }
    return style;
}

void add_bays(const Scene& scene, int storey, const Polygon& outline, Rect visible,
              std::vector<Bay>& bays) {
    const auto add = [&](const Box& box, Vec2 probe, bool is_corner) {
        if (const auto style = style_at(scene, storey, probe)) {
            bays.push_back({box, *style, is_corner});
        }
    };
    const std::vector<Polygon> sides = sides_of(outline);
    for (const Polygon& side : sides) {
        for (const Box& step : steps_along(side, {length_of_a_bay, trim_width}, visible)) {
            add(step.moved(step.across() * (trim_width / 2)),
                step.centre + step.across() * style_probe_depth, false);
        }
    }
    for (std::size_t index = 0; index < sides.size() && sides.size() > 1; ++index) {
        const Box corner = corner_between(sides[index], sides[(index + 1) % sides.size()]);
        if (contains(grown(visible, 1), corner.centre)) {
            add(corner, corner.centre, true);
        }
    }
}

/// The part of a bay that stands proud of the top.
Box raised_part(const Bay& bay) {
    if (bay.is_corner) {
        return bay.box.inset(bay.style == level::PlatformStyle::timber ? -0.04F : -0.02F);
    }
    if (bay.style == level::PlatformStyle::rampart) {
        return bay.box.part({}, {0.58F, 1.1F});
    }
    if (bay.style == level::PlatformStyle::timber) {
        return {bay.box.at(0, 0.2F), {bay.box.size.x + 0.04F, rail_width}, bay.box.along};
    }
    return bay.box;
}

Color trim_color(const Bay& bay) {
    Random random = random_at(bay.box.centre);
    switch (bay.style) {
        case level::PlatformStyle::stone:
            return varied(stone_coping, random, 0.07F);
        case level::PlatformStyle::timber:
            return varied(rail_timber, random, 0.04F);
        case level::PlatformStyle::rampart:
            return varied(merlon_stone, random, 0.04F);
        case level::PlatformStyle::concrete:
            break;
    }
    return varied(concrete_coping, random, 0.015F);
}

void paint_bay(Canvas& canvas, const Bay& bay, bool is_snowy) {
    const Box part = raised_part(bay);
    const Color color = trim_color(bay);
    // Against snow, bare trim must be dark to show.
    paint_block(canvas, part, is_snowy ? dimmed(color, 0.74F) : color);
    if (bay.style == level::PlatformStyle::timber) {
        const Box post{part.centre, {0.19F, 0.19F}, part.along};
        paint_block(canvas, bay.is_corner ? part.inset(0.04F) : post,
                    mix(rail_timber, pale_timber, 0.4F));
    }
    if (is_snowy) {
        const float share = random_at(part.centre).between(0.55F, 0.85F);
        canvas.box(part.part({}, {share, 0.4F}), faded(fresh_snow, 0.9F), 0.06F);
    }
}

void paint_bays(Canvas& canvas, std::span<const Bay> bays, bool is_snowy) {
    for (const Bay& bay : bays) {
        if (bay.style == level::PlatformStyle::rampart) {
            canvas.box(bay.box.part({}, {1.04F, 1}), crenel_stone);
        }
    }
    for (const Bay& bay : bays) {
        const bool is_coping =
            bay.style == level::PlatformStyle::concrete || bay.style == level::PlatformStyle::stone;
        const Box part = raised_part(bay);
        canvas.box(part.moved(moon_shadow * (is_coping ? 0.22F : 0.42F)), faded(ink, 0.2F));
        canvas.box(part.moved(moon_shadow * (is_coping ? 0.1F : 0.2F)), faded(ink, 0.2F));
        canvas.box(part.inset(-0.025F), faded(ink, 0.45F));
    }
    for (const Bay& bay : bays) {
        paint_bay(canvas, bay, is_snowy);
    }
}

/// The very edge: bright where it faces the moon, and dark where it faces away.
void paint_rim(Canvas& canvas, const Terrace& terrace) {
    const float width = std::max(rim_width, 0.9F / canvas.window().pixels_per_metre);
    const Rect nearby = grown(canvas.visible(), 2 * width);
    for (const auto [from, to] : edges_of(terrace.shape.outlines)) {
        if (overlap(bounds_of(Polygon{from, to}), nearby)) {
            const float facing = dot(-right_of(normalised(to - from)), to_moon);
            const Color color = facing > 0 ? faded(Color{}, ramp(0, 0.5F, facing))
                                           : faded(ink, 0.72F * ramp(0, -0.5F, facing));
            canvas.line(from, to, 2 * width, color);
        }
    }
}

}  // namespace

void paint_trim(Canvas& canvas, const Scene& scene, int storey, bool is_snowy) {
    std::vector<const Terrace*> terraces = scene.terraces;
    std::erase_if(terraces, [storey](const Terrace* terrace) { return terrace->storey != storey; });
    if (terraces.empty()) {
        return;
    }
    if (canvas.resolves(trim_width)) {
        std::vector<Bay> bays;
        for (const Terrace* terrace : terraces) {
            for (const Polygon& outline : terrace->shape.outlines) {
                add_bays(scene, storey, outline, canvas.visible(), bays);
            }
        }
        std::vector<level::Shape> openings;
        for (const Crossing* crossing : scene.crossings) {
            if (crossing->upper_storey == storey && crossing->type != level::LinkType::ivy) {
                openings.push_back(shape_of(opening_for(*crossing)));
            }
        }
        canvas.clip_outside(openings, [&] { paint_bays(canvas, bays, is_snowy); });
    }
    for (const Terrace* terrace : terraces) {
        paint_rim(canvas, *terrace);
    }
}

}  // namespace nightjar::scenery
