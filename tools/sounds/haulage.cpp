// Heavy things that are dragged, dropped or driven into something.
#include "effects.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

/// Wood rings out of tune with itself, as metal does, but dies far sooner.
Signal timber_knock(double seconds, double hertz, Random& random) {
    Signal track;
    for (const double ratio : {1.0, 2.3, 3.9}) {
        mix(track, struck(tone(seconds / ratio, hertz * ratio), 0.001), 1 / ratio);
    }
    mix(track, struck(noise_band(seconds / 3, hertz, 7 * hertz, random), 0.001), 1);
    return track;
}

/// One sharp crack, and then the fibres tear in ever weaker bursts.
Signal splintering(Random& random) {
    Signal track;
    mix(track, struck(noise_band(0.05, 600, 5500, random), 0.0003), 1);
    double peak = 0.9;
    for (const double start_seconds : {0.0, 0.06, 0.15, 0.23}) {
        mix(track, crunch(22, 700, 4500, random), peak, start_seconds);
        mix(track, timber_knock(0.05, random.between(380, 720), random), 0.6 * peak, start_seconds);
        peak *= 0.7;
    }
    return track;
}

/// Boards landing one after another.
Signal falling_boards(int count, double seconds, Random& random) {
    Signal track;
    for (int index = 0; index < count; ++index) {
        const double lateness = (index + random.between(0, 0.8)) / count;
        Signal knock = timber_knock(0.06, random.between(190, 480), random);
        // The scuff of the ground keeps them from sounding like a xylophone.
        mix(knock, struck(noise_band(0.1, 150, 1500, random)), 1.3);
        mix(track, knock, 1 - 0.85 * lateness, lateness * seconds);
    }
    return track;
}

/// Links of chain, or scraps of a vehicle, jingling to rest.
Signal falling_metal(int count, double seconds, double hertz, Random& random) {
    Signal track;
    for (int index = 0; index < count; ++index) {
        const double lateness = (index + random.between(0, 1)) / count;
        const double peak = random.between(0.5, 1) * (1 - 0.85 * lateness);
        const Signal clink = ringing_metal(0.08, hertz * random.between(0.7, 1.3));
        mix(track, clink, peak, lateness * seconds);
    }
    return track;
}

/// The weight behind a blow.
Signal dead_weight(double seconds, double hertz, Random& random) {
    Signal track;
    mix(track, thump(seconds, hertz), 1);
    mix(track, struck(noise_band(0.8 * seconds, 90, 6 * hertz, random), 0.003), 1);
    return track;
}

/// Panels buckle one after another, and pieces drop off.
Signal crash() {
    Random random(920);
    Signal impact;
    mix(impact, dead_weight(0.4, 130, random), 1);
    double peak = 0.7;
    for (const double start_seconds : {0.0, 0.035, 0.09, 0.16}) {
        mix(impact, ringing_metal(0.4, random.between(190, 460)), 0.7 * peak, start_seconds);
        mix(impact, struck(noise_band(0.18, 400, 4500, random), 0.001), peak, start_seconds);
        peak *= 0.7;
    }
    Signal track;
    mix(track, saturated(impact, 2), 1);
    mix(track, falling_metal(11, 0.6, 1700, random), 0.2, 0.2);
    return reverberated(track, 0.45, 0.3);
}

/// Mostly wood with a little metal, since it serves for both crates and barrels.
Signal bump() {
    Random random(921);
    Signal track;
    mix(track, dead_weight(0.14, 160, random), 0.8);
    mix(track, timber_knock(0.13, 205, random), 1);
    mix(track, ringing_metal(0.2, 290), 0.2);
    return reverberated(low_pass(track, 1800), 0.18, 0.2);
}

/// The bars break, the chain snaps and runs out, and the pieces come down.
Signal gate_smash() {
    Random random(922);
    Signal impact;
    mix(impact, dead_weight(0.25, 150, random), 0.8);
    mix(impact, splintering(random), 1, 0.01);
    mix(impact, ringing_metal(0.3, 880), 0.35, 0.08);
    Signal track;
    mix(track, saturated(impact, 2), 1);
    mix(track, falling_metal(28, 0.8, 2300, random), 0.35, 0.12);
    mix(track, falling_boards(5, 0.5, random), 0.4, 0.38);
    return reverberated(track, 0.35, 0.25);
}

/// A body meets the bonnet, and then the ground.
Signal run_down() {
    Random random(923);
    Signal track;
    mix(track, saturated(dead_weight(0.26, 135, random), 1.8), 1);
    mix(track, low_pass(ringing_metal(0.18, 230), 900), 0.25);
    mix(track, rustle(0.2, random), 0.07, 0.1);
    mix(track, dead_weight(0.18, 115, random), 0.4, 0.26);
    return track;
}

/// The level is even and the ends are soft, so that repeats join into one long drag.
Signal crate_scrape() {
    constexpr double seconds = 0.55;
    Random random(924);
    Signal track;
    mix(track, pulsed(noise_band(seconds, 140, 1000, random), 27, 0.45), 1);
    mix(track, noise_band(seconds, 900, 3200, random), 0.25);
    // The crate sticks and slips, and each slip knocks on its boards.
    double slip_seconds = 0;
    while (slip_seconds < seconds) {
        const Signal knock = timber_knock(0.04, random.between(175, 215), random);
        mix(track, knock, random.between(0.2, 0.5), slip_seconds);
        slip_seconds += random.between(0.012, 0.034);
    }
    for (const double start_seconds : {0.04, 0.15, 0.28, 0.39}) {
        mix(track, crunch(9, 1200, 4200, random), 0.35, start_seconds);
    }
    return shaped(track, {{0, 0}, {0.06, 1}, {seconds, 0.85}});
}

/// One side of the rim lands before the other. What is inside damps the ring, and swills.
Signal barrel_down() {
    Random random(925);
    Signal track;
    mix(track, ringing_metal(0.1, 410), 0.35);
    mix(track, struck(noise_band(0.02, 500, 2800, random), 0.0005), 0.35);
    mix(track, dead_weight(0.18, 140, random), 1, 0.06);
    mix(track, ringing_metal(0.42, 165), 0.7, 0.06);
    mix(track, ringing_metal(0.16, 395), 0.3, 0.06);
    mix(track, swelled(pulsed(noise_band(0.3, 180, 600, random), 9, 0.7)), 0.1, 0.18);
    return reverberated(track, 0.2, 0.2);
}

/// The pawl is knocked out, and the teeth pass ever faster as the load gathers speed.
Signal let_go() {
    constexpr double seconds = 0.75;
    const Curve teeth_hertz{{0, 14}, {0.3, 38}, {seconds, 62}};
    const Curve gain{{0, 0.5}, {0.5, 0.6}, {seconds, 0.15}};
    Random random(926);
    Signal track;
    mix(track, snap(800, random), 1);
    mix(track, thump(0.07, 230), 0.5);
    double tooth_seconds = 0.08;
    while (tooth_seconds < seconds) {
        const Signal tooth = snap(random.between(1150, 1300), random);
        mix(track, tooth, value_at(gain, tooth_seconds), tooth_seconds);
        tooth_seconds += 1 / value_at(teeth_hertz, tooth_seconds);
    }
    mix(track, swelled(glide({{0, 110}, {0.65, 330}}, {1, 0.7, 0.5, 0.3})), 0.1, 0.12);
    return reverberated(track, 0.25, 0.2);
}

Signal load_fall() {
    Random random(927);
    Signal impact;
    mix(impact, dead_weight(0.5, 110, random), 1);
    mix(impact, timber_knock(0.2, 150, random), 0.5);
    mix(impact, splintering(random), 0.7, 0.015);
    Signal track;
    mix(track, saturated(impact, 2), 1);
    mix(track, dead_weight(0.22, 130, random), 0.35, 0.22);
    mix(track, falling_boards(8, 0.65, random), 0.35, 0.25);
    return reverberated(track, 0.45, 0.3);
}

/// Trunks knock together over the rumble of their rolling, and run out one by one.
Signal rolling_logs() {
    constexpr double seconds = 2;
    const Curve gain{{0, 0.6}, {0.3, 1}, {1.15, 0.85}, {seconds, 0.1}};
    const Curve knocks_hertz{{0, 12}, {0.5, 18}, {seconds, 6}};
    Random random(928);
    const Signal rumble = pulsed(noise_band(seconds, 55, 320, random), 6.5, 0.5);
    const Signal bark = pulsed(noise_band(seconds, 400, 1800, random), 11, 0.6);
    const Curve roll{{0, 0}, {0.25, 1}, {1.2, 0.85}, {seconds, 0}};
    Signal track;
    mix(track, shaped(rumble, roll), 0.85);
    mix(track, shaped(bark, roll), 0.14);
    double knock_seconds = 0;
    while (knock_seconds < 0.9 * seconds) {
        const double peak = random.between(0.45, 1) * value_at(gain, knock_seconds);
        mix(track, timber_knock(0.2, random.between(105, 250), random), peak, knock_seconds);
        knock_seconds += random.between(0.4, 1.6) / value_at(knocks_hertz, knock_seconds);
    }
    return reverberated(saturated(track, 1.2), 0.4, 0.3);
}

}  // namespace

std::vector<Sound> haulage_sounds() {
    constexpr double smash_decibels = -6;
    constexpr double heavy_decibels = -8;
    constexpr double bump_decibels = -11;
    constexpr double drag_decibels = -18;
    return {
        master_effect("crash", crash(), 1.1, smash_decibels),
        master_effect("bump", bump(), 0.28, bump_decibels),
        master_effect("gate_smash", gate_smash(), 1.15, smash_decibels),
        master_effect("run_down", run_down(), 0.5, heavy_decibels),
        master_effect("scrape", crate_scrape(), 0.55, drag_decibels),
        master_effect("barrel_down", barrel_down(), 0.58, heavy_decibels),
        master_effect("let_go", let_go(), 0.88, heavy_decibels),
        master_effect("load_fall", load_fall(), 1.15, smash_decibels),
        master_phrase("logs", rolling_logs(), 2.15, heavy_decibels),
    };
}

}  // namespace nightjar::sounds
