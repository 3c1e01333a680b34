#pragma once

#include "audio/audio_device.hpp"
#include "json/value.hpp"
#include "render/quality.hpp"
#include "sim/difficulty.hpp"
#include "ui/input/bindings.hpp"

namespace nightjar::app {

constexpr int smallest_interface = 80;
constexpr int largest_interface = 150;
constexpr int slowest_game = 50;
constexpr int fastest_game = 150;

/// What the player has chosen. Whole numbers are in per cent.
struct Settings {
    bool fullscreen = false;
    int interface_scale = 100;
    render::Quality quality = render::Quality::high;
    bool edge_panning = true;
    bool cutscenes = true;
    bool beats = true;
    bool small_talk = true;
    audio::Volumes volumes = {};
    /// Applies to each new attempt. An attempt under way has its own difficulty.
    sim::Difficulty difficulty = {};
    bool colour_blind = false;
    bool captions = false;
    int game_speed = 100;
    bool reduced_flashing = false;
    bool reduced_shake = false;
    bool pause_when_unfocused = true;
    ui::Bindings bindings = {};

    bool operator==(const Settings&) const = default;
};

/// Whatever the file leaves out keeps its default.
Settings read_settings(json::Value root);
std::string to_json(const Settings& settings);

}  // namespace nightjar::app
