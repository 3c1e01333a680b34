#include "app/packs/pack_check.hpp"

#include "app/packs/picture_check.hpp"
#include "audio/sound_file.hpp"
#include "authoring/check.hpp"
#include "core/text.hpp"
#include "files/files.hpp"
#include "formats/file_kind.hpp"
#include "formats/level_format.hpp"
#include "formats/packs/pack_format.hpp"
#include "formats/packs/pack_library.hpp"
#include "render/sprite_image.hpp"

namespace nightjar::app {
namespace {

/// Scenarios may be kept beside the levels, but any other JSON file there is probably misplaced.
void warn_of_unlisted_files(const level::Pack& pack, files::Diagnostics& diagnostics) {
    for (const auto& [name, bytes] : pack.files) {
        if (name == formats::manifest_name || name.find('/') != std::string::npos ||
            !lower_case(name).ends_with(".json") || std::ranges::count(pack.levels, name) > 0) {
            continue;
        }
        files::Diagnostics ignored;
        const auto document = json::parse_json(bytes, name, ignored);
        const formats::FileKind kind =
            document ? formats::kind_of(json::Value(*document)) : formats::FileKind::level;
        const std::string folder(folder_of(kind));
        if (kind == formats::FileKind::level || !folder.empty()) {
            diagnostics.add(
                {.severity = files::Severity::warning,
                 .file = files::to_utf8(pack.path / name),
                 .message =
                     folder.empty()
                         ? R"(players will not see this level; add it to "levels" in pack.json)"
                         : "this is not read here; move it into " + folder + "/"});
        }
    }
}

}  // namespace

void check_pack_media(const level::Pack* pack, files::Diagnostics& diagnostics) {
    for (const formats::PackFile& file : formats::files_in(pack, "sprites")) {
        (void)render::SpriteImage::load(file, diagnostics);
    }
    (void)audio::playable_sounds(pack, diagnostics);
}

std::shared_ptr<const level::Pack> check_pack(const std::filesystem::path& path,
                                              const formats::AssetDatabase& shipped,
                                              Scrutiny scrutiny, files::Diagnostics& diagnostics) {
    const int errors_before = diagnostics.error_count();
    auto pack = formats::load_pack(path, diagnostics, formats::ListedLevels::must_exist);
    check_pack_media(pack.get(), diagnostics);
    const formats::SharedLibrary library = formats::with_pack(pack, shipped, diagnostics);
    if (!library) {
        return nullptr;
    }
    warn_of_unlisted_files(*pack, diagnostics);
    std::set<std::string> folders_used;
    for (const std::string& name : pack->levels) {
        const auto document =
            json::parse_json(pack->files.at(name), files::to_utf8(path / name), diagnostics);
        if (document) {
            add_enemy_folders(scrutiny == Scrutiny::design
                                  ? authoring::check_level(*document, *library)
                                  : read_level(json::Value(*document), *library),
                              folders_used);
        }
    }
    if (diagnostics.error_count() != errors_before) {
        return nullptr;
    }
    warn_of_odd_figures(*library, shipped, folders_used, diagnostics);
    return pack;
}

}  // namespace nightjar::app
