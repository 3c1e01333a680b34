#include "instruments.hpp"

#include <cmath>

namespace nightjar::sounds {

double to_hertz(Pitch pitch) {
    constexpr double a4_hertz = 440;
    constexpr double semitones_per_octave = 12;
    return a4_hertz * std::exp2((pitch - a4) / semitones_per_octave);
}

Signal pluck(Pitch pitch, double seconds) {
    const double hertz = to_hertz(pitch);
    Signal track;
    mix(track, struck(tone(seconds, hertz, {1, 0.2}), 0.004), 1);
    mix(track, struck(tone(seconds / 4, hertz, {0, 1, 0.7, 0.35, 0.2, 0.1}), 0.003), 0.5);
    return track;
}

Signal melody(const std::vector<Note>& notes, double ring_seconds) {
    Signal track;
    for (const Note& note : notes) {
        mix(track, pluck(note.pitch, ring_seconds), 1, note.beat * beat_seconds);
    }
    return track;
}

Signal pad(const Chord& chord, double seconds) {
    const Timbre soft{1, 0.35, 0.16, 0.07, 0.03};
    constexpr double detune_ratio = 1.003;
    Signal track;
    mix(track, tone(seconds, 2 * to_hertz(chord.bass), soft), 0.5);
    for (const Pitch pitch : chord.voices) {
        // Two voices slightly out of tune drift through each other, which keeps the chord alive.
        mix(track, tone(seconds, to_hertz(pitch), soft), 1);
        mix(track, tone(seconds, to_hertz(pitch) * detune_ratio, soft), 0.5);
    }
    return track;
}

Signal horn_note(Pitch pitch, double seconds) {
    return tone(seconds, to_hertz(pitch), {0.8, 1, 0.7, 0.5, 0.3, 0.2, 0.1});
}

}  // namespace nightjar::sounds
