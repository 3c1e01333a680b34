#include <fmt/format.h>

#include "authoring/upgrade.hpp"
#include "cli/commands.hpp"
#include "files/characters.hpp"
#include "files/encoding.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/packs/pack_library.hpp"

namespace nightjar::cli {
namespace {

std::string summary_of(const authoring::Upgrade& upgrade) {
    if (upgrade.old_format == formats::newest_level_format) {
        return fmt::format("written unchanged, as the level was in format {} already\n",
                           upgrade.old_format);
    }
    std::string text = fmt::format("written in format {}. ", formats::newest_level_format);
    if (upgrade.differences.empty()) {
        return text + "Nothing in it will play differently.\n";
    }
    text += "These will play differently, so recordings of the old level may not work in it:\n";
    for (const std::string& paragraph : upgrade.differences) {
        text += '\n' + paragraph + '\n';
    }
    return text;
}

}  // namespace

int upgrade_command(const formats::AssetDatabase& library, const UpgradeOptions& options) {
    files::Diagnostics diagnostics;
    const auto [own_library, bytes, document] = open_file(options.level, library, diagnostics);
    const auto upgrade =
        document ? authoring::upgrade_level(*document, *own_library) : std::nullopt;
    if (print_diagnostics(diagnostics) != exit_success || !upgrade) {
        return exit_bad_input;
    }
    files::write_file(options.out, files::encode_like(upgrade->text, bytes));
    status_stream({options.out}) << files::safe_to_print(
        fmt::format("{}: {}", files::to_utf8(options.out), summary_of(*upgrade)));
    return exit_success;
}

}  // namespace nightjar::cli
