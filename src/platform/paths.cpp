#include "platform/paths.hpp"

#include "platform/sdl.hpp"

namespace nightjar {
namespace {

std::filesystem::path beside_program(const char* name) {
    const Owned<char, SDL_free> folder(checked(SDL_GetBasePath(), "find the program's folder"));
    return std::filesystem::weakly_canonical(std::filesystem::path(folder.get()) / name);
}

}  // namespace

std::filesystem::path assets_folder() {
    return beside_program("assets");
}

std::filesystem::path levels_folder() {
    return beside_program("levels");
}

}  // namespace nightjar
