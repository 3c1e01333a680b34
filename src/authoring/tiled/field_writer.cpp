#include "authoring/tiled/field_writer.hpp"

#include "core/text.hpp"
#include "json/text.hpp"

namespace nightjar::authoring::tiled {
namespace {

constexpr std::size_t longest_parsed_text = 100'000;

Rows stats_among(const Rows& rows) {
    const formats::KeyRow* stats = row_among(rows, "stats");
    return stats != nullptr ? rows_in(stats->members) : Rows{};
}

/// Whether a property steers the import, and is no part of the level.
bool is_for_the_importer(const Property& property) {
    return std::ranges::count(solid_flags, property.key) > 0 || property.key == "ignore" ||
           property.key == "note" || property.key == "format" || property.key == "metrespertile" ||
           property.key == "meterspertile";
}

/// Moves each stat that stands alone, as `fov` or `stats.fov`, into `stats`.
Properties with_stats_gathered(Properties properties, const Rows& rows) {
    const Rows stats = stats_among(rows);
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

void fault(const Property& property, std::string_view message, ImportLog& log) {
    log.error(property.location, fmt::format("property {} {}", in_quotes(property.name), message));
}

void leave_out(const Property& property, const Rows& rows, std::string_view owner, ImportLog& log) {
    // Finding a suggestion is slow.
    if (log.has_enough_warnings() || log.has_mentioned(property.location)) {
        return;
    }
    std::string reason = "it comes from the drawing, or from the object's name";
    if (row_among(rows, property.key) == nullptr) {
        json::Words known;
        for (const auto& group : {rows, stats_among(rows)}) {
            for (const formats::KeyRow* row : group) {
                if (!is_drawn(*row)) {
                    known.push_back(row->name);
                }
            }
        }
        reason = fmt::format("{} has no such key{}", owner, suggestion_for(property.name, known));
    }
    log.left_out(property.location, "property " + in_quotes(property.name), reason);
}

void check_length(const Property& property) {
    if (property.value.size() > longest_parsed_text) {
        property.location.refuse("property {} is too long; the limit is {} bytes",
                                 in_quotes(property.name), longest_parsed_text);
    }
}

/// The items of a list, or of text with commas, which is also how Tiled saves a set of flags.
std::vector<std::string> items_in(const Property& property) {
    check_length(property);
    std::vector<std::string> items(property.parts.size());
    std::ranges::transform(property.parts, items.begin(), &Property::value);
    std::string_view rest = trimmed(property.value);
    if (rest.starts_with('[') && rest.ends_with(']')) {
        rest = rest.substr(1, rest.size() - 2);
    }
    while (!rest.empty()) {
        items.emplace_back(take_item(rest));
    }
    return items;
}

std::string number_json(const std::string& text) {
    const std::optional<double> number = parse_number(text);
    return number ? fmt::format("{}", *number) : json::to_json(text);
}

/// From `30, 120`, or a class with `from` and `to`.
std::string arc_json(const Property& property) {
    std::vector<std::string> ends = items_in(property);
    if (property.kind == PropertyKind::members) {
        // Tiled does not save a member that is left at zero.
        const Property* from = find_property(property.parts, "from");
        const Property* to = find_property(property.parts, "to");
        if (from != nullptr || to != nullptr) {
            ends = {from != nullptr ? from->value : "0", to != nullptr ? to->value : "0"};
        }
    }
    std::ranges::transform(ends, ends.begin(), number_json);
    return list_text(ends);
}

std::string texts_json(std::vector<std::string> texts) {
    for (std::string& text : texts) {
        text = json::to_json(text);
    }
    return list_text(texts);
}

std::string color_json(const Property& property, ImportLog& log) {
    constexpr std::string_view with_alpha = "#aarrggbb";
    const std::string color = lower_case(property.value);
    if (color.size() != with_alpha.size() || !color.starts_with('#')) {
        return json::to_json(color);
    }
    if (!color.starts_with("#ff")) {
        log.left_out(property.location, "the alpha of " + in_quotes(property.name),
                     "a level's colours are opaque");
    }
    return json::to_json('#' + color.substr(with_alpha.find('r')));
}

std::string on_one_line(json::Value value) {
    if (value.is_list()) {
        std::vector<std::string> parts;
        std::ranges::transform(value.children(), std::back_inserter(parts), on_one_line);
        return list_text(parts);
    }
    if (value.is_object()) {
        Fields fields;
        for (const json::Member& member : value.raw_members()) {
            fields.push_back({std::string(member.name), on_one_line(member.value)});
        }
        return object_text(fields);
    }
    return value.is_text() ? json::to_json(value.text()) : value.source_text();
}

/// From text that holds JSON.
std::string definitions_json(const Property& property) {
    check_length(property);
    files::Diagnostics faults;
    const auto document = json::parse_json(property.value, property.name, faults);
    if (!document) {
        property.location.refuse("property {} must be JSON, but on its line {}: {}",
                                 in_quotes(property.name), faults.sorted().front().line,
                                 faults.first_message());
    }
    return on_one_line(json::Value(*document));
}

const SceneObject* object_for(const Property& property, const Conversion& conversion) {
    const SceneObject* object = conversion.scene.object_for(property);
    if (object == nullptr && property.kind == PropertyKind::reference) {
        fault(property,
              fmt::format("refers to object {}, but there is not exactly one with that "
                          "id in the layers that are imported",
                          json::excerpt(property.value)),
              conversion.log);
    } else if (object == nullptr) {
        fault(property,
              fmt::format("names {}, but there is not exactly one object of that name; "
                          "make it a property of the type \"object\"",
                          in_quotes(property.value)),
              conversion.log);
    }
    return object;
}

/// A route, a zone or an area is the shape of another object.
std::string referenced_shape_json(const Property& property, const formats::KeyRow& row,
                                  const Conversion& conversion) {
    const SceneObject* object = object_for(property, conversion);
    if (object == nullptr) {
        return {};
    }
    if (row.kind == formats::KeyKind::points) {
        return route_text(object->geometry);
    }
    if (object->geometry.form == ObjectShape::point) {
        fault(property, fmt::format("needs an area, but {} is a point", object->label()),
              conversion.log);
        return {};
    }
    return object_text(shape_fields(object->geometry));
}

std::string plain_json(const Property& property, const formats::KeyRow& row,
                       const Conversion& conversion) {
    if (property.kind != PropertyKind::plain) {
        fault(property, "cannot be an object, a class or a list", conversion.log);
        return {};
    }
    switch (row.kind) {
        case formats::KeyKind::number:
        case formats::KeyKind::whole:
            return number_json(property.value);
        case formats::KeyKind::color:
            return color_json(property, conversion.log);
        case formats::KeyKind::definitions:
        case formats::KeyKind::condition:
        case formats::KeyKind::actions:
            return definitions_json(property);
        case formats::KeyKind::flag:
            if (const std::optional<bool> flag = flag_in(property.value)) {
                return *flag ? "true" : "false";
            }
            return json::to_json(property.value);
        case formats::KeyKind::word:
        case formats::KeyKind::circuit:
            return json::to_json(trimmed(property.value));
        default:
            return json::to_json(property.value);
    }
}

std::string json_for(const Property& property, const formats::KeyRow& row,
                     const Conversion& conversion) {
    if (row.name == "stats") {
        if (property.kind != PropertyKind::members) {
            fault(property, "must be of a class; or give each stat as a property of its own",
                  conversion.log);
        }
        return object_text(
            fields_for(property.parts, rows_in(row.members), "\"stats\"", conversion));
    }
    switch (row.kind) {
        case formats::KeyKind::id:
        case formats::KeyKind::ids: {
            const std::vector<std::string> ids = ids_in(property, conversion);
            return ids.size() == 1 ? json::to_json(ids.front()) : texts_json(ids);
        }
        case formats::KeyKind::points:
        case formats::KeyKind::object:
            return referenced_shape_json(property, row, conversion);
        case formats::KeyKind::arc:
            return arc_json(property);
        case formats::KeyKind::words:
            return texts_json(items_in(property));
        default:
            return plain_json(property, row, conversion);
    }
}

}  // namespace

Rows rows_in(const formats::KeyRows& table) {
    Rows rows;
    for (const formats::KeyRow& row : table) {
        rows.push_back(&row);
    }
    return rows;
}

bool is_drawn(const formats::KeyRow& row) {
    static const json::Words drawn{"id",     "at",    "rect",   "polygon", "line", "size",
                                   "circle", "angle", "format", "from",    "to"};
    return row.kind == formats::KeyKind::list || std::ranges::count(drawn, row.name) > 0;
}

Fields fields_for(const Properties& properties, const Rows& rows, std::string_view owner,
                  const Conversion& conversion) {
    std::map<const formats::KeyRow*, std::string> values;
    for (const Property& property : with_stats_gathered(properties, rows)) {
        if (property.is_blank() || is_for_the_importer(property)) {
            continue;
        }
        const formats::KeyRow* row = row_among(rows, property.key);
        if (row == nullptr || is_drawn(*row)) {
            leave_out(property, rows, owner, conversion.log);
        } else if (!values.emplace(row, json_for(property, *row, conversion)).second) {
            fault(property, "is given twice", conversion.log);
        }
    }
    Fields fields;
    for (const formats::KeyRow* row : rows) {
        if (values.contains(row)) {
            fields.push_back({std::string(row->name), values[row]});
        }
    }
    return fields;
}

std::vector<std::string> ids_in(const Property& property, const Conversion& conversion) {
    if (property.kind == PropertyKind::plain) {
        const SceneObject* named = conversion.scene.object_for(property);
        return named != nullptr && !named->id.empty() ? std::vector{named->id} : items_in(property);
    }
    std::vector<std::string> ids;
    for (const Property& part : property.parts) {
        std::ranges::copy(ids_in(part, conversion), std::back_inserter(ids));
    }
    if (property.kind == PropertyKind::reference && !property.is_blank()) {
        const SceneObject* object = object_for(property, conversion);
        if (object != nullptr && object->id.empty()) {
            fault(property,
                  fmt::format("refers to {}, which is not an operative, enemy, thing or "
                              "objective",
                              object->label()),
                  conversion.log);
        } else if (object != nullptr) {
            ids.push_back(object->id);
        }
    }
    return ids;
}

}  // namespace nightjar::authoring::tiled
