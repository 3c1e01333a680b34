#include "platform/cpu_renderer.hpp"

#include <string_view>

#include "raster/rasteriser.hpp"

namespace nightjar::platform {
namespace {

int pitch_of(const raster::Image& image) {
    return image.stride() * SDL_BYTESPERPIXEL(pixel_format);
}

class CpuRenderer final : public Renderer {
public:
    /// With a window, the screen takes its size.
    CpuRenderer(SDL_Window* window, int width, int height)
        : window_(window), screen_(std::make_shared<raster::Image>(width, height)) {
        rasteriser_.set_target(screen_);
    }

    TexturePtr make_texture(int width, int height) override {
        return std::make_unique<CpuTexture>(rasteriser_, width, height);
    }

    TexturePtr make_target(int width, int height) override { return make_texture(width, height); }

    void set_target(Texture* target) override {
        target_ = target;
        rasteriser_.set_target(target == nullptr ? screen_ : image_of(*target));
        set_clip(std::nullopt);
    }

    [[nodiscard]] Texture* target() const override { return target_; }

    [[nodiscard]] Vec2 size() const override {
        const SDL_Point screen = screen_size();
        return target_ != nullptr
                   ? target_->size()
                   : Vec2{static_cast<float>(screen.x), static_cast<float>(screen.y)};
    }

    void set_clip(std::optional<raster::PixelBox> clip) override {
        style_.clip = clip;
        apply_style();
    }

    void clear(raster::Rgba color) override {
        follow_window();
        rasteriser_.clear(color);
    }

    void draw(const raster::Triangle& triangle, Texture* texture, raster::Blend blend) override {
        use(texture, blend);
        rasteriser_.add(triangle);
    }

    void draw(const raster::Line& line, raster::Blend blend) override {
        use(nullptr, blend);
        rasteriser_.add(line);
    }

    SurfacePtr read_pixels() override {
        const raster::Image& image = *rasteriser_.target();
        SurfacePtr copy = make_surface(image.width(), image.height());
        copy_target_to(*copy, pixel_format);
        return copy;
    }

    void present() override {
        if (window_ != nullptr) {
            // A window ignores alpha, so its pixels seldom need converting.
            copy_target_to(window_surface(), SDL_PIXELFORMAT_RGB888);
            SDL_UpdateWindowSurface(window_);
        }
        rasteriser_.finish();
        is_frame_begun_ = false;
    }

private:
    struct CpuTexture final : Texture {
        CpuTexture(raster::Rasteriser& its_rasteriser, int width, int height)
            : Texture(width, height),
              rasteriser(its_rasteriser),
              image(std::make_shared<raster::Image>(width, height)) {}

        void update(SDL_Rect part, const void* pixels, int pitch) override {
            // The rasteriser shares each image that it has yet to draw.
            if (image.use_count() > 1) {
                rasteriser.finish();
            }
            SDL_ConvertPixels(part.w, part.h, pixel_format, pixels, pitch, pixel_format,
                              image->row(part.y) + part.x, pitch_of(*image));
        }

        raster::Rasteriser& rasteriser;
        std::shared_ptr<raster::Image> image;
    };

    static const std::shared_ptr<raster::Image>& image_of(Texture& texture) {
        return static_cast<CpuTexture&>(texture).image;
    }

    [[nodiscard]] SDL_Surface& window_surface() const {
        SDL_Surface* surface = SDL_GetWindowSurface(window_);
        if (surface == nullptr) {
            throw_sdl_error("draw on the window");
        }
        return *surface;
    }

    [[nodiscard]] SDL_Point screen_size() const {
        if (window_ == nullptr) {
            return {screen_->width(), screen_->height()};
        }
        const SDL_Surface& surface = window_surface();
        return {surface.w, surface.h};
    }

    /// Makes a new screen if the window has changed its size.
    void follow_window() {
        if (target_ != nullptr) {
            return;
        }
        is_frame_begun_ = true;
        if (const SDL_Point size = screen_size();
            size.x != screen_->width() || size.y != screen_->height()) {
            screen_ = std::make_shared<raster::Image>(size.x, size.y);
            rasteriser_.set_target(screen_);
            rasteriser_.set_style(style_);
        }
    }

    void apply_style() {
        follow_window();
        rasteriser_.set_style(style_);
    }

    void use(Texture* texture, raster::Blend blend) {
        const raster::Image* image = texture == nullptr ? nullptr : image_of(*texture).get();
        if (image != style_.texture.get() || blend != style_.blend || !is_frame_begun_) {
            style_.texture = texture == nullptr ? nullptr : image_of(*texture);
            style_.blend = blend;
            apply_style();
        }
    }

    void copy_target_to(SDL_Surface& copy, Uint32 format) {
        rasteriser_.finish();
        const raster::Image& image = *rasteriser_.target();
        SDL_ConvertPixels(std::min(image.width(), copy.w), std::min(image.height(), copy.h), format,
                          image.row(0), pitch_of(image), copy.format->format, copy.pixels,
                          copy.pitch);
    }

    SDL_Window* window_;
    std::shared_ptr<raster::Image> screen_;
    Texture* target_ = nullptr;
    raster::Rasteriser rasteriser_;
    raster::Style style_;
    /// Whether the screen has been fitted to the window since it was last shown.
    bool is_frame_begun_ = false;
};

}  // namespace

std::unique_ptr<Renderer> make_cpu_renderer(SDL_Window* window) {
    // X11 can take pixels straight from memory. Left to itself, SDL would send them through OpenGL.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return std::make_unique<CpuRenderer>(window, 1, 1);
}

std::unique_ptr<Renderer> make_cpu_renderer(int width, int height) {
    return std::make_unique<CpuRenderer>(nullptr, width, height);
}

}  // namespace nightjar::platform
