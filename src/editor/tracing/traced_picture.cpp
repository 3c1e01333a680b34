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
        texture_ = platform::make_texture(canvas.renderer(), pixels_->w, pixels_->h,
                                          SDL_TEXTUREACCESS_STATIC);
        SDL_UpdateTexture(texture_.get(), nullptr, pixels_->pixels, pixels_->pitch);
    }
    // Only the part in view is drawn: up close, the whole is too large for the software renderer.
    const Polygon corners = corners_of(clipped(place, camera.view()));
    std::array<render::Vertex, 4> vertices;
    std::ranges::transform(corners, vertices.begin(), [&](Vec2 corner) {
        const Vec2 inside = corner - place.low;
        return render::Vertex{camera.to_screen(corner),
                              faded(Color{}, settings.opacity),
                              {std::clamp(inside.x / place.size().x, 0.0F, 1.0F),
                               std::clamp(inside.y / place.size().y, 0.0F, 1.0F)}};
    });
    canvas.quad(vertices, texture_.get());
    canvas.flush();
}

}  // namespace nightjar::editor
