#include "authoring/tiled/item_writer.hpp"

#include <functional>

#include "json/text.hpp"

namespace nightjar::authoring::tiled {
namespace {

/// Maps for other games have enemies, doors and triggers too, which should not stop the import.
std::string missing_requirement(const ItemPrototype& prototype, const PlacedShape& geometry) {
    for (const formats::KeyRow* row : prototype.rows) {
        if (row->is_required && !is_drawn(*row) && !prototype.sets_key(row->name)) {
            return fmt::format("needs the property \"{}\"", row->name);
        }
    }
    if (prototype.has_key("checkpoint") && !prototype.sets_key("checkpoint") &&
        !prototype.sets_key("text") && !prototype.sets_key("do")) {
        return prototype.has_key("do") ? R"(needs the property "do", "text" or "checkpoint")"
                                       : R"(needs the property "text" or "checkpoint")";
    }
    if (prototype.has_key("polygon")) {
        return geometry.form == ObjectShape::point ? "needs a shape, not a point" : "";
    }
    const bool is_straight = geometry.form == ObjectShape::polyline && geometry.points.size() == 2;
    if (prototype.has_key("from")) {
        return is_straight ? "" : "needs a polyline of two points, one on each floor";
    }
    if (prototype.has_key("line")) {
        return is_straight || geometry.form == ObjectShape::rectangle
                   ? ""
                   : "needs a rectangle, or a polyline of two points";
    }
    return prototype.has_key("rect") && !geometry.is_upright_rectangle()
               ? "needs an upright rectangle"
               : "";
}

/// Where an item stands, and what else its drawing says that its properties do not.
Fields position_fields(const ItemPrototype& prototype, const PlacedShape& geometry) {
    const bool is_path =
        geometry.form == ObjectShape::polyline || geometry.form == ObjectShape::polygon;
    const bool is_own_route = is_path && prototype.has_key("route") && !prototype.sets_key("route");
    Fields fields{
        {"at", point_text(is_own_route ? geometry.outline().front() : geometry.centre())}};
    const std::string heading = heading_text(geometry.heading());
    for (const char* key : {"facing", "angle"}) {
        if (heading != "0" && prototype.has_key(key) && !prototype.sets_key(key)) {
            fields.push_back({key, heading});
        }
    }
    if (is_own_route) {
        fields.push_back({"route", route_text(geometry)});
    }
    // An enemy is often marked with a small circle, which is not how far it should wander.
    const bool is_disc = prototype.kind->list == "lamps" || prototype.kind->list == "flocks" ||
                         prototype.kind->list == "places";
    if (is_disc && geometry.form == ObjectShape::ellipse && !prototype.sets_key("radius")) {
        fields.push_back({"radius", number_text(geometry.mean_radius())});
    }
    return fields;
}

Fields drawn_fields(const ItemPrototype& prototype, const PlacedShape& geometry) {
    if (prototype.has_key("at")) {
        return position_fields(prototype, geometry);
    }
    if (prototype.has_key("from")) {
        const std::vector<Vec2> ends = geometry.outline();
        return {{"from", point_text(ends.front())}, {"to", point_text(ends.back())}};
    }
    if (prototype.has_key("line")) {
        return shape_fields(geometry);
    }
    if (prototype.has_key("rect")) {
        return {{"rect", rect_text(bounds_of(geometry.outline()))}};
    }
    if (prototype.has_key("area") && !prototype.sets_key("area") &&
        geometry.form != ObjectShape::point) {
        return {{"area", object_text(shape_fields(geometry))}};
    }
    return {};
}

ItemPrototype prototype_for(const LevelClass& kind, Properties properties, const Location& location,
                            Conversion& conversion) {
    std::erase_if(properties, std::mem_fn(&Property::is_blank));
    const Properties all = overlaid(kind.implied, properties);
    ItemPrototype prototype{&kind, conversion.classes.rows_for(kind, all)};
    prototype.fields =
        fields_for(all, prototype.rows, "the class " + in_quotes(kind.name), conversion);
    for (const Field& field : prototype.fields) {
        conversion.field_bytes.spend(field.json.size(), location);
    }
    if (const Property* after = find_property(all, "after");
        after != nullptr && kind.list == "objectives") {
        prototype.after = ids_in(*after, conversion);
    }
    return prototype;
}

/// A part for each collision shape, which may have a class and properties of its own.
void add_collision_parts(const Tile& tile, const LevelClass& usual, const Properties& properties,
                         Conversion& conversion, std::vector<TilePart>& parts) {
    const Transform to_unit_square = box_transform({}, {1 / tile.size.x, 1 / tile.size.y});
    for (const MapObject& shape : tile.collision_shapes) {
        const LevelClass* own = conversion.classes.named(shape.class_name);
        if (own == nullptr && !shape.class_name.empty()) {
            conversion.log.left_out(shape.location, "the class of a collision shape",
                                    conversion.classes.unknown(shape.class_name));
        }
        const Properties all = overlaid(properties, shape.properties);
        conversion.scene.count_memory(
            sizeof(TilePart) + bytes_in(all) + shape.points.size() * sizeof(Vec2), shape.location);
        parts.push_back(
            {prototype_for(own != nullptr ? *own : usual, all, shape.location, conversion),
             shape_of(shape).placed_in(to_unit_square)});
    }
}

}  // namespace

bool ItemPrototype::has_key(std::string_view key) const {
    return std::ranges::find(rows, key, &formats::KeyRow::name) != rows.end();
}

bool ItemPrototype::sets_key(std::string_view key) const {
    return std::ranges::find(fields, key, &Field::key) != fields.end();
}

std::string ItemPrototype::refusal_for(const PlacedShape& geometry) const {
    const std::string need = missing_requirement(*this, geometry);
    return need.empty() ? "" : fmt::format("the class \"{}\" {}", kind->name, need);
}

std::vector<TilePart> parts_of_tile(const TileUse& use, const LevelClass* kind,
                                    const Properties& properties, const Location& location,
                                    Conversion& conversion) {
    std::vector<TilePart> parts;
    conversion.scene.count_memory(sizeof(TilePart), location);
    const bool has_shapes = use.tile != nullptr && !use.tile->collision_shapes.empty();
    const auto add_shaped = [&](const LevelClass& part_kind) {
        if (has_shapes) {
            add_collision_parts(*use.tile, part_kind, properties, conversion, parts);
        } else {
            parts.push_back({prototype_for(part_kind, properties, location, conversion)});
        }
    };
    const std::optional<bool> is_solid = flag_among(properties, solid_flags);
    const std::string_view list = kind != nullptr ? kind->list : "";
    if (list == "bushes" || list == "shelters" || list == "platforms" || list == "roofs" ||
        (list == "walls" && is_solid.value_or(true))) {
        add_shaped(*kind);
    } else if (kind != nullptr && list != "walls") {
        parts.push_back({prototype_for(*kind, properties, location, conversion)});
    }
    // Ground and dressing do not block, so something solid on them is a wall as well.
    const bool is_flat = kind == nullptr || list == "patches" || list == "props";
    if (is_flat && is_solid.value_or(has_shapes)) {
        add_shaped(conversion.classes.wall());
    }
    return parts;
}

void write_item(const ItemPrototype& prototype, const PlacedShape& geometry,
                const std::string& name, const Origin& origin, Conversion& conversion) {
    if (const std::string reason = prototype.refusal_for(geometry); !reason.empty()) {
        conversion.log.left_out(origin.location, origin.label, reason);
        return;
    }
    Fields fields = drawn_fields(prototype, geometry);
    std::ranges::copy(prototype.fields, std::back_inserter(fields));
    // A layer may give a thickness for its lines, and hold other shapes too.
    if (geometry.form != ObjectShape::polyline && prototype.sets_key("thickness")) {
        conversion.log.left_out(origin.location, "the thickness of " + origin.label,
                                "it is not a polyline");
        std::erase_if(fields, [](const Field& field) { return field.key == "thickness"; });
    }
    if (!name.empty()) {
        fields.push_back({prototype.has_key("id") ? "id" : "note", json::to_json(name)});
    }
    std::ranges::stable_sort(fields, {}, [&](const Field& field) {
        return std::ranges::find(prototype.rows, field.key, &formats::KeyRow::name);
    });
    conversion.level.add(prototype.kind->list,
                         {origin, object_text(fields), name, prototype.after});
}

}  // namespace nightjar::authoring::tiled
