#include "editor/tracing/traced_picture.hpp"

#include "editor/tracing/picture_file.hpp"

namespace nightjar::editor {
namespace {

Vec2 within_tracing_limits(Vec2 size) {
    return nearest_point(
        Rect{{smallest_tracing, smallest_tracing}, {largest_tracing, largest_tracing}}, size);
}

}  // namespace

bool TracedPicture::load(const std::filesystem::path& file) {
    try {
        pixels_ = load_picture(file);
    } catch (const std::runtime_error& error) {
        problem = error.what();
        return false;
    }
    texture_.reset();
    problem.clear();
    return true;
}

Vec2 TracedPicture::proportions() const {
    return {1, static_cast<float>(pixels_->h) / static_cast<float>(pixels_->w)};
}

bool TracedPicture::open(const std::filesystem::path& file, Rect map) {
    if (!load(file)) {
        return false;
    }
    if (settings.picture.empty()) {
        fit_to(map);
    } else {
        settings.place = rect_at(settings.place.low,
                                 within_tracing_limits(proportions() * settings.place.size().x));
    }
    settings.picture = std::filesystem::absolute(file);
    settings.is_shown = true;
    return true;
}

void TracedPicture::restore(const Tracing& remembered) {
    settings = remembered;
    if (!settings.picture.empty()) {
        load(settings.picture);
    }
}

void TracedPicture::fit_to(Rect map) {
    const float width = std::min(map.size().x, map.size().y / proportions().y);
    settings.place = rect_at(map.low, within_tracing_limits(proportions() * width));
}

void TracedPicture::draw(render::Canvas& canvas, const render::Camera& camera) {
    const Rect place = settings.place;
    if (!pixels_ || !settings.is_shown || !overlap(place, camera.view())) {
        return;
    }
    if (!texture_) {
        texture_ = canvas.renderer().texture_of(*pixels_);
    }
    canvas.image(texture_.get(), {camera.to_screen(place.low), camera.to_screen(place.high)},
                 faded(Color{}, settings.opacity));
}

}  // namespace nightjar::editor
