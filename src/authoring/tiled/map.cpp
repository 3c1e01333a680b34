#include "authoring/tiled/map.hpp"

#include <fmt/format.h>

#include "authoring/tiled/chunks.hpp"
#include "authoring/tiled/part_reader.hpp"
#include "authoring/tiled/words.hpp"

namespace nightjar::tiled {
namespace {

constexpr int deepest_group = 24;
constexpr Range map_side_range{0, 100'000};
constexpr Range cell_side_range{1, 100'000};

/// XML has these beside the layers.
bool is_map_setting(std::string_view tag) {
    return tag == "properties" || tag == "tileset" || tag == "editorsettings";
}

class LayerReader {
public:
    LayerReader(PartReader& parts, Map& map, ImportLog& log)
        : parts_(parts), map_(map), log_(log) {}

    void read_layers(const Element& parent, const Layer& group) {
        if (count_of(group.labels) > deepest_group) {
            parent.location().refuse(
                fmt::format("groups are nested too deeply; the limit is {}", deepest_group));
        }
        for (const Element& element : parent.children("layers")) {
            if (!is_map_setting(element.kind())) {
                layers_.spend(1, element.location());
                read_content(element, read_header(element, group));
            }
        }
    }

private:
    Layer read_header(const Element& element, const Layer& group) {
        Layer layer = group;
        layer.location = element.location();
        layer.name = element.text("name");
        layer.labels.insert(layer.labels.begin(), {element.text("class"), layer.name});
        layer.offset += element.pixels("offsetx", "offsety");
        layer.is_visible = element.flag("visible", true) && group.is_visible;
        layer.properties = overlaid(std::move(layer.properties), read_properties(element));
        parts_.count_memory(bytes_in(layer.properties), layer.location);
        for (const LayerLabel& label : layer.labels) {
            parts_.count_memory(label.class_name.size() + label.name.size(), layer.location);
        }
        return layer;
    }

    void read_content(const Element& element, Layer layer) {
        const std::string kind = element.kind();
        if (flag_among(layer.properties, {"ignore"}).value_or(false)) {
            warn(layer, "is left out: it has the property \"ignore\"");
            return;
        }
        if (kind == "imagelayer") {
            warn(layer, "is left out: a level has no pictures");
            return;
        }
        if (element.pixels("parallaxx", "parallaxy", {1, 1}) != Vec2{1, 1}) {
            warn(layer, "has parallax, which is left out");
        }
        if (kind == "group") {
            read_layers(element, layer);
        } else if (kind == "objectgroup") {
            layer.objects = parts_.read_objects(element, map_.index);
            map_.layers.push_back(std::move(layer));
        } else if (kind == "tilelayer" || kind == "layer") {
            layer.chunks = read_chunks(element, map_.is_infinite, cells_);
            map_.layers.push_back(std::move(layer));
        } else {
            warn(layer, "is left out: its type is unknown: " + in_quotes(kind));
        }
    }

    void warn(const Layer& layer, std::string_view message) {
        log_.warn(layer.location, fmt::format("layer {} {}", in_quotes(layer.name), message));
    }

    PartReader& parts_;
    Map& map_;
    ImportLog& log_;
    Quota layers_{1'000, "layers"};
    /// Sixteen layers of the largest level.
    Quota cells_{16 * 512 * 512, "cells in the tile layers"};
};

}  // namespace

Map read_map(const std::filesystem::path& path, ImportLog& log) {
    InputFiles files;
    const Element root = files.open(path, "map");
    const std::string orientation = root.text("orientation", "orthogonal");
    if (normalised_name(orientation) != "orthogonal") {
        root.location().refuse(fmt::format("this map is {}; only orthogonal maps can be imported",
                                           in_quotes(orientation)));
    }
    Map map;
    map.location = root.location();
    map.size_in_cells = {static_cast<float>(root.whole("width", map_side_range)),
                         static_cast<float>(root.whole("height", map_side_range))};
    map.cell_size = {static_cast<float>(root.whole("tilewidth", cell_side_range)),
                     static_cast<float>(root.whole("tileheight", cell_side_range))};
    map.is_infinite = root.flag("infinite", false);
    map.properties = read_properties(root);

    PartReader parts(files, map);
    map.index = parts.read_tilesets(root.children("tilesets", "tileset"));
    LayerReader(parts, map, log).read_layers(root, {});
    return map;
}

}  // namespace nightjar::tiled
