#pragma once

// Listens to the real mix, as SDL_mixer hands it to the sound device.

#include <condition_variable>
#include <mutex>
#include <string>
#include <vector>

#include <SDL.h>

#include "support/namespaces.hpp"

namespace nightjar::test {

/// Left and right samples in turn.
using Stereo = std::vector<float>;

/// Records a fixed number of samples, so nothing depends on how fast the machine is.
class Microphone {
public:
    Microphone();
    ~Microphone();

    /// Waits for this much more, and returns all that it has heard.
    Stereo take(double seconds);

private:
    static void hear(void* self, Uint8* stream, int bytes);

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
Finding find_sound(const Stereo& mix, const std::string& name);

}  // namespace nightjar::test
