#include "mastering.hpp"

#include <cmath>
#include <utility>

#include "effects.hpp"

namespace nightjar::sounds {
namespace {

/// Removes any constant offset, and rumble that would use up level without being heard.
Signal without_rumble(const Signal& signal) {
    constexpr double cutoff_hertz = 30;
    return high_pass(signal, cutoff_hertz);
}

/// Removes what half the sample rate cannot hold, and would turn into false lower tones.
Signal without_treble(Signal signal) {
    constexpr double cutoff_hertz = 8000;
    constexpr int passes = 3;
    for (int pass = 0; pass < passes; ++pass) {
        signal = low_pass(std::move(signal), cutoff_hertz);
    }
    return signal;
}

Signal trimmed(Signal signal, double seconds) {
    constexpr double fade_in_seconds = 0.0005;
    const double fade_out_start_seconds = 0.85 * seconds;
    signal.resize(to_samples(seconds));
    const Curve fades{{0, 0}, {fade_in_seconds, 1}, {fade_out_start_seconds, 1}, {seconds, 0}};
    return shaped(std::move(signal), fades);
}

Signal wrapped(const Signal& signal, double seconds) {
    Signal loop(to_samples(seconds));
    for (std::size_t index = 0; index < signal.size(); ++index) {
        loop[index % loop.size()] += signal[index];
    }
    return loop;
}

Signal every_other_sample(const Signal& signal) {
    Signal result;
    for (std::size_t index = 0; index < signal.size(); index += 2) {
        result.push_back(signal[index]);
    }
    return result;
}

Signal levelled(const Signal& signal, double peak_decibels) {
    Signal result;
    mix(result, signal, std::pow(10, peak_decibels / 20));
    return result;
}

}  // namespace

Sound master_effect(const std::string& name, const Signal& signal, double seconds,
                    double peak_decibels) {
    const Signal effect = trimmed(without_rumble(signal), seconds);
    return {name, sample_rate_hertz, levelled(effect, peak_decibels)};
}

Sound master_phrase(const std::string& name, const Signal& signal, double seconds,
                    double peak_decibels) {
    const Signal phrase = trimmed(without_treble(without_rumble(signal)), seconds);
    return {name, sample_rate_hertz / 2, levelled(every_other_sample(phrase), peak_decibels)};
}

Sound master_loop(const std::string& name, const Signal& signal, double seconds,
                  double peak_decibels) {
    const Signal loop = wrapped(without_treble(without_rumble(signal)), seconds);
    return {name, sample_rate_hertz / 2, levelled(every_other_sample(loop), peak_decibels)};
}

}  // namespace nightjar::sounds
