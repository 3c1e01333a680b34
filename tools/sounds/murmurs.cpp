// Bored guards' talk. It is dull and quiet, so that no one mistakes it for a warning.
#include "effects.hpp"
#include "recipes.hpp"
#include "syllables.hpp"

namespace nightjar::sounds {
namespace {

Signal murmured(const Speaker& speaker, const std::vector<Syllable>& syllables, Random random) {
    return reverberated(low_pass(spoken(speaker, syllables, random), 1600), 0.25, 0.2);
}

/// One weary sentence, with each stress lower than the last.
Signal guard_mutter() {
    const std::vector<Syllable> sentence{{uh, 0.11, 108, 112, 0.55}, {ah, 0.2, 126, 116, 1},
                                         {uh, 0.1, 106, 102, 0.5},   {ee, 0.12, 104, 102, 0.55},
                                         {oh, 0.21, 116, 104, 0.9},  {uh, 0.1, 98, 96, 0.45},
                                         {eh, 0.17, 106, 96, 0.75},  {uh, 0.27, 94, 78, 0.6}};
    return murmured(grumbler, sentence, Random(1520));
}

/// An idle question, level until its last syllable rises.
Signal guard_ask() {
    const std::vector<Syllable> question{{oh, 0.16, 128, 134, 0.9}, {uh, 0.1, 124, 120, 0.55},
                                         {eh, 0.17, 130, 122, 0.9}, {ee, 0.11, 118, 114, 0.55},
                                         {uh, 0.12, 112, 110, 0.6}, {ah, 0.34, 114, 178, 1}};
    return murmured(man, question, Random(1521));
}

/// A bigger man's short answer, which falls all the way.
Signal guard_reply() {
    constexpr Speaker big_man{0.87, 0.03, 0.1};
    const std::vector<Syllable> answer{{ah, 0.26, 112, 100, 1},
                                       {uh, 0.12, 96, 92, 0.5},
                                       {eh, 0.17, 96, 88, 0.75},
                                       {oh, 0.33, 88, 68, 0.7}};
    return murmured(big_man, answer, Random(1522));
}

}  // namespace

std::vector<Sound> murmur_sounds() {
    constexpr double murmur_decibels = -14;
    return {
        master_effect("guard_mutter", guard_mutter(), 1.45, murmur_decibels),
        master_effect("guard_ask", guard_ask(), 1.2, murmur_decibels),
        master_effect("guard_reply", guard_reply(), 1.05, murmur_decibels),
    };
}

}  // namespace nightjar::sounds
