// The squad's hushed answers to an order. None ends on a steep rise, which is a guard's "Hm?",
// and none has reverb, so that they sound closer than any guard.
#include "effects.hpp"
#include "formants.hpp"
#include "recipes.hpp"
#include "syllables.hpp"

namespace nightjar::sounds {
namespace {

struct SquadVoice {
    Speaker speaker;
    double pitch_hertz;
};

// Much breath in a voice is what makes it sound hushed, rather than far away.
constexpr SquadVoice heron_voice{{0.88, 0.02, 0.25}, 88};
constexpr SquadVoice wren_voice{{1.22, 0.008, 0.35}, 240};
constexpr SquadVoice shrike_voice{{0.98, 0.07, 0.55}, 118};
constexpr SquadVoice dipper_voice{{1.1, 0.012, 0.35}, 168};

/// `tune` is in multiples of the voice's own pitch.
Curve sung_by(const SquadVoice& voice, Curve tune) {
    for (CurvePoint& point : tune) {
        point.value *= voice.pitch_hertz;
    }
    return tune;
}

Signal hushed_word(const SquadVoice& voice, const Curve& tune, const std::vector<MouthPose>& poses,
                   Random& random) {
    const Signal word = voiced(voice.speaker, sung_by(voice, tune), poses, random);
    return low_pass(word, 2400 * voice.speaker.formant_ratio);
}

/// "Mm-hm": two hums, the second higher, with a puff through the nose between them.
Signal mm_hm(const SquadVoice& voice, Random random) {
    const Curve tune{{0, 0.98}, {0.13, 0.93}, {0.2, 1.16}, {0.28, 1.2}, {0.36, 1.1}};
    const Curve gain{{0, 0},       {0.025, 0.8}, {0.11, 0.7}, {0.145, 0.05},
                     {0.18, 0.05}, {0.22, 1},    {0.29, 0.8}, {0.36, 0}};
    const Signal buzz = throat(sung_by(voice, tune), voice.speaker.roughness, random);
    Signal track;
    mix(track, hummed(shaped(buzz, gain)), 1);
    mix(track, swelled(noise_band(0.09, 700, 2200, random)), 0.12, 0.12);
    return track;
}

/// "Aye": an open vowel that closes as the pitch falls.
Signal aye(const SquadVoice& voice, Random random) {
    return hushed_word(voice, {{0, 1.04}, {0.07, 1.12}, {0.3, 0.86}},
                       {{0, ah, 0}, {0.03, ah, 1}, {0.12, ah, 0.9}, {0.21, eh, 0.55}, {0.3, ee, 0}},
                       random);
}

/// "Yep": the mouth opens from "ee", and the lips cut the vowel off.
Signal yep(const SquadVoice& voice, Random random) {
    Signal track;
    mix(track,
        hushed_word(voice, {{0, 0.95}, {0.09, 1.14}, {0.18, 1.08}},
                    {{0, ee, 0},
                     {0.04, ee, 0.4},
                     {0.09, eh, 1},
                     {0.145, eh, 0.85},
                     {0.175, closed_lips, 0}},
                    random),
        1);
    mix(track, struck(noise_band(0.035, 400, 1600, random), 0.004), 0.1, 0.215);
    return track;
}

/// "Yeah": drawled, and sagging to a creak.
Signal yeah(const SquadVoice& voice, Random random) {
    return hushed_word(
        voice, {{0, 1}, {0.1, 1.05}, {0.36, 0.7}},
        {{0, ee, 0}, {0.05, ee, 0.5}, {0.12, eh, 1}, {0.25, ah, 0.65}, {0.36, uh, 0}}, random);
}

/// "Uh-huh", falling where "mm-hm" rises.
Signal uh_huh(const SquadVoice& voice, Random random) {
    Signal track;
    mix(track,
        hushed_word(voice, {{0, 1.08}, {0.1, 1.12}, {0.18, 1}, {0.32, 0.85}},
                    {{0, uh, 0},
                     {0.02, uh, 1},
                     {0.09, uh, 0.8},
                     {0.12, uh, 0.05},
                     {0.16, uh, 0.05},
                     {0.2, uh, 0.9},
                     {0.32, uh, 0}},
                    random),
        1);
    mix(track, swelled(noise_band(0.1, 500, 1800, random)), 0.2, 0.1);
    return track;
}

}  // namespace

std::vector<Sound> squad_sounds() {
    // Low voices and open vowels are spikier, so they need higher peaks to be as loud.
    return {
        master_effect("heron_ack_0", mm_hm(heron_voice, Random(1500)), 0.4, -15.5),
        master_effect("heron_ack_1", aye(heron_voice, Random(1501)), 0.34, -16),
        master_effect("wren_ack_0", yep(wren_voice, Random(1502)), 0.28, -19),
        master_effect("wren_ack_1", mm_hm(wren_voice, Random(1503)), 0.4, -19.5),
        master_effect("shrike_ack_0", yeah(shrike_voice, Random(1504)), 0.4, -18),
        master_effect("shrike_ack_1", uh_huh(shrike_voice, Random(1505)), 0.36, -17),
        master_effect("dipper_ack_0", aye(dipper_voice, Random(1506)), 0.34, -18.5),
        master_effect("dipper_ack_1", mm_hm(dipper_voice, Random(1507)), 0.4, -18.5),
    };
}

}  // namespace nightjar::sounds
