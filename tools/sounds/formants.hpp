// A model of a voice: a buzzing throat, coloured by the resonances of a moving mouth.
#pragma once

#include <vector>

#include "synthesis.hpp"

namespace nightjar::sounds {

/// One resonance of the mouth or nose. The ear names a vowel by the lowest two.
struct Formant {
    Curve centre_hertz;
    double width_hertz;
    double peak;
};

/// The buzz of vocal folds. `roughness` is the fraction by which the pitch wanders.
Signal throat(const Curve& pitch_hertz, double roughness, Random& random);

/// Keeps only what the formants let through. The source should end in silence.
Signal articulated(const Signal& source, const std::vector<Formant>& formants);

/// With the lips closed, little but the nose's low resonance gets out.
Signal hummed(const Signal& source);

}  // namespace nightjar::sounds
