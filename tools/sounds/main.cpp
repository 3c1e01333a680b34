// Synthesises every sound in the game. To refresh them, run `nightjar_sounds assets/sounds`.
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <iostream>

#include "recipes.hpp"
#include "wav.hpp"

namespace nightjar::sounds {
namespace {

void write_all_sounds(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    for (const auto make_family :
         {turret_sounds,  action_sounds,  nature_sounds, musical_sounds, motor_sounds,
          warning_sounds, weapon_sounds,  voice_sounds,  dog_sounds,     kit_sounds,
          fixture_sounds, weather_sounds, speech_sounds, scuffle_sounds, climbing_sounds,
          glass_sounds,   water_sounds,   lorry_sounds,  haulage_sounds, duck_sounds,
          sting_sounds,   squad_sounds,   murmur_sounds}) {
        for (const Sound& sound : make_family()) {
            write_wav(folder / (sound.name + ".wav"), sound);
        }
    }
}

}  // namespace
}  // namespace nightjar::sounds

int main(int argument_count, char** arguments) {
    // There are no options, and `--help` should not become the name of a folder.
    if (argument_count != 2 || arguments[1][0] == '-') {
        std::cerr << "Usage: nightjar_sounds OUTPUT_FOLDER\n";
        return EXIT_FAILURE;
    }
    try {
        nightjar::sounds::write_all_sounds(arguments[1]);
    } catch (const std::exception& error) {
        std::cerr << "nightjar_sounds: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
