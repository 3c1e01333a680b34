// The sound of each setting but farmland, and of rain.
#include "effects.hpp"
#include "formants.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

constexpr double setting_loop_seconds = 16;
constexpr double rain_loop_seconds = 9;

/// A gust that finds a gap to whistle in. It rises in pitch as it strengthens.
Signal howl(double seconds, double hertz, Random& random) {
    const Curve pitch_hertz{{0, 0.75 * hertz}, {0.45 * seconds, hertz}, {seconds, 0.7 * hertz}};
    return articulated(swelled(white_noise(seconds, random)), {{pitch_hertz, 22, 1}});
}

/// A thin wind over open snow, with ice hissing along in each gust.
Signal winter_wind() {
    constexpr int gust_count = 5;
    Random random(60);
    Signal track;
    mix(track, noise_band(setting_loop_seconds, 80, 420, random), 0.55);
    for (int gust = 0; gust < gust_count; ++gust) {
        const double start_seconds = gust * setting_loop_seconds / gust_count;
        const double seconds = random.between(4.5, 7);
        const double strength = random.between(0.4, 1);
        const double hertz = random.between(430, 820);
        mix(track, swelled(noise_band(seconds, 200, 900, random)), 0.8 * strength, start_seconds);
        mix(track, howl(seconds, hertz, random), 0.55 * strength, start_seconds);
        mix(track, swelled(noise_band(seconds / 2, 3000, 6500, random)), 0.1 * strength,
            start_seconds + seconds / 4);
    }
    return track;
}

/// A small wave that slaps the quay, gurgles, and drains away.
Signal lap(Random& random) {
    constexpr int bubble_count = 7;
    Signal wave;
    mix(wave, shaped(noise_band(1.8, 140, 650, random), {{0, 0}, {0.4, 1}, {0.7, 0.4}, {1.8, 0}}),
        1);
    mix(wave, swelled(noise_band(1.4, 1200, 3800, random)), 0.16, 0.4);
    for (int bubble = 0; bubble < bubble_count; ++bubble) {
        // A bubble rises in pitch as it nears the surface.
        const double hertz = random.between(260, 760);
        const double peak = random.between(0.1, 0.35);
        const double start_seconds = random.between(0.3, 1.1);
        mix(wave, struck(glide({{0, hertz}, {0.07, 1.6 * hertz}}), 0.008), peak, start_seconds);
    }
    return wave;
}

/// A mooring rope that sticks and slips, many times a second, against a wooden hull.
Signal mooring_creak(double seconds, double slips_per_second, Random& random) {
    const Curve slip_hertz{{0, 0.6 * slips_per_second},
                           {0.6 * seconds, slips_per_second},
                           {seconds, 0.8 * slips_per_second}};
    const Signal slips = swelled(throat(slip_hertz, 0.08, random));
    return articulated(slips, {{{{0, 520}}, 50, 1}, {{{0, 1150}}, 90, 0.6}});
}

Signal harbour_night() {
    constexpr int wave_count = 11;
    Random random(61);
    Signal track;
    mix(track, noise_band(setting_loop_seconds, 60, 300, random), 0.4);
    for (int wave = 0; wave < wave_count; ++wave) {
        const double delay_seconds = random.between(0, 0.6);
        const double peak = random.between(0.45, 1);
        mix(track, lap(random), peak, wave * setting_loop_seconds / wave_count + delay_seconds);
    }
    mix(track, mooring_creak(0.7, 48, random), 0.3, 2.2);
    mix(track, mooring_creak(0.45, 70, random), 0.2, 3.3);
    mix(track, mooring_creak(0.9, 40, random), 0.28, 12.4);
    // The bell on a buoy, far out.
    const Signal bell = reverberated(low_pass(ringing_metal(3, 520), 1800), 2.5, 0.8);
    mix(track, bell, 0.2, 6.5);
    mix(track, bell, 0.13, 8.1);
    return track;
}

/// A steady wash, with the nearest drops heard one by one.
Signal rainfall() {
    constexpr int drop_count = 700;
    Random random(62);
    Signal track;
    mix(track, noise_band(rain_loop_seconds, 900, 6000, random), 0.7);
    mix(track, noise_band(rain_loop_seconds, 150, 900, random), 0.35);
    for (int drop = 0; drop < drop_count; ++drop) {
        const double low_hertz = random.between(700, 3000);
        const double nearness = random.between(0.3, 1);
        const double start_seconds = random.between(0, rain_loop_seconds);
        const Signal patter = struck(noise_band(0.018, low_hertz, 2 * low_hertz, random), 0.0005);
        mix(track, patter, nearness * nearness * nearness, start_seconds);
    }
    return track;
}

}  // namespace

std::vector<Sound> weather_sounds() {
    constexpr double wind_decibels = -22;
    constexpr double harbour_decibels = -21;
    constexpr double rain_decibels = -21;
    return {
        master_loop("ambience_snow", winter_wind(), setting_loop_seconds, wind_decibels),
        master_loop("ambience_harbour", harbour_night(), setting_loop_seconds, harbour_decibels),
        master_loop("rain", rainfall(), rain_loop_seconds, rain_decibels),
    };
}

}  // namespace nightjar::sounds
