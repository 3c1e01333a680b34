#include "authoring/tiled/conversion.hpp"
#include "formats/xml/words.hpp"

namespace nightjar::tiled {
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
    const Origin origin{source.spot, object.label()};
    Report& report = conversion.report;
    if (source.form == Form::text) {
        report.left_out(origin.spot, origin.label, "a level has no lettering");
        return false;
    }
    if (flag_among(object.properties, {"ignore"}).value_or(false)) {
        report.left_out(origin.spot, origin.label, "it has the property \"ignore\"");
        return false;
    }
    if (object.kind == nullptr && object.is_borrowed) {
        return true;
    }
    // An object that is not a tile goes by the same rules, with no collision shapes.
    const std::vector<TilePart> parts =
        parts_of_tile(source.tile, object.kind, object.properties, source.spot, conversion);
    if (parts.empty() && !report.has_enough_warnings()) {
        report.left_out(origin.spot, origin.label, reason_for_no_parts(object, conversion.classes));
    }
    if (!parts.empty() && object.kind == nullptr && !source.class_name.empty()) {
        report.warn(origin.spot, origin.label + " is solid, so it is a wall, despite its " +
                                     conversion.classes.unknown(source.class_name));
    }
    if (!parts.empty() && !source.is_visible) {
        report.warn(origin.spot, origin.label + " is hidden, but is imported; " + how_to_ignore);
    }
    for (const TilePart& part : parts) {
        const LevelClass& kind = *part.recipe.kind;
        std::string name = source.name;
        if (part.recipe.takes("id")) {
            const bool is_the_object = !part.figure && &kind == object.kind;
            name = is_the_object ? object.id : conversion.scene.new_id(kind, kind.name);
        }
        const Figure figure =
            part.figure ? part.figure->placed_in(object.figure.frame) : object.figure;
        conversion.items.write(part.recipe, figure, name, origin);
    }
    return !parts.empty();
}

}  // namespace nightjar::tiled
