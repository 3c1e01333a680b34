// Guards and officers. They use no words, so pitch and vowel must carry the meaning.
#include "effects.hpp"
#include "formants.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

/// "Hm?"
Signal guard_query() {
    Random random(40);
    const Signal buzz = throat({{0, 125}, {0.13, 120}, {0.26, 160}, {0.38, 225}}, 0.012, random);
    Signal track;
    mix(track, swelled(noise_band(0.1, 700, 2200, random)), 0.1);
    mix(track, hummed(shaped(buzz, {{0, 0}, {0.05, 0.8}, {0.3, 1}, {0.38, 0}})), 1, 0.05);
    return reverberated(track, 0.25, 0.2);
}

/// "Hmph", ending in a puff through the nose.
Signal guard_relax() {
    Random random(41);
    const Signal buzz = throat({{0, 155}, {0.1, 128}, {0.3, 88}}, 0.025, random);
    Signal track;
    mix(track, swelled(noise_band(0.08, 600, 2000, random)), 0.12);
    mix(track, hummed(shaped(buzz, {{0, 0}, {0.025, 1}, {0.2, 0.6}, {0.3, 0}})), 1, 0.04);
    mix(track, struck(noise_band(0.26, 500, 2400, random), 0.03), 0.18, 0.32);
    return reverberated(track, 0.25, 0.2);
}

/// "Hey!" The first two formants part as the vowel closes from "eh" to "ee".
Signal guard_shout() {
    Random random(42);
    const Signal buzz = throat({{0, 205}, {0.08, 285}, {0.22, 275}, {0.38, 190}}, 0.015, random);
    Signal source;
    mix(source, swelled(noise_band(0.11, 400, 4000, random)), 0.25);
    mix(source, shaped(buzz, {{0, 0}, {0.03, 1}, {0.25, 0.85}, {0.38, 0}}), 1, 0.06);
    const Signal voice = articulated(source, {{{{0.19, 660}, {0.38, 380}}, 130, 1},
                                              {{{0.17, 1750}, {0.38, 2250}}, 160, 0.65},
                                              {{{0.17, 2550}, {0.38, 2900}}, 220, 0.3}});
    return reverberated(saturated(voice, 1.2), 0.4, 0.3);
}

/// A parade-ground "Hup!", cut off by the lips.
Signal officer_shout() {
    Random random(43);
    const Signal buzz = throat({{0, 135}, {0.05, 172}, {0.18, 140}}, 0.03, random);
    Signal source;
    mix(source, swelled(noise_band(0.06, 300, 3000, random)), 0.25);
    mix(source, shaped(buzz, {{0, 0}, {0.015, 1}, {0.155, 0.9}, {0.18, 0}}), 1, 0.03);
    const Signal voice = articulated(source, {{{{0.15, 650}, {0.21, 420}}, 120, 1},
                                              {{{0.15, 1120}, {0.21, 850}}, 140, 0.7},
                                              {{{0, 2450}}, 200, 0.22}});
    return reverberated(saturated(voice, 1.6), 0.35, 0.3);
}

/// The pea circles the chamber, dipping the pitch and the level each time it passes the slot.
Signal whistle_blast(double seconds, Random& random) {
    constexpr double pea_hertz = 36;
    const Curve breath_hertz{{0, 2150}, {0.04, 2500}, {seconds - 0.05, 2530}, {seconds, 2300}};
    Curve pitch_hertz;
    for (int half_turn = 0; half_turn <= 2 * pea_hertz * seconds + 1; ++half_turn) {
        const double time_seconds = half_turn / (2 * pea_hertz);
        const double bend = half_turn % 2 == 0 ? 0.96 : 1.04;
        pitch_hertz.push_back({time_seconds, bend * value_at(breath_hertz, time_seconds)});
    }
    Signal track;
    mix(track, pulsed(glide(pitch_hertz, {1, 0.05}), pea_hertz, 0.6), 1);
    mix(track, noise_band(seconds, 1800, 4000, random), 0.14);
    return shaped(track, {{0, 0}, {0.02, 1}, {seconds - 0.05, 0.9}, {seconds, 0}});
}

Signal officer_whistle() {
    Random random(44);
    Signal track;
    mix(track, whistle_blast(0.15, random), 0.85);
    mix(track, whistle_blast(0.55, random), 1, 0.21);
    return reverberated(track, 0.4, 0.3);
}

}  // namespace

std::vector<Sound> voice_sounds() {
    constexpr double shout_decibels = -4;
    constexpr double query_decibels = -7;
    constexpr double relief_decibels = -9;
    // The ear is keenest at the whistle's pitch, so it needs less level.
    constexpr double whistle_decibels = -11;
    return {
        master_effect("guard_query", guard_query(), 0.55, query_decibels),
        master_effect("guard_shout", guard_shout(), 0.65, shout_decibels),
        master_effect("guard_relax", guard_relax(), 0.65, relief_decibels),
        master_effect("officer_shout", officer_shout(), 0.4, shout_decibels),
        master_effect("officer_whistle", officer_whistle(), 1, whistle_decibels),
    };
}

}  // namespace nightjar::sounds
