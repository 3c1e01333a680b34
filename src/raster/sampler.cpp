#include "raster/sampler.hpp"

#include <algorithm>
#include <cmath>

#include "raster/colors.hpp"

namespace nightjar::raster {
namespace {

/// Places in a texture are rounded to this fraction of a pixel.
constexpr float subpixels = 256;

/// Four places along one axis of a texture: the pixel before each, and the weight of the next.
struct Places {
    Places(Floats exact, int size) {
        const Ints fixed = rounded(clamped(exact, static_cast<float>(size - 1)) * subpixels);
        before = fixed >> 8;
        weights = doubled(fixed & 0xff);
    }

    Ints before;
    Channels weights;
};

Floats run_from(float start, float step, int first) {
    return start + __builtin_convertvector(lane_numbers + first, Floats) * step;
}

/// Mixes each of four pixels with the one to its right.
[[gnu::always_inline]] inline Colors mix_across(const Pixel* origin, Ints offsets,
                                                Channels weights) {
    using Pairs [[gnu::vector_size(16)]] = std::uint64_t;
    const auto pair_at = [&](int lane) {
        std::uint64_t pair = 0;
        std::memcpy(&pair, origin + offsets[lane], sizeof(pair));
        return pair;
    };
    const auto front = std::bit_cast<Pixels>(Pairs{pair_at(0), pair_at(1)});
    const auto back = std::bit_cast<Pixels>(Pairs{pair_at(2), pair_at(3)});
    return mixed(unpacked(__builtin_shufflevector(front, back, 0, 2, 4, 6)),
                 unpacked(__builtin_shufflevector(front, back, 1, 3, 5, 7)), weights);
}

Pixel* with_room(std::vector<Pixel>& pixels, int count) {
    pixels.resize(std::max<std::size_t>(pixels.size(), count + pixels_at_once));
    return pixels.data();
}

/// Whether a run meets the texture's pixels one for one, as text and the light map do.
bool is_pixel_for_pixel(const Image& texture, Vec2 start, Vec2 step, int count) {
    const Vec2 whole{std::rint(start.x), std::rint(start.y)};
    const auto pixels = static_cast<float>(count);
    const Vec2 drift = (step - Vec2{1, 0}) * pixels;
    return length_squared(start - whole) + length_squared(drift) < 1 / (subpixels * subpixels) &&
           whole.x >= 0 && whole.x + pixels <= static_cast<float>(texture.width()) &&
           whole.y >= 0 && whole.y < static_cast<float>(texture.height());
}

}  // namespace

const Pixel* Sampler::run(const Image& texture, Vec2 start, Vec2 step, int count) {
    if (is_pixel_for_pixel(texture, start, step, count)) {
        return texture.row(static_cast<int>(std::rint(start.y))) +
               static_cast<int>(std::rint(start.x));
    }
    constexpr float longest_step_along_a_row = 2;
    const bool is_level = std::abs(step.y) * static_cast<float>(count) < 1 / subpixels;
    if (is_level && step.x > 0 && step.x <= longest_step_along_a_row) {
        sample_along_row(texture, start, step.x, count);
    } else {
        sample_anywhere(texture, start, step, count);
    }
    return samples_.data();
}

/// All that covers much of the screen is upright. Mixing two rows first then halves the work.
void Sampler::sample_along_row(const Image& texture, Vec2 start, float step, int count) {
    const int width = texture.width();
    const Places row(Floats{} + start.y, texture.height());
    const Places ends(Floats{start.x, start.x + step * static_cast<float>(count), 0, 0}, width);
    const Pixel* above = texture.row(row.before[0]);
    const Pixel* below = texture.row(row.before[0] + 1);
    Pixel* between = with_room(between_rows_, width);
    for (int x = ends.before[0]; x <= ends.before[1] + 1; x += pixels_at_once) {
        store(between + x,
              mixed(unpacked(load(above + x)), unpacked(load(below + x)), row.weights).packed());
    }
    Pixel* samples = with_room(samples_, count);
    for (int x = 0; x < count; x += pixels_at_once) {
        const Places columns(run_from(start.x, step, x), width);
        store(samples + x, mix_across(between, columns.before, columns.weights).packed());
    }
}

void Sampler::sample_anywhere(const Image& texture, Vec2 start, Vec2 step, int count) {
    Pixel* samples = with_room(samples_, count);
    const Pixel* top = texture.row(0);
    const int stride = texture.stride();
    for (int x = 0; x < count; x += pixels_at_once) {
        const Places columns(run_from(start.x, step.x, x), texture.width());
        const Places rows(run_from(start.y, step.y, x), texture.height());
        const Ints offsets = rows.before * stride + columns.before;
        store(samples + x, mixed(mix_across(top, offsets, columns.weights),
                                 mix_across(top + stride, offsets, columns.weights), rows.weights)
                               .packed());
    }
}

}  // namespace nightjar::raster
