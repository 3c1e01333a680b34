#include <iostream>

#include <fmt/format.h>

#include "authoring/starter.hpp"
#include "cli/commands.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "platform/paths.hpp"

namespace nightjar::cli {

int new_command(const std::filesystem::path& file) {
    if (exists(symlink_status(file))) {
        throw std::runtime_error(
            fmt::format("{} exists already; choose another name", files::to_utf8(file)));
    }
    files::write_file(file, authoring::starter_level(platform::assets_folder(), file));
    std::cout << fmt::format("Wrote {0}. Next: nightjar edit {0}, or nightjar play {0}\n",
                             files::safe_to_print(files::to_utf8(file)));
    return exit_success;
}

}  // namespace nightjar::cli
