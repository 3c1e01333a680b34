// The fixtures of a compound: doors, gates, the power supply and the siren.
#include "effects.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

constexpr double siren_seconds = 2.5;

Signal latch(double hertz, Random& random) {
    Signal track;
    mix(track, struck(noise_band(0.015, 900, 4500, random), 0.0003), 1);
    mix(track, ringing_metal(0.06, hertz), 0.7);
    return track;
}

Signal door_open() {
    Random random(400);
    Signal track;
    mix(track, latch(1100, random), 0.8);
    mix(track, thump(0.06, 230), 0.5, 0.05);
    mix(track, creak({{0, 45}, {0.25, 130}, {0.42, 105}}, random), 0.6, 0.1);
    return reverberated(track, 0.25, 0.25);
}

Signal door_close() {
    Random random(401);
    Signal track;
    mix(track, creak({{0, 120}, {0.16, 60}}, random), 0.25);
    mix(track, thump(0.17, 160), 1, 0.16);
    mix(track, struck(noise_band(0.09, 180, 1100, random), 0.002), 0.9, 0.16);
    mix(track, latch(1250, random), 0.5, 0.21);
    return reverberated(track, 0.25, 0.25);
}

/// A motor drags it along a rattling rail, until it meets the stop.
Signal gate() {
    constexpr double travel_seconds = 0.85;
    const Curve effort{{0, 0}, {0.12, 1}, {travel_seconds - 0.08, 1}, {travel_seconds, 0}};
    const Curve motor_hertz{{0, 60}, {0.2, 115}, {travel_seconds, 120}};
    Random random(402);
    const Signal rollers = pulsed(noise_band(travel_seconds, 250, 2200, random), 17, 0.7);
    Signal track;
    mix(track, latch(520, random), 0.6);
    mix(track, shaped(glide(motor_hertz, {1, 0.8, 0.6, 0.4, 0.3}), effort), 0.3, 0.03);
    mix(track, shaped(rollers, effort), 0.5, 0.03);
    mix(track, ringing_metal(0.35, 290), 0.8, travel_seconds);
    mix(track, thump(0.15, 150), 0.7, travel_seconds);
    return reverberated(track, 0.3, 0.3);
}

/// The lever unlatches, and slams over with a spark.
Signal lever() {
    Random random(403);
    Signal track;
    mix(track, latch(1400, random), 0.4);
    mix(track, latch(700, random), 1, 0.07);
    mix(track, thump(0.08, 260), 0.8, 0.07);
    mix(track, struck(pulsed(noise_band(0.1, 2500, 7000, random), 100, 0.9)), 0.25, 0.08);
    return reverberated(track, 0.2, 0.2);
}

/// A contactor knocks, and a dynamo's hum and whine follow `speed`, which is 1 when running.
Signal dynamo(const Curve& speed, const Curve& gain, Random& random) {
    const auto at_pitch = [&](double hertz) {
        Curve pitch_hertz = speed;
        for (CurvePoint& point : pitch_hertz) {
            point.value *= hertz;
        }
        return pitch_hertz;
    };
    Signal track;
    mix(track, thump(0.14, 150), 0.9);
    mix(track, latch(480, random), 0.5);
    mix(track, shaped(glide(at_pitch(100), {1, 0.9, 0.6, 0.5, 0.3, 0.2}), gain), 0.8);
    mix(track, shaped(glide(at_pitch(1150), {1, 0.2}), gain), 0.22);
    return reverberated(track, 0.3, 0.25);
}

Signal power_down() {
    Random random(404);
    return dynamo({{0, 1}, {0.15, 0.95}, {0.6, 0.5}, {1.2, 0.22}},
                  {{0, 0}, {0.02, 1}, {0.5, 0.7}, {1.2, 0}}, random);
}

Signal power_up() {
    Random random(405);
    return dynamo({{0, 0.25}, {0.4, 0.75}, {0.7, 1}, {1.1, 1}},
                  {{0, 0}, {0.15, 0.4}, {0.7, 1}, {1.1, 0}}, random);
}

/// Two rotors a minor third apart, lower than the alarm that they follow. The pitch averages
/// 480 Hz, so both fit whole cycles into the loop.
Signal siren() {
    const Timbre rotor{1, 0.45, 0.3, 0.12, 0.06};
    Signal track;
    for (const double ratio : {1.0, 5.0 / 6}) {
        const Curve pitch_hertz{{0, 360 * ratio},
                                {0.5, 520 * ratio},
                                {1, 560 * ratio},
                                {1.5, 520 * ratio},
                                {siren_seconds, 360 * ratio}};
        mix(track, glide(pitch_hertz, rotor), ratio * ratio);
    }
    return reverberated(track, 0.8, 0.35);
}

}  // namespace

std::vector<Sound> fixture_sounds() {
    constexpr double machine_decibels = -10;
    constexpr double handled_decibels = -12;
    // It goes on and on, and must leave room for warnings.
    constexpr double siren_decibels = -13;
    return {
        master_effect("door_open", door_open(), 0.6, handled_decibels),
        master_effect("door_close", door_close(), 0.45, handled_decibels),
        master_phrase("gate", gate(), 1.25, machine_decibels),
        master_effect("switch", lever(), 0.25, handled_decibels),
        master_phrase("power_down", power_down(), 1.25, machine_decibels),
        master_phrase("power_up", power_up(), 1.15, machine_decibels),
        master_loop("siren", siren(), siren_seconds, siren_decibels),
    };
}

}  // namespace nightjar::sounds
