#include "platform/paths.hpp"

#include <glib.h>

#include "platform/sdl.hpp"

namespace nightjar::platform {
namespace {

/// Beside the program in a build folder, and in `share/nightjar` once it is installed.
std::filesystem::path shipped_folder(const char* name) {
    const Owned<char, SDL_free> base(checked(SDL_GetBasePath(), "find the program's folder"));
    const std::filesystem::path folder = base.get();
    const bool is_a_build = exists(folder / "assets/brains");
    return weakly_canonical((is_a_build ? folder : folder / "../share/nightjar") / name);
}

/// The XDG rules say to ignore a variable that holds a relative path, but GLib does not.
std::filesystem::path game_folder(const std::filesystem::path& chosen, const char* usual) {
    return (chosen.is_absolute() ? chosen : home_folder() / usual) / "nightjar";
}

}  // namespace

std::filesystem::path assets_folder() {
    return shipped_folder("assets");
}

std::filesystem::path levels_folder() {
    return shipped_folder("levels");
}

std::filesystem::path home_folder() {
    return g_get_home_dir();
}

UserPaths user_paths() {
    const std::filesystem::path data = game_folder(g_get_user_data_dir(), ".local/share");
    return {data / "saves",
            data / "progress.json",
            game_folder(g_get_user_config_dir(), ".config") / "settings.json",
            data / "replays",
            data / "tests",
            data / "levels",
            data / "known-levels.json",
            data / "recovery",
            data / "packs"};
}

}  // namespace nightjar::platform
