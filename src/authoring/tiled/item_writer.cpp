#include "authoring/tiled/item_writer.hpp"

#include <fmt/format.h>

#include "authoring/tiled/words.hpp"
#include "json/text.hpp"

namespace nightjar::tiled {
namespace {

/// Maps for other games have enemies, doors and triggers too, which should not stop the import.
std::string missing_requirement(const ItemPrototype& prototype, const PlacedShape& geometry) {
    for (const KeyRow* row : prototype.rows) {
        if (row->is_required && !is_drawn(*row) && !prototype.sets_key(row->name)) {
            return fmt::format("needs the property \"{}\"", row->name);
        }
    }
    if (prototype.has_key("checkpoint") && !prototype.sets_key("checkpoint") &&
        !prototype.sets_key("text")) {
        return R"(needs the property "text" or "checkpoint")";
    }
    if (prototype.has_key("polygon")) {
        return geometry.form == ObjectShape::point ? "needs a shape, not a point" : "";
    }
    if (prototype.has_key("line")) {
        const bool is_straight =
            geometry.form == ObjectShape::polyline && geometry.points.size() == 2;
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
    const bool is_disc = prototype.kind->list == "lamps" || prototype.kind->list == "flocks";
    if (is_disc && geometry.form == ObjectShape::ellipse && !prototype.sets_key("radius")) {
        const float radius =
            (length(geometry.transform.across) + length(geometry.transform.down)) / 4;
        fields.push_back({"radius", number_text(radius)});
    }
    return fields;
}

Fields drawn_fields(const ItemPrototype& prototype, const PlacedShape& geometry) {
    if (prototype.has_key("at")) {
        return position_fields(prototype, geometry);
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

}  // namespace

bool ItemPrototype::has_key(std::string_view key) const {
    return std::ranges::find(rows, key, &KeyRow::name) != rows.end();
}

bool ItemPrototype::sets_key(std::string_view key) const {
    return std::ranges::find(fields, key, &Field::key) != fields.end();
}

std::string ItemPrototype::refusal_for(const PlacedShape& geometry) const {
    const std::string need = missing_requirement(*this, geometry);
    return need.empty() ? "" : fmt::format("the class \"{}\" {}", kind->name, need);
}

ItemPrototype ItemWriter::prototype_for(const LevelClass& kind, const Properties& properties,
                                        const Location& location) {
    Properties all = properties;
    std::erase_if(all, [](const Property& property) { return property.is_blank(); });
    all = overlaid(kind.implied, all);
    ItemPrototype prototype{.kind = &kind, .rows = classes_.rows_for(kind, all), .fields = {}};
    prototype.fields = fields_.fields_for(all, prototype.rows, "the class " + in_quotes(kind.name));
    for (const Field& field : prototype.fields) {
        field_bytes_.spend(field.json.size(), location);
    }
    if (const Property* after = find_property(all, "after");
        after != nullptr && kind.list == "objectives") {
        prototype.after = fields_.ids_in(*after);
    }
    return prototype;
}

void ItemWriter::write(const ItemPrototype& prototype, const PlacedShape& geometry,
                       const std::string& name, const Origin& origin) {
    if (const std::string reason = prototype.refusal_for(geometry); !reason.empty()) {
        log_.left_out(origin.location, origin.label, reason);
        return;
    }
    Fields fields = drawn_fields(prototype, geometry);
    std::ranges::copy(prototype.fields, std::back_inserter(fields));
    // A layer may give a thickness for its lines, and hold other shapes too.
    if (geometry.form != ObjectShape::polyline && prototype.sets_key("thickness")) {
        log_.left_out(origin.location, "the thickness of " + origin.label, "it is not a polyline");
        std::erase_if(fields, [](const Field& field) { return field.key == "thickness"; });
    }
    if (!name.empty()) {
        fields.push_back({prototype.has_key("id") ? "id" : "note", to_json(name)});
    }
    std::ranges::stable_sort(fields, {}, [&](const Field& field) {
        return std::ranges::find(prototype.rows, field.key, &KeyRow::name);
    });
    level_.add(prototype.kind->list, {origin, object_text(fields), name, prototype.after});
}

}  // namespace nightjar::tiled
