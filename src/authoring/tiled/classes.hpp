#pragma once

// The class names that mean something to a level.

#include "authoring/tiled/map.hpp"
#include "formats/keys/key_row.hpp"

namespace nightjar::authoring::tiled {

struct LevelClass {
    std::string name;
    /// The list of the level that items of this class go in.
    std::string_view list;
    /// What the name implies, such as a `type`. Properties override these.
    Properties implied = {};
};

class Classes {
public:
    /// The classes that a level of this format can have.
    Classes(const formats::AssetDatabase& library, int format);

    [[nodiscard]] const std::vector<LevelClass>& all() const { return all_; }
    [[nodiscard]] const LevelClass& wall() const { return all_.front(); }

    /// The class with a name, or with its singular. Null if there is none.
    [[nodiscard]] const LevelClass* named(std::string_view name) const;
    /// The class that a layer's own class or name gives, or else a parent group's. May be null.
    [[nodiscard]] const LevelClass* of_layer(const Layer& layer) const;

    /// Says that a class is unknown, and suggests one.
    [[nodiscard]] std::string unknown(std::string_view name) const;
    /// Suggests a class for a layer that has none. May be empty.
    [[nodiscard]] std::string suggestion_for(const Layer& layer) const;

    /// The keys that an item may have. For a thing or an objective, they depend on its `type`.
    [[nodiscard]] std::vector<const formats::KeyRow*> rows_for(const LevelClass& kind,
                                                               const Properties& properties) const;

private:
    void add(LevelClass kind);
    void add_floor_classes();
    void add_each(std::string_view list, std::string_view key);

    const formats::AssetDatabase& library_;
    int format_;
    std::vector<LevelClass> all_;
    std::map<std::string, int> indices_;
};

/// The row for a normalised name, or null.
const formats::KeyRow* row_among(const std::vector<const formats::KeyRow*>& rows,
                                 std::string_view key);

/// The flags that make a tile or an object solid, or stop it being so.
inline const json::Words solid_flags{"solid", "collides", "collision", "collidable"};

}  // namespace nightjar::authoring::tiled
