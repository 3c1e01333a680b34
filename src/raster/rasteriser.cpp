#include "raster/rasteriser.hpp"

#include <algorithm>

#include "core/index.hpp"
#include "core/parallel.hpp"
#include "raster/band_painter.hpp"

namespace nightjar::raster {
namespace {

/// A small picture is not worth a thread, and beyond a few threads the limit is memory.
constexpr int fewest_bands_for_a_thread = 6;
constexpr int most_threads = 4;
/// Once the primitives in the queue are this tall in all, threads that are idle start on them.
constexpr int rows_worth_a_batch = 10'000;

}  // namespace

void Rasteriser::set_target(std::shared_ptr<Image> target) {
    start_drawing();
    queued_.target = std::move(target);
    queued_.bands.resize(queued_.target->height() / rows_in_a_band + 1);
    queued_.styles.clear();
    set_style({});
}

void Rasteriser::set_style(Style style) {
    const int width = queued_.target->width();
    const int height = queued_.target->height();
    const PixelBox wanted = style.clip.value_or(PixelBox{0, 0, width, height});
    const int left = std::clamp(wanted.left, 0, width);
    const int top = std::clamp(wanted.top, 0, height);
    style.clip = {left, top, std::clamp(wanted.right, left, width),
                  std::clamp(wanted.bottom, top, height)};
    queued_.styles.push_back(std::move(style));
}

void Rasteriser::clear(Rgba color) {
    Style before = queued_.styles.back();
    set_style({.blend = Blend::replace});
    const Vec2 size{static_cast<float>(queued_.target->width()),
                    static_cast<float>(queued_.target->height())};
    add(Triangle{{{{0, 0}, color}, {{2 * size.x, 0}, color}, {{0, 2 * size.y}, color}}});
    queued_.styles.push_back(std::move(before));
}

void Rasteriser::queue(const auto& primitive, Rect bounds) {
    const PixelBox clip = *queued_.styles.back().clip;
    const int top = first_pixel_from(bounds.low.y, clip.top, clip.bottom);
    const int bottom = first_pixel_from(bounds.high.y, clip.top, clip.bottom);
    if (top == bottom || first_pixel_from(bounds.low.x, clip.left, clip.right) ==
                             first_pixel_from(bounds.high.x, clip.left, clip.right)) {
        return;
    }
    for (int band = top / rows_in_a_band; band * rows_in_a_band < bottom; ++band) {
        queued_.bands[band].push_back(count_of(queued_.primitives));
    }
    queued_.primitives.push_back({primitive, count_of(queued_.styles) - 1});
    queued_rows_ += bottom - top;
    if (queued_rows_ > rows_worth_a_batch && helper_count() > 0 && crew_.is_idle()) {
        start_drawing();
    }
}

void Rasteriser::add(const Triangle& triangle) {
    queue(triangle, bounds_of<Corner>(triangle, &Corner::at));
}

void Rasteriser::add(const Line& line) {
    const std::array ends{line.middle.from, line.middle.to};
    queue(line, grown(bounds_of<Vec2>(ends, std::identity{}), line.solid_reach + 1));
}

int Rasteriser::helper_count() const {
    static const int cores = core_count();
    return std::min({cores, most_threads, count_of(queued_.bands) / fewest_bands_for_a_thread}) - 1;
}

void Rasteriser::draw_band(int band) {
    BandPainter painter(*drawing_.target, band);
    for (const int index : drawing_.bands[band]) {
        const auto& [primitive, number] = drawing_.primitives[index];
        const Style& style = drawing_.styles[number];
        if (const Triangle* triangle = std::get_if<Triangle>(&primitive)) {
            painter.draw(*triangle, style.texture.get(), style.blend, *style.clip);
        } else {
            painter.draw(std::get<Line>(primitive), style.blend, *style.clip);
        }
    }
    drawing_.bands[band].clear();
}

void Rasteriser::start_drawing() {
    if (queued_.primitives.empty()) {
        return;
    }
    finish_drawing();
    // Swapping keeps the memory of both.
    std::swap(queued_, drawing_);
    queued_.target = drawing_.target;
    queued_.styles = {drawing_.styles.back()};
    queued_.bands.resize(drawing_.bands.size());
    queued_rows_ = 0;
    crew_.start(count_of(drawing_.bands), helper_count());
}

void Rasteriser::finish_drawing() {
    crew_.finish();
    drawing_.target.reset();
    drawing_.styles.clear();
    drawing_.primitives.clear();
}

void Rasteriser::finish() {
    start_drawing();
    finish_drawing();
    queued_.styles.erase(queued_.styles.begin(), queued_.styles.end() - 1);
}

}  // namespace nightjar::raster
