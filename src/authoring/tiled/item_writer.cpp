#include "authoring/tiled/item_writer.hpp"

#include <fmt/format.h>

#include "formats/xml/words.hpp"
#include "json/text.hpp"

namespace nightjar::tiled {
namespace {

/// Maps for other games have enemies, doors and triggers too, which should not stop the import.
std::string unmet_need(const Recipe& recipe, const Figure& figure) {
    for (const KeyRow* row : recipe.rows) {
        if (row->is_required && !is_drawn(*row) && !recipe.gives(row->name)) {
            return fmt::format("needs the property \"{}\"", row->name);
        }
    }
    if (recipe.takes("checkpoint") && !recipe.gives("checkpoint") && !recipe.gives("text")) {
        return R"(needs the property "text" or "checkpoint")";
    }
    if (recipe.takes("polygon")) {
        return figure.form == Form::point ? "needs a shape, not a point" : "";
    }
    if (recipe.takes("line")) {
        const bool is_straight = figure.form == Form::polyline && figure.points.size() == 2;
        return is_straight || figure.form == Form::rectangle
                   ? ""
                   : "needs a rectangle, or a polyline of two points";
    }
    return recipe.takes("rect") && !figure.is_upright_rectangle() ? "needs an upright rectangle"
                                                                  : "";
}

/// Where it stands, and what else its drawing says that its properties do not.
Fields standing_fields(const Recipe& recipe, const Figure& figure) {
    const bool is_path = figure.form == Form::polyline || figure.form == Form::polygon;
    const bool is_own_route = is_path && recipe.takes("route") && !recipe.gives("route");
    Fields fields{{"at", point_text(is_own_route ? figure.outline().front() : figure.centre())}};
    const std::string heading = heading_text(figure.heading());
    for (const char* key : {"facing", "angle"}) {
        if (heading != "0" && recipe.takes(key) && !recipe.gives(key)) {
            fields.push_back({key, heading});
        }
    }
    if (is_own_route) {
        fields.push_back({"route", route_text(figure)});
    }
    // An enemy is often marked with a small circle, which is not how far it should wander.
    const bool is_disc = recipe.kind->list == "lamps" || recipe.kind->list == "flocks";
    if (is_disc && figure.form == Form::ellipse && !recipe.gives("radius")) {
        const float radius = (length(figure.frame.across) + length(figure.frame.down)) / 4;
        fields.push_back({"radius", number_text(radius)});
    }
    return fields;
}

Fields drawn_fields(const Recipe& recipe, const Figure& figure) {
    if (recipe.takes("at")) {
        return standing_fields(recipe, figure);
    }
    if (recipe.takes("line")) {
        return shape_fields(figure);
    }
    if (recipe.takes("rect")) {
        return {{"rect", rect_text(bounds_of(figure.outline()))}};
    }
    if (recipe.takes("area") && !recipe.gives("area") && figure.form != Form::point) {
        return {{"area", object_text(shape_fields(figure))}};
    }
    return {};
}

}  // namespace

bool Recipe::takes(std::string_view key) const {
    return std::ranges::find(rows, key, &KeyRow::name) != rows.end();
}

bool Recipe::gives(std::string_view key) const {
    return std::ranges::find(fields, key, &Field::key) != fields.end();
}

std::string Recipe::objection_to(const Figure& figure) const {
    const std::string need = unmet_need(*this, figure);
    return need.empty() ? "" : fmt::format("the class \"{}\" {}", kind->name, need);
}

Recipe ItemWriter::recipe_for(const LevelClass& kind, const Properties& properties,
                              const Spot& spot) {
    Properties all = properties;
    std::erase_if(all, [](const Property& property) { return property.is_blank(); });
    all = overlaid(kind.implied, all);
    Recipe recipe{.kind = &kind, .rows = classes_.rows_for(kind, all), .fields = {}};
    recipe.fields = fields_.fields_for(all, recipe.rows, "the class " + in_quotes(kind.name));
    for (const Field& field : recipe.fields) {
        field_bytes_.spend(field.json.size(), spot);
    }
    if (const Property* after = find_property(all, "after");
        after != nullptr && kind.list == "objectives") {
        recipe.after = fields_.ids_in(*after);
    }
    return recipe;
}

void ItemWriter::write(const Recipe& recipe, const Figure& figure, const std::string& name,
                       const Origin& origin) {
    if (const std::string reason = recipe.objection_to(figure); !reason.empty()) {
        report_.left_out(origin.spot, origin.label, reason);
        return;
    }
    Fields fields = drawn_fields(recipe, figure);
    std::ranges::copy(recipe.fields, std::back_inserter(fields));
    // A layer may give a thickness for its lines, and hold other shapes too.
    if (figure.form != Form::polyline && recipe.gives("thickness")) {
        report_.left_out(origin.spot, "the thickness of " + origin.label, "it is not a polyline");
        std::erase_if(fields, [](const Field& field) { return field.key == "thickness"; });
    }
    if (!name.empty()) {
        fields.push_back({recipe.takes("id") ? "id" : "note", to_json(name)});
    }
    std::ranges::stable_sort(fields, {}, [&](const Field& field) {
        return std::ranges::find(recipe.rows, field.key, &KeyRow::name);
    });
    sheet_.add(recipe.kind->list, {origin, object_text(fields), name, recipe.after});
}

}  // namespace nightjar::tiled
