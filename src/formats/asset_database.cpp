#include "formats/asset_database.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/files.hpp"
#include "formats/keys/brain_keys.hpp"
#include "formats/keys/object_formats.hpp"
#include "formats/poses.hpp"
#include "json/text.hpp"

namespace nightjar::formats {
namespace {

namespace fs = std::filesystem;

constexpr int most_definitions = 1000;

std::vector<std::string> stems_under(const fs::path& folder, std::string_view extension) {
    std::vector<std::string> stems;
    for (const fs::path& file : files::files_under(folder, extension)) {
        stems.push_back(files::to_utf8(file.stem()));
    }
    return stems;
}

void list_sprites(MediaNames& library, const fs::path& sprites) {
    for (const fs::path& file : files::files_under(sprites, ".svg")) {
        const std::string folder = files::to_utf8(file.parent_path().filename());
        library.poses.insert(pose_of_frame(sprite_name_of(file, sprites)));
        if (std::ranges::count(main_poses, files::to_utf8(file.stem())) > 0 && folder != "icons") {
            library.sprites.push_back(folder);
        }
    }
}

template <class Item>
void add_or_replace(std::vector<Item>& list, Item item) {
    const int old =
        find_index(list, [&](const Item& one) { return same_word(one.name, item.name); });
    (old == none ? list.emplace_back() : list[old]) = std::move(item);
}

template <class Type>
Named<Type> read_type(std::string_view name, json::Value value, const ValueFormat<Type>& format,
                      LoadContext& context) {
    Named<Type> type{std::string(name), {}};
    format.read(value, type.value, context);
    return type;
}

Named<level::EnemyType> read_unit(std::string_view name, json::Value value, LoadContext& context) {
    Named<level::EnemyType> unit = read_type(name, value, as::unit(), context);
    if (!value.peek("title").is_text()) {
        unit.value.title = name;
    }
    return unit;
}

level::Brain read_brain(std::string_view name, json::Value value, LoadContext& context) {
    level::Brain brain;
    brain.name = name;
    as::brain().read(value, brain, context);
    return brain;
}

std::vector<json::Member> definitions_in(json::Value value) {
    std::vector<json::Member> members = value.members();
    if (count_of(members) > most_definitions) {
        value.error(fmt::format("too many definitions; the limit is {}", most_definitions));
        members.clear();
    }
    return members;
}

/// Whether `like` names one of the level's brains that has not been read yet.
bool is_written_later(json::Value like, json::Value brains, const AssetDatabase& library) {
    return like.is_text() && brains.peek(like.text()) &&
           std::ranges::none_of(library.brains, [&](const level::Brain& known) {
               return same_word(known.name, like.text());
           });
}

void add_definition(LoadContext& context, const std::string& folder, const std::string& name,
                    const json::JsonDocument& document) {
    AssetDatabase& library = context.library;
    const json::Value root(document);
    if (!check_definition_format(root)) {
        return;
    }
    if (folder == "brains") {
        library.brains.push_back(read_brain(name, root, context));
        library.brains.back().is_shipped = true;
    } else if (folder == "units") {
        library.units.push_back(read_unit(name, root, context));
    } else if (folder == "operatives") {
        library.operatives.push_back(read_type(name, root, as::operative_type(), context));
    } else if (folder == "species") {
        library.species.push_back(read_type(name, root, as::species(), context));
    } else if (folder == "things") {
        library.things.push_back(read_type(name, root, as::thing_type(), context));
    } else {
        root.error("this is not a brain, a unit, an operative, a species or a thing");
    }
    library.definitions.push_back({folder, name, document.source});
}

/// Those that are `like` another come last, so that the other is known by then.
std::vector<std::unique_ptr<json::JsonDocument>> documents_in(const fs::path& folder,
                                                              files::Diagnostics& diagnostics) {
    std::vector<std::unique_ptr<json::JsonDocument>> documents;
    for (const fs::path& file : files::files_under(folder, ".json")) {
        if (auto document = json::load_json(file, diagnostics)) {
            documents.push_back(std::move(document));
        }
    }
    std::ranges::stable_sort(documents, {}, [](const auto& document) {
        return static_cast<bool>(json::Value(*document).peek("like"));
    });
    return documents;
}

AssetDatabase load_definitions(const MediaNames& media, const fs::path& root,
                               files::Diagnostics& diagnostics) {
    LoadContext context;
    static_cast<MediaNames&>(context.library) = media;
    context.library.forgives_missing_assets = true;
    for (const char* folder : {"brains", "units", "operatives", "species", "things"}) {
        for (const auto& document : documents_in(root / folder, diagnostics)) {
            add_definition(context, folder, files::to_utf8(fs::path(document->file).stem()),
                           *document);
        }
    }
    context.library.forgives_missing_assets = false;
    if (context.library.units.empty()) {
        diagnostics.add(
            {.file = files::to_utf8(root), .message = "the game's assets are not here"});
    }
    return std::move(context.library);
}

}  // namespace

int level_format_of(json::Value level) {
    const json::Value format = level.peek("format");
    const double written = format.is_number() ? format.precise_number({-1e18, 1e18}) : 1;
    return static_cast<int>(std::clamp<double>(written, 1, newest_level_format));
}

bool check_definition_format(json::Value definition) {
    const json::Value format = definition.peek("format");
    if (format.is_number() && format.precise_number({-1e18, 1e18}) == newest_level_format) {
        format.error("brains and types are in format 1, whatever their level's format; write 1");
        return false;
    }
    return check_format(definition);
}

AssetDatabase load_asset_database(const fs::path& assets, files::Diagnostics& diagnostics) {
    MediaNames media;
    media.sounds = stems_under(assets / "sounds", ".wav");
    list_sprites(media, assets / "sprites");
    media.props = stems_under(assets / "sprites" / "props", ".svg");
    media.icons = stems_under(assets / "sprites" / "icons", ".svg");
    AssetDatabase library = load_definitions(media, assets, diagnostics);
    if (library.units.empty()) {
        return library;
    }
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

AssetDatabase with_definitions(const AssetDatabase& library,
                               const std::vector<level::Definition>& definitions,
                               files::Diagnostics& diagnostics) {
    LoadContext context;
    static_cast<MediaNames&>(context.library) = library;
    context.library.forgives_missing_assets = true;
    for (const level::Definition& definition : definitions) {
        if (const auto document = json::parse_json(definition.text, definition.name, diagnostics)) {
            add_definition(context, definition.folder, definition.name, *document);
        }
    }
    context.library.forgives_missing_assets = false;
    return std::move(context.library);
}

void check_definition(AssetDatabase library, const std::string& folder,
                      const json::JsonDocument& document) {
    LoadContext context{std::move(library)};
    add_definition(context, folder, files::to_utf8(fs::path(document.file).stem()), document);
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

void add_level_definitions(AssetDatabase& library, json::Value brains, json::Value units) {
    LoadContext context{std::move(library)};
    for (const json::Member& brain : definitions_in(brains)) {
        if (const json::Value like = brain.value.peek("like");
            is_written_later(like, brains, context.library)) {
            like.error("a brain can only be like one that is written above it; move that one up");
            context.library.brains.emplace_back().name = brain.name;
            continue;
        }
        add_or_replace(context.library.brains, read_brain(brain.name, brain.value, context));
    }
    for (const json::Member& unit : definitions_in(units)) {
        add_or_replace(context.library.units, read_unit(unit.name, unit.value, context));
    }
    library = std::move(context.library);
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
    const int index = value.word(noun, json::Words(names.begin(), names.end()));
    return index == none ? std::string(fallback) : names[index];
}

}  // namespace nightjar::formats
