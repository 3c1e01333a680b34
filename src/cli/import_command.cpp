#include <iostream>

#include "authoring/tiled/import.hpp"
#include "cli/commands.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"

namespace nightjar {

int import_command(const AssetDatabase& library, const ImportOptions& options) {
    Diagnostics diagnostics;
    const auto level =
        tiled::import_map(options.map, library, options.metres_per_tile, diagnostics);
    if (print_diagnostics(diagnostics) != exit_success || !level) {
        return exit_bad_input;
    }
    write_file(options.out, *level);
    status_stream({options.out}) << safe_to_print(to_utf8(options.out))
                                 << (diagnostics.lines().empty() ? ": written\n"
                                                                 : ": written, with warnings\n");
    return exit_success;
}

}  // namespace nightjar
