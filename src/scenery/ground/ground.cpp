#include "scenery/ground/ground.hpp"

#include <array>

#include "scenery/drawing/lighting.hpp"
#include "scenery/drawing/soft_mask.hpp"
#include "scenery/ground/snow.hpp"
#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

constexpr float border_softness = 0.6F;
constexpr float tint_spacing = 0.6F;
constexpr float shallows_width = 1.1F;
/// Accents are left out when a detail of this many metres is smaller than a pixel.
constexpr float accent_detail = 0.1F;
constexpr float axle_width = 1.7F;
constexpr float rut_width = 0.42F;
/// On a narrower track the ruts are drawn closer together.
constexpr float full_track_width = 3;

/// Cuts the corners off the middle of a track, by no more than keeps the wheels on it.
Polygon smoothed(const level::Shape& track) {
    Polygon path = track.points;
    for (const float share : {0.6F, 0.3F, 0.15F}) {
        const float longest_cut = track.width * share;
        Polygon rounder{path.front()};
        for (const auto [from, to] : legs_of(path)) {
            const Vec2 cut = limited((to - from) / 4, longest_cut);
            rounder.push_back(from + cut);
            rounder.push_back(to - cut);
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

/// The streaks that single tyres have left, which cross and part as they wander along the rut.
void paint_streaks(Canvas& canvas, const Polygon& rut, float width) {
    for (const Box& step : steps_along(rut, {0.35F, width}, grown(canvas.visible(), 1))) {
        Random random = random_at(step.centre);
        const Box streak = step.moved(step.across() * (width * random.between(-0.7F, 0.7F)));
        const float reach = random.between(0.8F, 2.2F);
        const Color color = random.below(2) == 0 ? rgb(0x34281e, 0.2F) : rgb(0xfff0d0, 0.17F);
        const Polygon sliver{streak.at(-reach, 0), streak.at(0, -0.09F), streak.at(reach, 0),
                             streak.at(0, 0.09F)};
        canvas.fill(sliver, color);
    }
}

/// Wears wheel ruts into a track whose shape is a line. `place` is the part of the canvas near it.
void paint_ruts(Canvas& canvas, const PixelWindow& place, const level::Shape& track) {
    const Polygon middle = smoothed(track);
    const float scale = std::min(1.0F, track.width / full_track_width);
    const std::array ruts{beside(middle, -axle_width * scale / 2),
                          beside(middle, axle_width * scale / 2)};
    const SoftMask hollows(place, 0.25F, [&](Canvas& stencil) {
        for (const Polygon& rut : ruts) {
            stencil.stroke(rut, rut_width * scale, ink);
        }
    });
    hollows.paint(canvas, rgb(0x34281e, 0.36F), [](float depth, Vec2 point) {
        return depth * (0.7F + 0.3F * noise(point, 1.7F));
    });
    if (canvas.resolves(0.1F)) {
        for (const Polygon& rut : ruts) {
            paint_streaks(canvas, rut, rut_width * scale);
        }
    }
}

/// Distorts a blurred border with noise. Values of 0 and 1, away from the border, do not change.
float distort_border(float cover, Vec2 point) {
    const float edge_weight = 4 * cover * (1 - cover);
    return edge_weight > 0 ? cover + 0.5F * edge_weight * fractal_noise(point, 1.2F) : cover;
}

/// Turns a blurred border into a ragged one, by comparing each partial pixel with fine noise.
void roughen_border(const Image& mask, const PixelWindow& place, float roughness) {
    const float band = 0.06F + 2 * roughness;
    const std::uint8_t bare = to_byte(0.5F - band);
    const std::uint8_t covered = to_byte(0.5F + band);
    for (int y = 0; y < place.height; ++y) {
        const std::span<std::uint8_t> row = mask.row<std::uint8_t>(y);
        for (int x = 0; x < place.width; ++x) {
            if (row[x] <= bare || row[x] >= covered) {
                row[x] = row[x] <= bare ? to_byte(0) : to_byte(1);
                continue;
            }
            const float fringe = roughness * noise(place.point_at(x, y), 0.09F);
            row[x] = to_byte(
                ramp(roughness - band, band - roughness, from_byte(row[x]) - 0.5F + fringe));
        }
    }
    mask.mark_changed();
}

void paint_tint(Canvas& canvas, const SoftMask& cover, level::Surface surface, bool is_snowy) {
    if (surface == level::Surface::snow) {
        paint_dunes(canvas, cover);
    } else if (is_snowy && surface != level::Surface::water) {
        paint_powder(canvas, cover);
    }
    const Vec2 shift{100 * static_cast<float>(surface), 0};
    cover.paint(canvas, look_of(surface).tint, [shift](float strength, Vec2 point) {
        return ramp(0.4F, 1, strength) * ramp(-0.25F, 0.65F, fractal_noise(point + shift, 7));
    });
}

void paint_bank(Canvas& canvas, const PixelWindow& place, const level::Shape& pool, bool is_snowy) {
    const SoftMask bank(place, border_softness, [&](Canvas& stencil) {
        stencil.stroke_outlines(pool.outlines, shallows_width, ink);
    });
    bank.paint(canvas, is_snowy ? rgb(0xe0f4ff) : rgb(0x7c6c4c, 0.9F), distort_border);
}

void paint_depths(Canvas& canvas, const PixelWindow& place, const level::Shape& pool) {
    const SoftMask depths(place, shallows_width, [&](Canvas& stencil) {
        stencil.fill(pool.outlines, ink);
        stencil.erase_along(pool.outlines, 2 * shallows_width);
    });
    depths.paint(canvas, rgb(0x28608c, 0.5F));
}

/// Whether a surface is man-made, and so has a straight edge.
bool has_straight_edges(level::Surface surface) {
    return surface == level::Surface::concrete || surface == level::Surface::planks ||
           surface == level::Surface::cobbles;
}

/// Where one copy of a patch's texture lies. Slabs, boards and crop rows line up with the patch.
Box texture_tile(const level::Patch& patch) {
    Box tile{{}, {texture_size, texture_size}};
    if (has_straight_edges(patch.surface) || patch.surface == level::Surface::crops) {
        const Box around = box_around(patch.shape);
        const Vec2 corner = around.at(-0.5F, -0.5F);
        // Starting on a whole pixel keeps the texture sharp.
        tile.centre = Vec2{std::round(corner.x * 8), std::round(corner.y * 8)} / 8;
        tile.along = around.along;
    }
    return tile;
}

void lay_texture(Canvas& canvas, const PixelWindow& place, const Image& texture,
                 const level::Patch& patch, const SoftMask& cover) {
    if (has_straight_edges(patch.surface)) {
        Canvas stencil(place, CAIRO_FORMAT_A8);
        stencil.fill(patch.shape.outlines, ink);
        canvas.stroke_outlines(patch.shape.outlines, 0.1F, faded(ink, 0.3F));
        canvas.paint_masked(stencil.image(), place, texture, texture_tile(patch));
        return;
    }
    const Image mask = cover.mask();
    roughen_border(mask, place, patch.surface == level::Surface::water ? 0.02F : 0.16F);
    canvas.paint_masked(mask, place, texture, texture_tile(patch));
}

void paint_patch(Canvas& canvas, Textures& textures, const level::Patch& patch, bool is_snowy) {
    const level::Shape& shape = patch.shape;
    const PixelWindow place = canvas.window().cropped(grown(shape.bounds, patch_reach));
    // A narrow path would be blurred away by a full-width border.
    const float softness = std::clamp(breadth_of(shape) / 2, 0.2F, border_softness);
    SoftMask cover(place, softness, [&](Canvas& stencil) { stencil.fill(shape.outlines, ink); });
    const bool is_water = patch.surface == level::Surface::water;
    if (is_water) {
        paint_bank(canvas, place, shape, is_snowy);
    }
    if (!cover.is_empty()) {
        cover.transform(distort_border);
        lay_texture(canvas, place, textures.of(patch.surface, place.pixels_per_metre), patch,
                    cover);
        paint_tint(canvas, cover, patch.surface, is_snowy);
    }

    const bool is_track =
        patch.surface == level::Surface::road || patch.surface == level::Surface::dirt;
    if (is_water) {
        paint_depths(canvas, place, shape);
        if (is_snowy) {
            paint_floes(canvas, shape);
        }
    } else if (is_track && shape.kind == level::ShapeKind::line) {
        paint_ruts(canvas, place, shape);
    }
}

/// Scatters a surface's accents wherever `is_exposed` says that it lies on top.
void paint_accents(Canvas& canvas, level::Surface surface,
                   const std::function<bool(Vec2)>& is_exposed) {
    for (const DecalKind& accent : look_of(surface).accents) {
        const float spacing = 1 / std::sqrt(accent.per_square_metre);
        const Rect nearby = grown(canvas.visible(), accent.largest * 1.5F);
        for (const Vec2 cell : grid_points(grown(nearby, spacing / 2), spacing)) {
            Random random = random_at(cell);
            const Decal decal = accent.decal_at(cell + random.in_disc(spacing / 2), random);
            if (contains(nearby, decal.at) && is_exposed(decal.at)) {
                accent.draw(canvas, decal);
            }
        }
    }
}

}  // namespace

void paint_patches(Canvas& canvas, Textures& textures, std::span<const level::Patch* const> patches,
                   bool is_snowy) {
    for (const level::Patch* patch : patches) {
        paint_patch(canvas, textures, *patch, is_snowy);
        if (canvas.resolves(accent_detail)) {
            paint_accents(canvas, patch->surface,
                          [patch](Vec2 point) { return depth_in(patch->shape, point) > 0.8F; });
        }
    }
}

void paint_indoor_patch(Canvas& canvas, Textures& textures, const level::Patch& patch) {
    const float pixel = 1 / canvas.window().pixels_per_metre;
    const PixelWindow place = canvas.window().cropped(grown(patch.shape.bounds, pixel));
    if (place.width == 0 || place.height == 0) {
        return;
    }
    Canvas stencil(place, CAIRO_FORMAT_A8);
    stencil.fill(patch.shape.outlines, ink);
    // The overlap keeps the ground from showing between two floors that meet.
    stencil.stroke_outlines(patch.shape.outlines, pixel, ink);
    canvas.paint_masked(stencil.image(), place, textures.of(patch.surface, place.pixels_per_metre),
                        texture_tile(patch));
}

void paint_ground(Canvas& canvas, Textures& textures, const level::Terrain& terrain,
                  std::span<const level::Patch* const> patches) {
    const level::Surface ground = terrain.ground;
    const bool is_snowy = terrain.setting == level::Setting::snow;
    const PixelWindow& window = canvas.window();
    const SoftMask everywhere(window, tint_spacing);
    canvas.paint_masked(everywhere.mask(), window, textures.of(ground, window.pixels_per_metre),
                        {{}, {texture_size, texture_size}});
    paint_tint(canvas, everywhere, ground, is_snowy);
    if (canvas.resolves(accent_detail)) {
        paint_accents(canvas, ground, [](Vec2) { return true; });
    }
    paint_patches(canvas, textures, patches, is_snowy);

    const Color hollow = is_snowy ? rgb(0x284070, 0.18F) : rgb(0x1c302c, 0.18F);
    everywhere.paint(canvas, hollow, [](float, Vec2 point) {
        return ramp(-0.2F, 0.8F, fractal_noise(-point, 11));
    });
}

}  // namespace nightjar::scenery
