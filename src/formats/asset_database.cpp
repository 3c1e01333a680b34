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

void list_sprites(AssetDatabase& library, const fs::path& sprites) {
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
    level::Brain brain = read_type(name, value, as::brain(), context).value;
    brain.name = name;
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

void add_definition(LoadContext& context, const std::string& folder, const std::string& name,
                    const json::JsonDocument& document) {
    AssetDatabase& library = context.library;
    const json::Value root(document);
    if (!check_format(root)) {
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

}  // namespace

AssetDatabase load_asset_database(const fs::path& assets, files::Diagnostics& diagnostics) {
    LoadContext context;
    AssetDatabase& library = context.library;
    library.sounds = stems_under(assets / "sounds", ".wav");
    list_sprites(library, assets / "sprites");
    library.props = stems_under(assets / "sprites" / "props", ".svg");
    library.icons = stems_under(assets / "sprites" / "icons", ".svg");
    library.forgives_missing_assets = true;
    for (const char* folder : {"brains", "units", "operatives", "species", "things"}) {
        for (const fs::path& file : files::files_under(assets / folder, ".json")) {
            if (const auto document = json::load_json(file, diagnostics)) {
                add_definition(context, folder, files::to_utf8(file.stem()), *document);
            }
        }
    }
    library.forgives_missing_assets = false;
    if (library.units.empty()) {
        diagnostics.add(
            {.file = files::to_utf8(assets), .message = "the game's assets are not here"});
    }
    return std::move(library);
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

void add_level_definitions(AssetDatabase& library, json::Value brains, json::Value units) {
    LoadContext context{std::move(library)};
    for (const json::Member& brain : definitions_in(brains)) {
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
