// `nightjar check`: reads each file as whatever kind of file it is.

#include <iostream>

#include "app/own_levels.hpp"
#include "app/packs/pack_check.hpp"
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
#include "formats/packs/pack_files.hpp"
#include "formats/packs/pack_library.hpp"
#include "formats/saves/save_format.hpp"
#include "platform/paths.hpp"
#include "render/sprite_image.hpp"

namespace nightjar::cli {
namespace {

/// The game plays on without a sprite or a sound, so their faults are only warnings to a level.
files::Diagnostics check_assets() {
    files::Diagnostics faults;
    for (const std::filesystem::path& file :
         files::files_under(platform::assets_folder() / "sprites", ".svg")) {
        (void)render::SpriteImage::load(file, faults);
    }
    for (const std::filesystem::path& file :
         files::files_under(platform::assets_folder() / "sounds", ".wav")) {
        audio::check_sound(file, faults);
    }
    return faults.as_warnings();
}

void check_save(const std::filesystem::path& file, const formats::AssetDatabase& library,
                files::Diagnostics& diagnostics) {
    if (const std::optional<formats::SavedGame> game = load_save(file, library, diagnostics)) {
        warn_if_pack_has_gone(game->level, file, diagnostics);
    }
}

formats::FileKind check_json(const json::JsonDocument& document,
                             const formats::AssetDatabase& library) {
    const json::Value root(document);
    const formats::FileKind kind = formats::kind_of(root);
    if (kind == formats::FileKind::tiled_map) {
        (void)authoring::tiled::import_map(document.file, library, {}, *document.diagnostics);
    } else if (kind == formats::FileKind::save) {
        check_save(document.file, library, *document.diagnostics);
    } else if (kind == formats::FileKind::settings) {
        (void)(check_format(root) ? app::read_settings(root) : app::Settings{});
    } else if (kind == formats::FileKind::progress) {
        (void)(check_format(root) ? app::read_progress(root) : app::PlayerProgress{});
    } else if (kind == formats::FileKind::known_levels) {
        (void)app::read_known_levels(root);
    } else {
        authoring::check_document(document, library);
    }
    return kind;
}

/// Returns whether the file is a level or a scenario.
bool check_json_file(const std::filesystem::path& file, const formats::AssetDatabase& library,
                     files::Diagnostics& diagnostics) {
    const formats::OpenedFile opened = open_file(file, library, diagnostics);
    if (!opened.document) {
        return false;
    }
    const level::Pack* pack = opened.library->pack.get();
    if (std::error_code missing;
        pack != nullptr && !equivalent(absolute(file).parent_path(), pack->path, missing)) {
        // This is one of the pack's definitions, all of which have just been read.
        return false;
    }
    // A scenario finds the pack of its own level.
    const bool is_scenario =
        formats::kind_of(json::Value(*opened.document)) == formats::FileKind::scenario;
    const formats::FileKind kind =
        check_json(*opened.document, is_scenario ? library : *opened.library);
    if (kind == formats::FileKind::level) {
        files::Diagnostics faults;
        app::check_pack_media(pack, faults);
        diagnostics.add_all(faults.as_warnings());
    }
    return kind == formats::FileKind::level || is_scenario;
}

/// Returns whether the file is one that is played, and so uses the sprites and sounds.
bool check_file(const std::filesystem::path& file, const formats::AssetDatabase& library,
                files::Diagnostics& diagnostics) {
    const std::string extension = lower_case(files::to_utf8(file.extension()));
    if (const auto pack = formats::pack_named_by(file)) {
        app::check_pack(*pack, library, app::Scrutiny::design, diagnostics);
        return true;
    }
    if (extension == ".svg" || extension == ".png") {
        (void)render::SpriteImage::load(file, diagnostics);
    } else if (extension == ".wav") {
        audio::check_sound(file, diagnostics);
    } else if (extension == ".tmx" || extension == ".tmj" || extension == ".tsx" ||
               extension == ".tx") {
        (void)authoring::tiled::import_map(file, library, {}, diagnostics);
    } else if (formats::looks_like_save(file)) {
        check_save(file, library, diagnostics);
    } else {
        return check_json_file(file, library, diagnostics);
    }
    return false;
}

}  // namespace

int check_command(const formats::AssetDatabase& library, const Paths& files) {
    int status = exit_success;
    std::optional<files::Diagnostics> asset_warnings;
    for (const std::filesystem::path& file : files) {
        files::Diagnostics diagnostics;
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
        std::cout << files::safe_to_print(files::to_utf8(file))
                  << (has_warnings ? ": ok, with warnings\n" : ": ok\n");
    }
    return status;
}

}  // namespace nightjar::cli
