// The score and the interface's chimes, all in the key of D so that they can overlap.
#include <array>

#include "effects.hpp"
#include "instruments.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

// Both layers of the score are built on this one progression, so they always agree.
constexpr int beats_per_chord = 8;
constexpr std::array progression{
    Chord{d2, {d3, a3, f4}},
    Chord{b_flat1, {f3, b_flat3, d4}},
    Chord{g1, {g3, b_flat3, d4}},
    Chord{a1, {e3, a3, d4}},
};
constexpr double chord_seconds = beats_per_chord * beat_seconds;
constexpr double music_loop_seconds = progression.size() * chord_seconds;

Signal music_calm() {
    constexpr double overlap_seconds = 1.5;
    const Curve crossfade{
        {0, 0}, {overlap_seconds, 1}, {chord_seconds, 0.8}, {chord_seconds + overlap_seconds, 0}};
    Signal track;
    // Each chord begins early, so that it is taking over just as the threat layer's bass moves.
    // Starting a whole loop late keeps that time positive, and mastering wraps it round.
    double start_seconds = music_loop_seconds - overlap_seconds / 2;
    for (const Chord& chord : progression) {
        const Signal swell = shaped(pad(chord, chord_seconds + overlap_seconds), crossfade);
        mix(track, swell, 0.8, start_seconds);
        start_seconds += chord_seconds;
    }
    const std::vector<Note> motif{{1, a4},         {2.5, d5}, {3, a4},  {5, f4},    {9, f4},
                                  {10.5, b_flat4}, {11, a4},  {17, g4}, {18.5, d5}, {19, b_flat4},
                                  {21, g4},        {25, a4},  {27, e4}};
    mix(track, melody(motif, 2.4), 0.9);
    return reverberated(track, 2.8, 0.7);
}

Signal bass_line() {
    constexpr std::array accents{1.0, 0.45, 0.6, 0.9, 0.45, 0.6, 0.85, 0.5};
    constexpr int notes_per_beat = 4;
    // Rich in overtones, since small speakers cannot play a fundamental this low.
    const Timbre growl{0.7, 1, 0.65, 0.5, 0.3, 0.22, 0.12, 0.08};
    Signal track;
    double seconds = 0;
    for (const Chord& chord : progression) {
        const Signal note = struck(tone(0.3, to_hertz(chord.bass), growl), 0.008);
        for (int index = 0; index < beats_per_chord * notes_per_beat; ++index) {
            mix(track, note, accents[index % accents.size()], seconds);
            seconds += beat_seconds / notes_per_beat;
        }
    }
    return track;
}

/// A heartbeat, a shaker between the beats, and a muffled snare on every second beat.
Signal percussion() {
    constexpr int beat_count = beats_per_chord * static_cast<int>(progression.size());
    Random random(30);
    Signal track;
    for (int beat = 0; beat < beat_count; ++beat) {
        const double seconds = beat * beat_seconds;
        mix(track, thump(0.28, 130), 1, seconds);
        mix(track, thump(0.2, 115), 0.5, seconds + beat_seconds / 4);
        const Signal shaker = struck(noise_band(0.08, 3000, 6500, random), 0.008);
        mix(track, shaker, 0.24, seconds + beat_seconds / 2);
        mix(track, shaker, 0.12, seconds + beat_seconds * 3 / 4);
        if (beat % 2 == 1) {
            mix(track, struck(noise_band(0.16, 350, 2200, random)), 0.55, seconds);
        }
    }
    return reverberated(track, 0.9, 0.4);
}

Signal music_threat() {
    Signal track;
    mix(track, bass_line(), 1);
    mix(track, percussion(), 0.9);
    // Drums peak far above their average, and would otherwise be lost under the calm layer.
    return saturated(track, 2.4);
}

/// Climbs to D major: only victory takes the music out of the minor key.
Signal won() {
    Signal track;
    mix(track, melody({{0, a3}, {0.25, e4}, {0.5, g4}, {0.75, a4}}, 0.9), 0.8);
    mix(track, melody({{1.25, d4}, {1.29, f_sharp4}, {1.33, a4}, {1.37, d5}}, 2.2), 1);
    mix(track, swelled(pad({d2, {d3, a3, f_sharp4}}, 2.1)), 0.45, 0.8);
    return reverberated(track, 1.6, 0.6);
}

/// Sinks to the key note by way of the semitone above it, the darkest way home.
Signal lost() {
    Signal track;
    mix(track, thump(0.9, 110), 0.6);
    mix(track, melody({{0, a4}, {0.55, f4}, {1.1, e_flat4}, {1.9, d4}, {1.9, d3}}, 1.6), 1);
    mix(track, swelled(pad({d2, {d3, f3, a3}}, 2.9)), 0.55);
    return reverberated(low_pass(track, 1300), 1.8, 0.6);
}

/// A drum, and the key note with the semitone above left grinding against it.
Signal wary() {
    const Curve swell{{0, 0}, {0.1, 1}, {0.6, 0.8}, {1.3, 0}};
    Signal track;
    mix(track, thump(0.6, 110), 0.9);
    mix(track, shaped(horn_note(d2, 1.3), swell), 0.7);
    mix(track, pluck(d3, 1), 0.6);
    mix(track, pluck(e_flat3, 1.1), 0.6, 0.36);
    mix(track, swelled(horn_note(e_flat3, 1)), 0.45, 0.3);
    return reverberated(low_pass(track, 1000), 1.2, 0.5);
}

Signal objective() {
    return reverberated(melody({{0, d4}, {0, a4}, {0.14, d5}, {0.28, a5}}, 0.8), 0.9, 0.5);
}

Signal hint() {
    return melody({{0, a4}, {0.12, d5}}, 0.14);
}

/// Two dull notes that fall, where every other answer rises.
Signal refused() {
    Signal track;
    mix(track, struck(tone(0.1, to_hertz(f4), {1, 0.2}), 0.008), 1);
    mix(track, struck(tone(0.15, to_hertz(d4), {1, 0.2}), 0.008), 0.9, 0.09);
    return track;
}

Signal saved() {
    return reverberated(melody({{0, d5}, {0.07, a4}, {0.14, d5}, {0.14, a5}}, 0.25), 0.3, 0.3);
}

/// A radio opens its channel: a breath of static, and two pips.
Signal message() {
    Random random(32);
    Signal track;
    mix(track, struck(noise_band(0.09, 900, 3200, random), 0.005), 0.5);
    for (const double start_seconds : {0.07, 0.16}) {
        mix(track, swelled(tone(0.06, to_hertz(a5), {1, 0, 0.15})), 1, start_seconds);
    }
    return track;
}

Signal click() {
    Random random(31);
    Signal track;
    mix(track, struck(tone(0.035, to_hertz(a5), {1, 0.3}), 0.001), 1);
    mix(track, struck(noise_band(0.01, 1500, 5000, random), 0.0005), 0.6);
    return track;
}

Signal order() {
    return struck(glide({{0, to_hertz(a4)}, {0.02, to_hertz(d5)}, {0.08, to_hertz(d5)}}));
}

}  // namespace

std::vector<Sound> musical_sounds() {
    // The ear is dull to notes as low as the sting's, so it needs more level.
    constexpr double sting_decibels = -11;
    constexpr double music_decibels = -14;
    constexpr double interface_decibels = -16;
    constexpr double hint_decibels = -21;
    return {
        master_loop("music_calm", music_calm(), music_loop_seconds, music_decibels),
        master_loop("music_threat", music_threat(), music_loop_seconds, music_decibels),
        master_phrase("won", won(), 3, music_decibels),
        master_phrase("lost", lost(), 3, music_decibels),
        master_phrase("wary", wary(), 1.7, sting_decibels),
        master_effect("objective", objective(), 1, music_decibels),
        master_effect("hint", hint(), 0.25, hint_decibels),
        master_effect("click", click(), 0.05, interface_decibels),
        master_effect("order", order(), 0.09, interface_decibels),
        master_effect("refused", refused(), 0.26, hint_decibels),
        master_effect("saved", saved(), 0.5, interface_decibels),
        master_effect("message", message(), 0.26, hint_decibels),
    };
}

}  // namespace nightjar::sounds
