// What the operatives carry and do. All but the blast are quieter than an enemy's warning.
#include "effects.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

/// The blade sings through the air, and stops dead.
Signal knife() {
    Random random(300);
    Signal track;
    mix(track, swelled(noise_band(0.11, 2500, 8000, random)), 0.45);
    mix(track, ringing_metal(0.12, 2900), 0.14, 0.01);
    mix(track, thump(0.12, 190), 1, 0.09);
    mix(track, struck(noise_band(0.09, 400, 2000, random), 0.003), 0.75, 0.09);
    mix(track, rustle(0.16, random), 0.14, 0.16);
    return track;
}

/// Lowered rather than felled, so it is softer and shorter than a death.
Signal body_drop() {
    Random random(301);
    Signal track;
    mix(track, rustle(0.16, random), 0.2);
    mix(track, thump(0.24, 120), 1, 0.1);
    mix(track, struck(noise_band(0.2, 110, 750, random), 0.012), 0.8, 0.1);
    mix(track, struck(noise_band(0.1, 130, 600, random), 0.006), 0.35, 0.27);
    return track;
}

/// Three bands in turn make a swish that rises as the arm speeds up.
Signal throw_swish() {
    Random random(302);
    Signal track;
    mix(track, swelled(noise_band(0.16, 300, 800, random)), 0.5);
    mix(track, swelled(noise_band(0.13, 700, 1700, random)), 1, 0.06);
    mix(track, swelled(noise_band(0.12, 1400, 3200, random)), 0.45, 0.11);
    return track;
}

/// Each bounce is lower than the last, and so comes sooner.
Signal stone() {
    Random random(303);
    Signal track;
    mix(track, thump(0.06, 280), 0.6);
    double peak = 1;
    for (const double start_seconds : {0.0, 0.15, 0.255, 0.325, 0.37}) {
        const double hertz = random.between(1200, 1900);
        mix(track, struck(noise_band(0.022, 800, 4500, random), 0.0003), peak, start_seconds);
        mix(track, struck(tone(0.025, hertz), 0.0005), 0.6 * peak, start_seconds);
        peak *= 0.62;
    }
    mix(track, crunch(12, 1200, 4500, random), 0.12, 0.34);
    return reverberated(track, 0.25, 0.25);
}

Signal grain() {
    Random random(304);
    Signal track;
    mix(track, rustle(0.12, random), 0.25);
    mix(track, crunch(30, 2500, 8000, random), 0.7, 0.08);
    mix(track, crunch(45, 2000, 7000, random), 1, 0.15);
    mix(track, crunch(20, 2500, 8000, random), 0.55, 0.26);
    mix(track, crunch(7, 2500, 8000, random), 0.25, 0.37);
    return track;
}

/// One bar of a dance band, through a speaker too small for it. It swings at 160 beats a minute,
/// so a repeat every 1.5 seconds keeps time.
Signal decoy() {
    constexpr double beat_seconds = 0.375;
    const Timbre cornet{1, 0.8, 0.7, 0.4, 0.3, 0.15};
    struct Note {
        double beat;
        double beats;
        double hertz;
    };
    Random random(305);
    Signal band;
    for (const Note note : {Note{0, 0.6, 440}, Note{0.67, 0.3, 587.3}, Note{1, 0.6, 698.5},
                            Note{1.67, 0.3, 659.3}, Note{2, 0.85, 587.3}}) {
        const double seconds = note.beats * beat_seconds;
        const Curve scoop{{0, 0.95 * note.hertz}, {0.035, note.hertz}, {seconds, note.hertz}};
        const Curve breath{{0, 0}, {0.015, 1}, {seconds - 0.03, 0.7}, {seconds, 0}};
        mix(band, shaped(glide(scoop, cornet), breath), 1, note.beat * beat_seconds);
    }
    for (const double beat : {0.0, 1.0, 2.0}) {
        for (const double hertz : {146.8, 220.0, 349.2}) {
            mix(band, struck(tone(0.22, hertz, cornet)), 0.35, beat * beat_seconds);
        }
        mix(band, crunch(4, 1000, 3500, random), 0.3, (beat + 0.4) * beat_seconds);
    }
    mix(band, swelled(noise_band(1.1, 800, 3500, random)), 0.14);
    return low_pass(high_pass(high_pass(saturated(band, 2), 650), 650), 3000);
}

/// Two sleeves, and a buckle.
Signal cloth() {
    Random random(306);
    Signal track;
    mix(track, rustle(0.26, random), 0.8);
    mix(track, rustle(0.28, random), 1, 0.22);
    mix(track, swelled(noise_band(0.12, 150, 600, random)), 0.5, 0.34);
    mix(track, snap(2100, random), 0.5, 0.52);
    return track;
}

/// The jaws bite, and the freed strand twangs as it goes slack.
Signal cutters() {
    Random random(307);
    const Signal strand = glide({{0, 620}, {0.3, 430}}, {1, 0.6, 0.5, 0.3, 0.2});
    Signal track;
    mix(track, snap(1500, random), 0.3);
    mix(track, snap(2400, random), 1, 0.07);
    mix(track, struck(pulsed(strand, 31, 0.6)), 0.35, 0.075);
    mix(track, crunch(10, 2500, 7000, random), 0.16, 0.14);
    return track;
}

/// It is pressed into place, wound and armed.
Signal charge_set() {
    Random random(308);
    Signal track;
    mix(track, thump(0.08, 240), 0.8);
    for (const double start_seconds : {0.13, 0.175, 0.22, 0.265, 0.31}) {
        mix(track, snap(1400 + 1500 * start_seconds, random), 0.5, start_seconds);
    }
    mix(track, snap(900, random), 1, 0.42);
    return track;
}

Signal tick() {
    Random random(309);
    Signal track;
    mix(track, snap(1900, random), 1);
    mix(track, struck(tone(0.03, 950), 0.0005), 0.5);
    return track;
}

/// Sharper and deeper than a machine's explosion, with falling earth in place of scrap.
Signal blast() {
    Random random(310);
    Signal burst;
    mix(burst, struck(noise_band(0.07, 900, 8000, random), 0.0003), 1);
    mix(burst, struck(noise_band(0.6, 150, 1800, random), 0.002), 1);
    mix(burst, struck(noise_band(2, 35, 200, random), 0.02), 1);
    mix(burst, thump(0.8, 80), 0.9);
    burst = saturated(burst, 3);
    Signal track;
    mix(track, burst, 1);
    mix(track, low_pass(burst, 500), 0.22, 0.38);
    for (const double start_seconds : {0.55, 0.7, 0.9, 1.05, 1.3}) {
        mix(track, crunch(14, 500, 3200, random), 0.13 * (1.7 - start_seconds), start_seconds);
    }
    return reverberated(track, 0.9, 0.3);
}

/// A cough of gas with no crack, so the bolt is nearly as loud as the shot.
Signal sniper_shot() {
    Random random(311);
    Signal track;
    mix(track, thump(0.09, 300), 0.9);
    mix(track, struck(noise_band(0.05, 500, 2400, random), 0.001), 1);
    mix(track, struck(noise_band(0.2, 2000, 6000, random), 0.006), 0.35);
    mix(track, snap(1300, random), 0.3, 0.36);
    mix(track, swelled(noise_band(0.08, 1500, 4000, random)), 0.08, 0.39);
    mix(track, snap(1000, random), 0.38, 0.49);
    return reverberated(track, 0.2, 0.2);
}

Signal pickup() {
    Random random(312);
    Signal track;
    mix(track, rustle(0.11, random), 0.6);
    mix(track, snap(1700, random), 0.5, 0.06);
    mix(track, struck(glide({{0, 587.3}, {0.04, 880}, {0.16, 880}}, {1, 0.2})), 1, 0.08);
    return track;
}

}  // namespace

std::vector<Sound> kit_sounds() {
    constexpr double blast_decibels = -2;
    constexpr double impact_decibels = -9;
    constexpr double tool_decibels = -12;
    constexpr double radio_decibels = -14;
    constexpr double handling_decibels = -17;
    return {
        master_effect("knife", knife(), 0.35, impact_decibels),
        master_effect("body_drop", body_drop(), 0.42, tool_decibels),
        master_effect("throw", throw_swish(), 0.25, handling_decibels),
        master_effect("stone", stone(), 0.55, impact_decibels),
        master_effect("grain", grain(), 0.55, handling_decibels),
        master_phrase("decoy", decoy(), 1.15, radio_decibels),
        master_effect("cloth", cloth(), 0.62, handling_decibels),
        master_effect("cutters", cutters(), 0.4, impact_decibels),
        master_effect("charge_set", charge_set(), 0.55, tool_decibels),
        master_effect("tick", tick(), 0.06, handling_decibels),
        master_effect("blast", blast(), 2, blast_decibels),
        master_effect("sniper_shot", sniper_shot(), 0.65, impact_decibels),
        master_effect("pickup", pickup(), 0.26, handling_decibels),
    };
}

}  // namespace nightjar::sounds
