// The raw material of every sound: oscillators, noise, envelopes and mixing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <numbers>
#include <vector>

namespace nightjar::sounds {

constexpr int sample_rate_hertz = 44100;
constexpr double full_turn_radians = 2 * std::numbers::pi;

/// Mono samples at `sample_rate_hertz`. Any level will do, since mastering sets the final peak.
using Signal = std::vector<double>;

/// The strength of each harmonic, starting with the fundamental.
using Timbre = std::vector<double>;

struct CurvePoint {
    double seconds;
    double value;
};

/// Straight lines between one or more points in time order, level before and after them.
using Curve = std::vector<CurvePoint>;

/// A seeded generator of our own, because <random> distributions differ between libraries.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    double between(double low, double high);

private:
    std::uint64_t state_;
};

std::size_t to_samples(double seconds);
double to_seconds(std::size_t samples);
double value_at(const Curve& curve, double seconds);

/// A tone that follows a pitch curve, and ends where the curve does.
Signal glide(const Curve& pitch_hertz, const Timbre& timbre = {1});
Signal tone(double seconds, double pitch_hertz, const Timbre& timbre = {1});
Signal white_noise(double seconds, Random& random);

/// Multiplies the signal by an envelope.
Signal shaped(Signal signal, const Curve& gain);

/// The envelope of something struck: a quick rise, then a decay to silence at the signal's end.
Signal struck(Signal signal, double attack_seconds = 0.002);

/// The envelope of something blown or brushed: a smooth rise to the middle and a smooth fall.
Signal swelled(Signal signal);

/// Dips the level regularly. A `depth` of 1 dips to silence.
Signal pulsed(Signal signal, double rate_hertz, double depth);

/// Adds `layer`, scaled so that its peak is `peak`, and lengthens `track` if it must.
/// Going by peak lets a recipe state its balance whatever its filters did to the level.
void mix(Signal& track, const Signal& layer, double peak, double start_seconds = 0);

}  // namespace nightjar::sounds
