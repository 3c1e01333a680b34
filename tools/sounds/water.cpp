// Boats and swimmers.
#include "effects.hpp"
#include "formants.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

/// A bubble's note rises as it nears the surface, and a big one is lower and lasts longer.
Signal water_bubble(double hertz) {
    const double seconds = 0.025 + 22 / hertz;
    return struck(glide({{0, hertz}, {seconds, 1.7 * hertz}}), 0.003);
}

/// A stream of bubbles that thins out. High ones pass for falling drops.
Signal bubbling(int count, double seconds, double low_hertz, double high_hertz, Random& random) {
    Signal track;
    for (int index = 0; index < count; ++index) {
        const double lateness = (index + random.between(0, 1)) / count;
        const double peak = random.between(0.4, 1) * (1 - 0.75 * lateness);
        const Signal bubble = water_bubble(random.between(low_hertz, high_hertz));
        mix(track, bubble, peak, lateness * (1 + lateness) / 2 * seconds);
    }
    return track;
}

/// Water pushed aside. Without the uneven level and the bubbles, it would be wind.
Signal slosh(double seconds, double top_hertz, Random& random) {
    constexpr double ripple_seconds = 0.018;
    Curve ripples;
    for (int index = 0; index * ripple_seconds < seconds; ++index) {
        ripples.push_back({index * ripple_seconds, random.between(0.35, 1)});
    }
    const Signal wash = shaped(noise_band(seconds, top_hertz / 8, top_hertz, random), ripples);
    const int bubble_count = static_cast<int>(40 * seconds);
    const Signal bubbles =
        bubbling(bubble_count, 0.7 * seconds, top_hertz / 6, top_hertz / 2, random);
    Signal track;
    mix(track, struck(wash, 0.3 * seconds), 1);
    mix(track, bubbles, 0.5, 0.1 * seconds);
    return track;
}

/// The hull booms like a box, and then rocks.
Signal boat_knock() {
    Random random(900);
    Signal track;
    mix(track, thump(0.14, 190), 0.7);
    mix(track, struck(tone(0.2, 215)), 0.7);
    mix(track, struck(tone(0.1, 470)), 0.45);
    mix(track, struck(noise_band(0.035, 350, 2000, random), 0.001), 0.8);
    mix(track, slosh(0.4, 1900, random), 0.55, 0.12);
    mix(track, slosh(0.28, 1500, random), 0.22, 0.38);
    return reverberated(track, 0.2, 0.2);
}

/// The blade dips, the rowlock takes the strain, and drops fall as the blade comes out.
Signal oar(int variant) {
    Random random(901 + variant);
    const double slip_hertz = 85 + 25 * variant;
    const Curve strain_hertz{{0, 0.5 * slip_hertz}, {0.18, slip_hertz}, {0.28, 0.8 * slip_hertz}};
    Signal track;
    mix(track, water_bubble(random.between(260, 340)), 0.6, 0.02);
    mix(track, slosh(0.42, 2400, random), 1);
    mix(track, creak(strain_hertz, random), 0.55, random.between(0.18, 0.24));
    mix(track, bubbling(4, 0.16, 1100, 2200, random), 0.18, 0.46);
    return track;
}

/// Breaststroke: the arms sweep under the surface, and the legs follow more softly.
Signal swimming_stroke(int variant) {
    Random random(903 + variant);
    Signal track;
    mix(track, slosh(0.48, 1900 + 300 * variant, random), 1);
    mix(track, slosh(0.34, 1200, random), 0.4, random.between(0.22, 0.28));
    mix(track, bubbling(3, 0.2, 900, 1800, random), 0.15, 0.3);
    return track;
}

/// The water parts, closes over the hollow with a low plunk, and falls back as spray.
Signal splash() {
    Random random(905);
    Signal track;
    mix(track, slosh(0.3, 5200, random), 0.9);
    mix(track, struck(noise_band(0.35, 90, 550, random), 0.04), 0.7, 0.04);
    mix(track, water_bubble(150), 0.8, 0.12);
    mix(track, slosh(0.65, 3000, random), 0.75, 0.15);
    mix(track, bubbling(14, 0.5, 900, 2800, random), 0.25, 0.35);
    return reverberated(track, 0.25, 0.2);
}

/// A gulp as the head goes under, and bubbles that the water muffles.
Signal dive() {
    Random random(906);
    Signal track;
    mix(track, slosh(0.25, 2000, random), 0.45);
    mix(track, water_bubble(250), 0.6, 0.05);
    mix(track, water_bubble(165), 1, 0.13);
    mix(track, low_pass(bubbling(16, 0.55, 280, 850, random), 900), 0.55, 0.24);
    return track;
}

/// The surface bulges and breaks, and water runs off the head.
Signal surfacing(Random& random) {
    Signal track;
    mix(track, water_bubble(290), 0.4);
    mix(track, slosh(0.36, 3400, random), 1, 0.02);
    mix(track, bubbling(7, 0.32, 1000, 2500, random), 0.28, 0.2);
    return track;
}

Signal quiet_surfacing() {
    Random random(907);
    return surfacing(random);
}

/// Air is dragged in until the throat catches, and is let out again with a "huh".
Signal breathless_surfacing() {
    Random random(908);
    Signal inward;
    mix(inward, noise_band(0.42, 400, 5000, random), 1);
    mix(inward, swelled(throat({{0, 150}, {0.3, 235}}, 0.06, random)), 0.35, 0.12);
    inward = articulated(shaped(inward, {{0, 0}, {0.06, 0.6}, {0.3, 1}, {0.41, 0}}),
                         {{{{0, 560}, {0.35, 780}}, 200, 1},
                          {{{0, 1050}, {0.35, 1380}}, 240, 0.8},
                          {{{0, 2550}}, 400, 0.35}});
    const Signal outward = articulated(struck(noise_band(0.36, 300, 3500, random), 0.06),
                                       {{{{0, 640}, {0.3, 480}}, 200, 1},
                                        {{{0, 1200}, {0.3, 1020}}, 260, 0.6},
                                        {{{0, 2400}}, 400, 0.2}});
    Signal track;
    mix(track, surfacing(random), 0.75);
    mix(track, inward, 1, 0.13);
    mix(track, outward, 0.45, 0.63);
    return reverberated(track, 0.25, 0.2);
}

/// The rubber is let go and slackens as it rings, and the shaft hisses away.
Signal harpoon() {
    Random random(909);
    const Signal rubber = glide({{0, 270}, {0.05, 165}, {0.26, 125}}, {1, 0.7, 0.45, 0.25, 0.12});
    Signal track;
    mix(track, snap(1100, random), 0.45);
    mix(track, struck(pulsed(rubber, 34, 0.5)), 1, 0.008);
    mix(track, struck(noise_band(0.38, 2400, 6500, random), 0.05), 0.45, 0.03);
    return track;
}

}  // namespace

std::vector<Sound> water_sounds() {
    constexpr double loud_decibels = -10;
    constexpr double knock_decibels = -13;
    constexpr double soft_decibels = -16;
    constexpr double stealthy_decibels = -21;
    return {
        master_effect("boat_knock", boat_knock(), 0.72, knock_decibels),
        master_effect("oar_0", oar(0), 0.72, soft_decibels),
        master_effect("oar_1", oar(1), 0.72, soft_decibels),
        master_effect("stroke_0", swimming_stroke(0), 0.65, stealthy_decibels),
        master_effect("stroke_1", swimming_stroke(1), 0.65, stealthy_decibels),
        master_effect("splash", splash(), 1, loud_decibels),
        master_effect("dive", dive(), 0.92, soft_decibels),
        master_effect("surface", quiet_surfacing(), 0.62, stealthy_decibels),
        master_effect("gasp", breathless_surfacing(), 1.05, loud_decibels),
        master_effect("harpoon", harpoon(), 0.45, soft_decibels),
    };
}

}  // namespace nightjar::sounds
