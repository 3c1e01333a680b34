#include "scenery/buildings/storeys.hpp"

#include <iterator>

#include "scenery/buildings/links.hpp"
#include "scenery/buildings/tops.hpp"
#include "scenery/buildings/trim.hpp"
#include "scenery/drawing/lighting.hpp"
#include "scenery/drawing/soft_mask.hpp"
#include "scenery/ground/ground.hpp"
#include "scenery/walls/shadows.hpp"

namespace nightjar::scenery {
namespace {

constexpr float roof_height = 3.6F;
constexpr float foot_band_width = 0.3F;
constexpr float foot_band_softness = 0.36F;
constexpr Color foot_band_color = rgb(0x080c18, 0.7F);
/// Washes that lighten a room, and for each storey whatever lies on a platform.
constexpr Color room_wash = rgb(0xffe8c0, 0.14F);
constexpr Color height_wash = rgb(0xfffbea, 0.1F);

/// The shapes of the chosen items that are in view, as one shape to clip to.
template <class Item, class IsChosen>
level::Shape joined_in_view(const std::vector<const Item*>& items, Rect visible,
                            IsChosen is_chosen) {
    level::Shape joined;
    Polygon corners;
    for (const Item* item : items) {
        if (is_chosen(*item) && overlap(item->shape.bounds, visible)) {
            std::ranges::copy(item->shape.outlines, std::back_inserter(joined.outlines));
            corners.insert(corners.end(), {item->shape.bounds.low, item->shape.bounds.high});
        }
    }
    if (!corners.empty()) {
        joined.bounds = bounds_of(corners);
    }
    return joined;
}

/// The shadows that terraces, roofs and stairs cast on a storey.
std::vector<std::vector<Polygon>> building_shadows(const Scene& scene, int storey) {
    std::vector<std::vector<Polygon>> shadows;
    for (const Terrace* terrace : scene.terraces) {
        if (terrace->storey > storey) {
            const float height = height_of_storeys(terrace->storey - storey);
            shadows.push_back(swept(terrace->shape.outlines, moon_shadow * height));
        }
    }
    for (const PlacedRoof* roof : scene.roofs) {
        for (int base = storey; base <= roof->footing.storey(); ++base) {
            const float height = roof_height + height_of_storeys(base - storey);
            shadows.push_back(
                swept(roof->footing.part_of(roof->shape, base), moon_shadow * height));
        }
    }
    for (const Crossing* crossing : scene.crossings) {
        if (crossing->type == level::LinkType::stairs && crossing->lower_storey == storey) {
            std::ranges::move(stairs_shadows(*crossing), std::back_inserter(shadows));
        }
    }
    return shadows;
}

/// Darkens a storey at the foot of the terraces that rise from it.
void paint_foot_bands(Canvas& canvas, const Scene& scene, int storey) {
    const auto rises = [storey](const Terrace* terrace) { return terrace->storey == storey + 1; };
    if (std::ranges::none_of(scene.terraces, rises)) {
        return;
    }
    const SoftMask bands(canvas.window(), foot_band_softness, [&](Canvas& stencil) {
        for (const Terrace* terrace : scene.terraces) {
            if (rises(terrace)) {
                stencil.stroke_outlines(terrace->shape.outlines, 2 * foot_band_width, ink);
            }
        }
    });
    bands.paint(canvas, foot_band_color);
}

void paint_height_wash(Canvas& canvas, int storey) {
    canvas.clear(faded(height_wash, static_cast<float>(storey)));
}

/// Paints all that is on a storey in the open air. The caller clips it to that storey.
void paint_open_air(const StoreyContext& context, int storey) {
    Canvas& canvas = context.canvas;
    const Scene& scene = context.scene;
    if (storey > 0) {
        paint_tops(canvas, scene, storey, context.is_snowy);
        paint_patches(canvas, context.textures, scene.floor_patches, context.is_snowy);
        paint_height_wash(canvas, storey);
    }
    context.bushes.paint(canvas, scene.bushes);
    // The trim comes after the bushes, to hide the fronds of those that grow at a terrace's foot.
    paint_trim(canvas, scene, storey, context.is_snowy);
    paint_shadows(canvas, {storey, scene.walls, scene.gaps, building_shadows(scene, storey)});
    paint_foot_bands(canvas, scene, storey);
}

/// Paints all that is on a storey under a roof. The caller clips it to the rooms.
void paint_room_contents(const StoreyContext& context, int storey) {
    Canvas& canvas = context.canvas;
    const Scene& scene = context.scene;
    if (storey > 0) {
        paint_tops(canvas, scene, storey, false);
    } else {
        for (const PlacedRoof* roof : scene.roofs) {
            paint_indoor_patch(canvas, context.textures, {roof->shape, roof->floor});
        }
    }
    for (const level::Patch* patch : scene.floor_patches) {
        paint_indoor_patch(canvas, context.textures, *patch);
    }
    canvas.clear(room_wash);
    context.bushes.paint(canvas, scene.bushes);
    paint_trim(canvas, scene, storey, false);
    paint_indoor_shadows(canvas, {storey, scene.walls, scene.gaps, {}});
    paint_foot_bands(canvas, scene, storey);
}

void paint_storey(const StoreyContext& context, int storey) {
    Canvas& canvas = context.canvas;
    paint_open_air(context, storey);
    const level::Shape rooms = joined_in_view(
        context.scene.roofs, canvas.visible(),
        [storey](const PlacedRoof& roof) { return roof.footing.storey() >= storey; });
    if (rooms.outlines.empty()) {
        return;
    }
    // The sea runs in under a boathouse.
    const bool is_by_sea = storey == 0 && !context.sea.outlines.empty();
    canvas.clip_to(rooms, [&] {
        canvas.clip_outside({&context.sea, is_by_sea ? 1U : 0U},
                            [&] { paint_room_contents(context, storey); });
    });
}

}  // namespace

void paint_storeys(const StoreyContext& context) {
    paint_storey(context, 0);
    for (int storey = 1; storey <= level::top_storey; ++storey) {
        const level::Shape tops =
            joined_in_view(context.scene.terraces, context.canvas.visible(),
                           [storey](const Terrace& terrace) { return terrace.storey == storey; });
        if (!tops.outlines.empty()) {
            context.canvas.clip_to(tops, [&] { paint_storey(context, storey); });
        }
    }
}

}  // namespace nightjar::scenery
