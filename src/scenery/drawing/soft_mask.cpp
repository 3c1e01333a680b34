#include "scenery/drawing/soft_mask.hpp"

#include <array>

#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

/// Extra samples beyond each side of the window, which blurring and interpolation read.
constexpr int spare_samples = 3;
/// Pixels are blended in batches of a fixed size, which compilers turn into vector instructions.
constexpr int batch_size = 16;
constexpr int whole_weight = 256;

/// A pixel's position between two samples, along one axis.
struct SamplePosition {
    int sample;
    /// The weight of the next sample, out of `whole_weight`.
    std::uint8_t weight;

    [[nodiscard]] std::uint8_t blend(std::uint8_t first, std::uint8_t next) const {
        const auto sum =
            static_cast<std::uint16_t>(first * (whole_weight - weight) + next * weight);
        return static_cast<std::uint8_t>(sum / whole_weight);
    }
};

SamplePosition locate(int pixel, int pixels_per_sample) {
    const float place =
        (static_cast<float>(pixel) + 0.5F) / static_cast<float>(pixels_per_sample) - 0.5F;
    return {round_down(place), static_cast<std::uint8_t>(fraction_of(place) * whole_weight)};
}

PixelWindow grid_over(const PixelWindow& window, int pixels_per_sample) {
    return {locate(window.left, pixels_per_sample).sample - spare_samples,
            locate(window.top, pixels_per_sample).sample - spare_samples,
            window.width / pixels_per_sample + 2 * spare_samples + 1,
            window.height / pixels_per_sample + 2 * spare_samples + 1,
            window.pixels_per_metre / static_cast<float>(pixels_per_sample)};
}

}  // namespace

SoftMask::SoftMask(const PixelWindow& window, float spacing)
    : window_(window),
      pixels_per_sample_(std::max(1, round_down(spacing * window.pixels_per_metre + 0.5F))),
      grid_(grid_over(window, pixels_per_sample_)),
      samples_(grid_.width * grid_.height, to_byte(1)) {}

SoftMask::SoftMask(const PixelWindow& window, float softness,
                   const std::function<void(Canvas&)>& draw)
    : SoftMask(window, softness / 2) {
    Canvas stencil(grid_, CAIRO_FORMAT_A8);
    draw(stencil);
    for (int row = 0; row < grid_.height; ++row) {
        std::ranges::copy(stencil.image().row<std::uint8_t>(row), &samples_[row * grid_.width]);
    }
    if (stencil.resolves(softness * 0.7F) && !is_empty()) {
        blur(1);
        blur(grid_.width);
    }
}

bool SoftMask::is_empty() const {
    const bool has_pixels = window_.width > 0 && window_.height > 0;
    return !has_pixels || std::ranges::none_of(samples_, std::identity{});
}

void SoftMask::transform(const Change& change) {
    for (int row = 0; row < grid_.height; ++row) {
        for (int column = 0; column < grid_.width; ++column) {
            std::uint8_t& sample = samples_[row * grid_.width + column];
            if (sample > 0) {
                sample = to_byte(change(from_byte(sample), grid_.point_at(column, row)));
            }
        }
    }
}

void SoftMask::paint(Canvas& canvas, Color color) const {
    if (!is_empty()) {
        canvas.paint_masked(mask(), window_, color);
    }
}

void SoftMask::paint(Canvas& canvas, Color color, const Change& change) const {
    SoftMask changed = *this;
    changed.transform(change);
    changed.paint(canvas, color);
}

Image SoftMask::mask() const {
    const int width = (window_.width / batch_size + 1) * batch_size;
    const std::vector<std::uint8_t> rows = upsampled_rows(width);
    Image mask(CAIRO_FORMAT_A8, width, window_.height);
    for (int y = 0; y < window_.height; ++y) {
        const SamplePosition row = locate(window_.top + y, pixels_per_sample_);
        const auto above = std::span(rows).subspan((row.sample - grid_.top) * width);
        const auto below = above.subspan(width);
        const std::span<std::uint8_t> pixels = mask.row<std::uint8_t>(y);
        for (int start = 0; start < width; start += batch_size) {
            std::array<std::uint8_t, batch_size> batch{};
            for (int x = 0; x < batch_size; ++x) {
                batch[x] = row.blend(above[start + x], below[start + x]);
            }
            std::ranges::copy(batch, &pixels[start]);
        }
    }
    mask.mark_changed();
    return mask;
}

/// One pass of a box blur, over samples `stride` apart. Rows bleed together only in the margin.
void SoftMask::blur(int stride) {
    const std::vector<std::uint8_t> source = samples_;
    const std::span<std::uint8_t> target = samples_;
    for (int index = stride; index < std::ssize(source) - stride; ++index) {
        const unsigned sum = source[index - stride] + source[index] + source[index + stride];
        target[index] = static_cast<std::uint8_t>(sum / 3);
    }
}

std::vector<std::uint8_t> SoftMask::upsampled_rows(int stride) const {
    std::vector<SamplePosition> columns(window_.width);
    for (int x = 0; x < window_.width; ++x) {
        columns[x] = locate(window_.left + x, pixels_per_sample_);
        columns[x].sample -= grid_.left;
    }
    std::vector<std::uint8_t> rows(stride * grid_.height);
    for (int row = 0; row < grid_.height; ++row) {
        const auto samples = std::span(samples_).subspan(row * grid_.width, grid_.width);
        if (std::ranges::any_of(samples, std::identity{})) {
            std::ranges::transform(columns, &rows[row * stride], [samples](SamplePosition column) {
                return column.blend(samples[column.sample], samples[column.sample + 1]);
            });
        }
    }
    return rows;
}

}  // namespace nightjar::scenery
