// Wordless talk: the formant voice, steered by vowels rather than by frequencies.
#pragma once

#include <vector>

#include "synthesis.hpp"

namespace nightjar::sounds {

/// The lowest two formants, in a man's mouth.
struct Vowel {
    double low_hertz;
    double high_hertz;
};

constexpr Vowel ah{730, 1150};
constexpr Vowel eh{540, 1800};
constexpr Vowel ee{320, 2200};
constexpr Vowel oh{480, 860};
constexpr Vowel uh{520, 1250};
constexpr Vowel closed_lips{270, 1050};

struct Speaker {
    double formant_ratio;  ///< Above 1 for a smaller mouth than a guard's.
    double roughness;
    double breathiness;
};

constexpr Speaker woman{1.17, 0.008, 0.14};
constexpr Speaker man{1, 0.015, 0.08};
constexpr Speaker grumbler{0.95, 0.05, 0.12};

struct Syllable {
    Vowel vowel;
    double seconds;
    double start_hertz;
    double end_hertz;
    double level;
};

/// The mouth's shape and the voice's level at one moment.
struct MouthPose {
    double seconds;
    Vowel vowel;
    double level;
};

/// A voice that slides from pose to pose. The first and last poses should be silent.
Signal voiced(const Speaker& speaker, const Curve& pitch_hertz, const std::vector<MouthPose>& poses,
              Random& random);

/// Syllables in one breath. The lips close between them, which the ear takes for consonants.
Signal spoken(const Speaker& speaker, const std::vector<Syllable>& syllables, Random& random);

}  // namespace nightjar::sounds
