// What the game relies on, from either renderer. With SDL's dummy screen, the one meant for a
// graphics card runs on SDL's own software.

#include <gmock/gmock.h>

#include "platform/cpu_renderer.hpp"
#include "platform/gpu_renderer.hpp"
#include "render/canvas.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {
namespace {

Uint32 dummy_video() {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    return SDL_INIT_VIDEO;
}

/// The parameter is whether it is the renderer for a graphics card.
class EitherRenderer : public testing::TestWithParam<bool> {
protected:
    [[nodiscard]] Uint32 shown_at(int x, int y) const {
        const SurfacePtr screen = renderer->read_pixels();
        return static_cast<const Uint32*>(screen->pixels)[y * screen->w + x] & 0xffffff;
    }

    Subsystem video{dummy_video()};
    Owned<SDL_Window, SDL_DestroyWindow> window{SDL_CreateWindow("", 0, 0, 40, 30, 0)};
    std::unique_ptr<Renderer> renderer =
        GetParam() ? make_gpu_renderer(window.get()) : make_cpu_renderer(window.get());
    Canvas canvas{*renderer};
};

TEST_P(EitherRenderer, DrawsATextureAsItWasWhenItWasDrawn) {
    constexpr std::array<Uint32, 2> colors{0xffff0000, 0xff00ff00};
    TexturePtr texture = renderer->texture_of(colors.data(), 1, 1);
    canvas.clear(rgb(0x000000));
    canvas.image(texture.get(), {{0, 0}, {10, 10}});
    texture->update({0, 0, 1, 1}, &colors[1], sizeof(Uint32));
    canvas.image(texture.get(), {{10, 0}, {20, 10}});
    texture.reset();
    EXPECT_EQ(shown_at(5, 5), 0xff0000U);
    EXPECT_EQ(shown_at(15, 5), 0x00ff00U);
}

TEST_P(EitherRenderer, MultipliesByATargetWithinTheClip) {
    const TexturePtr light = renderer->make_target(8, 8);
    canvas.clear(rgb(0xffff00));
    canvas.draw_on(*light, [&] {
        EXPECT_EQ(canvas.size(), (Vec2{8, 8}));
        canvas.clear(rgb(0x0000ff));
        canvas.set_blend(Blend::add);
        canvas.line({{-5, 4}, {15, 4}}, 20, rgb(0x00ff00));
    });
    canvas.set_blend(Blend::multiply);
    canvas.set_clip(Rect{{0, 0}, {20, 30}});
    canvas.image(light.get(), {{}, canvas.size()});
    EXPECT_EQ(shown_at(19, 15), 0x00ff00U);
    EXPECT_EQ(shown_at(20, 15), 0xffff00U);
}

TEST_P(EitherRenderer, FollowsTheWindowsSize) {
    canvas.clear(rgb(0x000000));
    renderer->present();
    SDL_SetWindowSize(window.get(), 90, 70);
    ASSERT_EQ(canvas.size(), (Vec2{90, 70}));
    canvas.fill({{}, canvas.size()}, rgb(0x0000ff));
    EXPECT_EQ(shown_at(88, 68), 0x0000ffU);
}

INSTANTIATE_TEST_SUITE_P(Renderers, EitherRenderer, testing::Bool(),
                         [](const auto& which) { return which.param ? "Gpu" : "Cpu"; });

}  // namespace
}  // namespace nightjar::test
