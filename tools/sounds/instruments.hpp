// The notes, tempo and instruments that the score and the stings share, so that they blend.
#pragma once

#include <array>
#include <vector>

#include "synthesis.hpp"

namespace nightjar::sounds {

constexpr double beat_seconds = 0.75;

/// MIDI note numbers: one for each semitone, with middle C at 60.
enum Pitch {
    g1 = 31,
    a1 = 33,
    b_flat1 = 34,
    d2 = 38,
    a2 = 45,
    d3 = 50,
    e_flat3 = 51,
    e3 = 52,
    f3 = 53,
    g3 = 55,
    a3 = 57,
    b_flat3 = 58,
    d4 = 62,
    e_flat4 = 63,
    e4 = 64,
    f4 = 65,
    f_sharp4 = 66,
    g4 = 67,
    a_flat4 = 68,
    a4 = 69,
    b_flat4 = 70,
    d5 = 74,
    e_flat5 = 75,
    e5 = 76,
    f_sharp5 = 78,
    a5 = 81,
};

struct Note {
    double beat;
    Pitch pitch;
};

struct Chord {
    Pitch bass;
    std::array<Pitch, 3> voices;
};

double to_hertz(Pitch pitch);

/// As on a real string, the bright part of the note dies long before the fundamental.
Signal pluck(Pitch pitch, double seconds);

/// Plucks each note on its beat.
Signal melody(const std::vector<Note>& notes, double ring_seconds);

/// A soft, held chord. It needs an envelope, or its ends click.
Signal pad(const Chord& chord, double seconds);

/// A brassy, held note. It needs an envelope, or its ends click.
Signal horn_note(Pitch pitch, double seconds);

}  // namespace nightjar::sounds
