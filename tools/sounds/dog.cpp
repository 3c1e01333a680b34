// The guard dog: a voice like a man's, but far rougher and with a faster jaw.
#include "effects.hpp"
#include "formants.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

/// The jaw snaps open and shut, which sweeps the formants up and down.
Signal woof(double hertz, Random& random) {
    const Curve pitch_hertz{{0, 0.65 * hertz}, {0.035, hertz}, {0.16, 0.55 * hertz}};
    Signal source;
    // A dip on every other cycle adds the hoarse octave below.
    mix(source, pulsed(throat(pitch_hertz, 0.07, random), hertz / 2, 0.4), 1);
    mix(source, noise_band(0.16, 250, 3000, random), 0.7);
    source = shaped(source, {{0, 0}, {0.012, 1}, {0.06, 0.8}, {0.11, 0.25}, {0.16, 0}});
    const Signal voice = articulated(source, {{{{0, 400}, {0.035, 760}, {0.16, 360}}, 200, 1},
                                              {{{0, 950}, {0.035, 1450}, {0.16, 850}}, 260, 0.6},
                                              {{{0, 2400}}, 400, 0.18}});
    return saturated(voice, 1.6);
}

Signal bark() {
    Random random(50);
    Signal track;
    mix(track, woof(440, random), 1);
    mix(track, woof(405, random), 0.9, 0.26);
    return reverberated(track, 0.35, 0.3);
}

Signal growl() {
    Random random(51);
    Signal source;
    mix(source, throat({{0, 68}, {0.45, 90}, {0.95, 64}}, 0.16, random), 1);
    mix(source, noise_band(0.95, 150, 1800, random), 0.3);
    // Two rattles out of step keep it from purring like a motor.
    source = pulsed(pulsed(source, 27, 0.7), 11, 0.3);
    source = shaped(source, {{0, 0}, {0.12, 0.7}, {0.55, 1}, {0.95, 0}});
    const Signal voice = articulated(source, {{{{0, 280}, {0.5, 400}, {0.95, 270}}, 160, 1},
                                              {{{0, 750}, {0.5, 980}, {0.95, 720}}, 220, 0.5},
                                              {{{0, 2000}}, 350, 0.1}});
    return saturated(voice, 2);
}

/// Quick breaths in, each sharper than the last, and one snort out.
Signal sniff() {
    Random random(52);
    Signal track;
    double nostril_hertz = 2300;
    for (const double start_seconds : {0.0, 0.125, 0.24, 0.35}) {
        const Signal breath =
            shaped(noise_band(0.08, 900, 6500, random), {{0, 0}, {0.05, 1}, {0.07, 0}});
        const Curve rise_hertz{{0, 0.8 * nostril_hertz}, {0.07, nostril_hertz}};
        const Signal nose = articulated(breath, {{rise_hertz, 600, 1}, {{{0, 4600}}, 1400, 0.5}});
        mix(track, nose, random.between(0.75, 1), start_seconds);
        nostril_hertz *= 1.06;
    }
    mix(track, struck(pulsed(noise_band(0.24, 300, 1700, random), 55, 0.5), 0.02), 0.9, 0.53);
    return track;
}

}  // namespace

std::vector<Sound> dog_sounds() {
    constexpr double bark_decibels = -4;
    constexpr double growl_decibels = -7;
    constexpr double sniff_decibels = -12;
    return {
        master_effect("bark", bark(), 0.65, bark_decibels),
        master_effect("growl", growl(), 1, growl_decibels),
        master_effect("sniff", sniff(), 0.8, sniff_decibels),
    };
}

}  // namespace nightjar::sounds
