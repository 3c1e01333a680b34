#pragma once

#include "core/fields.hpp"

namespace nightjar::sim {

/// The difficulty settings. They are in the State so that every save and replay records them.
struct Difficulty {
    /// How fast a guard's cone fills, in per cent. Machines always detect at once.
    int detection_speed = 100;
    /// The damage that operatives take, in per cent.
    int damage = 100;

    // Assists, which change what the player is told and nothing in the world.
    bool pause_when_seen = false;
    bool noise_warnings = true;
    bool hints = true;
    bool forecast = true;
    /// Whether the forecast also answers while time runs.
    bool live_forecast = false;

    bool operator==(const Difficulty&) const = default;
};

constexpr auto fields_of(const Difficulty* /*tag*/) {
    return std::tuple{
        Field{"detection_speed", &Difficulty::detection_speed},
        Field{"damage", &Difficulty::damage},
        Field{"pause_when_seen", &Difficulty::pause_when_seen},
        Field{"noise_warnings", &Difficulty::noise_warnings},
        Field{"hints", &Difficulty::hints},
        Field{"forecast", &Difficulty::forecast},
        Field{"live_forecast", &Difficulty::live_forecast},
    };
}

constexpr int slowest_detection = 20;
constexpr int fastest_detection = 200;
constexpr int most_damage = 200;

constexpr float from_percent(int percent) {
    return static_cast<float>(percent) / 100;
}

}  // namespace nightjar::sim
