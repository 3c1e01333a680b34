#include "authoring/tiled/import.hpp"

#include <fmt/format.h>

#include "authoring/tiled/conversion.hpp"
#include "authoring/tiled/extent.hpp"
#include "authoring/tiled/words.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar::tiled {
namespace {

void convert_map_properties(const Map& map, const FieldWriter& fields, LevelWriter& level) {
    std::vector<const KeyRow*> rows;
    for (const KeyRow& row : level_keys()) {
        rows.push_back(&row);
    }
    for (const Field& field : fields.fields_for(map.properties, rows, "a level")) {
        const Property* property = find_property(map.properties, field.key);
        const Location& location = property != nullptr ? property->location : map.location;
        level.set(field.key, {{location, "property " + in_quotes(field.key)}, field.json});
    }
}

void convert_layers(Conversion& conversion) {
    const std::vector<SceneObject>& objects = conversion.scene.objects();
    auto object = objects.begin();
    for (const Layer& layer : conversion.map.layers) {
        const std::string label = "layer " + in_quotes(layer.name);
        const std::string& class_name = layer.labels.front().class_name;
        if (!class_name.empty() && conversion.classes.named(class_name) == nullptr) {
            conversion.log.left_out(layer.location, "the class of " + label,
                                    conversion.classes.unknown(class_name));
        }
        bool is_used = convert_tiles(layer, conversion);
        for (; object != objects.end() && object->layer == &layer; ++object) {
            is_used = convert_object(*object, conversion) || is_used;
        }
        // Layers of walls are often hidden to show the picture under them.
        if (is_used && !layer.is_visible) {
            conversion.log.warn(layer.location, fmt::format("{} is hidden, but is imported; {}",
                                                            label, how_to_ignore));
        }
    }
}

/// All that is made on the way is freed before the level is checked, which takes memory too.
LevelWriter convert_map(const Map& map, const Library& library,
                        std::optional<double> metres_per_tile, ImportLog& log) {
    const Extent extent = extent_of(map, metres_per_tile, log);
    const Origin whole_map{map.location, "the map"};
    LevelWriter level(whole_map);
    level.set("format", {whole_map, "1"});
    level.set("size", {whole_map, point_text(extent.size)});

    const Classes classes(library);
    Scene scene(map, classes, extent.to_metres, log);
    const FieldWriter fields(scene, log);
    ItemWriter items(classes, fields, level, log);
    Conversion conversion{map, classes, extent.to_metres, scene, items, log};
    convert_map_properties(map, fields, level);
    convert_layers(conversion);
    return level;
}

}  // namespace

std::optional<std::string> import_map(const std::filesystem::path& path, const Library& library,
                                      std::optional<double> metres_per_tile,
                                      Diagnostics& diagnostics) {
    ImportLog log(diagnostics);
    try {
        const Map map = read_map(path, log);
        LevelWriter level = convert_map(map, library, metres_per_tile, log);
        std::string text = log.has_errors() ? "" : level.checked_text(library, log);
        if (!log.has_errors()) {
            return text;
        }
    } catch (const ImportError& error) {
        diagnostics.add(error.diagnostic);
    }
    return std::nullopt;
}

}  // namespace nightjar::tiled
