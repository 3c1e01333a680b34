// The signals of machines other than the turret. They must be told apart with eyes closed:
//
//   sound        contour        register    rhythm
//   sentry_lock  level          very high   two beeps
//   horn         level          low         a toot and a blast
//   flyer_call   rising         high        four chirps
//   alarm        up and down    middle      two long wails
#include "effects.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

/// Flat-topped and dry, unlike the turret's ringing pips, and above the officer's whistle.
Signal sentry_lock() {
    const Curve gate{{0, 0}, {0.004, 1}, {0.055, 1}, {0.065, 0}};
    const Signal beep = shaped(tone(0.065, 3136, {1, 0.06, 0.04}), gate);
    Signal track;
    mix(track, beep, 1);
    mix(track, beep, 1, 0.11);
    return reverberated(track, 0.15, 0.15);
}

/// Two reeds a major third apart, as on most cars.
Signal honk(double seconds) {
    const Timbre reed{0.7, 1, 0.8, 0.55, 0.4, 0.25, 0.14, 0.07};
    Signal track;
    for (const double hertz : {294.0, 370.0}) {
        mix(track, glide({{0, 0.94 * hertz}, {0.02, hertz}, {seconds, hertz}}, reed), 1);
    }
    return shaped(track, {{0, 0}, {0.012, 1}, {seconds - 0.03, 0.9}, {seconds, 0}});
}

Signal horn() {
    Signal track;
    mix(track, honk(0.12), 1);
    mix(track, honk(0.42), 1, 0.18);
    return reverberated(track, 0.35, 0.25);
}

Signal flyer_call() {
    Signal track;
    double start_seconds = 0;
    for (const double hertz : {784.0, 988.0, 1175.0, 1480.0}) {
        // Odd harmonics alone sound electronic, so nobody takes it for a bird.
        const Signal chirp = glide({{0, hertz}, {0.075, 1.5 * hertz}}, {1, 0, 0.2, 0, 0.05});
        mix(track, swelled(chirp), 1, start_seconds);
        start_seconds += 0.1;
    }
    return reverberated(track, 0.3, 0.3);
}

Signal alarm_siren() {
    const Curve pitch_hertz{{0, 380},   {0.3, 700}, {0.65, 830}, {1.15, 520},
                            {1.4, 740}, {1.7, 830}, {2.35, 420}};
    const Signal wail = glide(pitch_hertz, {1, 0.35, 0.3, 0.1, 0.06});
    return reverberated(shaped(wail, {{0, 0}, {0.12, 1}, {1.9, 1}, {2.35, 0}}), 0.8, 0.35);
}

}  // namespace

std::vector<Sound> warning_sounds() {
    constexpr double horn_decibels = -4;
    // Pure, sustained tones sound louder than their peaks suggest.
    constexpr double siren_decibels = -7;
    constexpr double chirp_decibels = -7;
    constexpr double beep_decibels = -9;
    return {
        master_effect("sentry_lock", sentry_lock(), 0.3, beep_decibels),
        master_effect("horn", horn(), 0.8, horn_decibels),
        master_effect("flyer_call", flyer_call(), 0.55, chirp_decibels),
        master_effect("alarm", alarm_siren(), 2.5, siren_decibels),
    };
}

}  // namespace nightjar::sounds
