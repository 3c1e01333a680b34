#include "end_to_end/microphone.hpp"

#include <array>
#include <numeric>
#include <span>

#include <SDL_mixer.h>

#include "platform/sdl.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

constexpr int sample_rate = 44100;
constexpr int buffer_frames = 1024;

}  // namespace

Microphone::Microphone() {
    Mix_SetPostMix(hear, this);
}

Microphone::~Microphone() {
    Mix_SetPostMix(nullptr, nullptr);
}

Stereo Microphone::take(double seconds) {
    std::unique_lock lock(mutex_);
    const auto wanted = samples_.size() + static_cast<std::size_t>(2 * sample_rate * seconds);
    arrived_.wait(lock, [&] { return samples_.size() >= wanted; });
    return samples_;
}

void Microphone::hear(void* self, Uint8* stream, int bytes) {
    auto& microphone = *static_cast<Microphone*>(self);
    const std::span heard(reinterpret_cast<const float*>(stream), bytes / sizeof(float));
    const std::lock_guard lock(microphone.mutex_);
    microphone.samples_.insert(microphone.samples_.end(), heard.begin(), heard.end());
    microphone.arrived_.notify_one();
}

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

}  // namespace nightjar::test
