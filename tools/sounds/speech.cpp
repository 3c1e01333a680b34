// Calls, cries and small talk. The longer ones are strings of wordless syllables.
#include "effects.hpp"
#include "formants.hpp"
#include "recipes.hpp"
#include "syllables.hpp"

namespace nightjar::sounds {
namespace {

/// She asks, rising at the end, and he agrees.
Signal chat() {
    Random random(800);
    const std::vector<Syllable> question{{eh, 0.13, 235, 262, 0.9},
                                         {uh, 0.1, 250, 228, 0.6},
                                         {ah, 0.17, 270, 240, 1},
                                         {uh, 0.1, 215, 210, 0.55},
                                         {ee, 0.21, 230, 315, 0.8}};
    const std::vector<Syllable> answer{{ah, 0.19, 128, 158, 1},
                                       {uh, 0.1, 140, 126, 0.6},
                                       {eh, 0.13, 138, 130, 0.8},
                                       {oh, 0.21, 142, 104, 0.8}};
    Signal track;
    mix(track, spoken(woman, question, random), 0.85);
    mix(track, spoken(man, answer, random), 1, 0.82);
    return reverberated(low_pass(track, 2200), 0.25, 0.2);
}

/// "Ma-rek?"
Signal guard_call() {
    Random random(801);
    const Signal name = spoken(man, {{ah, 0.24, 172, 192, 0.85}, {eh, 0.42, 218, 290, 1}}, random);
    return reverberated(saturated(name, 1.1), 0.45, 0.35);
}

/// Muttered through the teeth, sinking all the way to a huff.
Signal guard_grumble() {
    Random random(802);
    const std::vector<Syllable> complaint{{uh, 0.17, 122, 132, 1},
                                          {oh, 0.09, 110, 102, 0.6},
                                          {eh, 0.14, 120, 106, 0.9},
                                          {uh, 0.09, 98, 94, 0.55},
                                          {oh, 0.26, 106, 74, 0.85}};
    Signal track;
    mix(track, low_pass(spoken(grumbler, complaint, random), 1400), 1);
    mix(track, struck(noise_band(0.2, 500, 2200, random), 0.03), 0.16, 0.75);
    return reverberated(track, 0.25, 0.2);
}

/// "Oi!", from a big chest.
Signal sergeant_shout() {
    Random random(803);
    const Signal buzz = throat({{0, 105}, {0.09, 152}, {0.3, 144}, {0.5, 92}}, 0.045, random);
    Signal source;
    mix(source, shaped(buzz, {{0, 0}, {0.025, 1}, {0.34, 0.9}, {0.5, 0}}), 1);
    mix(source, swelled(noise_band(0.45, 250, 2800, random)), 0.3);
    const Signal voice = articulated(source, {{{{0, 450}, {0.16, 570}, {0.46, 340}}, 130, 1},
                                              {{{0.2, 820}, {0.42, 1700}}, 150, 0.7},
                                              {{{0, 2250}}, 220, 0.22}});
    return reverberated(saturated(voice, 1.6), 0.45, 0.3);
}

/// "Aah!" The voice cracks upwards and shakes.
Signal scream() {
    Random random(804);
    const Signal buzz =
        throat({{0, 250}, {0.07, 440}, {0.2, 505}, {0.55, 465}, {0.85, 290}}, 0.04, random);
    Signal source;
    // A flutter too fast to hear as a beat is what makes a scream harsh.
    mix(source, pulsed(pulsed(buzz, 70, 0.4), 9, 0.2), 1);
    mix(source, noise_band(0.85, 600, 4500, random), 0.35);
    source = shaped(source, {{0, 0}, {0.04, 0.9}, {0.2, 1}, {0.6, 0.7}, {0.85, 0}});
    const Signal voice = articulated(source, {{{{0, 700}, {0.12, 900}, {0.85, 700}}, 220, 1},
                                              {{{0, 1250}, {0.12, 1450}, {0.85, 1150}}, 240, 0.8},
                                              {{{0, 2800}}, 320, 0.35}});
    return reverberated(saturated(voice, 1.4), 0.4, 0.3);
}

/// A sharp breath in, with a catch of voice at the top.
Signal worker_gasp() {
    Random random(805);
    Signal source;
    mix(source, noise_band(0.3, 400, 5000, random), 1);
    mix(source, swelled(throat({{0, 200}, {0.17, 310}}, 0.04, random)), 0.4, 0.13);
    source = shaped(source, {{0, 0}, {0.05, 0.5}, {0.21, 1}, {0.28, 0}});
    const Signal voice = articulated(source, {{{{0, 560}, {0.25, 820}}, 200, 1},
                                              {{{0, 1150}, {0.25, 1500}}, 240, 0.8},
                                              {{{0, 2650}}, 400, 0.35}});
    return reverberated(voice, 0.25, 0.2);
}

/// "Mm-ohh": the mouth falls open, and the voice sags to a creak.
Signal groan() {
    Random random(806);
    Signal source;
    mix(source, throat({{0, 92}, {0.35, 124}, {0.6, 108}, {1, 66}}, 0.05, random), 1);
    mix(source, noise_band(1, 300, 2500, random), 0.15);
    source =
        shaped(pulsed(source, 5, 0.15), {{0, 0}, {0.14, 0.55}, {0.42, 1}, {0.75, 0.6}, {1, 0}});
    const Signal voice = articulated(source, {{{{0.18, 270}, {0.42, 560}, {1, 420}}, 130, 1},
                                              {{{0.18, 1050}, {0.42, 960}, {1, 820}}, 170, 0.4},
                                              {{{0, 2350}}, 250, 0.07}});
    return reverberated(voice, 0.25, 0.2);
}

}  // namespace

std::vector<Sound> speech_sounds() {
    constexpr double shout_decibels = -4;
    constexpr double call_decibels = -6;
    constexpr double gasp_decibels = -7;
    constexpr double mutter_decibels = -9;
    constexpr double chat_decibels = -11;
    return {
        master_effect("chat", chat(), 1.65, chat_decibels),
        master_effect("guard_call", guard_call(), 0.95, call_decibels),
        master_effect("guard_grumble", guard_grumble(), 1.05, mutter_decibels),
        master_effect("sergeant_shout", sergeant_shout(), 0.8, shout_decibels),
        master_effect("scream", scream(), 1.1, shout_decibels),
        master_effect("worker_gasp", worker_gasp(), 0.42, gasp_decibels),
        master_effect("groan", groan(), 1.15, mutter_decibels),
    };
}

}  // namespace nightjar::sounds
