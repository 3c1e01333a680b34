#include <iostream>

#include "app/commands.hpp"
#include "formats/files.hpp"
#include "formats/tiled/import.hpp"

namespace nightjar {

int import_command(const Library& library, const ImportOptions& options) {
    Diagnostics diagnostics;
    const auto level =
        tiled::import_map(options.map, library, options.metres_per_tile, diagnostics);
    const auto is_the_output = [&](const std::filesystem::path& input) {
        std::error_code missing;
        // `write_file` tidies the path in this way, so `absent/../map.tmx` would be the map.
        const auto output = std::filesystem::weakly_canonical(options.out, missing);
        return std::filesystem::equivalent(input, output, missing);
    };
    if (level && std::ranges::any_of(level->inputs, is_the_output)) {
        diagnostics.add({.file = options.out,
                         .message = "this is the map, or a file that it uses; choose another name "
                                    "for --out"});
    }
    if (print_diagnostics(diagnostics) != exit_success || !level) {
        return exit_bad_input;
    }
    write_file(options.out, level->text);
    std::cout << options.out
              << (diagnostics.lines().empty() ? ": written\n" : ": written, with warnings\n");
    return exit_success;
}

}  // namespace nightjar
