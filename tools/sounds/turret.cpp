// The searchlight turret. Its four signals must be told apart with eyes closed:
//
//   sound        contour   register   rhythm
//   enter_alert  rising    middle     two stabs
//   shot         none      all        one crack
//   exit_wait    level     high       three pips
//   exit_alert   falling   low        one long sigh
#include "effects.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

constexpr double hum_loop_seconds = 2;

Signal relay_clunk(Random& random) {
    Signal track;
    mix(track, thump(0.09, 240), 1);
    mix(track, struck(noise_band(0.025, 900, 4000, random), 0.0005), 0.8);
    // The contact bounces once.
    mix(track, struck(noise_band(0.015, 1500, 4500, random), 0.0005), 0.4, 0.022);
    return track;
}

Signal klaxon_stab(double seconds, double from_hertz, double to_hertz) {
    const Timbre horn{1, 0.6, 0.55, 0.25, 0.2, 0.08, 0.05};
    constexpr double minor_third = 1.19;
    Signal track;
    mix(track, glide({{0, from_hertz}, {seconds, to_hertz}}, horn), 1);
    // A second horn adds tension without needing more treble.
    const Curve upper_hertz{{0, from_hertz * minor_third}, {seconds, to_hertz * minor_third}};
    mix(track, glide(upper_hertz, horn), 0.4);
    return shaped(track, {{0, 0}, {0.012, 0.8}, {seconds - 0.04, 1}, {seconds, 0}});
}

Signal enter_alert() {
    Random random(1);
    Signal track;
    mix(track, relay_clunk(random), 0.8);
    mix(track, klaxon_stab(0.19, 370, 590), 0.85, 0.01);
    mix(track, klaxon_stab(0.33, 470, 880), 1, 0.24);
    return reverberated(track, 0.45, 0.4);
}

Signal shot() {
    Random random(2);
    Signal blast;
    mix(blast, struck(noise_band(0.045, 1200, 8000, random), 0.0003), 1);
    mix(blast, struck(noise_band(0.15, 200, 2200, random), 0.001), 0.9);
    mix(blast, thump(0.18, 150), 0.7);
    blast = saturated(blast, 2.5);

    Signal track;
    mix(track, blast, 1);
    // Outdoors there is no room to ring: just a dull slap off a far wall, and a roll.
    mix(track, low_pass(blast, 1400), 0.12, 0.11);
    mix(track, struck(noise_band(0.5, 120, 1300, random), 0.04), 0.2);
    return track;
}

Signal exit_wait() {
    constexpr int pip_count = 3;
    constexpr double pip_spacing_seconds = 0.17;
    const Signal pip = struck(tone(0.16, 1760, {1, 0.08}), 0.004);
    Signal track;
    for (int index = 0; index < pip_count; ++index) {
        mix(track, pip, 1, index * pip_spacing_seconds);
    }
    // The servo stays well under the pips, lest its rise be mistaken for the klaxon.
    const Signal motor = glide({{0, 80}, {0.5, 210}, {0.78, 220}}, {0.6, 1, 0.5, 0.5, 0.3, 0.2});
    const Signal servo = shaped(pulsed(motor, 38, 0.5), {{0, 0}, {0.5, 1}, {0.78, 0}});
    mix(track, servo, 0.2);
    return reverberated(track, 0.6, 0.5);
}

Signal exit_alert() {
    const Curve pitch_hertz{{0, 523}, {0.25, 349}, {0.6, 208}, {1.05, 131}};
    Signal track;
    mix(track, glide(pitch_hertz, {1, 0.3, 0.1}), 1);
    // The upper harmonics die first, as the power drains.
    mix(track, struck(glide(pitch_hertz, {0, 1, 0.6, 0.3})), 0.3);
    track = shaped(track, {{0, 0}, {0.015, 1}, {0.55, 0.65}, {1.05, 0}});
    return reverberated(track, 0.5, 0.25);
}

Signal turret_hum() {
    // Every rate here is a multiple of 0.5 Hz, so whole cycles fill the loop.
    Random random(3);
    const Signal lamp = tone(hum_loop_seconds, 100, {1, 0.7, 0.4, 0.25, 0.1, 0.08, 0.04});
    const Signal arc = pulsed(noise_band(hum_loop_seconds, 1200, 3000, random), 100, 1);
    const Signal motor = tone(hum_loop_seconds, 225, {0.5, 1, 0.4, 0.3, 0.1});
    const Signal servo = pulsed(pulsed(motor, 22, 0.4), 0.5, 0.7);
    Signal track;
    mix(track, lamp, 1);
    mix(track, arc, 0.08);
    mix(track, servo, 0.45);
    return track;
}

}  // namespace

std::vector<Sound> turret_sounds() {
    constexpr double warning_decibels = -3;
    constexpr double relief_decibels = -6;
    constexpr double hum_decibels = -14;
    return {
        master_effect("enter_alert", enter_alert(), 0.7, warning_decibels),
        master_effect("shot", shot(), 0.4, warning_decibels),
        master_effect("exit_wait", exit_wait(), 0.8, warning_decibels),
        master_effect("exit_alert", exit_alert(), 1.1, relief_decibels),
        master_loop("turret_hum", turret_hum(), hum_loop_seconds, hum_decibels),
    };
}

}  // namespace nightjar::sounds
