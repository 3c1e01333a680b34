#include "authoring/tiled/scene.hpp"

#include "core/text.hpp"

namespace nightjar::authoring::tiled {
namespace {

template <class Key>
void add_unique(std::map<Key, int>& indices, const Key& key, int index) {
    if (const auto [entry, is_new] = indices.try_emplace(key, index); !is_new) {
        entry->second = none;
    }
}

/// Null if items of the class have no id.
const formats::KeyRow* id_row_of(const LevelClass* kind, const Classes& classes) {
    return kind == nullptr ? nullptr : row_among(classes.rows_for(*kind, {}), "id");
}

}  // namespace

std::string SceneObject::label() const {
    const std::string name = source->name.empty() ? "" : " " + in_quotes(source->name);
    return fmt::format("object {}{}", source->number, name);
}

Scene::Scene(const Map& map, const Classes& classes, const Transform& to_metres, ImportLog& log)
    : classes_(classes) {
    std::map<const Layer*, const LevelClass*> layer_classes;
    for (const Layer& layer : map.layers) {
        layer_classes[&layer] = classes.of_layer(layer);
        for (const MapObject& object : layer.objects) {
            add(object, layer, to_metres.place(Transform{layer.offset}));
        }
    }
    mark_referenced();
    for (SceneObject& object : objects_) {
        choose_class(object, layer_classes[object.layer]);
    }
    give_ids(log);
}

Properties Scene::with_tile_properties(Properties inherited, const TileUse& use,
                                       const Location& location) {
    if (use.tileset != nullptr) {
        inherited = overlaid(std::move(inherited), use.tileset->properties);
    }
    if (use.tile != nullptr) {
        inherited = overlaid(std::move(inherited), use.tile->properties);
    }
    count_memory(bytes_in(inherited), location);
    return inherited;
}

void Scene::add(const MapObject& object, const Layer& layer, const Transform& transform) {
    add_unique<double>(by_number_, object.number, count_of(objects_));
    add_unique(by_name_, object.name, count_of(objects_));
    Properties inherited = with_tile_properties(layer.properties, object.tile, object.location);
    objects_.push_back({.source = &object,
                        .layer = &layer,
                        .properties = overlaid(std::move(inherited), object.properties),
                        .geometry = shape_of(object).placed_in(transform)});
}

int Scene::index_for(const Property& property) const {
    if (property.kind == PropertyKind::reference) {
        const auto found = by_number_.find(parse_number(property.value).value_or(none));
        return found == by_number_.end() ? none : found->second;
    }
    const auto found = by_name_.find(std::string(trimmed(property.value)));
    return found == by_name_.end() || found->first.empty() ? none : found->second;
}

const SceneObject* Scene::object_for(const Property& property) const {
    const int index = index_for(property);
    return index == none ? nullptr : &objects_[index];
}

void Scene::mark_referenced() {
    for (const SceneObject& object : objects_) {
        for (const std::string_view key : {"route", "wary_route", "zone", "area"}) {
            const Property* property = find_property(object.properties, key);
            if (const int index = property != nullptr ? index_for(*property) : none;
                index != none) {
                objects_[index].is_referenced = true;
            }
        }
    }
}

void Scene::choose_class(SceneObject& object, const LevelClass* of_layer) const {
    const MapObject& source = *object.source;
    if (source.form == ObjectShape::text || is_ignored(object.properties)) {
        return;
    }
    if (!source.class_name.empty()) {
        object.kind = classes_.named(source.class_name);
        return;
    }
    if (source.tile.tile != nullptr) {
        object.kind = classes_.named(source.tile.tile->class_name);
    }
    // A route drawn on the guards' layer is not a guard.
    if (object.kind == nullptr && !object.is_referenced) {
        object.kind = of_layer;
    }
}

std::string Scene::new_id(const LevelClass& kind, const std::string& wanted) {
    std::map<std::string, int>& taken = ids_taken(kind);
    std::string id = wanted;
    while (!taken.try_emplace(id, 1).second) {
        id = fmt::format("{}_{}", wanted, ++taken[wanted]);
    }
    return id;
}

/// Names are handed out first, so that no id that is made up can take one.
void Scene::give_ids(ImportLog& log) {
    for (SceneObject& object : objects_) {
        const std::string& name = object.source->name;
        if (id_row_of(object.kind, classes_) != nullptr && !name.empty()) {
            object.id = ids_taken(*object.kind).try_emplace(name, 1).second ? name : "";
        }
    }
    for (SceneObject& object : objects_) {
        const formats::KeyRow* row = id_row_of(object.kind, classes_);
        if (row == nullptr || !object.id.empty() ||
            (!row->is_required && object.source->name.empty())) {
            continue;
        }
        const MapObject& source = *object.source;
        const std::string& stem = source.name.empty() ? object.kind->name : source.name;
        object.id = new_id(*object.kind, fmt::format("{}_{}", stem, source.number));
        if (!source.name.empty()) {
            log.warn(source.location, fmt::format("{} has the name of another, so its id is {}",
                                                  object.label(), in_quotes(object.id)));
        }
    }
}

}  // namespace nightjar::authoring::tiled
