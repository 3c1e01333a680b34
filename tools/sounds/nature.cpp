// Birds, and the night or day around them.
#include "effects.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

constexpr double wings_loop_seconds = 2;
constexpr double ambience_loop_seconds = 16;

/// A nasal "kee-ow": a leap up to the top note, a break, and a slide down.
Signal gull_cry(double seconds, double top_hertz) {
    const Curve pitch_hertz{{0, 0.65 * top_hertz},
                            {0.15 * seconds, top_hertz},
                            {0.4 * seconds, 0.96 * top_hertz},
                            {0.5 * seconds, 0.8 * top_hertz},
                            {seconds, 0.62 * top_hertz}};
    return swelled(pulsed(glide(pitch_hertz, {0.6, 1, 0.55, 0.2, 0.07}), 65, 0.3));
}

Signal gull_call() {
    Signal track;
    mix(track, gull_cry(0.38, 1150), 1);
    mix(track, gull_cry(0.17, 1060), 0.7, 0.45);
    mix(track, gull_cry(0.17, 1000), 0.5, 0.67);
    return reverberated(track, 0.5, 0.4);
}

Signal caw(double top_hertz, Random& random) {
    // A throat that favours the third and fourth harmonics says "aa".
    const Timbre throat{0.25, 0.55, 1, 0.85, 0.4, 0.2, 0.1};
    constexpr double wander_spacing_seconds = 0.003;
    constexpr int wander_count = 90;
    const Curve arch_hertz{{0, 0.8 * top_hertz}, {0.06, top_hertz}, {0.27, 0.78 * top_hertz}};
    // An unsteady pitch is what makes the voice hoarse.
    Curve pitch_hertz;
    for (int index = 0; index <= wander_count; ++index) {
        const double seconds = index * wander_spacing_seconds;
        const double wander = random.between(0.9, 1.1);
        pitch_hertz.push_back({seconds, wander * value_at(arch_hertz, seconds)});
    }
    Signal voice;
    mix(voice, glide(pitch_hertz, throat), 1);
    mix(voice, noise_band(0.27, 900, 2400, random), 0.35);
    return shaped(pulsed(voice, 70, 0.65), {{0, 0}, {0.025, 1}, {0.17, 0.8}, {0.27, 0}});
}

Signal crow_call() {
    Random random(20);
    Signal track;
    mix(track, caw(440, random), 1);
    mix(track, caw(415, random), 0.85, 0.39);
    return reverberated(track, 0.5, 0.4);
}

/// A sliding whistle, then chatter.
Signal starling_call() {
    constexpr int chirp_count = 6;
    Random random(21);
    Signal track;
    mix(track, swelled(glide({{0, 2400}, {0.06, 3700}, {0.26, 2100}}, {1, 0.08})), 0.8);
    for (int chirp = 0; chirp < chirp_count; ++chirp) {
        const double hertz = random.between(2600, 4000);
        const double peak = random.between(0.5, 1);
        const Signal note = glide({{0, hertz}, {0.035, 0.7 * hertz}}, {1, 0.15});
        mix(track, swelled(note), peak, 0.3 + 0.05 * chirp);
    }
    return reverberated(track, 0.35, 0.3);
}

/// One long, hoarse scream that falls away.
Signal hawk_call() {
    Random random(24);
    Signal voice;
    mix(voice, glide({{0, 2100}, {0.08, 2900}, {0.35, 2700}, {0.9, 1900}}, {1, 0.35, 0.1}), 1);
    mix(voice, noise_band(0.9, 2000, 3600, random), 0.4);
    return reverberated(shaped(pulsed(voice, 95, 0.45), {{0, 0}, {0.05, 1}, {0.4, 0.7}, {0.9, 0}}),
                        0.7, 0.45);
}

/// A clatter of wings that starts all at once, and thins as the birds climb away.
Signal flush() {
    constexpr int clap_count = 90;
    constexpr double seconds = 1.7;
    Random random(25);
    Signal track;
    for (int clap = 0; clap < clap_count; ++clap) {
        const double lateness = random.between(0, 1);
        const double low_hertz = random.between(250, 900);
        const Signal flap = struck(noise_band(0.07, low_hertz, 5 * low_hertz, random), 0.006);
        mix(track, flap, 1 - 0.85 * lateness, seconds * lateness * lateness);
    }
    return reverberated(track, 0.4, 0.25);
}

Signal wings() {
    Random random(22);
    Signal track;
    mix(track, noise_band(wings_loop_seconds, 300, 1600, random), 0.2);
    // Each bird fits a different whole number of beats in the loop, so none keep in step.
    for (const int beat_count : {11, 13, 16, 19}) {
        const double beat_seconds = wings_loop_seconds / beat_count;
        const double first_beat_seconds = random.between(0, beat_seconds);
        const double low_hertz = random.between(180, 550);
        for (int beat = 0; beat < beat_count; ++beat) {
            const double peak = random.between(0.5, 1);
            const Signal flap = struck(noise_band(0.09, low_hertz, 5 * low_hertz, random), 0.015);
            mix(track, flap, peak, first_beat_seconds + beat * beat_seconds);
        }
    }
    return track;
}

/// Overlapping gusts above a steady breath. The last gust wraps round to the loop's start.
Signal wind(Random& random) {
    constexpr int gust_count = 5;
    constexpr double gust_spacing_seconds = ambience_loop_seconds / gust_count;
    Signal track;
    mix(track, noise_band(ambience_loop_seconds, 70, 350, random), 0.5);
    for (int gust = 0; gust < gust_count; ++gust) {
        const double seconds = random.between(5, 7);
        const double low_hertz = random.between(150, 420);
        const double peak = random.between(0.45, 1);
        const Signal air = swelled(noise_band(seconds, low_hertz, 2.5 * low_hertz, random));
        mix(track, air, peak, gust * gust_spacing_seconds);
    }
    return track;
}

Signal cricket(double pitch_hertz, int chirp_count, Random& random) {
    constexpr double stroke_hertz = 30;
    constexpr double chirp_seconds = 4 / stroke_hertz;
    const Signal chirp = swelled(pulsed(tone(chirp_seconds, pitch_hertz), stroke_hertz, 1));
    const double spacing_seconds = ambience_loop_seconds / chirp_count;
    Signal track;
    for (int index = 0; index < chirp_count; ++index) {
        const double delay_seconds = random.between(0, 0.12);
        const double peak = random.between(0.4, 1);
        mix(track, chirp, peak, index * spacing_seconds + delay_seconds);
    }
    return track;
}

/// A dry, even rattle that drops in pitch and quickens whenever the bird breathes in.
Signal nightjar_churr(int breath_count, Random& random) {
    const Signal out_note = struck(glide({{0, 1650}, {0.022, 1350}}, {1, 0.1}), 0.003);
    const Signal in_note = struck(glide({{0, 1350}, {0.018, 1100}}, {1, 0.1}), 0.003);
    Signal track;
    double seconds = 0;
    for (int breath = 0; breath < breath_count; ++breath) {
        const double out_end_seconds = seconds + random.between(1.1, 1.7);
        while (seconds < out_end_seconds) {
            mix(track, out_note, 1, seconds);
            seconds += 1.0 / 29;
        }
        const double in_end_seconds = seconds + 0.35;
        while (seconds < in_end_seconds) {
            mix(track, in_note, 0.8, seconds);
            seconds += 1.0 / 40;
        }
    }
    return swelled(track);
}

Signal ambience() {
    Random random(23);
    Signal creatures;
    mix(creatures, cricket(4200, 27, random), 1);
    mix(creatures, cricket(4650, 19, random), 0.6, 0.3);
    mix(creatures, cricket(3800, 34, random), 0.35, 0.15);
    mix(creatures, nightjar_churr(3, random), 1.5, 3);
    mix(creatures, nightjar_churr(2, random), 0.9, 11);
    Signal track;
    mix(track, wind(random), 1);
    mix(track, reverberated(creatures, 1.1, 0.7), 0.28);
    return track;
}

/// A few slurred notes, never the same twice. Low, it is a blackbird's; high, a robin's.
Signal warble(double middle_hertz, int note_count, Random& random) {
    Signal track;
    double start_seconds = 0;
    for (int note = 0; note < note_count; ++note) {
        const double seconds = random.between(160, 440) / middle_hertz;
        const double hertz = random.between(0.8, 1.25) * middle_hertz;
        const Curve pitch_hertz{{0, random.between(0.8, 1.15) * hertz},
                                {0.4 * seconds, hertz},
                                {seconds, random.between(0.8, 1.2) * hertz}};
        mix(track, swelled(glide(pitch_hertz, {1, 0.06})), random.between(0.5, 1), start_seconds);
        start_seconds += seconds + random.between(0.015, 0.07);
    }
    return track;
}

/// A great tit's "tea-cher, tea-cher".
Signal see_saw(double hertz, int pair_count) {
    const Signal high = swelled(glide({{0, hertz}, {0.08, 0.96 * hertz}}));
    const Signal low = swelled(glide({{0, 0.76 * hertz}, {0.13, 0.72 * hertz}}));
    Signal track;
    for (int pair = 0; pair < pair_count; ++pair) {
        mix(track, high, 0.8, 0.33 * pair);
        mix(track, low, 1, 0.33 * pair + 0.12);
    }
    return track;
}

/// A chaffinch's run of falling chips, and the flourish that ends it.
Signal trill(double top_hertz, Random& random) {
    constexpr int chip_count = 14;
    constexpr double spacing_seconds = 0.07;
    Signal track;
    for (int chip = 0; chip < chip_count; ++chip) {
        const double hertz = top_hertz * (1 - 0.02 * chip);
        const Signal note = swelled(glide({{0, hertz}, {0.04, 0.72 * hertz}}));
        mix(track, note, 0.4 + 0.04 * chip, chip * spacing_seconds);
    }
    mix(track, warble(0.7 * top_hertz, 2, random), 1, chip_count * spacing_seconds);
    return track;
}

Signal ambience_day() {
    Random random(26);
    Signal birds;
    mix(birds, warble(2100, 6, random), 1, 1.2);
    mix(birds, see_saw(4300, 3), 0.4, 5.6);
    mix(birds, warble(3700, 5, random), 0.45, 9.1);
    mix(birds, trill(4700, random), 0.55, 12.3);
    Signal track;
    mix(track, wind(random), 1);
    mix(track, reverberated(birds, 0.9, 0.6), 0.5);
    return track;
}

/// Each singer repeats at its own pace, so that the songs overlap and leave no gap.
Signal ambience_dawn() {
    Random random(27);
    Signal birds;
    const auto sing = [&](int song_count, double loudness, const auto& make_song) {
        const double spacing_seconds = ambience_loop_seconds / song_count;
        const double first_seconds = random.between(0, spacing_seconds);
        for (int song = 0; song < song_count; ++song) {
            const double delay_seconds = first_seconds + random.between(0, 0.7);
            const double peak = random.between(0.6, 1) * loudness;
            mix(birds, make_song(), peak, song * spacing_seconds + delay_seconds);
        }
    };
    sing(4, 1, [&] { return warble(2000, 8, random); });
    sing(5, 0.5, [&] { return warble(3700, 11, random); });
    sing(7, 0.3, [&] { return warble(2600, 9, random); });
    sing(9, 0.17, [&] { return warble(4400, 13, random); });
    sing(3, 0.35, [] { return see_saw(4300, 4); });
    sing(2, 0.55, [&] { return trill(4700, random); });
    Signal track;
    mix(track, wind(random), 0.8);
    mix(track, reverberated(birds, 1.3, 0.8), 0.7);
    return track;
}

}  // namespace

std::vector<Sound> nature_sounds() {
    constexpr double call_decibels = -12;
    // The ear is keenest at the starling's pitch, so it needs less level.
    constexpr double starling_decibels = -16;
    constexpr double flush_decibels = -6;
    constexpr double wings_decibels = -15;
    constexpr double ambience_decibels = -22;
    return {
        master_effect("gull_call", gull_call(), 1, call_decibels),
        master_effect("crow_call", crow_call(), 0.85, call_decibels),
        master_effect("starling_call", starling_call(), 0.7, starling_decibels),
        master_effect("hawk_call", hawk_call(), 1.3, starling_decibels),
        master_effect("flush", flush(), 2, flush_decibels),
        master_loop("wings", wings(), wings_loop_seconds, wings_decibels),
        master_loop("ambience", ambience(), ambience_loop_seconds, ambience_decibels),
        master_loop("ambience_day", ambience_day(), ambience_loop_seconds, ambience_decibels),
        master_loop("ambience_dawn", ambience_dawn(), ambience_loop_seconds, ambience_decibels),
    };
}

}  // namespace nightjar::sounds
