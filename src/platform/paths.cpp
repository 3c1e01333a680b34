#include "platform/paths.hpp"

#include <cstdlib>

#include <pwd.h>
#include <unistd.h>

#include "platform/sdl.hpp"

namespace nightjar {
namespace {

/// Beside the program in a build folder, and in `share/nightjar` once it is installed.
std::filesystem::path shipped_folder(const char* name) {
    const Owned<char, SDL_free> base(checked(SDL_GetBasePath(), "find the program's folder"));
    const std::filesystem::path folder = base.get();
    const bool is_a_build = exists(folder / "assets/brains");
    return weakly_canonical((is_a_build ? folder : folder / "../share/nightjar") / name);
}

/// Empty unless the variable holds an absolute path, as the XDG rules require.
std::filesystem::path folder_in_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && value[0] == '/' ? value : "";
}

std::filesystem::path home_folder() {
    if (std::filesystem::path home = folder_in_variable("HOME"); !home.empty()) {
        return home;
    }
    const passwd* account = getpwuid(getuid());
    return account != nullptr ? account->pw_dir : ".";
}

std::filesystem::path game_folder(const char* variable, const char* usual) {
    const std::filesystem::path chosen = folder_in_variable(variable);
    return (chosen.empty() ? home_folder() / usual : chosen) / "nightjar";
}

}  // namespace

std::filesystem::path assets_folder() {
    return shipped_folder("assets");
}

std::filesystem::path levels_folder() {
    return shipped_folder("levels");
}

UserPaths user_paths() {
    const std::filesystem::path data = game_folder("XDG_DATA_HOME", ".local/share");
    return {data / "saves",
            data / "progress.json",
            game_folder("XDG_CONFIG_HOME", ".config") / "settings.json",
            data / "replays",
            data / "tests",
            data / "levels",
            data / "known-levels.json",
            data / "recovery"};
}

}  // namespace nightjar
