// Listens to the real mix, as SDL_mixer hands it to the sound device.

#include <condition_variable>
#include <mutex>
#include <numeric>

#include <SDL_mixer.h>
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "end_to_end/player.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

constexpr int sample_rate = 44100;
constexpr int buffer_frames = 1024;
constexpr std::array turret_sounds{"enter_alert", "shot", "exit_wait", "exit_alert"};

/// Left and right samples in turn.
using Stereo = std::vector<float>;

/// Records a fixed number of samples, so nothing depends on how fast the machine is.
class Microphone {
public:
    Microphone() { Mix_SetPostMix(hear, this); }
    ~Microphone() { Mix_SetPostMix(nullptr, nullptr); }

    Stereo take(double seconds) {
        std::unique_lock lock(mutex_);
        const auto wanted = samples_.size() + static_cast<std::size_t>(2 * sample_rate * seconds);
        arrived_.wait(lock, [&] { return samples_.size() >= wanted; });
        return samples_;
    }

private:
    static void hear(void* self, Uint8* stream, int bytes) {
        auto& microphone = *static_cast<Microphone*>(self);
        const std::span heard(reinterpret_cast<const float*>(stream), bytes / sizeof(float));
        const std::lock_guard lock(microphone.mutex_);
        microphone.samples_.insert(microphone.samples_.end(), heard.begin(), heard.end());
        microphone.arrived_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable arrived_;
    Stereo samples_;
};

struct Finding {
    /// From 0 for no resemblance to 1 for nothing else in the mix.
    double likeness = 0;
    double left_gain = 0;
    double right_gain = 0;
};

/// Correlates the mix with the start of a sound's file. Sounds begin on a buffer's first sample.
Finding find_sound(const Stereo& mix, const std::string& name) {
    const auto file = source_path("assets/sounds/" + name + ".wav");
    const Owned<Mix_Chunk, Mix_FreeChunk> chunk(Mix_LoadWAV(file.c_str()));
    const std::span sound(reinterpret_cast<const float*>(chunk->abuf), 2 * (sample_rate / 4));
    const double energy = std::inner_product(sound.begin(), sound.end(), sound.begin(), 0.0) / 2;
    Finding best;
    for (std::size_t start = 0; start + sound.size() <= mix.size(); start += 2 * buffer_frames) {
        std::array<double, 2> match{};
        double mix_energy = 1e-9;
        for (std::size_t index = 0; index < sound.size(); ++index) {
            match[index % 2] += mix[start + index] * sound[index];
            mix_energy += mix[start + index] * mix[start + index];
        }
        const double likeness = std::hypot(match[0], match[1]) / std::sqrt(energy * mix_energy);
        if (likeness > best.likeness) {
            best = {likeness, match[0] / energy, match[1] / energy};
        }
    }
    return best;
}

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

}  // namespace
}  // namespace nightjar::test
