// Bodies and bullets: footsteps, crawling, impacts and falls.
#include <array>
#include <string>

#include "effects.hpp"
#include "recipes.hpp"

namespace nightjar::sounds {
namespace {

Signal tread_on_grass(Random& random) {
    Signal track;
    mix(track, struck(noise_band(0.08, 70, 260, random), 0.008), 0.7);
    mix(track, struck(noise_band(0.2, 1400, 4800, random), 0.03), 0.55);
    return track;
}

Signal tread_on_dirt(Random& random) {
    Signal track;
    mix(track, thump(0.08, random.between(150, 190)), 0.8);
    mix(track, struck(noise_band(0.11, 250, 1400, random), 0.005), 0.9);
    mix(track, crunch(6, 900, 2800, random), 0.15);
    return track;
}

Signal tread_on_gravel(Random& random) {
    Signal track;
    mix(track, thump(0.07, random.between(150, 190)), 0.35);
    mix(track, crunch(55, 900, 5500, random), 1);
    return track;
}

Signal tread_on_hard_ground(Random& random) {
    Signal track;
    mix(track, thump(0.05, random.between(260, 320)), 0.7);
    mix(track, struck(noise_band(0.028, 700, 3800, random), 0.0005), 1);
    return reverberated(track, 0.2, 0.4);
}

Signal tread_in_water(Random& random) {
    constexpr int bubble_count = 7;
    Signal track;
    mix(track, struck(noise_band(0.24, 500, 4200, random), 0.02), 1);
    for (int bubble = 0; bubble < bubble_count; ++bubble) {
        // A bubble's note rises as it nears the surface, which is what makes it sound wet.
        const double hertz = random.between(380, 1300);
        const double start_seconds = random.between(0.01, 0.17);
        mix(track, struck(glide({{0, hertz}, {0.05, hertz * 1.8}})), 0.4, start_seconds);
    }
    return track;
}

Signal tread_on_snow(Random& random) {
    Signal track;
    mix(track, struck(noise_band(0.14, 80, 350, random), 0.02), 0.5);
    // Snow gives way in rapid slips, which we hear as a creak.
    const double slip_hertz = random.between(65, 90);
    mix(track, swelled(pulsed(noise_band(0.15, 600, 1800, random), slip_hertz, 0.9)), 0.7);
    mix(track, crunch(30, 500, 2200, random), 0.5, 0.02);
    return track;
}

struct Surface {
    const char* name;
    Signal (*tread)(Random&);
    double peak_decibels;
};

// The surfaces that enemies hear best are also the loudest to the player.
constexpr std::array surfaces{
    Surface{"grass", tread_on_grass, -18},   Surface{"dirt", tread_on_dirt, -17},
    Surface{"gravel", tread_on_gravel, -14}, Surface{"hard", tread_on_hard_ground, -16},
    Surface{"water", tread_in_water, -14},   Surface{"snow", tread_on_snow, -17},
};

/// The heel lands, then the toe.
Signal footstep(const Surface& surface, int variant) {
    Random random(100 + variant);
    const double toe_seconds = random.between(0.05, 0.08);
    Signal track;
    mix(track, surface.tread(random), 1);
    mix(track, surface.tread(random), 0.4, toe_seconds);
    return track;
}

Signal crawl(int variant) {
    Random random(200 + variant);
    const double drag_seconds = random.between(0.28, 0.36);
    const double weave_hertz = random.between(25, 45);
    const Signal cloth = pulsed(noise_band(drag_seconds, 450, 2400, random), weave_hertz, 0.3);
    Signal track;
    mix(track, struck(noise_band(0.1, 80, 300, random), 0.015), 0.6);
    mix(track, swelled(cloth), 1, 0.03);
    return track;
}

Signal hit() {
    Random random(10);
    Signal track;
    mix(track, thump(0.16, 200), 1);
    mix(track, struck(noise_band(0.07, 350, 2200, random), 0.001), 1);
    return saturated(track, 1.8);
}

Signal ricochet() {
    Random random(11);
    // The bent bullet tumbles as it leaves, so its whine flutters as it falls.
    const Signal whine = glide({{0, 3100}, {0.1, 2200}, {0.36, 1400}}, {1, 0.12});
    Signal track;
    mix(track, struck(noise_band(0.03, 1200, 7000, random), 0.0003), 1);
    mix(track, struck(pulsed(whine, 85, 0.6), 0.015), 0.35, 0.008);
    mix(track, crunch(10, 1200, 4500, random), 0.25, 0.03);
    return reverberated(track, 0.3, 0.4);
}

/// The knees land, then the body, then an arm and the kit.
Signal death() {
    Random random(12);
    Signal track;
    mix(track, swelled(noise_band(0.3, 500, 2400, random)), 0.15);
    mix(track, thump(0.13, 170), 0.5, 0.02);
    mix(track, thump(0.3, 125), 1, 0.25);
    mix(track, struck(noise_band(0.25, 130, 1000, random), 0.006), 0.9, 0.25);
    mix(track, crunch(9, 1400, 4000, random), 0.14, 0.28);
    mix(track, struck(noise_band(0.12, 120, 700, random), 0.005), 0.35, 0.46);
    return track;
}

}  // namespace

std::vector<Sound> action_sounds() {
    constexpr int variant_count = 3;
    constexpr double impact_decibels = -7;
    constexpr double ricochet_decibels = -10;
    constexpr double crawl_decibels = -26;
    std::vector<Sound> sounds{
        master_effect("hit", hit(), 0.2, impact_decibels),
        master_effect("ricochet", ricochet(), 0.4, ricochet_decibels),
        master_effect("death", death(), 0.7, impact_decibels),
    };
    for (int variant = 0; variant < variant_count; ++variant) {
        const std::string suffix = "_" + std::to_string(variant);
        sounds.push_back(master_effect("crawl" + suffix, crawl(variant), 0.42, crawl_decibels));
        for (const Surface& surface : surfaces) {
            const std::string name = std::string("step_") + surface.name + suffix;
            const Signal step = footstep(surface, variant);
            sounds.push_back(master_effect(name, step, 0.3, surface.peak_decibels));
        }
    }
    return sounds;
}

}  // namespace nightjar::sounds
