#include "render/colour_blind.hpp"

#include <gtest/gtest.h>

#include "platform/offscreen.hpp"
#include "render/canvas.hpp"
#include "render/palette.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

/// Without red or green cones, the eye is left with one mix of red and green, and blue. The share
/// of red in that mix is from Viénot, Brettel and Mollon's simulation (1999).
constexpr float protanope_red = 0.11238F;
constexpr float deuteranope_red = 0.29275F;

/// How far apart two colours look to such an eye, from 0 to about 1.4.
float contrast_between(Color first, Color second, float red_share) {
    const auto seen = [red_share](Color color) {
        constexpr float gamma = 2.2F;
        const float yellow =
            std::lerp(std::pow(color.green, gamma), std::pow(color.red, gamma), red_share);
        return Vec2{std::pow(yellow, 1 / gamma), color.blue};
    };
    return distance(seen(first), seen(second));
}

TEST(ColourBlind, SignalsThatMeanDifferentThingsLookDifferent) {
    const Color guard_cone =
        mission_with(R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5]}])")
            .type_of(0)
            .cone_color.value_or(Color{});
    for (const auto& [first, second] : {std::pair(guard_cone, palette::danger),
                                        {palette::good, palette::danger},
                                        {palette::accent, palette::danger},
                                        {palette::good, palette::accent},
                                        {palette::good, palette::friendly}}) {
        for (const float red_share : {protanope_red, deuteranope_red}) {
            EXPECT_GT(
                contrast_between(for_colour_blind(first), for_colour_blind(second), red_share),
                0.33F);
        }
    }
}

TEST(ColourBlind, TheCanvasRecoloursSignalsButNotPlainText) {
    const auto drawn = [](Color color) {
        const Offscreen offscreen(16, 16);
        Canvas canvas(offscreen.renderer());
        canvas.set_colour_blind(true);
        canvas.fill({{}, canvas.size()}, color);
        return rgb(static_cast<const Uint32*>(offscreen.picture()->pixels)[8 * 16 + 8]);
    };
    EXPECT_GT(drawn(palette::good).blue, drawn(palette::good).green + 0.3F);
    EXPECT_EQ(drawn(palette::text), palette::text);
}

}  // namespace
}  // namespace nightjar::test
