// A duck, which has more of a voice than the other birds, and so is made with formants.
#include "effects.hpp"
#include "formants.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

/// A hoarse, nasal "wak": the bill opens quickly, and the pitch sags as it shuts.
Signal quack(double seconds, double top_hertz, Random& random) {
    const Curve pitch_hertz{
        {0, 0.8 * top_hertz}, {0.25 * seconds, top_hertz}, {seconds, 0.74 * top_hertz}};
    Signal source;
    mix(source, throat(pitch_hertz, 0.04, random), 1);
    mix(source, noise_band(seconds, 800, 3500, random), 0.15);
    source = shaped(source, {{0, 0}, {0.02, 1}, {0.65 * seconds, 0.8}, {0.95 * seconds, 0}});
    return articulated(source, {{{{0, 700}, {0.04, 1150}, {seconds, 950}}, 220, 1},
                                {{{0, 1400}, {0.04, 1950}, {seconds, 1700}}, 260, 0.9},
                                {{{0, 2900}}, 350, 0.45}});
}

Signal duck_call() {
    Random random(960);
    Signal track;
    mix(track, quack(0.22, 265, random), 1);
    mix(track, quack(0.17, 250, random), 0.8, 0.29);
    mix(track, quack(0.16, 235, random), 0.55, 0.53);
    return reverberated(track, 0.5, 0.4);
}

}  // namespace

std::vector<Sound> duck_sounds() {
    constexpr double call_decibels = -10;
    return {master_effect("duck_call", duck_call(), 0.95, call_decibels)};
}

}  // namespace nightjar::sounds
