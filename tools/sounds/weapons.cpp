// Guns other than the turret's, and what they do to machines. The heavier, the lower and longer.
#include "effects.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

/// Over quickly, so that the shots of a burst stay distinct.
Signal sentry_shot() {
    Random random(70);
    Signal track;
    mix(track, struck(noise_band(0.04, 1800, 7000, random), 0.0003), 1);
    mix(track, struck(glide({{0, 1700}, {0.03, 700}, {0.08, 450}}, {1, 0.2}), 0.001), 0.7);
    return saturated(track, 1.4);
}

/// A whip crack that carries to the far hills, and then the bolt is worked.
Signal rifle_shot() {
    Random random(71);
    Signal blast;
    mix(blast, struck(noise_band(0.03, 2200, 9000, random), 0.0002), 1);
    mix(blast, struck(noise_band(0.1, 600, 3800, random), 0.0005), 0.9);
    mix(blast, thump(0.07, 260), 0.35);
    blast = saturated(blast, 2.5);
    Signal track;
    mix(track, blast, 1);
    mix(track, struck(noise_band(0.75, 400, 2200, random), 0.03), 0.2);
    mix(track, low_pass(blast, 1800), 0.14, 0.22);
    mix(track, ringing_metal(0.04, 1300), 0.12, 0.46);
    mix(track, ringing_metal(0.05, 1000), 0.15, 0.58);
    return track;
}

/// A dry, hollow pop.
Signal pistol_shot() {
    Random random(72);
    Signal track;
    mix(track, struck(noise_band(0.07, 500, 2600, random), 0.0003), 1);
    mix(track, thump(0.08, 480), 0.8);
    return reverberated(saturated(track, 2), 0.2, 0.3);
}

Signal car_gun() {
    Random random(73);
    Signal track;
    mix(track, thump(0.42, 115), 1);
    mix(track, struck(noise_band(0.22, 90, 700, random), 0.002), 0.9);
    mix(track, struck(noise_band(0.025, 500, 2000, random), 0.0005), 0.35);
    return reverberated(saturated(track, 2.4), 0.4, 0.25);
}

Signal clang() {
    Random random(74);
    Signal track;
    mix(track, struck(noise_band(0.015, 1200, 6000, random), 0.0003), 0.7);
    mix(track, ringing_metal(0.5, 620), 1);
    // A second plate, slightly out of tune, makes it armour rather than a bell.
    mix(track, ringing_metal(0.25, 673), 0.6);
    return reverberated(saturated(track, 2), 0.25, 0.25);
}

Signal explosion() {
    constexpr int fragment_count = 9;
    Random random(75);
    Signal blast;
    mix(blast, struck(noise_band(0.25, 400, 4000, random), 0.001), 0.6);
    mix(blast, struck(noise_band(1, 90, 900, random), 0.008), 1);
    mix(blast, struck(noise_band(1.8, 40, 240, random), 0.05), 0.9);
    mix(blast, thump(0.6, 95), 0.7);
    Signal track;
    mix(track, saturated(blast, 2.2), 1);
    // Falling scrap tells the player that it was a machine.
    for (int fragment = 0; fragment < fragment_count; ++fragment) {
        const double start_seconds = random.between(0.3, 1.3);
        const double hertz = random.between(600, 1700);
        mix(track, ringing_metal(0.13, hertz), 0.1 * (1.6 - start_seconds), start_seconds);
    }
    return reverberated(track, 0.7, 0.3);
}

}  // namespace

std::vector<Sound> weapon_sounds() {
    constexpr double heavy_decibels = -3;
    constexpr double pistol_decibels = -5;
    constexpr double light_decibels = -8;
    return {
        master_effect("sentry_shot", sentry_shot(), 0.12, light_decibels),
        master_effect("rifle_shot", rifle_shot(), 0.8, heavy_decibels),
        master_effect("pistol_shot", pistol_shot(), 0.25, pistol_decibels),
        master_effect("car_gun", car_gun(), 0.55, heavy_decibels),
        master_effect("clang", clang(), 0.55, light_decibels),
        master_effect("explosion", explosion(), 1.8, heavy_decibels),
    };
}

}  // namespace nightjar::sounds
