// Windows and lamps.
#include "effects.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

/// A small piece of glass. Above 7 kHz, its top note would not fit the sample rate.
Signal tink(double seconds, double hertz) {
    Signal track;
    for (const double ratio : {1.0, 1.71, 2.93}) {
        mix(track, struck(tone(seconds / ratio, hertz * ratio), 0.0003), 1 / ratio);
    }
    return track;
}

/// A loose pane chatters in its frame, more gently each time.
Signal pane_rattle(int knock_count, Random& random) {
    Signal track;
    double seconds = 0;
    for (int knock = 0; knock < knock_count; ++knock) {
        const double strength = random.between(0.6, 1) * (knock_count - knock) / knock_count;
        mix(track, tink(0.07, random.between(1750, 2150)), strength, seconds);
        mix(track, snap(950, random), 0.6 * strength, seconds);
        seconds += random.between(0.024, 0.042);
    }
    return track;
}

/// The wood strains and cracks, and the sash runs up and bangs against its stop.
Signal window_force() {
    constexpr double crack_seconds = 0.06;
    constexpr double stop_seconds = 0.34;
    Random random(810);
    Signal crack;
    mix(crack, struck(noise_band(0.06, 500, 5000, random), 0.0003), 1);
    mix(crack, struck(tone(0.07, 430), 0.0005), 0.45);
    mix(crack, thump(0.1, 210), 0.5);
    mix(crack, crunch(16, 900, 4000, random), 0.6);
    Signal track;
    mix(track, crunch(7, 500, 2200, random), 0.25);
    mix(track, saturated(crack, 2), 1, crack_seconds);
    mix(track, pane_rattle(6, random), 0.35, crack_seconds + 0.03);
    mix(track, swelled(pulsed(noise_band(0.22, 250, 1500, random), 55, 0.7)), 0.3, 0.14);
    mix(track, thump(0.12, 180), 0.55, stop_seconds);
    mix(track, pane_rattle(11, random), 0.55, stop_seconds);
    return reverberated(track, 0.3, 0.3);
}

/// The globe bursts, and its shards patter down.
Signal breaking_glass() {
    constexpr int shard_count = 36;
    Random random(811);
    Signal track;
    mix(track, struck(noise_band(0.025, 500, 3500, random), 0.0003), 0.8);
    mix(track, struck(noise_band(0.22, 2500, 10000, random), 0.0005), 1);
    mix(track, tink(0.2, 2250), 0.5);
    for (int shard = 0; shard < shard_count; ++shard) {
        const double lateness = random.between(0, 1);
        const double seconds = random.between(0.04, 0.16);
        const double hertz = random.between(2400, 6500);
        const double peak = random.between(0.2, 0.55) * (1 - 0.8 * lateness);
        mix(track, tink(seconds, hertz), peak, 0.6 * lateness * lateness);
    }
    return reverberated(track, 0.3, 0.25);
}

/// The glass is lifted, and a breath puts out the flame.
Signal snuff() {
    Random random(812);
    const Signal puff = struck(noise_band(0.26, 220, 1500, random), 0.04);
    Signal track;
    mix(track, tink(0.13, 2900), 0.7);
    mix(track, puff, 1, 0.09);
    return reverberated(track, 0.15, 0.15);
}

}  // namespace

std::vector<Sound> glass_sounds() {
    constexpr double force_decibels = -7;
    constexpr double impact_decibels = -9;
    constexpr double handling_decibels = -17;
    return {
        master_effect("window_force", window_force(), 0.85, force_decibels),
        master_effect("glass", breaking_glass(), 0.8, impact_decibels),
        master_effect("snuff", snuff(), 0.38, handling_decibels),
    };
}

}  // namespace nightjar::sounds
