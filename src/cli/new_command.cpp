#include <iostream>

#include <fmt/format.h>

#include "authoring/starter.hpp"
#include "cli/commands.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "platform/paths.hpp"

namespace nightjar {

int new_command(const std::filesystem::path& file) {
    if (exists(symlink_status(file))) {
        throw std::runtime_error(
            fmt::format("{} exists already; choose another name", to_utf8(file)));
    }
    write_file(file, starter_level(assets_folder(), file));
    std::cout << fmt::format("Wrote {0}. Next: nightjar edit {0}, or nightjar play {0}\n",
                             safe_to_print(to_utf8(file)));
    return exit_success;
}

}  // namespace nightjar
