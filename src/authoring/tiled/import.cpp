#include "authoring/tiled/import.hpp"

#include <fmt/format.h>

#include "authoring/tiled/conversion.hpp"
#include "authoring/tiled/extent.hpp"
#include "formats/keys/level_keys.hpp"
#include "formats/xml/words.hpp"

namespace nightjar::tiled {
namespace {

void convert_map_properties(const Map& map, const FieldWriter& fields, Sheet& sheet) {
    std::vector<const KeyRow*> rows;
    for (const KeyRow& row : level_keys()) {
        rows.push_back(&row);
    }
    for (const Field& field : fields.fields_for(map.properties, rows, "a level")) {
        const Property* property = find_property(map.properties, field.key);
        const Spot& spot = property != nullptr ? property->spot : map.spot;
        sheet.set(field.key, {{spot, "property " + in_quotes(field.key)}, field.json});
    }
}

void convert_layers(Conversion& conversion) {
    const std::vector<SceneObject>& objects = conversion.scene.objects();
    auto object = objects.begin();
    for (const Layer& layer : conversion.map.layers) {
        const std::string label = "layer " + in_quotes(layer.name);
        const std::string& class_name = layer.labels.front().class_name;
        if (!class_name.empty() && conversion.classes.named(class_name) == nullptr) {
            conversion.report.left_out(layer.spot, "the class of " + label,
                                       conversion.classes.unknown(class_name));
        }
        bool is_used = convert_tiles(layer, conversion);
        for (; object != objects.end() && object->layer == &layer; ++object) {
            is_used = convert_object(*object, conversion) || is_used;
        }
        // Layers of walls are often hidden to show the picture under them.
        if (is_used && !layer.is_visible) {
            conversion.report.warn(
                layer.spot, fmt::format("{} is hidden, but is imported; {}", label, how_to_ignore));
        }
    }
}

/// All that is made on the way is freed before the level is checked, which takes memory too.
Sheet sheet_for(const Map& map, const Library& library, std::optional<double> metres_per_tile,
                Report& report) {
    const Extent extent = extent_of(map, metres_per_tile, report);
    const Origin whole_map{map.spot, "the map"};
    Sheet sheet(whole_map);
    sheet.set("format", {whole_map, "1"});
    sheet.set("size", {whole_map, point_text(extent.size)});

    const Classes classes(library);
    Scene scene(map, classes, extent.to_metres, report);
    const FieldWriter fields(scene, report);
    ItemWriter items(classes, fields, sheet, report);
    Conversion conversion{map, classes, extent.to_metres, scene, items, report};
    convert_map_properties(map, fields, sheet);
    convert_layers(conversion);
    return sheet;
}

}  // namespace

std::optional<std::string> import_map(const std::filesystem::path& path, const Library& library,
                                      std::optional<double> metres_per_tile,
                                      Diagnostics& diagnostics) {
    Report report(diagnostics);
    try {
        const Map map = read_map(path, report);
        Sheet sheet = sheet_for(map, library, metres_per_tile, report);
        std::string text = report.has_errors() ? "" : sheet.checked_text(library, report);
        if (!report.has_errors()) {
            return text;
        }
    } catch (const Refusal& refusal) {
        diagnostics.add(refusal.diagnostic);
    }
    return std::nullopt;
}

}  // namespace nightjar::tiled
