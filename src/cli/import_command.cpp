#include <iostream>

#include "authoring/tiled/import.hpp"
#include "cli/commands.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"

namespace nightjar::cli {

int import_command(const formats::AssetDatabase& library, const ImportOptions& options) {
    files::Diagnostics diagnostics;
    const auto level = authoring::tiled::import_map(
        options.map, library, {options.metres_per_tile, options.format}, diagnostics);
    if (print_diagnostics(diagnostics) != exit_success || !level) {
        return exit_bad_input;
    }
    files::write_file(options.out, *level);
    status_stream({options.out}) << files::safe_to_print(files::to_utf8(options.out))
                                 << (diagnostics.lines().empty() ? ": written\n"
                                                                 : ": written, with warnings\n");
    return exit_success;
}

}  // namespace nightjar::cli
