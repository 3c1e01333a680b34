// A lorry: its diesel engine, its starter and the door of its cab.
#include "effects.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

constexpr double diesel_loop_seconds = 2;
constexpr int diesel_firing_count = 32;
constexpr double diesel_firing_seconds = diesel_loop_seconds / diesel_firing_count;

/// The hard knock on top is what says diesel, and carries it on small speakers.
Signal diesel_firing(Random& random) {
    Signal track;
    mix(track, thump(0.11, random.between(120, 134)), 1);
    mix(track, struck(noise_band(0.08, 120, 700, random), 0.004), 0.7);
    mix(track, struck(noise_band(0.018, 900, 2600, random), 0.001), 0.25, 0.004);
    return track;
}

/// It fires at two thirds of the car's rate, so that the two can be told apart unseen.
Signal lorry_engine() {
    Random random(940);
    Signal track;
    mix(track, tone(diesel_loop_seconds, 48, {1, 0.7, 0.4, 0.25, 0.12}), 0.22);
    for (int firing = 0; firing < diesel_firing_count; ++firing) {
        const double peak = firing % 4 == 0 ? 1 : random.between(0.6, 0.85);
        mix(track, diesel_firing(random), peak, firing * diesel_firing_seconds);
    }
    return track;
}

/// The starter labours against each compression. The engine catches, races and drops to an idle.
Signal lorry_start() {
    constexpr double catch_seconds = 0.42;
    constexpr double seconds = 0.95;
    const Curve starter_hertz{{0, 110},    {0.08, 230},  {0.125, 175}, {0.19, 250}, {0.25, 190},
                              {0.31, 265}, {0.375, 205}, {0.45, 320},  {0.52, 240}};
    const Curve gap_seconds{{catch_seconds, 0.06}, {0.55, 0.036}, {0.85, diesel_firing_seconds}};
    const Curve gain{{catch_seconds, 0.9}, {0.58, 1}, {seconds, 0.55}};
    Random random(941);
    Signal starter;
    mix(starter, glide(starter_hertz, {0.5, 0.8, 1, 0.6, 0.5, 0.35, 0.2}), 1);
    mix(starter, noise_band(0.52, 500, 2600, random), 0.7);
    starter = shaped(pulsed(starter, 8, 0.6), {{0, 0}, {0.03, 1}, {0.44, 1}, {0.52, 0}});
    Signal track;
    mix(track, snap(750, random), 0.45);
    mix(track, starter, 0.5, 0.01);
    for (const double start_seconds : {0.125, 0.25, 0.36}) {
        mix(track, thump(0.09, 115), 0.3, start_seconds);
    }
    double firing_seconds = catch_seconds;
    while (firing_seconds < seconds) {
        mix(track, diesel_firing(random), value_at(gain, firing_seconds), firing_seconds);
        firing_seconds += value_at(gap_seconds, firing_seconds);
    }
    return track;
}

/// A steel panel booms, the latch takes two bites, and the window shakes in its frame.
Signal cab_door() {
    Random random(942);
    Signal track;
    mix(track, snap(1000, random), 0.4);
    mix(track, thump(0.18, 150), 1, 0.02);
    mix(track, struck(noise_band(0.1, 160, 1600, random), 0.001), 1, 0.02);
    mix(track, ringing_metal(0.2, 245), 0.45, 0.02);
    mix(track, snap(1400, random), 0.55, 0.045);
    mix(track, struck(pulsed(noise_band(0.15, 1200, 3200, random), 38, 0.9)), 0.14, 0.07);
    return reverberated(track, 0.2, 0.2);
}

}  // namespace

std::vector<Sound> lorry_sounds() {
    constexpr double engine_decibels = -10;
    constexpr double door_decibels = -10;
    return {
        master_loop("lorry_engine", lorry_engine(), diesel_loop_seconds, engine_decibels),
        master_effect("lorry_start", lorry_start(), 0.95, engine_decibels),
        master_effect("cab_door", cab_door(), 0.32, door_decibels),
    };
}

}  // namespace nightjar::sounds
