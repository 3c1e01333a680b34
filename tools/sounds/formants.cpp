#include "formants.hpp"

#include <cmath>

namespace nightjar::sounds {
namespace {

/// A state-variable band-pass filter, which stays stable while its centre moves.
Signal resonated(Signal signal, const Formant& formant) {
    double band_state = 0;
    double low_state = 0;
    for (std::size_t index = 0; index < signal.size(); ++index) {
        const double hertz = value_at(formant.centre_hertz, to_seconds(index));
        const double step = std::tan(std::numbers::pi * hertz / sample_rate_hertz);
        const double damping = formant.width_hertz / hertz;
        const double feedback = damping + step;
        const double high =
            (signal[index] - feedback * band_state - low_state) / (1 + step * feedback);
        const double band = band_state + step * high;
        band_state = band + step * high;
        low_state += 2 * step * band;
        signal[index] = damping * band;
    }
    return signal;
}

}  // namespace

Signal throat(const Curve& pitch_hertz, double roughness, Random& random) {
    constexpr int harmonic_count = 28;
    constexpr std::size_t wander_samples = 256;
    Timbre buzz;
    for (int harmonic = 1; harmonic <= harmonic_count; ++harmonic) {
        buzz.push_back(1.0 / harmonic);
    }
    // A perfectly steady pitch sounds like a machine.
    Curve wandering_hertz;
    const std::size_t length = to_samples(pitch_hertz.back().seconds);
    for (std::size_t index = 0; index < length + wander_samples; index += wander_samples) {
        const double seconds = to_seconds(index);
        const double wander = 1 + random.between(-roughness, roughness);
        wandering_hertz.push_back({seconds, wander * value_at(pitch_hertz, seconds)});
    }
    return glide(wandering_hertz, buzz);
}

Signal articulated(const Signal& source, const std::vector<Formant>& formants) {
    Signal track;
    for (const Formant& formant : formants) {
        mix(track, resonated(source, formant), formant.peak);
    }
    return track;
}

Signal hummed(const Signal& source) {
    return articulated(source,
                       {{{{0, 270}}, 120, 1}, {{{0, 1050}}, 200, 0.2}, {{{0, 2200}}, 250, 0.06}});
}

}  // namespace nightjar::sounds
