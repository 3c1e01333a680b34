#pragma once

// The objects of a map, with all that they inherit, and the means for them to name each other.

#include "authoring/tiled/classes.hpp"
#include "authoring/tiled/placed_shape.hpp"

namespace nightjar::authoring::tiled {

struct SceneObject {
    const MapObject* source = nullptr;
    const Layer* layer = nullptr;
    /// Null if nothing gives the object a class that a level knows.
    const LevelClass* kind = nullptr;
    /// The object's own properties, then its tile's, then its layer's.
    Properties properties;
    /// In metres.
    PlacedShape geometry;
    /// Empty unless the object's class has ids.
    std::string id = {};
    /// Whether this is another object's route, zone or area.
    bool is_referenced = false;

    /// `object 7 "tower"`
    [[nodiscard]] std::string label() const;
};

class Scene {
public:
    Scene(const Map& map, const Classes& classes, const Transform& to_metres, ImportLog& log);

    [[nodiscard]] const std::vector<SceneObject>& objects() const { return objects_; }

    /// The object that a property refers to or names. Null if there is not exactly one.
    [[nodiscard]] const SceneObject* object_for(const Property& property) const;

    /// `wanted`, with a number after it if that is taken.
    std::string new_id(const LevelClass& kind, const std::string& wanted);

    /// A tile's own properties, then its tileset's, then those given.
    Properties with_tile_properties(Properties inherited, const TileUse& use,
                                    const Location& location);

    /// Charges a copy of what many objects share against the memory quota.
    void count_memory(std::size_t bytes, const Location& location) {
        memory_.spend(bytes, location);
    }

private:
    void add(const MapObject& object, const Layer& layer, const Transform& transform);
    [[nodiscard]] int index_for(const Property& property) const;
    void mark_referenced();
    void choose_class(SceneObject& object, const LevelClass* of_layer) const;
    std::map<std::string, int>& ids_taken(const LevelClass& kind) {
        return kind.list == "objectives" ? objective_ids_ : actor_ids_;
    }
    void give_ids(ImportLog& log);

    const Classes& classes_;
    std::vector<SceneObject> objects_;
    /// Indices into `objects_`, with `none` for a key that several objects share.
    std::map<double, int> by_number_;
    std::map<std::string, int> by_name_;
    /// For each id that is taken, the last number tried after it. Objectives have their own ids.
    std::map<std::string, int> actor_ids_;
    std::map<std::string, int> objective_ids_;
    Quota memory_{std::size_t{32} << 20, "bytes of inherited properties and shapes"};
};

}  // namespace nightjar::authoring::tiled
