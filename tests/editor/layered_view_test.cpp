#include "editor/preview/layered_view.hpp"

#include <gtest/gtest.h>

#include "platform/offscreen.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

class PannedView : public testing::Test {
protected:
    PannedView() { view.show(mission, {}); }

    /// Returns whether the world had to be drawn.
    bool draw_frame() {
        const int before = scaler.pictures_drawn();
        view.draw(scaler, state, camera, 1);
        offscreen.renderer().present();
        return scaler.pictures_drawn() > before;
    }

    [[nodiscard]] Uint32 color_at(Vec2 place) const {
        const SurfacePtr picture = offscreen.renderer().read_pixels();
        const Vec2 pixel = camera.to_screen(place);
        return static_cast<const Uint32*>(
            picture->pixels)[static_cast<int>(pixel.y) * picture->w + static_cast<int>(pixel.x)];
    }

    void pan() { camera.look_at(camera.centre() + Vec2{20 / camera.pixels_per_metre(), 0}); }

    std::shared_ptr<const Mission> mission = std::make_shared<Mission>(
        parse_level(level_json(R"("walls": [{"rect": [10, 10, 2, 8]}])")));
    State state = starting_state(*mission);
    Offscreen offscreen{200, 150};
    RenderContext gfx{offscreen.renderer(), source_path("assets")};
    RenderScaler scaler{gfx};
    Camera camera{mission->level.terrain.bounds(), gfx.canvas.size()};
    LayeredView view{gfx};
};

TEST_F(PannedView, AWholeMapIsMovedAsItIsUntilThePanRests) {
    camera.show_whole_map();
    draw_frame();
    const Vec2 wall{11.1F, 14.1F};
    const Uint32 color = color_at(wall);
    pan();
    ASSERT_NE(color_at(wall), color);
    EXPECT_FALSE(draw_frame());
    EXPECT_EQ(color_at(wall), color);

    int frames = 0;
    while (frames < 30 && !draw_frame()) {
        ++frames;
    }
    EXPECT_LT(frames, 30);
}

TEST_F(PannedView, APartOfAMapIsDrawnAgainAtOnce) {
    camera.set_zoom(3 * Camera::usual_zoom);
    draw_frame();
    pan();
    EXPECT_TRUE(draw_frame());
}

}  // namespace
}  // namespace nightjar::test
