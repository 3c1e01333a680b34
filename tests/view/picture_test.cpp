#include <gtest/gtest.h>

#include "platform/offscreen.hpp"
#include "support/levels.hpp"
#include "view/world/world_view.hpp"

namespace nightjar::test {
namespace {

/// The real renderer's picture of a whole level.
class Photograph {
public:
    Photograph(const Mission& mission, const State& state)
        : camera_(mission.level.terrain.bounds(), size) {
        const Offscreen offscreen(static_cast<int>(size.x), static_cast<int>(size.y));
        Kit kit(offscreen.renderer(), source_path("assets"));
        Camera camera(mission.level.terrain.bounds(), kit.canvas.size());
        camera.show_whole_map();
        camera_.show_whole_map();
        WorldView(kit, mission).draw({mission, state, camera}, {}, false);
        kit.canvas.flush();
        picture_ = offscreen.picture();
    }

    /// The mean of a small patch.
    [[nodiscard]] Color at(Vec2 place) const {
        const Vec2 pixel = camera_.to_screen(place);
        Color mean;
        for (int sample = 0; sample < 49; ++sample) {
            const int x = static_cast<int>(pixel.x) + sample % 7 - 3;
            const int y = static_cast<int>(pixel.y) + sample / 7 - 3;
            const Color color =
                rgb(static_cast<const Uint32*>(picture_->pixels)[y * picture_->w + x]);
            mean = mix(mean, color, 1 / static_cast<float>(sample + 1));
        }
        return mean;
    }

private:
    static constexpr Vec2 size{640, 480};

    Camera camera_;
    Surface32 picture_;
};

Mission lit_yard() {
    return mission_with(R"("ground": "concrete",
        "walls": [{"rect": [23, 16, 0.5, 3]}, {"rect": [23, 11, 0.5, 3], "type": "low"}],
        "enemies": [{"id": "tower", "type": "turret", "at": [20, 15], "facing": 90}])");
}

TEST(Picture, LightIsWhiteStopsAtWallsAndIsDimBehindLowOnes) {
    const Mission mission = lit_yard();
    const Photograph photograph(mission, starting_state(mission));
    const Color lit = photograph.at({26, 15});
    const float night = photograph.at({14, 15}).red;
    EXPECT_GT(lit.red, night + 0.3F);
    EXPECT_NEAR(lit.red, lit.blue, 0.12F);
    EXPECT_LT(photograph.at({26.5F, 18}).red, night + 0.05F);
    EXPECT_LT(photograph.at({30, 15}).red, night + 0.05F);
    EXPECT_GT(photograph.at({26.5F, 12}).red, night + 0.08F);
    EXPECT_LT(photograph.at({26.5F, 12}).red, lit.red - 0.1F);
}

TEST(Picture, AnAlertedConeIsLongerYellowAndAddsTwiceTheLight) {
    const Mission mission = lit_yard();
    State state = starting_state(mission);
    const Photograph calm(mission, state);
    state.enemies[0].mind.state = find_index(
        mission.brain_of(0).states, [](const BrainState& one) { return one.name == "wait"; });
    const Photograph alerted(mission, state);

    const float night = calm.at({31.4F, 15}).red;
    const Color far = alerted.at({31.4F, 15});
    EXPECT_GT(far.red, far.blue + 0.4F);
    EXPECT_GT(far.green, far.blue + 0.3F);
    // The same share of each cone's range.
    EXPECT_NEAR((far.red - night) / (calm.at({27.6F, 15}).red - night), 2, 0.25F);
}

}  // namespace
}  // namespace nightjar::test
