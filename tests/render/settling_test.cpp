// A view in play keeps many things from frame to frame, and has some made on other threads. None of
// that may show in the end.

#include <thread>

#include <gmock/gmock.h>

#include "platform/offscreen.hpp"
#include "render/world/world_view.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

struct Studio {
    explicit Studio(const Mission& its_mission) : mission(its_mission) {
        camera.set_zoom(2 * Camera::usual_zoom);
    }

    void draw(const State& state, bool is_in_play) {
        view.draw({mission, state, camera}, {}, is_in_play);
        offscreen.renderer().present();
    }

    void draw_until_settled(const State& state) {
        do {
            draw(state, true);
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        } while (!view.is_settled());
    }

    const Mission& mission;
    Offscreen offscreen{200, 150};
    RenderContext gfx{offscreen.renderer(), source_path("assets")};
    Camera camera{mission.level.terrain.bounds(), gfx.canvas.size()};
    WorldView view{gfx, mission};
};

int pixels_that_differ(const Studio& first, const Studio& second) {
    const SurfacePtr one = first.offscreen.picture();
    const SurfacePtr other = second.offscreen.picture();
    int count = 0;
    for (int index = 0; index < one->w * one->h; ++index) {
        const auto green_of = [index](const SurfacePtr& picture) {
            return rgb(static_cast<const Uint32*>(picture->pixels)[index]).green;
        };
        // Filtering may round either way.
        count += std::abs(green_of(one) - green_of(other)) > 2.5F / 255 ? 1 : 0;
    }
    return count;
}

TEST(Settling, AViewThatPaintsInParallelEndsUpAsAFreshOneAfterADoorOpens) {
    const Mission mission = mission_with(
        R"("walls": [{"rect": [20, 0, 0.5, 14]}, {"rect": [20, 16, 0.5, 14]}],
           "things": [{"id": "door", "type": "door", "rect": [20, 14, 0.5, 2]}],
           "lamps": [{"at": [22, 15], "radius": 6}], "operatives": [{"id": "heron", "at": [19.3, 15]}])",
        2);
    State state = starting_state(mission);
    Studio played(mission);
    played.gfx.sprites.start_prefetching();
    played.draw_until_settled(state);

    Events events;
    tick(mission, state, std::array{Order{.kind = OrderKind::use, .target = Target::thing(0)}},
         events);
    while (!state.things[0].on && state.tick < 300) {
        tick(mission, state, {}, events);
    }
    state.operatives[0].crawling = true;
    Studio fresh(mission);
    fresh.draw(state, false);
    ASSERT_GT(pixels_that_differ(played, fresh), 300) << "light should spill through the door";
    for (int frame = 0; frame < 3; ++frame) {
        played.draw_until_settled(state);
    }
    EXPECT_EQ(pixels_that_differ(played, fresh), 0);
}

}  // namespace
}  // namespace nightjar::test
