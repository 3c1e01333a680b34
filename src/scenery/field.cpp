#include "scenery/field.hpp"

#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

/// A blur looks smooth once it spans this many samples each way.
constexpr float samples_per_softness = 4;

/// Where a pixel lies among the samples, in one direction.
struct Between {
    int sample;
    float fraction;
};

Between locate(int pixel, int pixels_per_sample) {
    const float place =
        (static_cast<float>(pixel) + 0.5F) / static_cast<float>(pixels_per_sample) - 0.5F;
    return {round_down(place), fraction_of(place)};
}

}  // namespace

Field::Field(const Window& window, float spacing) : window_(window) {
    lay_out(spacing, 0);
}

Field::Field(const Window& window, float softness, const std::function<void(Canvas&)>& draw)
    : window_(window) {
    lay_out(softness / samples_per_softness, softness);
    Canvas sketch(grid_, CAIRO_FORMAT_A8);
    draw(sketch);
    for (int row = 0; row < grid_.height; ++row) {
        std::ranges::transform(sketch.image().row<std::uint8_t>(row),
                               samples_.begin() + row * grid_.width,
                               [](float opacity) { return opacity * (1.0F / 255); });
    }
    // Two box blurs each way are close to a Gaussian blur.
    const int radius = round_down(softness * grid_.pixels_per_metre / 2 + 0.5F);
    if (radius > 0) {
        for (const int stride : {1, 1, grid_.width, grid_.width}) {
            blur(radius, stride);
        }
    }
}

bool Field::is_empty() const {
    const bool has_pixels = window_.width > 0 && window_.height > 0;
    return !has_pixels || std::ranges::none_of(samples_, [](float sample) { return sample > 0; });
}

void Field::scale_by(const std::function<float(Vec2)>& factor) {
    for (int row = 0; row < grid_.height; ++row) {
        for (int column = 0; column < grid_.width; ++column) {
            float& sample = samples_[row * grid_.width + column];
            if (sample > 0) {
                sample *= factor(grid_.point_at(column, row));
            }
        }
    }
}

void Field::wash(Canvas& canvas, Color color) const {
    if (!is_empty()) {
        canvas.wash(mask(), window_, color);
    }
}

Image Field::mask() const {
    std::vector<Between> columns(window_.width);
    for (int x = 0; x < window_.width; ++x) {
        columns[x] = locate(window_.left + x, pixels_per_sample_);
        columns[x].sample -= grid_.left;
    }
    Image mask(CAIRO_FORMAT_A8, window_.width, window_.height);
    std::vector<float> levels(grid_.width);
    for (int y = 0; y < window_.height; ++y) {
        const Between row = locate(window_.top + y, pixels_per_sample_);
        const auto above = samples_.begin() + (row.sample - grid_.top) * grid_.width;
        const auto below = above + grid_.width;
        std::transform(above, below, below, levels.begin(), [&](float top, float bottom) {
            return (top + (bottom - top) * row.fraction) * 255 + 0.5F;
        });
        const float* const level = levels.data();
        std::ranges::transform(columns, mask.row<std::uint8_t>(y).begin(), [level](Between column) {
            const float west = level[column.sample];
            const float east = level[column.sample + 1];
            return static_cast<std::uint8_t>(west + (east - west) * column.fraction);
        });
    }
    mask.mark_changed();
    return mask;
}

void Field::lay_out(float spacing, float margin) {
    pixels_per_sample_ = std::max(1, round_down(spacing * window_.pixels_per_metre + 0.5F));
    grid_.pixels_per_metre = window_.pixels_per_metre / static_cast<float>(pixels_per_sample_);
    const int spare = round_down(margin * grid_.pixels_per_metre) + 3;
    grid_.left = locate(window_.left, pixels_per_sample_).sample - spare;
    grid_.top = locate(window_.top, pixels_per_sample_).sample - spare;
    grid_.width = window_.width / pixels_per_sample_ + 2 * spare + 1;
    grid_.height = window_.height / pixels_per_sample_ + 2 * spare + 1;
    samples_.assign(grid_.width * grid_.height, 1);
}

/// Averages samples that are `stride` apart. Rows run into each other, but only in the margin.
void Field::blur(int radius, int stride) {
    const std::vector<float> source = samples_;
    const int reach = radius * stride;
    const float weight = 1 / static_cast<float>(2 * radius + 1);
    for (int index = reach; index < std::ssize(source) - reach; ++index) {
        float sum = 0;
        for (int offset = -reach; offset <= reach; offset += stride) {
            sum += source[index + offset];
        }
        samples_[index] = sum * weight;
    }
}

}  // namespace nightjar::scenery
