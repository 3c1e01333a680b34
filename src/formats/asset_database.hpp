#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "json/value.hpp"
#include "level/level.hpp"

namespace nightjar::formats {

/// A level's format chooses the shipped definitions that it plays with, and nothing else.
constexpr int newest_level_format = 2;

template <class Type>
struct Named {
    std::string name;
    Type value;
};

/// The contents of `assets/staging/`.
struct ShippedStaging {
    level::Staging usual;
    /// The text of each released mission's file, by the hash of that mission's own text.
    std::map<std::string, std::string> by_level_hash;
};

/// The names of the sounds and pictures in `assets/`, and in any pack.
struct MediaNames {
    void add_sound(const std::string& name);
    /// A picture's name is its path under `sprites/`, with no extension.
    void add_picture(const std::string& name);

    std::vector<std::string> sounds;
    /// The folders of `assets/sprites/` that draw a figure, a machine or a bird.
    std::vector<std::string> sprites;
    /// Every picture in `assets/sprites/`, with an animation's frames as one: `guard/walk`.
    std::set<std::string> poses;
    std::vector<std::string> props;
    std::vector<std::string> icons;
    /// Like pictures and sounds, this is no part of the rules, so a save does not carry it.
    std::shared_ptr<const ShippedStaging> staging;
    /// Null unless these names include a pack's.
    std::shared_ptr<const level::Pack> pack;
};

/// Everything that a level may refer to by name.
struct AssetDatabase : MediaNames {
    std::vector<level::Brain> brains;
    std::vector<Named<level::EnemyType>> units;
    std::vector<Named<level::OperativeType>> operatives;
    std::vector<Named<level::Species>> species;
    std::vector<Named<level::ThingType>> things;
    /// The text of the files that the lists above were read from.
    std::vector<level::Definition> definitions;
    /// Set while shipped files are read. A file that is gone from `assets/` must not stop the whole
    /// game, whereas in a level an unknown name is likely a typo.
    bool forgives_missing_assets = false;
    /// The frozen definitions in `assets/format-1/`. Null if this database has only one set, as
    /// when it is that set, or comes from a save.
    std::shared_ptr<const AssetDatabase> format_1;
    /// The definitions that only a later format has, so that an error can say so.
    std::vector<level::Definition> newer;

    /// The definitions that a level of this format plays with.
    [[nodiscard]] const AssetDatabase& for_format(int level_format) const {
        return level_format == 1 && format_1 ? *format_1 : *this;
    }
};

/// The `format` of a level, or the nearest that makes sense. Reports nothing.
int level_format_of(json::Value level);

/// Reads the `assets/` folder.
AssetDatabase load_asset_database(const std::filesystem::path& assets,
                                  files::Diagnostics& diagnostics);

/// One of the library's sounds, sprites, icons or props, spelt as it is in that list.
std::string read_asset_name(json::Value value, std::string_view noun, const AssetDatabase& library,
                            const std::vector<std::string>& names, std::string_view fallback = {});

/// Reads the id of a thing of one kind, as an index into `Level::things`.
int read_thing_id(json::Value value, level::ThingKind kind, const level::Level& level);

/// The ids of a level's operatives, enemies and things.
json::Words target_ids_of(const level::Level& level);

/// Reads the id of an operative, an enemy or a thing. Gives no target if the value is not one.
level::Target read_target(json::Value value, const level::Level& level);

/// Reports a type, from this folder of `assets/`, that the level's format does not have yet.
bool needs_newer_format(json::Value type, std::string_view folder, const json::Words& known,
                        const AssetDatabase& library);

/// The item that the value names, or else the one named `fallback`, or else a blank one.
template <class Type>
Type read_named(json::Value value, std::string_view noun, const std::vector<Named<Type>>& list,
                std::string_view fallback = {}) {
    const int usual = find_index(list, [&](const auto& item) { return item.name == fallback; });
    const int index = value.word(noun, json::names_of(list), usual);
    return index == none ? Type{} : list[index].value;
}

}  // namespace nightjar::formats
