#include "synthesis.hpp"

#include <algorithm>
#include <cmath>

namespace nightjar::sounds {

double Random::between(double low, double high) {
    // SplitMix64, chosen because even neighbouring seeds give unrelated sequences.
    state_ += 0x9e3779b97f4a7c15;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    bits ^= bits >> 31;
    const double fraction = std::ldexp(static_cast<double>(bits), -64);
    return std::lerp(low, high, fraction);
}

std::size_t to_samples(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sample_rate_hertz));
}

double to_seconds(std::size_t samples) {
    return static_cast<double>(samples) / sample_rate_hertz;
}

double value_at(const Curve& curve, double seconds) {
    const auto next = std::ranges::upper_bound(curve, seconds, {}, &CurvePoint::seconds);
    if (next == curve.begin()) {
        return curve.front().value;
    }
    if (next == curve.end()) {
        return curve.back().value;
    }
    const CurvePoint& previous = *(next - 1);
    const double progress = (seconds - previous.seconds) / (next->seconds - previous.seconds);
    return std::lerp(previous.value, next->value, progress);
}

Signal glide(const Curve& pitch_hertz, const Timbre& timbre) {
    Signal signal(to_samples(pitch_hertz.back().seconds));
    // Accumulating the phase keeps the wave continuous while its pitch changes.
    double phase_radians = 0;
    for (std::size_t index = 0; index < signal.size(); ++index) {
        int harmonic = 1;
        for (const double strength : timbre) {
            signal[index] += strength * std::sin(harmonic * phase_radians);
            ++harmonic;
        }
        const double hertz = value_at(pitch_hertz, to_seconds(index));
        phase_radians += full_turn_radians * hertz / sample_rate_hertz;
    }
    return signal;
}

Signal tone(double seconds, double pitch_hertz, const Timbre& timbre) {
    return glide({{0, pitch_hertz}, {seconds, pitch_hertz}}, timbre);
}

Signal white_noise(double seconds, Random& random) {
    Signal signal(to_samples(seconds));
    for (double& sample : signal) {
        sample = random.between(-1, 1);
    }
    return signal;
}

Signal shaped(Signal signal, const Curve& gain) {
    for (std::size_t index = 0; index < signal.size(); ++index) {
        signal[index] *= value_at(gain, to_seconds(index));
    }
    return signal;
}

Signal struck(Signal signal, double attack_seconds) {
    constexpr double steepness = 5;
    // An exponential never reaches zero, and stopping short of zero would click.
    const double remainder = std::exp(-steepness);
    const double length_seconds = to_seconds(signal.size());
    for (std::size_t index = 0; index < signal.size(); ++index) {
        const double seconds = to_seconds(index);
        const double rise = std::min(1.0, seconds / attack_seconds);
        const double decay = std::exp(-steepness * seconds / length_seconds) - remainder;
        signal[index] *= rise * decay;
    }
    return signal;
}

Signal swelled(Signal signal) {
    const double length_seconds = to_seconds(signal.size());
    for (std::size_t index = 0; index < signal.size(); ++index) {
        signal[index] *= std::sin(std::numbers::pi * to_seconds(index) / length_seconds);
    }
    return signal;
}

Signal pulsed(Signal signal, double rate_hertz, double depth) {
    for (std::size_t index = 0; index < signal.size(); ++index) {
        const double dip = (1 + std::cos(full_turn_radians * rate_hertz * to_seconds(index))) / 2;
        signal[index] *= 1 - depth * dip;
    }
    return signal;
}

void mix(Signal& track, const Signal& layer, double peak, double start_seconds) {
    double layer_peak = 0;
    for (const double sample : layer) {
        layer_peak = std::max(layer_peak, std::abs(sample));
    }
    const double gain = layer_peak > 0 ? peak / layer_peak : 0;
    const std::size_t start = to_samples(start_seconds);
    track.resize(std::max(track.size(), start + layer.size()));
    for (std::size_t index = 0; index < layer.size(); ++index) {
        track[start + index] += gain * layer[index];
    }
}

}  // namespace nightjar::sounds
