// Turns a recipe's raw signal into a finished sound: exact length, clean ends and a set level.
#pragma once

#include <string>

#include "synthesis.hpp"

namespace nightjar::sounds {

struct Sound {
    std::string name;
    int rate_hertz;
    Signal samples;  ///< From -1 to 1, at `rate_hertz`.
};

/// A short sound that plays once. Peaks are in decibels relative to full scale.
Sound master_effect(const std::string& name, const Signal& signal, double seconds,
                    double peak_decibels);

/// Music that plays once, at half the sample rate to save space.
Sound master_phrase(const std::string& name, const Signal& signal, double seconds,
                    double peak_decibels);

/// A loop, at half the sample rate. Whatever rings on past the end is added to the start, just as
/// if the previous repeat were still sounding. Steady tones must fit a whole number of cycles.
Sound master_loop(const std::string& name, const Signal& signal, double seconds,
                  double peak_decibels);

}  // namespace nightjar::sounds
