#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "json/value.hpp"
#include "level/level.hpp"

namespace nightjar {

template <class Type>
struct Named {
    std::string name;
    Type value;
};

/// Everything that a level may refer to by name.
struct Library {
    std::vector<std::string> sounds;
    /// The folders of `assets/sprites/` that draw a figure, a machine or a bird.
    std::vector<std::string> sprites;
    /// Every picture in `assets/sprites/`, with an animation's frames as one: `guard/walk`.
    std::set<std::string> poses;
    std::vector<std::string> props;
    std::vector<std::string> icons;
    std::vector<Brain> brains;
    std::vector<Named<EnemyType>> units;
    std::vector<Named<OperativeType>> operatives;
    std::vector<Named<Species>> species;
    std::vector<Named<ThingType>> things;
    /// The text of the shipped files that the lists above were read from.
    std::vector<Definition> definitions;
    /// Set while those are read. A file that is gone from `assets/` must not stop the whole game,
    /// whereas in a level an unknown name is likely a slip.
    bool forgives_missing_assets = false;
};

/// Reads the `assets/` folder.
Library load_library(const std::filesystem::path& assets, Diagnostics& diagnostics);

/// A library with the same sounds and sprites, and these definitions in place of its own.
Library with_definitions(Library library, const std::vector<Definition>& definitions,
                         Diagnostics& diagnostics);

/// Reports all that would be wrong with a file in this folder of `assets/`.
void check_definition(Library library, const std::string& folder, const JsonDocument& document);

/// Adds a level's own `brains` and `units`, which replace any of the same name.
void extend_library(Library& library, Value brains, Value units);

/// One of the library's sounds, sprites, icons or props, spelt as it is in that list.
std::string read_asset_name(Value value, std::string_view noun, const Library& library,
                            const std::vector<std::string>& names, std::string_view fallback = {});

std::vector<Ability> read_abilities(Value list);

/// The ids of a level's operatives, enemies and things.
Words target_ids_of(const Level& level);

/// One of those ids, or no target.
Target read_target(Value value, const Level& level);

/// The named item, or a blank one if there is none.
template <class Type>
Type read_named(Value value, std::string_view noun, const std::vector<Named<Type>>& list,
                std::string_view fallback = {}) {
    const int usual = find_index(list, [&](const auto& item) { return item.name == fallback; });
    const int index = value.word(noun, names_of(list), usual);
    return index == none ? Type{} : list[index].value;
}

/// Overrides the stats that the object mentions.
template <class Stats>
void read_stats(Value value, std::span<const StatRow<Stats>> table, Stats& stats) {
    const Object object = value.object(names_of(table));
    for (const StatRow<Stats>& row : table) {
        stats.*row.member = object[row.name].number({row.lowest, row.highest}, stats.*row.member);
    }
}

}  // namespace nightjar
