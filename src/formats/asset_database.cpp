#include "formats/asset_database.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/files.hpp"
#include "formats/definitions.hpp"
#include "formats/poses.hpp"
#include "formats/shipped_staging.hpp"
#include "json/text.hpp"

namespace nightjar::formats {
namespace {

namespace fs = std::filesystem;

void add_new_name(std::vector<std::string>& names, const std::string& name) {
    if (std::ranges::count(names, name) == 0) {
        names.push_back(name);
    }
}

/// Where a pack keeps a sound, a sprite, an icon or a prop.
std::string file_for_asset(std::string_view noun, const std::string& name) {
    if (noun == "sprite") {
        return fmt::format(
            "sprites/{}/stand.svg or .png, in lower case; or body for a vehicle, "
            "base for a turret, glide for a bird",
            name);
    }
    return noun == "sound" ? fmt::format("sounds/{}.wav", name)
                           : fmt::format("sprites/{}s/{}.svg or .png", noun, name);
}

AssetDatabase load_definitions(const MediaNames& media, const fs::path& root,
                               files::Diagnostics& diagnostics) {
    AssetDatabase library;
    static_cast<MediaNames&>(library) = media;
    library.forgives_missing_assets = true;
    for (const std::string_view folder : definition_folders) {
        Documents documents;
        for (const fs::path& file : files::files_under(root / folder, ".json")) {
            if (auto document = json::load_json(file, diagnostics)) {
                documents.push_back(std::move(document));
            }
        }
        sort_by_inheritance(documents);
        for (const auto& document : documents) {
            add_definition(library, folder, *document);
        }
    }
    library.forgives_missing_assets = false;
    if (library.units.empty()) {
        diagnostics.add(
            {.file = files::to_utf8(root), .message = "the game's assets are not here"});
    }
    return library;
}

}  // namespace

void MediaNames::add_sound(const std::string& name) {
    add_new_name(sounds, name);
}

void MediaNames::add_picture(const std::string& name) {
    const std::string folder = name.substr(0, name.rfind('/'));
    const std::string stem = name.substr(name.rfind('/') + 1);
    poses.insert(pose_of_frame(name));
    if (folder == "icons") {
        add_new_name(icons, stem);
    } else if (folder == "props") {
        add_new_name(props, stem);
    } else if (std::ranges::count(main_poses, stem) > 0 && folder != name) {
        add_new_name(sprites, folder);
    }
}

int level_format_of(json::Value level) {
    const json::Value format = level.peek("format");
    const double written = format.is_number() ? format.precise_number({-1e18, 1e18}) : 1;
    return static_cast<int>(std::clamp<double>(written, 1, newest_level_format));
}

AssetDatabase load_asset_database(const fs::path& assets, files::Diagnostics& diagnostics) {
    MediaNames media;
    for (const fs::path& file : files::files_under(assets / "sounds", ".wav")) {
        media.add_sound(files::to_utf8(file.stem()));
    }
    for (const fs::path& file : files::files_under(assets / "sprites", ".svg")) {
        media.add_picture(sprite_name_of(file, assets / "sprites"));
    }
    AssetDatabase library = load_definitions(media, assets, diagnostics);
    if (library.units.empty()) {
        return library;
    }
    library.staging = media.staging =
        load_shipped_staging(assets / "staging", library, diagnostics);
    AssetDatabase frozen = load_definitions(media, assets / "format-1", diagnostics);
    for (const level::Definition& definition : library.definitions) {
        if (std::ranges::none_of(frozen.definitions, [&](const level::Definition& old) {
                return old.folder == definition.folder && old.name == definition.name;
            })) {
            frozen.newer.push_back({definition.folder, definition.name, ""});
        }
    }
    library.format_1 = std::make_shared<const AssetDatabase>(std::move(frozen));
    return library;
}

bool needs_newer_format(json::Value type, std::string_view folder, const json::Words& known,
                        const AssetDatabase& library) {
    const auto is_it = [&](std::string_view name) {
        return type.is_text() && same_word(name, type.text());
    };
    const auto defines_it = [&](const level::Definition& one) {
        return one.folder == folder && is_it(one.name);
    };
    if (std::ranges::none_of(library.newer, defines_it) || std::ranges::any_of(known, is_it)) {
        return false;
    }
    type.error(
        fmt::format(R"("{}" needs "format": 2; nightjar upgrade converts a level)", type.text()));
    return true;
}

int read_thing_id(json::Value value, level::ThingKind kind, const level::Level& level) {
    if (!value) {
        return none;
    }
    json::Words known;
    for (const level::ThingSetup& thing : level.things) {
        if (thing.is(kind)) {
            known.push_back(thing.id);
        }
    }
    const int found = value.id(name_of(kind), known);
    return found == none ? none : index_of_id(level.things, known[found]);
}

json::Words target_ids_of(const level::Level& level) {
    json::Words ids = json::ids_of(level.operatives);
    std::ranges::copy(json::ids_of(level.enemies), std::back_inserter(ids));
    std::ranges::copy(json::ids_of(level.things), std::back_inserter(ids));
    return ids;
}

level::Target read_target(json::Value value, const level::Level& level) {
    const level::Target target =
        value.is_text() ? target_named(level, value.text()) : level::Target{};
    if (value && target.is_nothing()) {
        (void)value.id("id", target_ids_of(level));
    }
    return target;
}

std::string read_asset_name(json::Value value, std::string_view noun, const AssetDatabase& library,
                            const std::vector<std::string>& names, std::string_view fallback) {
    const auto is_named = [&](const std::string& name) { return same_word(name, value.text()); };
    if (library.forgives_missing_assets && value.is_text() &&
        std::ranges::none_of(names, is_named)) {
        value.warn(fmt::format(R"(a file of the {} "{}" is missing, so another stands in)", noun,
                               json::excerpt(value.text())));
        return value.text();
    }
    const json::Words known(names.begin(), names.end());
    if (library.pack && value.is_text() && std::ranges::none_of(names, is_named)) {
        const std::string message = value.unknown_message(noun, value.text(), known);
        value.error(fmt::format("{}{} The pack's own would be {}", message,
                                message.ends_with('?') ? "" : ".",
                                file_for_asset(noun, json::excerpt(value.text()))));
        return std::string(fallback);
    }
    const int index = value.word(noun, known);
    return index == none ? std::string(fallback) : names[index];
}

}  // namespace nightjar::formats
