// Going up a ladder, and coming down without one.
#include "effects.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

/// A hollow knock on a wooden bar. It is short and dull, because it repeats so often.
Signal rung() {
    Random random(800);
    Signal track;
    mix(track, struck(tone(0.07, 310), 0.002), 0.7);
    mix(track, struck(tone(0.04, 835), 0.001), 0.4);
    mix(track, struck(noise_band(0.03, 400, 2200, random), 0.001), 0.8);
    mix(track, thump(0.06, 190), 0.4);
    mix(track, rustle(0.11, random), 0.07, 0.03);
    return reverberated(track, 0.12, 0.2);
}

/// One boot lands just after the other, and clothes settle as the knees bend.
Signal land() {
    constexpr double second_boot_seconds = 0.045;
    Random random(801);
    Signal track;
    mix(track, thump(0.13, 150), 0.9);
    mix(track, struck(noise_band(0.09, 160, 1100, random), 0.005), 1);
    mix(track, thump(0.15, 130), 0.7, second_boot_seconds);
    mix(track, struck(noise_band(0.12, 140, 900, random), 0.006), 0.85, second_boot_seconds);
    mix(track, rustle(0.22, random), 0.14, 0.07);
    return track;
}

}  // namespace

std::vector<Sound> climbing_sounds() {
    constexpr double step_decibels = -18;
    constexpr double landing_decibels = -14;
    return {
        master_effect("rung", rung(), 0.18, step_decibels),
        master_effect("land", land(), 0.34, landing_decibels),
    };
}

}  // namespace nightjar::sounds
