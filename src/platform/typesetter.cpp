#include "platform/typesetter.hpp"

#include <algorithm>

#include <pango/pangocairo.h>

namespace nightjar::platform {
namespace {

/// Every graphics card can hold a texture of this height.
constexpr int tallest_text = 8000;
constexpr double leading_per_pixel = 0.14;

void apply(const TextFormat& face, PangoLayout* layout) {
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string("Inter, sans-serif"));
    pango_font_description_set_absolute_size(font.get(), face.pixels * PANGO_SCALE);
    pango_font_description_set_weight(
        font.get(), face.weight == Weight::bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font.get());
    pango_layout_set_width(layout, face.width * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_spacing(layout, pango_units_from_double(face.pixels * leading_per_pixel));
    if (face.overflow != Overflow::wrap) {
        pango_layout_set_single_paragraph_mode(layout, TRUE);
        pango_layout_set_ellipsize(layout, face.overflow == Overflow::cut_end
                                               ? PANGO_ELLIPSIZE_END
                                               : PANGO_ELLIPSIZE_START);
    }
}

SurfacePtr picture_of(PangoLayout* layout) {
    PangoRectangle box{};
    pango_layout_get_pixel_extents(layout, nullptr, &box);
    if (box.width <= 0) {
        return nullptr;
    }
    SurfacePtr picture = make_surface(box.width, std::min(box.height, tallest_text));
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
        static_cast<unsigned char*>(picture->pixels), CAIRO_FORMAT_ARGB32, picture->w, picture->h,
        picture->pitch));
    const Owned<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
    // Text that runs from right to left does not start at zero.
    cairo_move_to(context.get(), -box.x, -box.y);
    pango_cairo_show_layout(context.get(), layout);
    cairo_surface_flush(surface.get());

    auto* pixels = static_cast<Uint32*>(picture->pixels);
    for (int index = 0; index < picture->w * picture->h; ++index) {
        pixels[index] |= 0xffffffU;
    }
    return picture;
}

}  // namespace

struct Typesetter::Pango {
    Owned<PangoContext, g_object_unref> context{
        pango_font_map_create_context(pango_cairo_font_map_get_default())};
};

Typesetter::Typesetter() : pango_(std::make_unique<Pango>()) {
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_SLIGHT);
    // Unrounded widths scale evenly, so a layout that fits at one size fits at all.
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(pango_->context.get(), options.get());
    pango_context_set_round_glyph_positions(pango_->context.get(), FALSE);
}

Typesetter::~Typesetter() = default;

RenderedText Typesetter::set(const std::string& text, const TextFormat& face) const {
    const Owned<PangoLayout, g_object_unref> layout(pango_layout_new(pango_->context.get()));
    apply(face, layout.get());
    // A file's name may be in any encoding.
    const Owned<char, g_free> valid(g_utf8_make_valid(text.data(), std::ssize(text)));
    pango_layout_set_text(layout.get(), valid.get(), -1);
    return {picture_of(layout.get()), pango_layout_get_line_count(layout.get()),
            pango_layout_get_unknown_glyphs_count(layout.get())};
}

}  // namespace nightjar::platform
