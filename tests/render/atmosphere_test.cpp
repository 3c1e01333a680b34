#include <gtest/gtest.h>

#include "core/hash.hpp"
#include "scenery/box.hpp"
#include "support/photograph.hpp"

namespace nightjar::test {
namespace {

constexpr Rect whole_yard{{0, 0}, {40, 30}};

Mission guarded_yard(const std::string& key, const std::string& value) {
    return mission_with('"' + key + R"(": ")" + value + R"(", "ground": "dirt",
        "walls": [{"rect": [5, 5, 6, 4], "style": "tile_roof"}],
        "operatives": [{"id": "heron", "at": [5, 25]}],
        "enemies": [{"id": "guard", "type": "guard", "at": [20, 15], "route": [[20, 15], [30, 15]]}])");
}

State state_after(const Mission& mission, int ticks) {
    State state = starting_state(mission);
    Events events;
    while (state.tick < ticks) {
        tick(mission, state, {}, events);
    }
    return state;
}

TEST(Atmosphere, SettingsAndWeatherChangeThePictureButNotTheGame) {
    const Mission plain = guarded_yard("weather", "clear");
    const State expected = state_after(plain, 300);
    const Photograph usual(plain, expected);
    for (const auto& [key, value] : {std::pair{"setting", "snow"},
                                     {"setting", "harbour"},
                                     {"weather", "mist"},
                                     {"weather", "rain"},
                                     {"weather", "snow"}}) {
        const Mission mission = guarded_yard(key, value);
        const State state = state_after(mission, 300);
        EXPECT_EQ(hash_of(state), hash_of(expected)) << key << value;
        EXPECT_GT(Photograph(mission, state).changed_from(usual, whole_yard), 0.003F)
            << key << value;
    }
}

TEST(Atmosphere, ALighthouseGoesOutWithItsSearchlight) {
    const Mission mission = mission_with(R"(
        "walls": [{"circle": [20, 15, 3], "type": "deep_water", "style": "lighthouse"}],
        "enemies": [{"id": "lamp", "type": "turret", "at": [20, 15], "facing": 0}])");
    const State lit = starting_state(mission);
    State dark = lit;
    dark.enemies[0].duty = Duty::unpowered;
    const Vec2 behind_the_beam{20, 16.5F};
    EXPECT_GT(Photograph(mission, lit).at(behind_the_beam).red,
              Photograph(mission, dark).at(behind_the_beam).red + 0.05F);
}

TEST(Atmosphere, WeatherFollowsTheTickAloneAndThinsWithTheDecoration) {
    const Mission clear = guarded_yard("weather", "clear");
    const State start = starting_state(clear);
    State later = start;
    later.tick += 100;
    const Photograph dry(clear, start);
    for (const char* weather : {"mist", "rain", "snow"}) {
        const Mission mission = guarded_yard("weather", weather);
        const Photograph full(mission, start);
        const Photograph rewound(mission, start, {.clock = 9, .earlier = {later}});
        EXPECT_EQ(rewound.changed_from(full, whole_yard), 0) << weather;
        EXPECT_GT(Photograph(mission, later).changed_from(full, whole_yard), 0.003F) << weather;
        EXPECT_LT(Photograph(mission, start, {.decoration = 0.3F}).changed_from(dry, whole_yard),
                  full.changed_from(dry, whole_yard))
            << weather;
        EXPECT_EQ(Photograph(mission, start, {.decoration = 0}).changed_from(dry, whole_yard), 0)
            << weather;
    }
}

TEST(Atmosphere, WeatherNeverCoversAFigure) {
    const auto parade_in = [](Weather weather) {
        Level level = guarded_yard("weather", "clear").level;
        level.terrain.weather = weather;
        EnemySetup guard = level.enemies.front();
        level.enemies.clear();
        for (const Vec2 place : scenery::grid_points({{1, 12}, {38, 22}}, 2)) {
            guard.at = place;
            level.enemies.push_back(guard);
        }
        return Mission(std::move(level));
    };
    const Mission clear = parade_in(Weather::clear);
    const State state = starting_state(clear);
    const Photograph dry(clear, state);
    for (const Weather weather : {Weather::mist, Weather::rain, Weather::snow}) {
        const Photograph photograph(parade_in(weather), state);
        const auto is_covered = [&](const Enemy& guard) {
            return photograph.changed_from(dry, square_around(guard.at, 0.12F)) > 0;
        };
        EXPECT_EQ(std::ranges::count_if(state.enemies, is_covered), 0);
    }
}

TEST(Atmosphere, AGazeStandsOutFromSnowAboutAsMuchAsFromGrass) {
    const auto contrast_in = [](const std::string& setting) {
        const Mission mission = mission_with(R"("setting": ")" + setting + R"(",
            "enemies": [{"id": "guard", "type": "guard", "at": [15, 15], "facing": 90}])");
        State state = starting_state(mission);
        const Color watched = Photograph(mission, state).at({19, 15});
        state.enemies[0].facing = 270;
        const Color bare = Photograph(mission, state).at({19, 15});
        return std::abs(watched.red - bare.red) + std::abs(watched.green - bare.green) +
               std::abs(watched.blue - bare.blue);
    };
    EXPECT_GT(contrast_in("snow"), 0.8F * contrast_in("farmland"));
}

TEST(Atmosphere, WaterMovesAndTheLandAndBoatsDoNot) {
    const Mission mission = mission_with(R"("walls": [
        {"rect": [0, 15, 40, 15], "type": "deep_water"},
        {"rect": [20, 18, 16, 8], "type": "deep_water", "style": "boat"}])");
    State state = starting_state(mission);
    const Photograph before(mission, state);
    state.tick += 70;
    const Photograph after(mission, state);
    EXPECT_GT(after.changed_from(before, {{1, 16}, {19, 29}}), 0.01F);
    EXPECT_EQ(after.changed_from(before, {{0, 0}, {40, 14.8F}}), 0);
    EXPECT_EQ(after.changed_from(before, {{21, 19}, {29, 25}}), 0);
}

/// The share of the ground that is disturbed where someone was a third of a second ago.
float wake_of(const std::string& ground, float speed) {
    const Mission mission = mission_with(R"("ground": ")" + ground + R"(",
        "operatives": [{"id": "heron", "at": [10, 15]}])");
    State passing = starting_state(mission);
    passing.operatives[0].velocity = {speed, 0};
    State gone = passing;
    gone.tick += 20;
    gone.operatives[0].at = {20, 15};
    return Photograph(mission, gone, {.earlier = {passing}})
        .changed_from(Photograph(mission, gone), square_around({10, 15}, 1));
}

TEST(Atmosphere, RunningRaisesDustAndEvenWalkingStirsWater) {
    EXPECT_GT(wake_of("dirt", 4.5F), 0.05F);
    EXPECT_GT(wake_of("snow", 4.5F), 0.05F);
    EXPECT_EQ(wake_of("dirt", 2.5F), 0);
    EXPECT_GT(wake_of("water", 2.5F), 0.05F);
}

TEST(SteadyPicture, ShotsAndBlastsLightNoGroundAndTheirFlamesAreMuted) {
    const Mission mission = mission_with(R"("ground": "concrete")");
    const State state = starting_state(mission);
    const Photograph quiet(mission, state);
    for (const Event& event :
         {Event{0, ShotFired{{}, {20, 15}, 90}}, Event{0, Exploded{{}, {20, 15}, 2}}}) {
        Effects effects;
        effects.react(mission.level, event);
        const Photograph flashing(mission, state, {.effects = effects});
        const Photograph steady(mission, state, {.effects = effects, .reduced_flashing = true});
        const Rect ground = square_around({20.5F, 17}, 0.4F);
        const Vec2 flame = event.is<ShotFired>() ? Vec2{21.3F, 15} : Vec2{20, 15};
        EXPECT_GT(flashing.at(ground.centre()).red, quiet.at(ground.centre()).red + 0.08F);
        EXPECT_EQ(steady.changed_from(quiet, ground), 0);
        EXPECT_GT(steady.at(flame).red, quiet.at(flame).red);
        EXPECT_LT(steady.at(flame).red, 0.7F * flashing.at(flame).red);
    }
}

TEST(SteadyPicture, AnAlarmGlowsWithoutPulsing) {
    const Mission mission =
        mission_with(R"("things": [{"id": "siren", "type": "alarm", "at": [20, 15]}])");
    State state = starting_state(mission);
    const Vec2 nearby{21.5F, 15};
    const float silent = Photograph(mission, state).at(nearby).red;
    state.things[0].on = true;
    const auto glow = [&](float clock, bool reduced_flashing) {
        return Photograph(mission, state, {.clock = clock, .reduced_flashing = reduced_flashing})
            .at(nearby)
            .red;
    };
    EXPECT_GT(glow(0.3F, false), glow(0.9F, false) + 0.1F);
    EXPECT_EQ(glow(0.3F, true), glow(0.9F, true));
    EXPECT_GT(glow(0.3F, true), silent + 0.1F);
}

}  // namespace
}  // namespace nightjar::test
