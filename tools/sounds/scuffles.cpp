// Blows and traps, and the searching and mending that follow them.
#include "effects.hpp"
#include "formants.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

/// A padded blow, and the "uh" that it forces out.
Signal knock_out() {
    Random random(820);
    const Signal buzz = throat({{0, 150}, {0.05, 135}, {0.2, 78}}, 0.05, random);
    const Signal grunt = articulated(shaped(buzz, {{0, 0}, {0.02, 1}, {0.09, 0.6}, {0.2, 0}}),
                                     {{{{0, 580}, {0.2, 380}}, 140, 1},
                                      {{{0, 1150}, {0.2, 950}}, 180, 0.45},
                                      {{{0, 2400}}, 250, 0.08}});
    Signal track;
    mix(track, swelled(noise_band(0.07, 400, 1500, random)), 0.14);
    mix(track, thump(0.17, 165), 1, 0.06);
    mix(track, struck(noise_band(0.07, 150, 900, random)), 0.8, 0.06);
    mix(track, grunt, 0.6, 0.13);
    mix(track, rustle(0.16, random), 0.08, 0.28);
    return track;
}

/// The spring creaks higher as it tightens, and then the latch catches.
Signal trap_set() {
    Random random(821);
    const Signal spring = glide({{0, 430}, {0.36, 760}}, {0.6, 1, 0.7, 0.5, 0.3});
    Signal track;
    mix(track, swelled(pulsed(spring, 42, 0.85)), 0.3);
    double hertz = 1250;
    for (const double start_seconds : {0.03, 0.12, 0.22, 0.33}) {
        mix(track, snap(hertz, random), 0.35, start_seconds);
        hertz *= 1.1;
    }
    mix(track, snap(1900, random), 1, 0.47);
    mix(track, ringing_metal(0.14, 980), 0.4, 0.47);
    mix(track, thump(0.06, 260), 0.4, 0.47);
    return track;
}

/// The latch slips, the jaws clash, and a cry is bitten back.
Signal trap_snap() {
    Random random(822);
    Signal jaws;
    mix(jaws, struck(noise_band(0.04, 900, 7000, random), 0.0003), 1);
    mix(jaws, ringing_metal(0.22, 740), 0.7);
    mix(jaws, ringing_metal(0.14, 1130), 0.5, 0.005);
    mix(jaws, thump(0.11, 220), 0.8);
    Signal cry;
    mix(cry, throat({{0, 170}, {0.07, 250}, {0.28, 150}}, 0.04, random), 1);
    mix(cry, noise_band(0.28, 400, 2500, random), 0.7);
    Signal track;
    mix(track, snap(2300, random), 0.3);
    mix(track, saturated(jaws, 1.5), 1, 0.03);
    mix(track, swelled(noise_band(0.12, 500, 1800, random)), 0.16, 0.17);
    mix(track, hummed(shaped(cry, {{0, 0}, {0.04, 1}, {0.15, 0.7}, {0.28, 0}})), 0.42, 0.25);
    return reverberated(track, 0.25, 0.2);
}

/// A spanner is fitted, ratcheted round, and tapped twice.
Signal repair() {
    constexpr int tooth_count = 6;
    constexpr double tooth_seconds = 0.042;
    Random random(823);
    Signal track;
    const auto add_clink = [&](double hertz, double peak, double start_seconds) {
        mix(track, ringing_metal(0.22, hertz), peak, start_seconds);
        mix(track, snap(hertz / 2, random), 0.5 * peak, start_seconds);
    };
    add_clink(1720, 0.8, 0);
    for (int tooth = 0; tooth < tooth_count; ++tooth) {
        const double hertz = random.between(1300, 1500);
        mix(track, snap(hertz, random), 0.45, 0.22 + tooth * tooth_seconds);
    }
    add_clink(1930, 1, 0.58);
    add_clink(1880, 0.75, 0.78);
    return reverberated(track, 0.25, 0.2);
}

/// Two jabs into the leaves. A twig breaks on the second.
Signal bush_rustle() {
    Random random(824);
    Signal track;
    for (const double start_seconds : {0.0, 0.36}) {
        const Signal leaves = pulsed(noise_band(0.42, 1400, 6500, random), 23, 0.35);
        mix(track, struck(leaves, 0.07), 0.8, start_seconds);
        mix(track, swelled(noise_band(0.14, 300, 1100, random)), 0.3, start_seconds);
        mix(track, crunch(26, 1800, 7000, random), 0.7, start_seconds + 0.05);
        mix(track, crunch(12, 2500, 8000, random), 0.3, start_seconds + 0.17);
    }
    mix(track, struck(noise_band(0.018, 700, 3000, random), 0.0003), 0.9, 0.45);
    return track;
}

}  // namespace

std::vector<Sound> scuffle_sounds() {
    constexpr double snap_decibels = -7;
    constexpr double impact_decibels = -9;
    constexpr double tool_decibels = -12;
    return {
        master_effect("knock_out", knock_out(), 0.48, impact_decibels),
        master_effect("trap_set", trap_set(), 0.66, tool_decibels),
        master_effect("trap_snap", trap_snap(), 0.66, snap_decibels),
        master_effect("repair", repair(), 1.05, tool_decibels),
        master_effect("rustle", bush_rustle(), 0.8, tool_decibels),
    };
}

}  // namespace nightjar::sounds
