#include "authoring/tiled/field_writer.hpp"

#include <fmt/format.h>

#include "authoring/tiled/value_text.hpp"
#include "authoring/tiled/words.hpp"
#include "json/text.hpp"

namespace nightjar::tiled {
namespace {

std::vector<const KeyRow*> rows_within(const KeyRow* row) {
    std::vector<const KeyRow*> rows;
    if (row != nullptr) {
        for (const KeyRow& member : row->members) {
            rows.push_back(&member);
        }
    }
    return rows;
}

/// Whether a property steers the import, and is no part of the level.
bool is_for_the_importer(const Property& property) {
    return std::ranges::count(solid_flags, property.key) > 0 || property.key == "ignore" ||
           property.key == "note" || property.key == "metrespertile" ||
           property.key == "meterspertile";
}

/// Moves each stat that stands alone, as `fov` or `stats.fov`, into `stats`.
Properties with_stats_gathered(Properties properties, const std::vector<const KeyRow*>& rows) {
    const std::vector<const KeyRow*> stats = rows_within(row_among(rows, "stats"));
    if (stats.empty()) {
        return properties;
    }
    Properties others;
    Property gathered{{}, "stats", "stats", PropertyKind::members};
    for (Property& property : properties) {
        if (property.key != property.bare_key()) {
            property.key = std::string(property.bare_key());
        } else if (row_among(rows, property.key) != nullptr ||
                   row_among(stats, property.key) == nullptr) {
            others.push_back(std::move(property));
            continue;
        }
        gathered.location = property.location;
        gathered.parts.push_back(std::move(property));
    }
    return gathered.parts.empty() ? others : overlaid(std::move(others), {gathered});
}

}  // namespace

bool is_drawn(const KeyRow& row) {
    static const Words drawn{"id",   "at",     "rect",  "polygon", "line",
                             "size", "circle", "angle", "format"};
    return row.kind == KeyKind::list || std::ranges::count(drawn, row.name) > 0;
}

void FieldWriter::fault(const Property& property, std::string_view message) const {
    log_.error(property.location, fmt::format("property {} {}", in_quotes(property.name), message));
}

void FieldWriter::leave_out(const Property& property, const std::vector<const KeyRow*>& rows,
                            std::string_view owner) const {
    // Finding a suggestion is slow.
    if (log_.has_enough_warnings() || log_.has_mentioned(property.location)) {
        return;
    }
    std::string reason = "it comes from the drawing, or from the object's name";
    if (row_among(rows, property.key) == nullptr) {
        Words known;
        for (const auto& group : {rows, rows_within(row_among(rows, "stats"))}) {
            for (const KeyRow* row : group) {
                if (!is_drawn(*row)) {
                    known.push_back(row->name);
                }
            }
        }
        reason = fmt::format("{} has no such key{}", owner, suggestion_for(property.name, known));
    }
    log_.left_out(property.location, "property " + in_quotes(property.name), reason);
}

Fields FieldWriter::fields_for(const Properties& properties, const std::vector<const KeyRow*>& rows,
                               std::string_view owner) const {
    std::map<const KeyRow*, std::string> values;
    for (const Property& property : with_stats_gathered(properties, rows)) {
        if (property.is_blank() || is_for_the_importer(property)) {
            continue;
        }
        const KeyRow* row = row_among(rows, property.key);
        if (row == nullptr || is_drawn(*row)) {
            leave_out(property, rows, owner);
        } else if (!values.emplace(row, json_for(property, *row)).second) {
            fault(property, "is given twice");
        }
    }
    Fields fields;
    for (const KeyRow* row : rows) {
        if (values.contains(row)) {
            fields.push_back({std::string(row->name), values[row]});
        }
    }
    return fields;
}

const SceneObject* FieldWriter::object_for(const Property& property) const {
    const SceneObject* object = scene_.object_for(property);
    if (object == nullptr && property.kind == PropertyKind::reference) {
        fault(property, fmt::format("refers to object {}, but there is not exactly one with that "
                                    "id in the layers that are imported",
                                    excerpt(property.value)));
    } else if (object == nullptr) {
        fault(property, fmt::format("names {}, but there is not exactly one object of that name; "
                                    "make it a property of the type \"object\"",
                                    in_quotes(property.value)));
    }
    return object;
}

std::vector<std::string> FieldWriter::ids_in(const Property& property) const {
    if (property.kind == PropertyKind::plain) {
        const SceneObject* named = scene_.object_for(property);
        return named != nullptr && !named->id.empty() ? std::vector{named->id} : items_in(property);
    }
    std::vector<std::string> ids;
    for (const Property& part : property.parts) {
        std::ranges::copy(ids_in(part), std::back_inserter(ids));
    }
    if (property.kind == PropertyKind::reference && !property.is_blank()) {
        const SceneObject* object = object_for(property);
        if (object != nullptr && object->id.empty()) {
            fault(property, fmt::format("refers to {}, which is not an operative, enemy, thing or "
                                        "objective",
                                        object->label()));
        } else if (object != nullptr) {
            ids.push_back(object->id);
        }
    }
    return ids;
}

/// A route, a zone or an area is the shape of another object.
std::string FieldWriter::referenced_shape_json(const Property& property, const KeyRow& row) const {
    const SceneObject* object = object_for(property);
    if (object == nullptr) {
        return {};
    }
    if (row.kind == KeyKind::points) {
        return route_text(object->geometry);
    }
    if (object->geometry.form == ObjectShape::point) {
        fault(property, fmt::format("needs an area, but {} is a point", object->label()));
        return {};
    }
    return object_text(shape_fields(object->geometry));
}

std::string FieldWriter::plain_json(const Property& property, const KeyRow& row) const {
    if (property.kind != PropertyKind::plain) {
        fault(property, "cannot be an object, a class or a list");
        return {};
    }
    switch (row.kind) {
        case KeyKind::number:
        case KeyKind::whole:
            return number_json(property.value);
        case KeyKind::color:
            return color_json(property, log_);
        case KeyKind::definitions:
            return definitions_json(property);
        case KeyKind::flag:
            if (const std::optional<bool> flag = flag_in(property.value)) {
                return *flag ? "true" : "false";
            }
            return to_json(property.value);
        case KeyKind::word:
        case KeyKind::circuit:
            return to_json(trimmed(property.value));
        default:
            return to_json(property.value);
    }
}

std::string FieldWriter::json_for(const Property& property, const KeyRow& row) const {
    if (row.name == "stats") {
        if (property.kind != PropertyKind::members) {
            fault(property, "must be of a class; or give each stat as a property of its own");
        }
        return object_text(fields_for(property.parts, rows_within(&row), "\"stats\""));
    }
    switch (row.kind) {
        case KeyKind::id:
        case KeyKind::ids: {
            const std::vector<std::string> ids = ids_in(property);
            return ids.size() == 1 ? to_json(ids.front()) : texts_json(ids);
        }
        case KeyKind::points:
        case KeyKind::object:
            return referenced_shape_json(property, row);
        case KeyKind::arc:
            return arc_json(property);
        case KeyKind::words:
            return texts_json(items_in(property));
        default:
            return plain_json(property, row);
    }
}

}  // namespace nightjar::tiled
