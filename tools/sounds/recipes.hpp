// The families of sounds. Each recipe seeds its own noise, so editing one changes no other.
// The game plays every file at one gain, so the peaks that the families choose are the mix.
#pragma once

#include <vector>

#include "mastering.hpp"

namespace nightjar::sounds {

std::vector<Sound> turret_sounds();
std::vector<Sound> action_sounds();
std::vector<Sound> nature_sounds();
std::vector<Sound> musical_sounds();
std::vector<Sound> motor_sounds();
std::vector<Sound> warning_sounds();
std::vector<Sound> weapon_sounds();
std::vector<Sound> voice_sounds();
std::vector<Sound> dog_sounds();
std::vector<Sound> kit_sounds();
std::vector<Sound> fixture_sounds();
std::vector<Sound> weather_sounds();
std::vector<Sound> speech_sounds();
std::vector<Sound> scuffle_sounds();
std::vector<Sound> climbing_sounds();
std::vector<Sound> glass_sounds();
std::vector<Sound> water_sounds();
std::vector<Sound> lorry_sounds();
std::vector<Sound> haulage_sounds();
std::vector<Sound> duck_sounds();
std::vector<Sound> sting_sounds();
std::vector<Sound> squad_sounds();
std::vector<Sound> murmur_sounds();

}  // namespace nightjar::sounds
