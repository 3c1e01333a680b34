#include "scenery/ground.hpp"

#include "scenery/field.hpp"
#include "scenery/lighting.hpp"
#include "scenery/noise.hpp"
#include "scenery/surfaces.hpp"

namespace nightjar::scenery {
namespace {

constexpr float border_softness = 0.75F;
constexpr float drift_spacing = 0.5F;
constexpr float axle_width = 1.7F;
constexpr float rut_width = 0.42F;

/// Turns a blurred edge into a ragged one, by letting noise decide each doubtful pixel.
void fray(const Image& mask, const Window& place, float roughness) {
    for (int y = 0; y < place.height; ++y) {
        const std::span<std::uint8_t> row = mask.row<std::uint8_t>(y);
        for (int x = 0; x < place.width; ++x) {
            if (row[x] == 0 || row[x] == 255) {
                continue;
            }
            const Vec2 point = place.point_at(x, y);
            const float cover = static_cast<float>(row[x]) / 255;
            const float fringe = roughness * noise(point, 0.075F);
            const float wander = 0.5F * clouds(point, 1.1F) + fringe;
            const float doubt = 4 * cover * (1 - cover);
            row[x] = to_byte(ramp(0.42F - roughness, 0.58F + roughness, cover + wander * doubt));
        }
    }
    mask.mark_changed();
}

Field cover_of(const Window& place, const Shape& shape, float softness) {
    return {place, softness, [&](Canvas& sketch) { sketch.fill(shape.outlines, ink); }};
}

void paint_drifts(Canvas& canvas, Field cover, Surface surface) {
    const Vec2 shift{100 * static_cast<float>(surface), 0};
    cover.scale_by([shift](Vec2 point) { return ramp(-0.25F, 0.65F, clouds(point + shift, 7)); });
    cover.wash(canvas, look_of(surface).drift);
}

/// Cuts the corners off a path, a few metres each side of every bend.
Polygon smoothed(Polygon path) {
    for (const float longest_cut : {2.4F, 1.2F, 0.6F}) {
        Polygon rounder{path.front()};
        for (std::size_t index = 0; index + 1 < path.size(); ++index) {
            const Vec2 cut = limited((path[index + 1] - path[index]) / 4, longest_cut);
            rounder.push_back(path[index] + cut);
            rounder.push_back(path[index + 1] - cut);
        }
        rounder.push_back(path.back());
        path = std::move(rounder);
    }
    return path;
}

Polygon beside(const Polygon& path, float offset) {
    Polygon shifted;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const Vec2 before = normalised(path[index] - path[index > 0 ? index - 1 : 0]);
        const Vec2 after = normalised(path[std::min(index + 1, path.size() - 1)] - path[index]);
        shifted.push_back(path[index] + right_of(normalised(before + after)) * offset);
    }
    return shifted;
}

void paint_ruts(Canvas& canvas, const Window& place, const Shape& track) {
    const Polygon middle = smoothed(track.points);
    const float scale = std::min(1.0F, track.width / 3);
    const auto paint_pair = [&](Vec2 offset, float width, Color color) {
        Field ruts(place, 0.25F, [&](Canvas& sketch) {
            for (const float side : {-0.5F, 0.5F}) {
                sketch.stroke(beside(middle, side * axle_width * scale), width * scale, ink,
                              offset);
            }
        });
        ruts.scale_by([](Vec2 point) { return ramp(-1.1F, 0.6F, clouds(point, 2.2F)); });
        ruts.wash(canvas, color);
    };
    paint_pair(to_moon * -0.12F, rut_width * 1.7F, rgb(0xf0e0c0, 0.2F));
    paint_pair({}, rut_width, rgb(0x34281e, 0.42F));
}

void paint_depths(Canvas& canvas, const Window& place, const Shape& pool) {
    constexpr float shallows_width = 1.1F;
    const Field depths(place, 1, [&](Canvas& sketch) {
        sketch.fill(pool.outlines, ink);
        sketch.erase_along(pool.outlines, 2 * shallows_width);
    });
    depths.wash(canvas, rgb(0x1c4c80, 0.45F));
}

/// Slabs and crop rows follow the shape of their patch.
Plot texture_tile(const Patch& patch) {
    Plot tile{{}, {texture_size, texture_size}};
    if (patch.surface == Surface::concrete || patch.surface == Surface::crops) {
        const Plot around = plot_around(patch.shape);
        const Vec2 corner = around.at(-0.5F, -0.5F);
        // Starting on a whole pixel keeps the texture sharp.
        tile.centre = Vec2{std::round(corner.x * 8), std::round(corner.y * 8)} / 8;
        tile.along = around.along;
    }
    return tile;
}

void paint_patch(Canvas& canvas, Textures& textures, const Patch& patch) {
    const Shape& shape = patch.shape;
    const Window place = canvas.window().cropped(grown(shape.bounds, patch_reach));
    const bool is_crisp = patch.surface == Surface::concrete;
    const bool is_water = patch.surface == Surface::water;
    const bool is_line = shape.kind == ShapeKind::line;
    const float softness = is_line ? std::min(border_softness, shape.width / 2) : border_softness;

    const Field cover = cover_of(place, shape, softness);
    if (cover.is_empty()) {
        return;
    }
    const Image mask = is_crisp ? cover_of(place, shape, 0).mask() : cover.mask();
    if (is_crisp) {
        canvas.trace(shape.outlines, 0.12F, faded(ink, 0.3F));
    } else {
        fray(mask, place, is_water ? 0.02F : 0.22F);
    }
    if (is_water) {
        const Field bank(place, border_softness,
                         [&](Canvas& sketch) { sketch.trace(shape.outlines, 1.1F, ink); });
        bank.wash(canvas, rgb(0x50442c, 0.85F));
    }
    const Image& texture = textures.of(patch.surface, place.pixels_per_metre);
    canvas.wash(mask, place, texture, texture_tile(patch));
    paint_drifts(canvas, cover, patch.surface);

    if (is_water) {
        paint_depths(canvas, place, shape);
    } else if (is_line && (patch.surface == Surface::road || patch.surface == Surface::dirt)) {
        paint_ruts(canvas, place, shape);
    }
}

/// Scatters a surface's accents wherever `is_exposed` says that it lies on top.
void paint_accents(Canvas& canvas, Surface surface, const std::function<bool(Vec2)>& is_exposed) {
    for (const Sprinkle& accent : look_of(surface).accents) {
        const float spacing = 1 / std::sqrt(accent.per_square_metre);
        const Rect nearby = grown(canvas.visible(), accent.largest * 1.5F);
        for (const Vec2 cell : grid_points(grown(nearby, spacing / 2), spacing)) {
            Random random = random_at(cell);
            const Mark mark = accent.mark_at(cell + random.in_disc(spacing / 2), random);
            if (contains(nearby, mark.at) && is_exposed(mark.at)) {
                accent.draw(canvas, mark);
            }
        }
    }
}

}  // namespace

void paint_ground(Canvas& canvas, Textures& textures, Surface ground,
                  std::span<const Patch* const> patches) {
    const Window& window = canvas.window();
    const Field everywhere(window, drift_spacing);
    canvas.wash(everywhere.mask(), window, textures.of(ground, window.pixels_per_metre),
                {{}, {texture_size, texture_size}});
    paint_drifts(canvas, everywhere, ground);
    const bool shows_accents = canvas.shows(0.1F);
    if (shows_accents) {
        paint_accents(canvas, ground, [](Vec2) { return true; });
    }
    for (const Patch* patch : patches) {
        paint_patch(canvas, textures, *patch);
        if (shows_accents) {
            paint_accents(canvas, patch->surface,
                          [patch](Vec2 point) { return depth_in(patch->shape, point) > 0.8F; });
        }
    }

    Field hollows = everywhere;
    hollows.scale_by([](Vec2 point) { return ramp(-0.2F, 0.8F, clouds(-point, 11)); });
    hollows.wash(canvas, rgb(0x143830, 0.24F));
}

}  // namespace nightjar::scenery
