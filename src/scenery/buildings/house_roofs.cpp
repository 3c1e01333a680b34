#include "scenery/buildings/house_roofs.hpp"

#include "scenery/walls/primitives.hpp"
#include "scenery/walls/styles.hpp"

namespace nightjar::scenery {
namespace {

/// Roofs are plain when a detail of this many metres is smaller than a pixel.
constexpr float roof_detail = 0.14F;
constexpr float fascia_width = 0.11F;
constexpr Color fascia_color = rgb(0xf8f0dc);
constexpr Color lamplit_glass = rgb(0xffd860);
constexpr Vec2 lantern_size{1.7F, 1.1F};
constexpr Vec2 chimney_size{0.95F, 0.62F};
/// The least distance, in metres, from the lantern's centre to the chimney's.
constexpr float chimney_distance = 1.9F;

Color roofing_color(level::RoofStyle style) {
    switch (style) {
        case level::RoofStyle::slate_roof:
            return color_of(level::WallStyle::slate_roof);
        case level::RoofStyle::tin_roof:
            return color_of(level::WallStyle::tin_roof);
        case level::RoofStyle::tile_roof:
            break;
    }
    return color_of(level::WallStyle::tile_roof);
}

struct RoofSite {
    Vec2 at;
    float depth;
};

/// Places on a grid over the roof. Those furthest from the eaves, and so on a ridge, come first.
std::vector<RoofSite> ridge_sites(const level::Shape& shape, const Box& box) {
    constexpr int steps = 8;
    constexpr float step = 0.5F / (steps + 1);
    std::vector<RoofSite> sites;
    for (int row = -steps; row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
            const Vec2 at =
                box.at(static_cast<float>(column) * step, static_cast<float>(row) * step);
            sites.push_back({at, depth_in(shape, at)});
        }
    }
    // Along a level ridge, the middle is best.
    std::ranges::stable_sort(sites, {}, [&](const RoofSite& site) {
        return 0.01F * distance(site.at, box.centre) - site.depth;
    });
    return sites;
}

/// A glazed lantern with lamplight in it, which no solid building has.
void paint_roof_lantern(Canvas& canvas, const Box& frame) {
    paint_raised_block(canvas, frame, fascia_color, 0.6F);
    const Box glass = frame.inset(0.1F * frame.size.y);
    canvas.box(glass, rgb(0x604020));
    for (const float side : {-0.25F, 0.25F}) {
        for (const float place : {-1.0F / 3, 0.0F, 1.0F / 3}) {
            const Box pane = glass.part({place, side}, {1.0F / 3, 0.5F}).inset(0.03F);
            canvas.box(pane, lit(lamplit_glass, frame.across() * side));
        }
    }
    canvas.glow(frame.centre, frame.size.y / 2, faded(highlight, 0.6F));
}

void paint_fixtures(Canvas& canvas, const PlacedRoof& roof) {
    const Box box = box_around(roof.shape);
    const std::vector<RoofSite> sites = ridge_sites(roof.shape, box);
    const RoofSite& best = sites.front();
    const float scale = std::min(1.0F, best.depth / lantern_size.x);
    if (scale <= 0) {
        return;
    }
    const Vec2 along = roof.shape.kind == level::ShapeKind::circle ? Vec2{1, 0} : box.along;
    paint_roof_lantern(canvas, {best.at, lantern_size * scale, along});
    const auto chimney = std::ranges::find_if(sites, [&](const RoofSite& site) {
        return site.depth > chimney_size.x && distance(site.at, best.at) > chimney_distance;
    });
    if (chimney != sites.end() && roof.style != level::RoofStyle::tin_roof) {
        paint_chimney(canvas, {chimney->at, chimney_size, along}, rgb(0xd8a884));
    }
}

void paint_house_roof(const WallContext& context, const PlacedRoof& roof) {
    Canvas& canvas = context.canvas;
    canvas.clip_to(roof.shape, [&] {
        if (canvas.resolves(roof_detail)) {
            paint_bare_roof(context, roof.style);
        } else {
            canvas.clear(context.color);
        }
        canvas.stroke_outlines(roof.shape.outlines, 2 * fascia_width + 0.08F, faded(ink, 0.45F));
        canvas.stroke_outlines(roof.shape.outlines, 2 * fascia_width, fascia_color);
        paint_outline(context);
        paint_fixtures(canvas, roof);
    });
}

/// Replaces the image's alpha with the mask's. The image must be opaque wherever the mask is not 0.
void take_alpha(const Image& image, const Image& mask) {
    // Cairo leaves a pixel on a slanted edge a little short of full cover.
    constexpr float solid_cover = 0.85F;
    for (int y = 0; y < image.height(); ++y) {
        const std::span<std::uint32_t> pixels = image.row<std::uint32_t>(y);
        const std::span<std::uint8_t> alphas = mask.row<std::uint8_t>(y);
        for (int x = 0; x < image.width(); ++x) {
            const std::uint32_t alpha = to_byte(from_byte(alphas[x]) / solid_cover);
            pixels[x] = alpha == 0 ? 0 : alpha << 24 | (pixels[x] & 0xffffff);
        }
    }
}

}  // namespace

void paint_house_roofs(Canvas& canvas, FoliagePainter& foliage,
                       std::span<const PlacedRoof* const> roofs, bool is_snowy) {
    if (roofs.empty()) {
        return;
    }
    // The cover reaches just past each outline, so that a pixel that the outline cuts is opaque.
    const float bleed = 0.75F / canvas.window().pixels_per_metre;
    Canvas cover(canvas.window(), CAIRO_FORMAT_A8);
    canvas.clear(ink);
    for (const PlacedRoof* roof : roofs) {
        cover.fill(roof->shape.outlines, ink);
        cover.stroke_outlines(roof->shape.outlines, 2 * bleed, ink);
        if (overlap(roof->shape.bounds, canvas.visible())) {
            paint_house_roof({canvas, foliage, roof->shape, roofing_color(roof->style), is_snowy},
                             *roof);
        }
    }
    take_alpha(canvas.image(), cover.image());
}

}  // namespace nightjar::scenery
