// How roofs, lamplight and the time of day look in the real renderer.

#include <gtest/gtest.h>

#include "support/photograph.hpp"

namespace nightjar::test {
namespace {

constexpr Rect under_the_roof{{15, 11}, {25, 19}};

Mission barn(const std::string& keys = R"("seed": 1)") {
    return mission_with(R"("operatives": [{"id": "heron", "at": [5, 25]}],
        "roofs": [{"rect": [14, 10, 12, 10]}], )" +
                            keys,
                        2);
}

State with_heron_at(const Mission& mission, Vec2 at) {
    State state = starting_state(mission);
    state.operatives[0].at = at;
    return state;
}

float brightness(Color color) {
    return color.red + color.green + color.blue;
}

TEST(Rooms, ARoofHidesFurnitureUntilAnOperativeOrThePointerIsUnderIt) {
    const Mission bare = barn();
    const Mission furnished =
        barn(R"("walls": [{"rect": [19, 14, 3, 2], "type": "low", "style": "table"}])");
    const auto share_of_table = [&](Vec2 heron, const Exposure& exposure) {
        return Photograph(furnished, with_heron_at(furnished, heron), exposure)
            .changed_from(Photograph(bare, with_heron_at(bare, heron), exposure), under_the_roof);
    };
    EXPECT_EQ(share_of_table({5, 25}, {.pointer = Vec2{5, 5}}), 0);
    EXPECT_GT(share_of_table({15, 11}, {}), 0.05F);
    EXPECT_GT(share_of_table({5, 25}, {.pointer = Vec2{24, 18}}), 0.05F);
}

TEST(Rooms, AConeShowsFaintlyThroughAShutRoof) {
    const Mission empty = barn();
    const Mission guarded =
        barn(R"("enemies": [{"id": "guard", "type": "guard", "at": [16, 15], "facing": 90}])");
    const auto gain_in_green = [&](Vec2 heron) {
        return Photograph(guarded, with_heron_at(guarded, heron)).at({19, 15}).green -
               Photograph(empty, with_heron_at(empty, heron)).at({19, 15}).green;
    };
    EXPECT_GT(gain_in_green({5, 25}), 0.04F);
    EXPECT_LT(gain_in_green({5, 25}), 0.7F * gain_in_green({15, 19}));
}

TEST(Rooms, WeatherStaysOutside) {
    const Mission dry = barn();
    const Photograph usual(dry, with_heron_at(dry, {15, 11}));
    for (const std::string weather : {"mist", "rain", "snow"}) {
        const Mission mission = barn(R"("weather": ")" + weather + '"');
        const Photograph wet(mission, with_heron_at(mission, {15, 11}));
        EXPECT_EQ(wet.changed_from(usual, grown(under_the_roof, -0.5F)), 0) << weather;
        EXPECT_GT(wet.changed_from(usual, {{0, 0}, {40, 9}}), 0.001F) << weather;
    }
}

TEST(Rooms, LamplightHasAnEdgeInTheDarkAndIsNothingByDay) {
    std::vector<float> skies;
    for (const std::string time : {"night", "dawn", "day"}) {
        const Mission mission =
            barn(R"("lamps": [{"at": [7, 7], "radius": 5}], "time": ")" + time + '"');
        State state = starting_state(mission);
        const Photograph lit(mission, state);
        state.things[0].on = false;
        const Photograph dark(mission, state);
        const auto light_at = [&](Vec2 place) {
            return brightness(lit.at(place)) - brightness(dark.at(place));
        };
        EXPECT_EQ(light_at({11.5F, 7}) > 0.08F, time != "day") << time;
        EXPECT_EQ(light_at({12.5F, 7}), 0) << time;
        skies.push_back(brightness(dark.at({30, 25})));
    }
    EXPECT_LT(1.15F * skies[0], skies[1]);
    EXPECT_LT(1.15F * skies[1], skies[2]);
}

}  // namespace
}  // namespace nightjar::test
