// The loops that give a machine away before it is seen. Each has its own register.
// Every rate here is a multiple of 0.5 Hz, so whole cycles fill the loop.
#include "effects.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

constexpr double loop_seconds = 2;

/// A low putter of separate firings, no two quite alike.
Signal engine() {
    constexpr int firing_count = 48;
    constexpr double firing_seconds = loop_seconds / firing_count;
    Random random(60);
    Signal track;
    mix(track, tone(loop_seconds, 72, {1, 0.5, 0.3, 0.15}), 0.25);
    for (int firing = 0; firing < firing_count; ++firing) {
        // One cylinder is stronger than the other three, which gives the engine its lope.
        const double peak = firing % 4 == 0 ? 1 : random.between(0.55, 0.8);
        const double start_seconds = firing * firing_seconds;
        mix(track, thump(0.07, random.between(165, 185)), peak, start_seconds);
        mix(track, struck(noise_band(0.05, 200, 1100, random), 0.003), 0.6 * peak, start_seconds);
    }
    return track;
}

Signal rotors() {
    Random random(61);
    const Timbre blade{0.7, 1, 0.7, 0.5, 0.4, 0.25, 0.18, 0.12, 0.08, 0.05};
    Signal track;
    // Four rotors at slightly different speeds beat against each other like a swarm.
    for (const double hertz : {172.0, 176.5, 183.0, 190.5}) {
        // Staggered starts keep them from all peaking together.
        mix(track, tone(loop_seconds, hertz, blade), 1, random.between(0, loop_seconds));
    }
    mix(track, pulsed(noise_band(loop_seconds, 700, 3200, random), 88, 0.6), 0.6);
    return track;
}

/// A thin whine that rises and falls with each sweep, over ticking gears.
Signal sentry_hum() {
    constexpr int tick_count = 16;
    Random random(62);
    const Curve pitch_hertz{{0, 700}, {loop_seconds / 2, 900}, {loop_seconds, 700}};
    const Signal servo = glide(pitch_hertz, {1, 0.35, 0.15, 0.05});
    Signal track;
    mix(track, pulsed(pulsed(servo, 48, 0.4), 1, 0.7), 1);
    for (int index = 0; index < tick_count; ++index) {
        const Signal tick = struck(noise_band(0.012, 1500, 4000, random), 0.001);
        mix(track, tick, 0.35, (index + 0.5) * loop_seconds / tick_count);
    }
    return track;
}

}  // namespace

std::vector<Sound> motor_sounds() {
    constexpr double engine_decibels = -11;
    constexpr double rotors_decibels = -13;
    constexpr double servo_decibels = -21;
    return {
        master_loop("engine", engine(), loop_seconds, engine_decibels),
        master_loop("rotors", rotors(), loop_seconds, rotors_decibels),
        master_loop("sentry_hum", sentry_hum(), loop_seconds, servo_decibels),
    };
}

}  // namespace nightjar::sounds
