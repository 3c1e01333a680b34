#include "authoring/tiled/item_writer.hpp"

namespace nightjar::authoring::tiled {
namespace {

std::string reason_for_no_parts(const SceneObject& object, const Classes& classes) {
    const MapObject& source = *object.source;
    if (object.kind != nullptr) {
        return "it is marked as not solid";
    }
    if (!source.class_name.empty()) {
        return classes.unknown(source.class_name);
    }
    if (source.tile.tile != nullptr && !source.tile.tile->class_name.empty()) {
        return "its tile has the " + classes.unknown(source.tile.tile->class_name);
    }
    if (const LevelClass* named = classes.named(source.name)) {
        return "it has no class; did you mean " + in_quotes(named->name) + " as its class?";
    }
    return "neither it nor its layer has one of our classes" +
           classes.suggestion_for(*object.layer);
}

}  // namespace

bool convert_object(const SceneObject& object, Conversion& conversion) {
    const MapObject& source = *object.source;
    const Origin origin{source.location, object.label()};
    ImportLog& log = conversion.log;
    if (source.form == ObjectShape::text) {
        log.left_out(origin.location, origin.label, "a level has no lettering");
        return false;
    }
    if (is_ignored(object.properties)) {
        log.left_out(origin.location, origin.label, "it has the property \"ignore\"");
        return false;
    }
    if (object.kind == nullptr && object.is_referenced) {
        return true;
    }
    // An object that is not a tile goes by the same rules, with no collision shapes.
    const std::vector<TilePart> parts =
        parts_of_tile(source.tile, object.kind, object.properties, source.location, conversion);
    if (parts.empty() && !log.has_enough_warnings()) {
        log.left_out(origin.location, origin.label,
                     reason_for_no_parts(object, conversion.classes));
    }
    if (!parts.empty() && object.kind == nullptr && !source.class_name.empty()) {
        log.warn(origin.location, origin.label + " is solid, so it is a wall, despite its " +
                                      conversion.classes.unknown(source.class_name));
    }
    if (!parts.empty() && !source.is_visible) {
        log.warn(origin.location, origin.label + " is hidden, but is imported; " + how_to_ignore);
    }
    for (const TilePart& part : parts) {
        const LevelClass& kind = *part.prototype.kind;
        std::string name = source.name;
        if (part.prototype.has_key("id")) {
            const bool is_the_object = !part.geometry && &kind == object.kind;
            name = is_the_object ? object.id : conversion.scene.new_id(kind, kind.name);
        }
        const PlacedShape geometry =
            part.geometry ? part.geometry->placed_in(object.geometry.transform) : object.geometry;
        write_item(part.prototype, geometry, name, origin, conversion);
    }
    return !parts.empty();
}

}  // namespace nightjar::authoring::tiled
