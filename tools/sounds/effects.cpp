#include "effects.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace nightjar::sounds {
namespace {

enum class Keep { lows, highs };

/// A state-variable filter with a slope of 12 dB per octave and no resonant peak.
Signal filtered(Signal signal, double cutoff_hertz, Keep keep) {
    constexpr double damping = std::numbers::sqrt2;
    constexpr double ring_out_cycles = 3;
    signal.resize(signal.size() + to_samples(ring_out_cycles / cutoff_hertz));

    const double step = std::tan(std::numbers::pi * cutoff_hertz / sample_rate_hertz);
    const double feedback = damping + step;
    double band_state = 0;
    double low_state = 0;
    for (double& sample : signal) {
        const double high = (sample - feedback * band_state - low_state) / (1 + step * feedback);
        const double band = band_state + step * high;
        const double low = low_state + step * band;
        band_state = band + step * high;
        low_state = low + step * band;
        sample = keep == Keep::lows ? low : high;
    }
    return signal;
}

/// A train of fading echoes, as between two walls, without the sound that began it.
Signal echoes(const Signal& signal, double delay_seconds, double decay_seconds) {
    constexpr double minus_60_decibels = 0.001;
    const double feedback = std::pow(minus_60_decibels, delay_seconds / decay_seconds);
    const std::size_t delay = to_samples(delay_seconds);
    Signal result(signal.size());
    for (std::size_t index = delay; index < signal.size(); ++index) {
        result[index] = feedback * (signal[index - delay] + result[index - delay]);
    }
    return result;
}

/// An all-pass filter, which smears each echo into many without changing its colour.
Signal diffused(const Signal& signal, double delay_seconds) {
    constexpr double feedback = 0.6;
    const std::size_t delay = to_samples(delay_seconds);
    Signal result(signal.size());
    for (std::size_t index = 0; index < signal.size(); ++index) {
        result[index] = -feedback * signal[index];
        if (index >= delay) {
            result[index] += signal[index - delay] + feedback * result[index - delay];
        }
    }
    return result;
}

}  // namespace

Signal low_pass(Signal signal, double cutoff_hertz) {
    return filtered(std::move(signal), cutoff_hertz, Keep::lows);
}

Signal high_pass(Signal signal, double cutoff_hertz) {
    return filtered(std::move(signal), cutoff_hertz, Keep::highs);
}

Signal saturated(const Signal& signal, double drive) {
    Signal result;
    mix(result, signal, drive);
    for (double& sample : result) {
        sample = std::tanh(sample);
    }
    return result;
}

Signal reverberated(Signal signal, double decay_seconds, double amount) {
    // Schroeder's design. The delays share no simple ratio, so no one pitch rings.
    constexpr std::array echo_delays_seconds{0.0297, 0.0371, 0.0411, 0.0437, 0.0533, 0.0619};
    constexpr std::array diffusion_delays_seconds{0.0126, 0.005, 0.0017};
    constexpr double air_cutoff_hertz = 3500;

    signal.resize(signal.size() + to_samples(decay_seconds));
    Signal source = low_pass(signal, air_cutoff_hertz);
    for (const double delay_seconds : diffusion_delays_seconds) {
        source = diffused(source, delay_seconds);
    }
    const double gain = amount / echo_delays_seconds.size();
    for (const double delay_seconds : echo_delays_seconds) {
        const Signal tail = echoes(source, delay_seconds, decay_seconds);
        for (std::size_t index = 0; index < signal.size(); ++index) {
            signal[index] += gain * tail[index];
        }
    }
    return signal;
}

Signal noise_band(double seconds, double low_hertz, double high_hertz, Random& random) {
    const Signal noise = high_pass(white_noise(seconds, random), low_hertz);
    // One pass would leave enough treble to hiss.
    return low_pass(low_pass(noise, high_hertz), high_hertz);
}

Signal thump(double seconds, double start_hertz) {
    const double end_hertz = start_hertz / 2;
    const Curve pitch_hertz{{0, start_hertz}, {seconds / 3, end_hertz}, {seconds, end_hertz}};
    // The overtones carry it on speakers too small for the fundamental.
    return struck(glide(pitch_hertz, {1, 0.3, 0.1}));
}

Signal crunch(int grain_count, double low_hertz, double high_hertz, Random& random) {
    constexpr double spread_seconds = 0.13;
    Signal track;
    for (int grain = 0; grain < grain_count; ++grain) {
        const double lateness = random.between(0, 1);
        const double peak = random.between(0.2, 1) * (1 - 0.8 * lateness);
        const Signal tick = struck(noise_band(0.007, low_hertz, high_hertz, random), 0.0005);
        mix(track, tick, peak, lateness * lateness * spread_seconds);
    }
    return track;
}

Signal ringing_metal(double seconds, double hertz) {
    Signal track;
    for (const double ratio : {1.0, 1.59, 2.14, 2.76, 3.93, 5.4}) {
        mix(track, struck(tone(2 * seconds / (1 + ratio), hertz * ratio), 0.0005), 1 / ratio);
    }
    return track;
}

Signal rustle(double seconds, Random& random) {
    const double weave_hertz = random.between(28, 44);
    return swelled(pulsed(noise_band(seconds, 700, 4200, random), weave_hertz, 0.45));
}

Signal snap(double hertz, Random& random) {
    Signal track;
    mix(track, struck(noise_band(0.01, hertz, 3 * hertz, random), 0.0003), 1);
    mix(track, ringing_metal(0.035, hertz), 0.6);
    return track;
}

Signal creak(const Curve& slip_hertz, Random& random) {
    Signal knock;
    mix(knock, struck(tone(0.012, 640), 0.0005), 1);
    mix(knock, struck(tone(0.008, 1490), 0.0005), 0.6);
    Signal track;
    double seconds = 0;
    while (seconds < slip_hertz.back().seconds) {
        mix(track, knock, random.between(0.6, 1), seconds);
        seconds += random.between(0.93, 1.07) / value_at(slip_hertz, seconds);
    }
    return swelled(track);
}

}  // namespace nightjar::sounds
