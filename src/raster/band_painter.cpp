#include "raster/band_painter.hpp"

#include <algorithm>

#include "raster/colors.hpp"

namespace nightjar::raster {
namespace {

constexpr Floats lane_offsets{0, 1, 2, 3};

/// A number that changes evenly over the screen.
struct Plane {
    /// At the centre of a pixel.
    [[nodiscard]] float at(int x, int y) const {
        return static_cast<float>(at_origin + across * (x + 0.5) + down * (y + 0.5));
    }

    double at_origin;
    double across;
    double down;
};

/// A plane along one span.
struct Ramp {
    Ramp(const Plane& plane, int x, int y)
        : step(static_cast<float>(plane.across)), start(plane.at(x, y) + lane_offsets * step) {}

    [[nodiscard]] Floats at(int offset) const { return start + static_cast<float>(offset) * step; }
    [[nodiscard]] Ints channel_at(int offset) const { return rounded(clamped(at(offset), 255)); }

    float step;
    Floats start;
};

/// As `first_pixel_from`, for four places.
Ints first_pixels_from(Floats places, int lowest, int highest) {
    const Floats within =
        clamped(places - (static_cast<float>(lowest) + 0.5F), static_cast<float>(highest - lowest));
    const Ints whole = __builtin_convertvector(within, Ints);
    // A comparison that holds gives -1.
    return lowest + whole - (__builtin_convertvector(whole, Floats) < within);
}

/// Positive for a clockwise triangle.
double twice_the_area(const Triangle& triangle) {
    return side_of({triangle[0].at, triangle[1].at}, triangle[2].at);
}

/// The plane through the value that `value_of` gives each corner.
template <class ValueOf>
Plane plane_of(const Triangle& triangle, ValueOf value_of) {
    const Vec2 origin = triangle[0].at;
    const Vec2 first = triangle[1].at - origin;
    const Vec2 second = triangle[2].at - origin;
    const double base = value_of(triangle[0]);
    const double per_area = 1 / twice_the_area(triangle);
    const double to_first = (value_of(triangle[1]) - base) * per_area;
    const double to_second = (value_of(triangle[2]) - base) * per_area;
    const double across = to_first * second.y - to_second * first.y;
    const double down = to_second * first.x - to_first * second.x;
    return {base - across * origin.x - down * origin.y, across, down};
}

Plane plane_of(const Triangle& triangle, std::uint8_t Rgba::* channel) {
    return plane_of(triangle, [channel](const Corner& corner) { return corner.color.*channel; });
}

/// Shades spans with the colours of a triangle's corners, mixed.
auto gradient_of(const Triangle& triangle) {
    const std::array planes{plane_of(triangle, &Rgba::red), plane_of(triangle, &Rgba::green),
                            plane_of(triangle, &Rgba::blue), plane_of(triangle, &Rgba::alpha)};
    return [planes](int x, int y, int /*count*/) {
        return [red = Ramp(planes[0], x, y), green = Ramp(planes[1], x, y),
                blue = Ramp(planes[2], x, y), alpha = Ramp(planes[3], x, y)](int offset) {
            return Colors{
                std::bit_cast<Channels>(red.channel_at(offset) << 16 | blue.channel_at(offset)),
                std::bit_cast<Channels>(alpha.channel_at(offset) << 16 | green.channel_at(offset))};
        };
    };
}

/// Whether all three corners agree on something.
template <class ValueOf>
bool is_uniform(const Triangle& triangle, ValueOf value_of) {
    return value_of(triangle[0]) == value_of(triangle[1]) &&
           value_of(triangle[0]) == value_of(triangle[2]);
}

bool has_one_color(const Triangle& triangle) {
    return is_uniform(triangle, [](const Corner& corner) { return corner.color; });
}

Rgba tinted(Pixel pixel, Rgba tint) {
    const Pixel product = multiplied(unpacked(Pixels{} + pixel), unpacked(tint)).packed()[0];
    const auto byte = [product](int shift) { return static_cast<std::uint8_t>(product >> shift); };
    return {byte(16), byte(8), byte(0), byte(24)};
}

}  // namespace

bool BandPainter::find_spans(std::span<const Vec2> corners, bool is_clockwise, PixelBox clip) {
    const int first_row = std::max(clip.top, band_top_);
    const int end_row = std::min(clip.bottom, band_top_ + rows_in_a_band);
    top_ = end_row;
    bottom_ = first_row;
    Vec2 previous = corners.back();
    for (const Vec2 corner : corners) {
        // An edge is always followed downwards, so the polygons on its two sides agree on it.
        const bool descends = corner.y > previous.y;
        const Vec2 upper = descends ? previous : corner;
        const Vec2 lower = descends ? corner : previous;
        previous = corner;
        const int top = first_pixel_from(upper.y, first_row, end_row);
        const int bottom = first_pixel_from(lower.y, first_row, end_row);
        if (top >= bottom) {
            continue;
        }
        top_ = std::min(top_, top);
        bottom_ = std::max(bottom_, bottom);
        const float slope = (lower.x - upper.x) / (lower.y - upper.y);
        int* ends = (descends == is_clockwise ? rights_ : lefts_).data();
        for (int y = top; y < bottom; y += pixels_at_once) {
            const Floats rows = __builtin_convertvector(lane_numbers + y, Floats) + 0.5F;
            const Ints found =
                first_pixels_from(upper.x + (rows - upper.y) * slope, clip.left, clip.right);
            Ints kept;
            std::memcpy(&kept, ends + y - band_top_, sizeof(kept));
            kept = lane_numbers < bottom - y ? found : kept;
            std::memcpy(ends + y - band_top_, &kept, sizeof(kept));
        }
    }
    return top_ < bottom_;
}

template <Blend Mode, class ShadeSpan>
[[gnu::flatten]] void BandPainter::fill_spans(ShadeSpan shade_span) {
    for (int y = top_; y < bottom_; ++y) {
        const int left = lefts_[y - band_top_];
        const int count = rights_[y - band_top_] - left;
        if (count <= 0) {
            continue;
        }
        const auto colors_at = shade_span(left, y, count);
        Pixel* span = target_.row(y) + left;
        const auto result_at = [&](int offset, Pixels under) {
            return blended<Mode>(colors_at(offset), unpacked(under)).packed();
        };
        int offset = 0;
        for (; offset + pixels_at_once < count; offset += pixels_at_once) {
            store(span + offset, result_at(offset, load(span + offset)));
        }
        const Pixels under = load(span + offset);
        store(span + offset, lane_numbers < count - offset ? result_at(offset, under) : under);
    }
}

template <class ShadeSpan>
void BandPainter::fill_spans(Blend blend, ShadeSpan shade_span) {
    switch (blend) {
        case Blend::replace:
            return fill_spans<Blend::replace>(shade_span);
        case Blend::alpha:
            return fill_spans<Blend::alpha>(shade_span);
        case Blend::add:
            return fill_spans<Blend::add>(shade_span);
        case Blend::multiply:
            return fill_spans<Blend::multiply>(shade_span);
    }
}

void BandPainter::fill_plain(const Triangle& triangle, Blend blend) {
    const Colors color = unpacked(triangle[0].color);
    if (has_one_color(triangle)) {
        fill_spans(blend, [color](int /*x*/, int /*y*/, int /*count*/) {
            return [color](int /*offset*/) { return color; };
        });
    } else if (is_uniform(triangle, [](const Corner& one) { return pixel_of(one.color) << 8; })) {
        // Only the opacity changes, as it does along a cone and across a smoothed edge.
        fill_spans(blend, [color, plane = plane_of(triangle, &Rgba::alpha)](int x, int y, int) {
            return [color, alpha = Ramp(plane, x, y)](int offset) {
                return color.with_alpha(alpha.channel_at(offset));
            };
        });
    } else {
        fill_spans(blend, gradient_of(triangle));
    }
}

void BandPainter::fill_textured(const Triangle& triangle, const Image& texture, Blend blend) {
    const Plane columns = plane_of(triangle, [&](const Corner& corner) {
        return double{corner.source.x} * texture.width() - 0.5;
    });
    const Plane rows = plane_of(triangle, [&](const Corner& corner) {
        return double{corner.source.y} * texture.height() - 0.5;
    });
    const Vec2 step{static_cast<float>(columns.across), static_cast<float>(rows.across)};
    const auto texels_at = [&](int x, int y, int count) {
        return sampler_.run(texture, {columns.at(x, y), rows.at(x, y)}, step, count);
    };
    const auto sample = [&](int x, int y, int count) {
        return [texels = texels_at(x, y, count)](int offset) {
            return unpacked(load(texels + offset));
        };
    };
    const auto fill_tinted = [&](auto tint_span) {
        fill_spans(blend, [&](int x, int y, int count) {
            return [texels = sample(x, y, count), tints = tint_span(x, y, count)](int offset) {
                return multiplied(texels(offset), tints(offset));
            };
        });
    };
    if (is_uniform(triangle, [](const Corner& corner) { return corner.source; })) {
        // The editor's panels take all their plain colours from one pixel of their font.
        const Pixel texel = *sampler_.run(texture, {columns.at(0, 0), rows.at(0, 0)}, {}, 1);
        Triangle plain = triangle;
        for (Corner& corner : plain) {
            corner.color = tinted(texel, corner.color);
        }
        fill_plain(plain, blend);
    } else if (!has_one_color(triangle)) {
        fill_tinted(gradient_of(triangle));
    } else if (triangle[0].color == Rgba{} && blend == Blend::replace) {
        for (int y = top_; y < bottom_; ++y) {
            const int left = lefts_[y - band_top_];
            if (const int count = rights_[y - band_top_] - left; count > 0) {
                std::copy_n(texels_at(left, y, count), count, target_.row(y) + left);
            }
        }
    } else if (triangle[0].color == Rgba{}) {
        fill_spans(blend, sample);
    } else {
        fill_tinted([tint = unpacked(triangle[0].color)](int /*x*/, int /*y*/, int /*count*/) {
            return [tint](int /*offset*/) { return tint; };
        });
    }
}

void BandPainter::draw(const Triangle& triangle, const Image* texture, Blend blend, PixelBox clip) {
    const double area = twice_the_area(triangle);
    if (std::isnormal(area) &&
        find_spans(std::array{triangle[0].at, triangle[1].at, triangle[2].at}, area > 0, clip)) {
        texture == nullptr ? fill_plain(triangle, blend) : fill_textured(triangle, *texture, blend);
    }
}

void BandPainter::draw(const Line& line, Blend blend, PixelBox clip) {
    const auto [from, to] = line.middle;
    const Vec2 side = right_of(normalised(to - from));
    const float reach = line.solid_reach + 1;
    const Vec2 out = side * reach;
    if (!std::isnormal(length_squared(out)) ||
        !find_spans(std::array{from - out, to - out, to + out, from + out}, true, clip)) {
        return;
    }
    const Plane sideways{-double{from.x} * side.x - double{from.y} * side.y, side.x, side.y};
    const Colors color = unpacked(line.color);
    const auto opacity = static_cast<float>(line.color.alpha);
    fill_spans(blend, [=](int x, int y, int /*count*/) {
        return [=, ramp = Ramp(sideways, x, y)](int offset) {
            const Floats off_middle = ramp.at(offset);
            const Floats gap = off_middle > -off_middle ? off_middle : -off_middle;
            return color.with_alpha(rounded(clamped(reach - gap, 1) * opacity));
        };
    });
}

}  // namespace nightjar::raster
