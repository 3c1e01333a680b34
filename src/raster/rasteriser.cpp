#include "raster/rasteriser.hpp"

#include <algorithm>

#include "core/index.hpp"
#include "core/parallel.hpp"
#include "raster/band_painter.hpp"

namespace nightjar::raster {
namespace {

/// Starting a thread costs about as much as drawing a band, and memory is the limit beyond a few.
constexpr int fewest_bands_for_a_thread = 6;
constexpr int most_threads = 4;

}  // namespace

void Rasteriser::set_target(std::shared_ptr<Image> target) {
    finish();
    target_ = std::move(target);
    bands_.resize(target_->height() / rows_in_a_band + 1);
    set_style({});
}

void Rasteriser::set_style(Style style) {
    const int width = target_->width();
    const int height = target_->height();
    const PixelBox wanted = style.clip.value_or(PixelBox{0, 0, width, height});
    const int left = std::clamp(wanted.left, 0, width);
    const int top = std::clamp(wanted.top, 0, height);
    style.clip = {left, top, std::clamp(wanted.right, left, width),
                  std::clamp(wanted.bottom, top, height)};
    styles_.push_back(std::move(style));
}

void Rasteriser::clear(Rgba color) {
    Style before = styles_.back();
    set_style({.blend = Blend::replace});
    const Vec2 size{static_cast<float>(target_->width()), static_cast<float>(target_->height())};
    add(Triangle{{{{0, 0}, color}, {{2 * size.x, 0}, color}, {{0, 2 * size.y}, color}}});
    styles_.push_back(std::move(before));
}

void Rasteriser::queue(const auto& primitive, Rect bounds) {
    const PixelBox clip = *styles_.back().clip;
    const int top = first_pixel_from(bounds.low.y, clip.top, clip.bottom);
    const int bottom = first_pixel_from(bounds.high.y, clip.top, clip.bottom);
    if (top == bottom || first_pixel_from(bounds.low.x, clip.left, clip.right) ==
                             first_pixel_from(bounds.high.x, clip.left, clip.right)) {
        return;
    }
    for (int band = top / rows_in_a_band; band * rows_in_a_band < bottom; ++band) {
        bands_[band].push_back(count_of(queue_));
    }
    queue_.push_back({primitive, count_of(styles_) - 1});
}

void Rasteriser::add(const Triangle& triangle) {
    queue(triangle, bounds_of<Corner>(triangle, &Corner::at));
}

void Rasteriser::add(const Line& line) {
    const std::array ends{line.middle.from, line.middle.to};
    queue(line, grown(bounds_of<Vec2>(ends, std::identity{}), line.solid_reach + 1));
}

void Rasteriser::draw_band(int band) const {
    BandPainter painter(*target_, band);
    for (const int index : bands_[band]) {
        const auto& [primitive, number] = queue_[index];
        const Style& style = styles_[number];
        if (const Triangle* triangle = std::get_if<Triangle>(&primitive)) {
            painter.draw(*triangle, style.texture.get(), style.blend, *style.clip);
        } else {
            painter.draw(std::get<Line>(primitive), style.blend, *style.clip);
        }
    }
}

void Rasteriser::finish() {
    if (!queue_.empty()) {
        static const int cores = core_count();
        const int threads =
            std::min({cores, most_threads, count_of(bands_) / fewest_bands_for_a_thread});
        for_each_in_parallel(count_of(bands_), threads, [this](int band) { draw_band(band); });
        queue_.clear();
        for (std::vector<int>& band : bands_) {
            band.clear();
        }
    }
    if (!styles_.empty()) {
        styles_.erase(styles_.begin(), styles_.end() - 1);
    }
}

}  // namespace nightjar::raster
