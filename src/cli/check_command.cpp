// `nightjar check`: reads each file as whatever kind of file it is.

#include <iostream>

#include "app/own_levels.hpp"
#include "app/profile/progress.hpp"
#include "app/profile/settings.hpp"
#include "audio/sound_file.hpp"
#include "authoring/check.hpp"
#include "authoring/tiled/import.hpp"
#include "cli/commands.hpp"
#include "core/text.hpp"
#include "files/characters.hpp"
#include "files/files.hpp"
#include "formats/file_kind.hpp"
#include "formats/saves/save_format.hpp"
#include "platform/paths.hpp"
#include "render/svg.hpp"

namespace nightjar {
namespace {

/// The game plays on without a sprite or a sound, so their faults are only warnings to a level.
Diagnostics check_assets() {
    Diagnostics faults;
    for (const std::filesystem::path& file : files_under(assets_folder() / "sprites", ".svg")) {
        (void)Svg::load(file, faults);
    }
    for (const std::filesystem::path& file : files_under(assets_folder() / "sounds", ".wav")) {
        check_sound(file, faults);
    }
    return faults.as_warnings();
}

FileKind check_json(const JsonDocument& document, const AssetDatabase& library) {
    const Value root(document);
    const FileKind kind = kind_of(root);
    if (kind == FileKind::tiled_map) {
        (void)tiled::import_map(document.file, library, {}, *document.diagnostics);
    } else if (kind == FileKind::save) {
        (void)load_save(document.file, library, *document.diagnostics);
    } else if (kind == FileKind::settings) {
        (void)(check_format(root) ? read_settings(root) : Settings{});
    } else if (kind == FileKind::progress) {
        (void)(check_format(root) ? read_progress(root) : PlayerProgress{});
    } else if (kind == FileKind::known_levels) {
        (void)read_known_levels(root);
    } else {
        check_document(document, library);
    }
    return kind;
}

/// Returns whether the file is one that is played, and so uses the sprites and sounds.
bool check_file(const std::filesystem::path& file, const AssetDatabase& library,
                Diagnostics& diagnostics) {
    const std::string extension = lower_case(to_utf8(file.extension()));
    if (extension == ".svg") {
        (void)Svg::load(file, diagnostics);
    } else if (extension == ".wav") {
        check_sound(file, diagnostics);
    } else if (extension == ".tmx" || extension == ".tmj" || extension == ".tsx" ||
               extension == ".tx") {
        (void)tiled::import_map(file, library, {}, diagnostics);
    } else if (looks_like_save(file)) {
        (void)load_save(file, library, diagnostics);
    } else if (const auto document = load_json(file, diagnostics)) {
        const FileKind kind = check_json(*document, library);
        return kind == FileKind::level || kind == FileKind::scenario;
    }
    return false;
}

}  // namespace

int check_command(const AssetDatabase& library, const Paths& files) {
    int status = exit_success;
    std::optional<Diagnostics> asset_warnings;
    for (const std::filesystem::path& file : files) {
        Diagnostics diagnostics;
        const bool uses_assets = check_file(file, library, diagnostics);
        if (uses_assets && !asset_warnings) {
            print_diagnostics(asset_warnings.emplace(check_assets()));
        }
        if (print_diagnostics(diagnostics) != exit_success) {
            status = exit_bad_input;
            continue;
        }
        const bool has_warnings =
            !diagnostics.lines().empty() || (uses_assets && !asset_warnings->lines().empty());
        std::cout << safe_to_print(to_utf8(file))
                  << (has_warnings ? ": ok, with warnings\n" : ": ok\n");
    }
    return status;
}

}  // namespace nightjar
