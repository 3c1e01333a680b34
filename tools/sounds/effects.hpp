// Filters, distortion and reverb, and the building blocks most often made with them.
// Filters and reverb lengthen a signal to let it ring out, which is what keeps loops seamless.
#pragma once

#include "synthesis.hpp"

namespace nightjar::sounds {

Signal low_pass(Signal signal, double cutoff_hertz);
Signal high_pass(Signal signal, double cutoff_hertz);

/// Rounds off the peaks, so that a sound is denser at the same level. A `drive` of 1 is gentle.
Signal saturated(const Signal& signal, double drive);

/// Adds echoes that fall by 60 dB in `decay_seconds`. An `amount` of 1 is a very wet sound.
Signal reverberated(Signal signal, double decay_seconds, double amount);

/// Noise with little left outside the two frequencies.
Signal noise_band(double seconds, double low_hertz, double high_hertz, Random& random);

/// A low knock that drops an octave as it dies, like a drum skin.
Signal thump(double seconds, double start_hertz);

/// A scatter of tiny ticks that thins out, like stones or ice crystals shifting under a boot.
Signal crunch(int grain_count, double low_hertz, double high_hertz, Random& random);

/// Metal rings at frequencies that are not harmonics, and the higher ones die first.
Signal ringing_metal(double seconds, double hertz);

/// Cloth brushing on cloth.
Signal rustle(double seconds, Random& random);

/// A small catch or spring snapping home.
Signal snap(double hertz, Random& random);

/// A dry hinge sticks and slips, and each slip knocks the same two notes out of the wood.
Signal creak(const Curve& slip_hertz, Random& random);

}  // namespace nightjar::sounds
