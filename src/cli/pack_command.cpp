#include <fmt/format.h>

#include "app/packs/pack_check.hpp"
#include "cli/commands.hpp"
#include "core/text.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "files/zip_writer.hpp"
#include "formats/packs/pack_files.hpp"

namespace nightjar::cli {
namespace {

/// Tests and unfinished levels may lie beside `pack.json`, and stay with their author.
files::FileContents files_to_share(const level::Pack& pack) {
    files::FileContents shared = pack.files;
    std::erase_if(shared, [&](const auto& file) {
        const std::string& name = file.first;
        return name.find('/') == std::string::npos && lower_case(name).ends_with(".json") &&
               name != formats::manifest_name && std::ranges::count(pack.levels, name) == 0;
    });
    return shared;
}

}  // namespace

int pack_command(const formats::AssetDatabase& library, const PackOptions& options) {
    if (!files::is_stream(options.out) &&
        !same_word(files::to_utf8(options.out.extension()), ".zip")) {
        throw files::WriteError(options.out, "the game knows a pack by a name that ends in .zip");
    }
    files::Diagnostics diagnostics;
    const auto pack =
        app::check_pack(formats::pack_named_by(options.folder).value_or(options.folder), library,
                        app::Scrutiny::design, diagnostics);
    if (print_diagnostics(diagnostics) != exit_success) {
        return exit_bad_input;
    }
    const files::FileContents shared = files_to_share(*pack);
    const std::string zip = files::zip_of(shared);
    files::write_file(options.out, zip);
    status_stream({options.out}) << files::safe_to_print(fmt::format(
        "{}: written{}. Levels: {}; files: {}; size: {} KB\n", files::to_utf8(options.out),
        diagnostics.lines().empty() ? "" : ", with warnings", pack->levels.size(), shared.size(),
        zip.size() / 1024 + 1));
    return exit_success;
}

}  // namespace nightjar::cli
