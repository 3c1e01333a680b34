#include "raster/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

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

/// The column at which a run starts, if it meets the texture's columns one for one, as text and the
/// light map do.
std::optional<int> matching_column(const Image& texture, float start, float step, int count) {
    const float whole = std::floor(start + 0.5F);
    const auto pixels = static_cast<float>(count);
    return std::abs(start - whole) + std::abs(step - 1) * pixels < 1 / subpixels && whole >= 0 &&
                   whole + pixels <= static_cast<float>(texture.width())
               ? std::optional(static_cast<int>(whole))
               : std::nullopt;
}

}  // namespace

const Pixel* Sampler::run(const Image& texture, Vec2 start, Vec2 step, int count) {
    constexpr float longest_step_along_a_row = 2;
    const bool is_level = std::abs(step.y) * static_cast<float>(count) < 1 / subpixels;
    if (!is_level || step.x <= 0 || step.x > longest_step_along_a_row) {
        return sample_anywhere(texture, start, step, count);
    }
    // All that covers much of the screen is upright. Mixing two rows first then halves the work.
    if (const std::optional<int> first = matching_column(texture, start.x, step.x, count)) {
        return row_at(texture, start.y, *first, *first + count - 1) + *first;
    }
    const int width = texture.width();
    const Places ends(Floats{start.x, start.x + step.x * static_cast<float>(count), 0, 0}, width);
    const Pixel* row = row_at(texture, start.y, ends.before[0], ends.before[1] + 1);
    Pixel* samples = with_room(samples_, count);
    for (int x = 0; x < count; x += pixels_at_once) {
        const Places columns(run_from(start.x, step.x, x), width);
        store(samples + x, mix_across(row, columns.before, columns.weights).packed());
    }
    return samples;
}

const Pixel* Sampler::row_at(const Image& texture, float y, int first, int last) {
    const Places rows(Floats{} + y, texture.height());
    const Pixel* above = texture.row(rows.before[0]);
    if (rows.weights[0] == 0) {
        return above;
    }
    const Pixel* below = above + texture.stride();
    Pixel* between = with_room(between_rows_, texture.width());
    for (int x = first; x <= last; x += pixels_at_once) {
        store(between + x,
              mixed(unpacked(load(above + x)), unpacked(load(below + x)), rows.weights).packed());
    }
    return between;
}

const Pixel* Sampler::sample_anywhere(const Image& texture, Vec2 start, Vec2 step, int count) {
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
    return samples;
}

}  // namespace nightjar::raster
