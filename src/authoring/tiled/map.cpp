#include "authoring/tiled/map.hpp"

#include <array>

#include "authoring/tiled/chunks.hpp"
#include "authoring/tiled/input_files.hpp"
#include "core/text.hpp"

namespace nightjar::authoring::tiled {
namespace {

constexpr int deepest_group = 24;
constexpr json::Range map_side_range{0, 100'000};
constexpr json::Range cell_side_range{1, 100'000};
constexpr json::Range number_range{0, std::numeric_limits<int>::max()};
constexpr int most_points = 10'000;

/// XML has these beside the layers.
bool is_map_setting(std::string_view tag) {
    return tag == "properties" || tag == "tileset" || tag == "editorsettings";
}

/// Tiled 1.9 alone calls it `class`.
std::string class_of(const Element& element, std::string_view fallback = {}) {
    for (const char* key : {"class", "type"}) {
        if (std::string name = element.text(key); !name.empty()) {
            return name;
        }
    }
    return std::string(fallback);
}

std::vector<Vec2> read_outline(const Element& object, const char* name) {
    std::vector<Vec2> points;
    if (object.json()) {
        for (const Element& point : object.children(name)) {
            points.push_back(point.pixels("x", "y"));
        }
    }
    std::string_view rest = object.xml().child(name).attribute("points").value();
    const auto coordinate = [&](std::string_view text) {
        const std::optional<double> number = parse_number(text);
        if (!number || std::abs(*number) > pixel_range.highest) {
            object.location().refuse("expected a number of pixels in the points, found {}",
                                     in_quotes(text));
        }
        return static_cast<float>(*number);
    };
    while (!rest.empty() && count_of(points) <= most_points) {
        if (std::string_view pair = take_item(rest, white_space); !pair.empty()) {
            const float x = coordinate(take_item(pair));
            points.push_back({x, coordinate(pair)});
        }
    }
    if (points.empty() || count_of(points) > most_points) {
        object.location().refuse("a {} needs from 1 to {} points", name, most_points);
    }
    return points;
}

/// Leaves the form as it is, which may be a template's, unless the element gives one.
void read_form(const Element& element, MapObject& object) {
    const auto holds = [&](const char* name) {
        return element.json().peek(name) || element.xml().child(name);
    };
    for (const auto& [name, form] : {std::pair{"ellipse", ObjectShape::ellipse},
                                     {"capsule", ObjectShape::capsule},
                                     {"point", ObjectShape::point}}) {
        if (holds(name) && element.flag(name, true)) {
            object.form = form;
        }
    }
    for (const auto& [name, form] :
         {std::pair{"polygon", ObjectShape::polygon}, {"polyline", ObjectShape::polyline}}) {
        if (holds(name)) {
            object.form = form;
            object.points = read_outline(element, name);
        }
    }
    if (holds("text")) {
        object.form = ObjectShape::text;
    }
}

Vec2 read_anchor(const Element& tileset) {
    constexpr auto grid =
        std::to_array<std::string_view>({"topleft", "top", "topright", "left", "center", "right",
                                         "bottomleft", "bottom", "bottomright"});
    const std::string given = normalised_name(tileset.text("objectalignment", "unspecified"));
    const std::string name = given == "unspecified" ? "bottomleft" : given;
    const int index = find_index(grid, [&](std::string_view known) { return known == name; });
    if (index == none) {
        tileset.location().refuse("unknown object alignment {}", in_quotes(name));
    }
    const auto [row, column] = std::div(index, 3);
    return Vec2{static_cast<float>(column), static_cast<float>(row)} / 2;
}

/// Layers hold objects, which may name templates, which may name tilesets, which hold objects.
class MapReader {
public:
    explicit MapReader(ImportLog& log) : log_(log) {}

    Map read(const std::filesystem::path& path) {
        const Element root = files_.open(path, "map");
        const std::string orientation = root.text("orientation", "orthogonal");
        if (normalised_name(orientation) != "orthogonal") {
            root.location().refuse("this map is {}; only orthogonal maps can be imported",
                                   in_quotes(orientation));
        }
        map_.location = root.location();
        map_.size_in_cells = {static_cast<float>(root.whole("width", map_side_range)),
                              static_cast<float>(root.whole("height", map_side_range))};
        map_.cell_size = {static_cast<float>(root.whole("tilewidth", cell_side_range)),
                          static_cast<float>(root.whole("tileheight", cell_side_range))};
        map_.is_infinite = root.flag("infinite", false);
        map_.properties = read_properties(root);

        map_.index = read_tilesets(root.children("tilesets", "tileset"));
        read_layers(root, {});
        return std::move(map_);
    }

private:
    void read_layers(const Element& parent, const Layer& group) {
        if (count_of(group.labels) > deepest_group) {
            parent.location().refuse("groups are nested too deeply; the limit is {}",
                                     deepest_group);
        }
        for (const Element& element : parent.children("layers")) {
            if (!is_map_setting(element.kind())) {
                layers_.spend(1, element.location());
                read_content(element, read_header(element, group));
            }
        }
    }

    Layer read_header(const Element& element, const Layer& group) {
        Layer layer = group;
        layer.location = element.location();
        layer.name = element.text("name");
        layer.labels.insert(layer.labels.begin(), {element.text("class"), layer.name});
        layer.offset += element.pixels("offsetx", "offsety");
        layer.is_visible = element.flag("visible", true) && group.is_visible;
        layer.properties = overlaid(std::move(layer.properties), read_properties(element));
        memory_.spend(bytes_in(layer.properties), layer.location);
        for (const LayerLabel& label : layer.labels) {
            memory_.spend(label.class_name.size() + label.name.size(), layer.location);
        }
        return layer;
    }

    void read_content(const Element& element, Layer layer) {
        const std::string kind = element.kind();
        if (is_ignored(layer.properties)) {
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
            layer.objects = read_objects(element, map_.index);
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

    const MapObject& template_of(const Element& instance) {
        std::filesystem::path& path =
            template_paths_[{instance.location().source.get(), instance.text("template")}];
        if (path.empty()) {
            path = file_named_by(instance, "template");
        }
        if (!templates_.contains(path)) {
            const Element root = files_.begin(path, "template", instance.location());
            const std::optional<Element> object = root.child("object");
            if (!object) {
                root.location().refuse("this template has no object");
            }
            // A template numbers its tile by a tileset entry of its own, not by the map's.
            const std::optional<Element> entry = root.child("tileset");
            const TilesetIndex index = entry ? read_tilesets({*entry}) : TilesetIndex{};
            templates_.emplace(path, read_object(*object, index));
            files_.finish(path);
        }
        return templates_.at(path);
    }

    MapObject read_object(const Element& element, const TilesetIndex& index) {
        MapObject object = element.has("template") ? template_of(element) : MapObject{};
        object.location = element.location();
        object.number = static_cast<int>(element.whole("id", number_range, 0));
        object.name = trimmed(element.text("name", object.name));
        object.class_name = class_of(element, object.class_name);
        object.origin = element.pixels("x", "y");
        object.size = element.pixels("width", "height", object.size);
        object.rotation =
            static_cast<float>(element.number("rotation", json::heading_range, object.rotation));
        object.is_visible = element.flag("visible", object.is_visible);
        object.properties = overlaid(std::move(object.properties), read_properties(element));
        if (element.has("gid")) {
            const auto id = static_cast<std::uint32_t>(element.whole("gid", global_id_range));
            object.tile = tile_with_id(id, index, object.location);
        }
        read_form(element, object);
        memory_.spend(sizeof(MapObject) + object.name.size() + object.class_name.size() +
                          object.points.size() * sizeof(Vec2) + bytes_in(object.properties),
                      object.location);
        return object;
    }

    std::vector<MapObject> read_objects(const Element& group, const TilesetIndex& index) {
        std::vector<MapObject> objects;
        for (const Element& element : group.children("objects", "object")) {
            objects.push_back(read_object(element, index));
        }
        return objects;
    }

    Tile read_tile(const Element& element, Vec2 usual_size) {
        // In a collection of images each tile has its own size, and may be a part of its image.
        Vec2 size = element.pixels("imagewidth", "imageheight", usual_size);
        if (element.xml().child("image")) {
            size = element.child("image")->pixels("width", "height", size);
        }
        Tile tile{.location = element.location(),
                  .number = static_cast<int>(element.whole("id", number_range)),
                  .class_name = class_of(element),
                  .size = element.pixels("width", "height", size),
                  .properties = read_properties(element),
                  .collision_shapes = {}};
        if (tile.size.x <= 0 || tile.size.y <= 0) {
            tile.size = usual_size;
        }
        if (const std::optional<Element> group = element.child("objectgroup")) {
            tile.collision_shapes = read_objects(*group, {});
        }
        memory_.spend(sizeof(Tile) + bytes_in(tile.properties), tile.location);
        return tile;
    }

    const Tileset* read_tileset(const Element& element) {
        if (element.has("tileproperties") || element.json().peek("tiles").is_object()) {
            element.location().refuse(
                "this tileset is in the format of Tiled 1.1; save it in a newer one");
        }
        auto tileset = std::make_unique<Tileset>();
        tileset->name = element.text("name");
        const Vec2 size = element.pixels("tilewidth", "tileheight", map_.cell_size);
        // An empty collection of images has a size of zero.
        tileset->tile_size = size.x > 0 && size.y > 0 ? size : map_.cell_size;
        if (const std::optional<Element> offset = element.child("tileoffset")) {
            tileset->drawing_offset = offset->pixels("x", "y");
        }
        tileset->anchor = read_anchor(element);
        tileset->fills_cell = element.text("tilerendersize") == "grid";
        tileset->keeps_aspect = element.text("fillmode") == "preserve-aspect-fit";
        // Tiled counts a sheet's tiles from its image, which may have grown since the file was
        // saved.
        if (!element.has("image") && !element.xml().child("image")) {
            tileset->tile_count =
                static_cast<std::uint32_t>(element.whole("tilecount", number_range, 0));
        }
        tileset->properties = read_properties(element);
        for (const Element& entry : element.children("tiles", "tile")) {
            Tile tile = read_tile(entry, tileset->tile_size);
            const auto number = static_cast<std::uint32_t>(tile.number);
            tileset->tiles[number] = std::move(tile);
        }
        memory_.spend(sizeof(Tileset) + bytes_in(tileset->properties), element.location());
        return map_.tilesets.emplace_back(std::move(tileset)).get();
    }

    const Tileset* external_tileset(const Element& entry) {
        const std::filesystem::path path = file_named_by(entry, "source");
        if (!tilesets_.contains(path)) {
            const Element root = files_.begin(path, "tileset", entry.location());
            tilesets_[path] = root.has("source") ? external_tileset(root) : read_tileset(root);
            files_.finish(path);
        }
        return tilesets_.at(path);
    }

    TilesetIndex read_tilesets(const std::vector<Element>& entries) {
        TilesetIndex index;
        for (const Element& entry : entries) {
            const auto first_id = static_cast<std::uint32_t>(entry.whole("firstgid", {1, id_bits}));
            index[first_id] = entry.has("source") ? external_tileset(entry) : read_tileset(entry);
        }
        return index;
    }

    ImportLog& log_;
    InputFiles files_;
    Map map_;
    std::map<std::filesystem::path, MapObject> templates_;
    /// Thousands of objects may share a template, and finding a file is slow.
    std::map<std::pair<const files::SourceFile*, std::string>, std::filesystem::path>
        template_paths_;
    std::map<std::filesystem::path, const Tileset*> tilesets_;
    /// A template may be copied many times.
    Quota memory_{files::bytes_in_megabytes(32), "bytes of objects, tiles and properties"};
    Quota layers_{1'000, "layers"};
    /// Sixteen layers of the largest level.
    Quota cells_{16 * 512 * 512, "cells in the tile layers"};
};

}  // namespace

Map read_map(const std::filesystem::path& path, ImportLog& log) {
    return MapReader(log).read(path);
}

}  // namespace nightjar::authoring::tiled
