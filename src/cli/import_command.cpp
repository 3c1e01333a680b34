#include <iostream>

#include "authoring/tiled/import.hpp"
#include "cli/commands.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/packs/pack_library.hpp"

namespace nightjar::cli {

int import_command(const formats::AssetDatabase& library, const ImportOptions& options) {
    files::Diagnostics diagnostics;
    const formats::SharedLibrary own_library = library_for(options.out, library, diagnostics);
    const auto level = own_library ? authoring::tiled::import_map(
                                         options.map, *own_library,
                                         {options.metres_per_tile, options.format}, diagnostics)
                                   : std::nullopt;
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
