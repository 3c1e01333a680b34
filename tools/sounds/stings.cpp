// Short phrases that mark a moment. They can fall on any chord of the score, so they lean on D,
// the one note that all its chords hold.
#include <initializer_list>

#include "effects.hpp"
#include "instruments.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

Signal horn_chord(std::initializer_list<Pitch> pitches, double seconds) {
    Signal track;
    for (const Pitch pitch : pitches) {
        mix(track, horn_note(pitch, seconds), 1);
    }
    return track;
}

/// Two muted notes step up a fourth to the key note: the plainest way to say "done".
Signal sting_takedown() {
    Signal track;
    mix(track, pluck(a2, 0.45), 0.7);
    mix(track, thump(0.3, to_hertz(d3)), 0.35, beat_seconds / 4);
    mix(track, melody({{0.25, d3}, {0.28, a3}}, 1.1), 1);
    return reverberated(low_pass(track, 1100), 0.8, 0.4);
}

/// D minor on low horns. The chord swells late, so that the blast's own crack does not mask it.
Signal sting_blast() {
    constexpr double seconds = 2.3;
    const Curve swell{{0, 0}, {0.12, 0.15}, {0.35, 1}, {1, 0.7}, {seconds, 0}};
    Signal track;
    mix(track, shaped(horn_chord({d2, a2, d3, f3, a3}, seconds), swell), 1);
    mix(track, shaped(pad({d2, {a3, d4, f4}}, seconds), swell), 0.35);
    mix(track, thump(1, to_hertz(d3)), 0.4, 0.3);
    return reverberated(low_pass(saturated(track, 1.2), 1500), 1.8, 0.6);
}

/// Horns run up the scale at twice the pace of the threat layer's bass, to a shaking high note.
Signal sting_alarm() {
    constexpr double step_seconds = beat_seconds / 8;
    const Curve jab{{0, 0}, {0.008, 1}, {0.06, 0.8}, {0.11, 0}};
    const Curve hold{{0, 0}, {0.015, 1}, {0.5, 0.9}, {0.9, 0}};
    Signal track;
    mix(track, thump(0.3, 130), 0.7);
    double seconds = 0;
    for (const Pitch pitch : {d4, e4, f4, g4, a4, b_flat4}) {
        mix(track, shaped(horn_note(pitch, 0.11), jab), 0.55 + seconds / 2, seconds);
        seconds += step_seconds;
    }
    const Signal summit = pulsed(horn_chord({d4, a4, d5}, 0.9), 1 / step_seconds, 0.5);
    mix(track, shaped(summit, hold), 1.2, seconds);
    mix(track, thump(0.4, 130), 0.6, seconds);
    return reverberated(low_pass(track, 3200), 1, 0.45);
}

/// A tritone and a semitone struck against D, high and with no bass to warm them.
Signal sting_body() {
    Signal track;
    mix(track, struck(horn_chord({d4, a_flat4, d5, e_flat5}, 0.7), 0.006), 1);
    mix(track, melody({{0, e_flat4}, {0, a_flat4}, {0, d5}, {0, e_flat5}}, 1.9), 0.7);
    // Two thin notes a semitone apart hang on after the stab, and beat against each other.
    for (const Pitch pitch : {d5, e_flat5}) {
        mix(track, swelled(tone(1.6, to_hertz(pitch), {1, 0, 0.15})), 0.09, 0.1);
    }
    return reverberated(saturated(track, 1.3), 1.8, 0.7);
}

/// A heartbeat under open fifths, and a climb that stops one step past the key note, unresolved.
Signal sting_opening() {
    Signal track;
    mix(track, swelled(pad({d2, {a3, d4, a4}}, 3.4)), 0.6);
    for (const double beat : {0.0, 2.0}) {
        mix(track, thump(0.28, 130), 0.45, beat * beat_seconds);
        mix(track, thump(0.2, 115), 0.25, (beat + 0.25) * beat_seconds);
    }
    mix(track, melody({{0.5, d4}, {1.25, a4}, {2, d5}, {2.75, e5}}, 1.7), 0.8);
    return reverberated(low_pass(track, 1800), 2.2, 0.7);
}

/// Drifts down the D major chord that `won` leaves ringing. The last chord has no third, since the
/// calm layer, still in the minor, is all that plays under it.
Signal sting_escape() {
    const std::vector<Note> descent{{0.25, a5}, {0.75, f_sharp5}, {1.25, e5}, {1.5, d5}, {2, a4}};
    Signal track;
    mix(track, swelled(pad({d2, {a3, d4, f_sharp4}}, 2.2)), 0.5);
    mix(track, melody(descent, 1.5), 0.85);
    mix(track, swelled(pad({d2, {d3, a3, d4}}, 2.2)), 0.5, 1.3);
    mix(track, melody({{2.75, d3}, {2.8, a3}, {2.85, d4}, {2.9, d5}}, 1.8), 0.9);
    return reverberated(track, 2, 0.6);
}

}  // namespace

std::vector<Sound> sting_sounds() {
    // The takedown and the opening have only the calm layer to top. The rest meet the threat layer
    // or `won`, and the sharper a sting's attack, the higher the peak it needs to be as loud.
    return {
        master_phrase("sting_takedown", sting_takedown(), 1.1, -12),
        master_phrase("sting_blast", sting_blast(), 2.5, -8),
        master_phrase("sting_alarm", sting_alarm(), 1.8, -7),
        master_phrase("sting_body", sting_body(), 2, -9),
        master_phrase("sting_opening", sting_opening(), 3.8, -15),
        master_phrase("sting_escape", sting_escape(), 3.9, -14),
    };
}

}  // namespace nightjar::sounds
