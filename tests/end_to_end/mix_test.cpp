#include <SDL_mixer.h>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "end_to_end/microphone.hpp"
#include "end_to_end/player.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

constexpr std::array turret_sounds{"enter_alert", "shot", "exit_wait", "exit_alert"};

void expect_only(const Stereo& mix, const std::string& name, bool on_the_right) {
    const Finding found = find_sound(mix, name);
    EXPECT_GT(found.likeness, 0.7) << name;
    EXPECT_GT(
        on_the_right ? found.right_gain / found.left_gain : found.left_gain / found.right_gain, 1.5)
        << name;
    for (const char* other : turret_sounds) {
        EXPECT_TRUE(other == name || find_sound(mix, other).likeness < 0.35)
            << other << " in " << name;
    }
}

class TurretSide : public testing::TestWithParam<bool> {};

TEST_P(TurretSide, AllFourSoundsAreInTheMixOnThatSide) {
    const bool on_the_right = GetParam();
    const Scratch scratch;
    Player player(scratch.write(
        "level.json",
        level_json(fmt::format(
            R"("operatives": [{{"id": "heron", "at": [20, 15]}}], "enemies": [{{"id": "gun",
            "type": "turret", "at": [{}, 15], "facing": {}, "stats": {{"damage": 0}}}}])",
            on_the_right ? 27 : 13, on_the_right ? 270 : 90))));
    // Game time stands still while the microphone listens, so each sound is heard on its own.
    const auto listen_through = [&](double game_seconds) {
        Microphone microphone;
        player.wait(game_seconds);
        return microphone.take(0.8);
    };
    const auto wait_until_state_ends = [&](int ticks) {
        player.wait((ticks - 1 - player.game().state().enemies[0].mind.ticks_in_state) / 60.0);
        (void)Microphone().take(0.5);
    };

    Player::press(SDL_SCANCODE_RETURN);
    expect_only(listen_through(0.1), "enter_alert", on_the_right);
    expect_only(listen_through(0.45), "shot", on_the_right);
    player.click_world({on_the_right ? 14.0F : 26.0F, 15}, 2);
    player.wait(2);
    wait_until_state_ends(240);
    expect_only(listen_through(0.1), "exit_wait", on_the_right);
    wait_until_state_ends(600);
    expect_only(listen_through(0.1), "exit_alert", on_the_right);
}

INSTANTIATE_TEST_SUITE_P(Mix, TurretSide, testing::Bool());

TEST(Mix, AnOrderIsAnsweredAndATakedownHasItsSting) {
    const auto likeness_of = [](const char* sound, const std::string& volumes, double seconds) {
        const Scratch home;
        (void)home.write("settings.json", R"({"format": 1, "volumes": {)" + volumes + "}}");
        Player player(home.write("level.json", level_json(R"(
            "operatives": [{"id": "heron", "at": [20, 15]}],
            "enemies": [{"id": "post", "type": "guard", "at": [24, 15], "facing": 90}])",
                                                          2)),
                      StartAt::briefing, &home);
        player.choose("Begin");
        (void)Microphone().take(0.5);
        Microphone microphone;
        Player::press(SDL_SCANCODE_H);
        player.click_world({24, 15});
        player.wait(seconds);
        return find_sound(microphone.take(0.6), sound).likeness;
    };
    EXPECT_GT(likeness_of("heron_ack_0", R"("music": 0)", 0.1), 0.5);
    // Two seconds of footsteps and the blow would otherwise all be heard at once with it.
    EXPECT_GT(likeness_of("sting_takedown", R"("effects": 0)", 2.2), 0.5);
}

TEST(Mix, ABlastIsHeardFromItsSideWithoutClipping) {
    const Scratch scratch;
    Player player(
        scratch.write("level.json", level_json(R"("operatives": [{"id": "heron", "at": [20, 15]}],
        "things": [{"id": "barrel", "type": "barrel", "at": [28, 15]}])")));
    for (const SDL_Scancode key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_G, SDL_SCANCODE_RETURN}) {
        Player::press(key);
    }
    player.wait(0.2);
    // The shot has to die away first.
    Microphone().take(1);
    Microphone microphone;
    player.wait(0.3);
    const Stereo mix = microphone.take(0.6);
    const Finding blast = find_sound(mix, "blast");
    EXPECT_GT(blast.likeness, 0.8);
    EXPECT_GT(blast.right_gain, 2 * blast.left_gain);
    EXPECT_LT(std::ranges::max(mix), 1.0F);
}

TEST(Mix, ThirtyTurretsAtOnceDoNotClip) {
    std::string enemies;
    for (int index = 0; index < 30; ++index) {
        enemies += fmt::format(
            R"({{"id": "{}", "type": "turret", "at": [22, 15], "facing": 270}},)", index);
    }
    const Scratch scratch;
    Player player(scratch.write(
        "level.json",
        level_json(R"("operatives": [{"id": "heron", "at": [20, 15]}], "enemies": [)" + enemies +
                   "]")));
    Player::press(SDL_SCANCODE_RETURN);
    Microphone microphone;
    player.wait(0.6);
    const auto [lowest, highest] = std::ranges::minmax(microphone.take(0.8));
    EXPECT_GT(std::max(highest, -lowest), 0.8F);
    EXPECT_LT(std::max(highest, -lowest), 1.0F);
}

/// A siren, a ring of barrels going up, and every kind of enemy firing, all within a few metres.
std::string loudest_fight() {
    constexpr std::array types{"turret", "sentry_gun", "guard", "officer", "patrol_car", "flyer"};
    std::string enemies;
    std::string barrels;
    for (int index = 0; index < 36; ++index) {
        const auto heading = static_cast<float>(10 * index);
        const Vec2 at = Vec2{20, 15} + direction_of(heading) * (index % 2 == 0 ? 5.0F : 7.5F);
        enemies += fmt::format(R"({{"id": "{}", "type": "{}", "at": [{}, {}], "facing": {}}},)",
                               index, types[index % types.size()], at.x, at.y, heading + 180);
    }
    for (int index = 0; index < 8; ++index) {
        barrels += fmt::format(R"({{"id": "b{}", "type": "barrel", "at": [{}, 13]}},)", index,
                               16.5 + index);
    }
    return level_json(fmt::format(
        R"("weather": "rain", "operatives": [{{"id": "heron", "at": [20, 15]}}], "enemies": [{}],
        "things": [{} {{"id": "siren", "type": "alarm", "at": [20, 21]}}],
        "flocks": [{{"id": "gulls", "count": 200, "at": [20, 15], "roost": true}}])",
        enemies, barrels));
}

TEST(Mix, TheLoudestFightDoesNotClip) {
    const Scratch home;
    (void)home.write("settings.json", R"({"format": 1, "difficulty": {"damage": 0}})");
    Player player(home.write("level.json", loudest_fight()), StartAt::briefing, &home);
    Player::press(SDL_SCANCODE_RETURN);
    Microphone microphone;
    Stereo mix;
    for (int tenth = 0; tenth < 40; ++tenth) {
        player.wait(0.1);
        mix = microphone.take(0.09);
    }
    const std::vector<Thing>& things = player.game().state().things;
    EXPECT_TRUE(things.front().gone) << "no barrel went up";
    EXPECT_TRUE(things.back().on) << "the siren is silent";
    const auto [lowest, highest] = std::ranges::minmax(mix);
    EXPECT_GT(std::max(highest, -lowest), 0.85F);
    EXPECT_LT(std::max(highest, -lowest), 0.95F);
}

TEST(Mix, EachVolumeSilencesItsOwnSoundsAndNoOthers) {
    const auto likeness_with = [](const std::string& volumes, const std::string& sound) {
        const Scratch home;
        (void)home.write("settings.json", R"({"format": 1, "volumes": {)" + volumes + "}}");
        Player player(home.write("level.json", level_json(R"("operatives": [{"id": "heron",
            "at": [20, 15]}], "enemies": [{"id": "gun", "type": "turret", "at": [20, 19]}])")),
                      StartAt::briefing, &home);
        Player::press(SDL_SCANCODE_RETURN);
        Microphone microphone;
        player.wait(0.1);
        return find_sound(microphone.take(0.5), sound).likeness;
    };
    EXPECT_EQ(likeness_with(R"("master": 0)", "enter_alert"), 0);
    EXPECT_GT(likeness_with(R"("ambience": 0, "music": 0)", "enter_alert"), 0.9);
    EXPECT_GT(likeness_with(R"("effects": 0, "music": 0)", "ambience"), 0.9);
    EXPECT_GT(likeness_with(R"("effects": 0, "ambience": 0)", "music_calm"), 0.6);
    EXPECT_LT(likeness_with(R"("effects": 0, "ambience": 0)", "enter_alert"), 0.2);
}

TEST(Mix, AtALowVolumeNearAndFarSoundsKeepTheirRatio) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    for (const Volumes volumes : {Volumes{.master = 10}, Volumes{.effects = 10}}) {
        for (const float nearness : {0.8F, 0.2F}) {
            AudioDevice audio_device(source_path("assets/sounds"));
            audio_device.set_volumes(volumes);
            Microphone microphone;
            audio_device.play("enter_alert", {nearness}, Priority::action);
            // A tenth on the slider is a hundredth of the gain, shared between the ears.
            const double wanted = 0.01 * nearness * std::sqrt(0.5);
            EXPECT_NEAR(find_sound(microphone.take(0.4), "enter_alert").left_gain, wanted,
                        wanted / 50);
        }
    }
}

TEST(Mix, AClickStandsInForABrokenOrMissingSound) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const Scratch sounds;
    (void)sounds.write("bark.wav", "RIFF, and no more");
    (void)sounds.write("click.wav", contents_of(source_path("assets/sounds/enter_alert.wav")));
    testing::internal::CaptureStderr();
    AudioDevice audio_device(sounds.path());
    EXPECT_NE(testing::internal::GetCapturedStderr().find("bark.wav: warning"), std::string::npos);
    Microphone microphone;
    audio_device.play("bark", {}, Priority::action);
    EXPECT_GT(find_sound(microphone.take(0.4), "enter_alert").likeness, 0.9);

    Mix_HaltChannel(-1);
    testing::internal::CaptureStderr();
    audio_device.play("shot", {}, Priority::action);
    EXPECT_NE(testing::internal::GetCapturedStderr().find("shot.wav: warning"), std::string::npos);
    EXPECT_EQ(Mix_Playing(-1), 1);
}

class BusyVoices : public testing::Test {
protected:
    BusyVoices() {
        for (int copy = 0; copy < 3; ++copy) {
            for (const char* sound : {"blast", "explosion", "siren", "engine", "rotors", "decoy",
                                      "alarm", "gate", "power_down"}) {
                audio_device.play(sound, {0.3F}, Priority::action);
            }
        }
    }

    static int voices_playing() { return Mix_Playing(-1); }

    int driver = SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    AudioDevice audio_device{source_path("assets/sounds")};
};

TEST_F(BusyVoices, AWarningTakesOneAndStandsOut) {
    Microphone microphone;
    audio_device.play("enter_alert", {0.6F}, Priority::warning);
    audio_device.update(0);
    EXPECT_LE(voices_playing(), AudioDevice::voice_count);
    EXPECT_GT(find_sound(microphone.take(0.4), "enter_alert").likeness, 0.5);
}

TEST_F(BusyVoices, ALesserSoundIsDropped) {
    Microphone microphone;
    audio_device.play("enter_alert", {}, Priority::background);
    EXPECT_LT(find_sound(microphone.take(0.4), "enter_alert").likeness, 0.2);
}

}  // namespace
}  // namespace nightjar::test
