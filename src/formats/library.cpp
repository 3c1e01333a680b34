#include "formats/library.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "files/files.hpp"
#include "formats/brain_format.hpp"
#include "formats/keys/level_keys.hpp"
#include "formats/poses.hpp"
#include "json/text.hpp"

namespace nightjar {
namespace {

namespace fs = std::filesystem;

constexpr int most_definitions = 1000;
/// There is a key for each.
constexpr int most_abilities = 3;

std::vector<std::string> stems_under(const fs::path& folder, std::string_view extension) {
    std::vector<std::string> stems;
    for (const fs::path& file : files_under(folder, extension)) {
        stems.push_back(file.stem().string());
    }
    return stems;
}

void list_sprites(Library& library, const fs::path& sprites) {
    for (const fs::path& file : files_under(sprites, ".svg")) {
        const std::string folder = file.parent_path().filename();
        library.poses.insert(pose_of_frame(sprite_name_of(file, sprites)));
        if (std::ranges::count(main_poses, file.stem().string()) > 0 && folder != "icons") {
            library.sprites.push_back(folder);
        }
    }
}

/// The name of a folder of sprites, which should have a picture for each of the poses.
std::string read_sprite(Value value, const Library& library, PoseList poses_for,
                        std::string_view fallback = {}) {
    std::string folder = read_asset_name(value, "sprite", library, library.sprites, fallback);
    const auto has = [&](std::string_view pose) {
        return library.poses.contains(fmt::format("{}/{}", folder, pose));
    };
    Words missing = poses_for(has);
    std::erase_if(missing, has);
    if (value && !folder.empty() && !missing.empty()) {
        value.warn(fmt::format(R"(the sprite "{}" has no picture for {}, so another stands in)",
                               excerpt(folder), fmt::join(missing, ", ")));
    }
    return folder;
}

template <class Item>
void add_or_replace(std::vector<Item>& list, Item item) {
    const int old =
        find_index(list, [&](const Item& one) { return same_word(one.name, item.name); });
    (old == none ? list.emplace_back() : list[old]) = std::move(item);
}

EnemyType read_unit(std::string_view name, Value value, const Library& library) {
    const Object object = value.object(names_of(unit_keys()));
    const auto inheritable = [&](std::string_view key) {
        return object["like"] ? object[key] : object.required(key);
    };
    EnemyType type = read_named(object["like"], "unit", library.units);
    type.title = object["title"].text(name);
    type.brain = inheritable("brain").word("brain", names_of(library.brains), type.brain);
    type.sprite = read_sprite(inheritable("sprite"), library, enemy_poses, type.sprite);
    type.hum = read_asset_name(object["hum"], "sound", library, library.sounds, type.hum);
    type.movement = object["movement"].choice("movement", movement_names, type.movement);
    if (object["cone_color"]) {
        type.cone_color = object["cone_color"].color({});
    }
    read_stats(object["stats"], enemy_stat_table(), type.stats);
    return type;
}

OperativeType read_operative_type(Value value, const Library& library) {
    const Object object =
        value.object({"format", "$schema", "title", "sprite", "abilities", "stats"});
    OperativeType type;
    type.title = object.required("title").text();
    type.sprite = read_sprite(object.required("sprite"), library, operative_poses);
    type.abilities = read_abilities(object["abilities"]);
    read_stats(object.required("stats"), operative_stat_table(), type.stats);
    return type;
}

ThingType read_thing_type(Value value, const Library& library) {
    const Object object = value.object(
        {"format", "$schema", "kind", "title", "sprite", "blocks", "leaves_wreck", "stats"});
    ThingType type;
    type.kind = object.required("kind").choice("kind", thing_kind_names, type.kind);
    type.title = object.required("title").text();
    type.sprite = object.required("sprite").text();
    if (!library.poses.contains(pose_of_frame(type.sprite)) &&
        !library.poses.contains(type.sprite + "_on")) {
        object["sprite"].warn("there is no such picture in sprites/, so another stands in");
    }
    type.blocks = object["blocks"].choice("wall type", wall_type_names, type.blocks);
    type.leaves_wreck = object["leaves_wreck"].flag(type.leaves_wreck);
    read_stats(object["stats"], thing_stat_table(), type.stats);
    return type;
}

Species read_species(Value value, const Library& library) {
    const Object object = value.object({"format", "$schema", "sprite", "call", "stats"});
    Species species;
    species.sprite = read_sprite(object.required("sprite"), library, bird_poses);
    species.call = read_asset_name(object["call"], "sound", library, library.sounds);
    read_stats(object.required("stats"), bird_stat_table(), species.stats);
    return species;
}

std::vector<Member> definitions_in(Value value) {
    std::vector<Member> members = value.members();
    if (count_of(members) > most_definitions) {
        value.error("too many definitions; the limit is 1000");
        members.clear();
    }
    return members;
}

void add_definition(Library& library, const std::string& folder, const std::string& name,
                    const JsonDocument& document) {
    const Value root(document);
    if (!check_format(root)) {
        return;
    }
    if (folder == "brains") {
        library.brains.push_back(read_brain(name, root, library));
        library.brains.back().is_shipped = true;
    } else if (folder == "units") {
        library.units.push_back({name, read_unit(name, root, library)});
    } else if (folder == "operatives") {
        library.operatives.push_back({name, read_operative_type(root, library)});
    } else if (folder == "species") {
        library.species.push_back({name, read_species(root, library)});
    } else if (folder == "things") {
        library.things.push_back({name, read_thing_type(root, library)});
    } else {
        root.error("this is not a brain, a unit, an operative, a species or a thing");
    }
    library.definitions.push_back({folder, name, document.source});
}

}  // namespace

Library load_library(const fs::path& assets, Diagnostics& diagnostics) {
    Library library;
    library.sounds = stems_under(assets / "sounds", ".wav");
    list_sprites(library, assets / "sprites");
    library.props = stems_under(assets / "sprites" / "props", ".svg");
    library.icons = stems_under(assets / "sprites" / "icons", ".svg");
    library.forgives_missing_assets = true;
    for (const char* folder : {"brains", "units", "operatives", "species", "things"}) {
        for (const fs::path& file : files_under(assets / folder, ".json")) {
            if (const auto document = load_json(file, diagnostics)) {
                add_definition(library, folder, file.stem().string(), *document);
            }
        }
    }
    library.forgives_missing_assets = false;
    if (library.units.empty()) {
        diagnostics.add({.file = assets.string(), .message = "the game's assets are not here"});
    }
    return library;
}

Library with_definitions(Library library, const std::vector<Definition>& definitions,
                         Diagnostics& diagnostics) {
    library.brains.clear();
    library.units.clear();
    library.operatives.clear();
    library.species.clear();
    library.things.clear();
    library.definitions.clear();
    library.forgives_missing_assets = true;
    for (const Definition& definition : definitions) {
        if (const auto document = parse_json(definition.text, definition.name, diagnostics)) {
            add_definition(library, definition.folder, definition.name, *document);
        }
    }
    library.forgives_missing_assets = false;
    return library;
}

void check_definition(Library library, const std::string& folder, const JsonDocument& document) {
    add_definition(library, folder, fs::path(document.file).stem().string(), document);
}

void extend_library(Library& library, Value brains, Value units) {
    for (const Member& brain : definitions_in(brains)) {
        add_or_replace(library.brains, read_brain(brain.name, brain.value, library));
    }
    for (const Member& unit : definitions_in(units)) {
        add_or_replace(library.units,
                       {std::string(unit.name), read_unit(unit.name, unit.value, library)});
    }
}

std::vector<Ability> read_abilities(Value list) {
    std::vector<Ability> abilities;
    for (const Value item : list.items("abilities", most_abilities)) {
        abilities.push_back(item.choice("ability", ability_names, Ability::knife));
    }
    return abilities;
}

Words target_ids_of(const Level& level) {
    Words ids = ids_of(level.operatives);
    std::ranges::copy(ids_of(level.enemies), std::back_inserter(ids));
    std::ranges::copy(ids_of(level.things), std::back_inserter(ids));
    return ids;
}

Target read_target(Value value, const Level& level) {
    const Target target = value.is_text() ? target_named(level, value.text()) : Target{};
    if (value && target.is_nothing()) {
        (void)value.id("id", target_ids_of(level));
    }
    return target;
}

std::string read_asset_name(Value value, std::string_view noun, const Library& library,
                            const std::vector<std::string>& names, std::string_view fallback) {
    const auto is_named = [&](const std::string& name) { return same_word(name, value.text()); };
    if (library.forgives_missing_assets && value.is_text() &&
        std::ranges::none_of(names, is_named)) {
        value.warn(fmt::format(R"(a file of the {} "{}" is missing, so another stands in)", noun,
                               excerpt(value.text())));
        return value.text();
    }
    const int index = value.word(noun, Words(names.begin(), names.end()));
    return index == none ? std::string(fallback) : names[index];
}

}  // namespace nightjar
