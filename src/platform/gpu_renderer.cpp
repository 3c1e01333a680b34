#include "platform/gpu_renderer.hpp"

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <vector>

#include "core/index.hpp"

namespace nightjar::platform {
namespace {

using SdlRenderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

SDL_BlendMode to_sdl(raster::Blend blend) {
    switch (blend) {
        case raster::Blend::replace:
            return SDL_BLENDMODE_NONE;
        case raster::Blend::add:
            return SDL_BLENDMODE_ADD;
        case raster::Blend::multiply:
            return SDL_BLENDMODE_MOD;
        case raster::Blend::alpha:
            break;
    }
    return SDL_BLENDMODE_BLEND;
}

/// Batches triangles into as few draw calls as it can.
class GpuRenderer final : public Renderer {
public:
    explicit GpuRenderer(SDL_Window* window)
        : sdl_(checked(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC),
                       "start drawing")) {}

    TexturePtr make_texture(int width, int height) override {
        auto texture = std::make_unique<GpuTexture>(*this, width, height, SDL_TEXTUREACCESS_STATIC);
        const SurfacePtr blank = make_surface(width, height);
        texture->update({0, 0, width, height}, blank->pixels, blank->pitch);
        return texture;
    }

    TexturePtr make_target(int width, int height) override {
        return std::make_unique<GpuTexture>(*this, width, height, SDL_TEXTUREACCESS_TARGET);
    }

    void set_target(Texture* target) override {
        flush();
        target_ = target;
        SDL_SetRenderTarget(sdl_.get(), handle_of(target));
        set_clip(std::nullopt);
    }

    [[nodiscard]] Texture* target() const override { return target_; }

    [[nodiscard]] Vec2 size() const override {
        SDL_Point size{};
        SDL_GetRendererOutputSize(sdl_.get(), &size.x, &size.y);
        return {static_cast<float>(size.x), static_cast<float>(size.y)};
    }

    void set_clip(std::optional<raster::PixelBox> clip) override {
        flush();
        const auto [left, top, right, bottom] = clip.value_or(raster::PixelBox{});
        const SDL_Rect rect{left, top, right - left, bottom - top};
        SDL_RenderSetClipRect(sdl_.get(), clip ? &rect : nullptr);
    }

    void clear(raster::Rgba color) override {
        flush();
        SDL_SetRenderDrawColor(sdl_.get(), color.red, color.green, color.blue, color.alpha);
        SDL_RenderClear(sdl_.get());
    }

    void draw(const raster::Triangle& triangle, Texture* texture, raster::Blend blend) override {
        if (texture != texture_ || blend != blend_) {
            flush();
            texture_ = texture;
            blend_ = blend;
        }
        for (const auto& [at, color, source] : triangle) {
            batch_.push_back({{at.x, at.y},
                              {color.red, color.green, color.blue, color.alpha},
                              {source.x, source.y}});
        }
    }

    void draw(const raster::Line& line, raster::Blend blend) override {
        const Segment middle = line.middle;
        const Vec2 side = right_of(normalised(middle.to - middle.from));
        const auto strip = [&](float first, raster::Rgba inner, float last, raster::Rgba outer) {
            const raster::Corner start{middle.from + side * first, inner};
            const raster::Corner end{middle.to + side * last, outer};
            draw({{start, {middle.to + side * first, inner}, end}}, nullptr, blend);
            draw({{start, end, {middle.from + side * last, outer}}}, nullptr, blend);
        };
        raster::Rgba faded = line.color;
        faded.alpha = 0;
        const float solid = line.solid_reach;
        strip(-solid - 1, faded, -solid, line.color);
        strip(-solid, line.color, solid, line.color);
        strip(solid, line.color, solid + 1, faded);
    }

    SurfacePtr read_pixels() override {
        flush();
        SurfacePtr copy = make_surface(static_cast<int>(size().x), static_cast<int>(size().y));
        SDL_RenderReadPixels(sdl_.get(), nullptr, pixel_format, copy->pixels, copy->pitch);
        return copy;
    }

    void present() override {
        flush();
        SDL_RenderPresent(sdl_.get());
    }

private:
    /// The batch may refer to a texture, so it is drawn before any changes or goes.
    struct GpuTexture final : Texture {
        GpuTexture(GpuRenderer& its_owner, int width, int height, SDL_TextureAccess access)
            : Texture(width, height),
              owner(its_owner),
              handle(
                  checked(SDL_CreateTexture(owner.sdl_.get(), pixel_format, access, width, height),
                          "create a texture")) {
            SDL_SetTextureScaleMode(handle.get(), SDL_ScaleModeLinear);
        }

        ~GpuTexture() override { owner.flush(); }

        void update(SDL_Rect part, const void* pixels, int pitch) override {
            owner.flush();
            SDL_UpdateTexture(handle.get(), &part, pixels, pitch);
        }

        GpuRenderer& owner;
        Owned<SDL_Texture, SDL_DestroyTexture> handle;
    };

    static SDL_Texture* handle_of(Texture* texture) {
        return texture == nullptr ? nullptr : static_cast<GpuTexture*>(texture)->handle.get();
    }

    void flush() {
        if (batch_.empty()) {
            return;
        }
        if (texture_ != nullptr) {
            SDL_SetTextureBlendMode(handle_of(texture_), to_sdl(blend_));
        }
        SDL_SetRenderDrawBlendMode(sdl_.get(), to_sdl(blend_));
        SDL_RenderGeometry(sdl_.get(), handle_of(texture_), batch_.data(), count_of(batch_),
                           nullptr, 0);
        batch_.clear();
    }

    SdlRenderer sdl_;
    Texture* target_ = nullptr;
    Texture* texture_ = nullptr;
    raster::Blend blend_ = raster::Blend::alpha;
    std::vector<SDL_Vertex> batch_;
};

/// Merely asking Mesa's software OpenGL for its name leaves 60 MB of it in memory.
bool may_have_a_graphics_card() {
#ifdef __linux__
    return std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"},
                               [](const char* device) {
                                   std::error_code missing;
                                   return std::filesystem::exists(device, missing);
                               });
#else
    return true;
#endif
}

/// OpenGL calls itself accelerated even where the processor imitates a graphics card.
bool is_opengl_imitated() {
    constexpr unsigned name_of_the_renderer = 0x1F01;
    const auto get_string =
        reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = get_string == nullptr ? nullptr : get_string(name_of_the_renderer);
    return name != nullptr &&
           std::ranges::any_of(
               std::array{"llvmpipe", "softpipe", "SwiftShader"}, [name](const char* imitation) {
                   return std::string_view(name).find(imitation) != std::string_view::npos;
               });
}

}  // namespace

bool should_draw_with_gpu() {
    if (const char* driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER); driver != nullptr) {
        return std::string_view(driver) != "software";
    }
    if (!may_have_a_graphics_card()) {
        return false;
    }
    const Owned<SDL_Window, SDL_DestroyWindow> trial(
        SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_HIDDEN));
    const SdlRenderer renderer(trial ? SDL_CreateRenderer(trial.get(), -1, SDL_RENDERER_ACCELERATED)
                                     : nullptr);
    return renderer && !is_opengl_imitated();
}

std::unique_ptr<Renderer> make_gpu_renderer(SDL_Window* window) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    return std::make_unique<GpuRenderer>(window);
}

}  // namespace nightjar::platform
