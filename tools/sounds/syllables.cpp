#include "syllables.hpp"

#include "effects.hpp"
#include "formants.hpp"

namespace nightjar::sounds {

Signal voiced(const Speaker& speaker, const Curve& pitch_hertz, const std::vector<MouthPose>& poses,
              Random& random) {
    constexpr double third_formant_hertz = 2500;
    Curve gain;
    Curve low_hertz;
    Curve high_hertz;
    for (const MouthPose& pose : poses) {
        gain.push_back({pose.seconds, pose.level});
        low_hertz.push_back({pose.seconds, speaker.formant_ratio * pose.vowel.low_hertz});
        high_hertz.push_back({pose.seconds, speaker.formant_ratio * pose.vowel.high_hertz});
    }
    Signal source;
    mix(source, throat(pitch_hertz, speaker.roughness, random), 1);
    mix(source, noise_band(poses.back().seconds, 400, 4000, random), speaker.breathiness);
    const Curve third_hertz{{0, speaker.formant_ratio * third_formant_hertz}};
    return articulated(shaped(source, gain),
                       {{low_hertz, 130, 1}, {high_hertz, 170, 0.5}, {third_hertz, 240, 0.16}});
}

Signal spoken(const Speaker& speaker, const std::vector<Syllable>& syllables, Random& random) {
    constexpr double opening_seconds = 0.035;
    constexpr double closed_level = 0.2;
    Curve pitch_hertz;
    std::vector<MouthPose> poses{{0, closed_lips, 0}};
    double seconds = 0;
    for (const Syllable& syllable : syllables) {
        pitch_hertz.push_back({seconds + opening_seconds, syllable.start_hertz});
        poses.push_back({seconds + opening_seconds, syllable.vowel, syllable.level});
        seconds += syllable.seconds;
        poses.push_back({seconds - opening_seconds, syllable.vowel, 0.8 * syllable.level});
        poses.push_back({seconds, closed_lips, closed_level * syllable.level});
        pitch_hertz.push_back({seconds, syllable.end_hertz});
    }
    poses.back().level = 0;
    return voiced(speaker, pitch_hertz, poses, random);
}

}  // namespace nightjar::sounds
