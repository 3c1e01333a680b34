#include "authoring/tiled/part_reader.hpp"

#include <array>

#include <fmt/format.h>

#include "authoring/tiled/chunks.hpp"
#include "authoring/tiled/words.hpp"

namespace nightjar::tiled {
namespace {

constexpr std::uint32_t horizontal_flip_bit = 1U << 31;
constexpr std::uint32_t vertical_flip_bit = 1U << 30;
constexpr std::uint32_t diagonal_flip_bit = 1U << 29;
/// The fourth bit turns hexagons, and stays set in a map that once had them.
constexpr std::uint32_t id_bits = (1U << 28) - 1;

constexpr Range number_range{0, std::numeric_limits<int>::max()};
constexpr int most_points = 10'000;
constexpr int deepest_file = 8;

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
            object.location().refuse("expected a number of pixels in the points, found " +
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
        object.location().refuse(fmt::format("a {} needs from 1 to {} points", name, most_points));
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
        tileset.location().refuse("unknown object alignment " + in_quotes(name));
    }
    const auto [row, column] = std::div(index, 3);
    return Vec2{static_cast<float>(column), static_cast<float>(row)} / 2;
}

}  // namespace

TileUse tile_with_id(std::uint32_t global_id, const TilesetIndex& index, const Location& location) {
    const std::uint32_t id = global_id & id_bits;
    if (id == 0) {
        return {};
    }
    if (const auto after = index.upper_bound(id); after != index.begin()) {
        const auto [first_id, tileset] = *std::prev(after);
        const auto tile = tileset->tiles.find(id - first_id);
        const bool is_described = tile != tileset->tiles.end();
        if (is_described || tileset->tile_count == 0 || id - first_id < tileset->tile_count) {
            return {.tileset = tileset,
                    .tile = is_described ? &tile->second : nullptr,
                    .flips_diagonally = (global_id & diagonal_flip_bit) != 0,
                    .flips_horizontally = (global_id & horizontal_flip_bit) != 0,
                    .flips_vertically = (global_id & vertical_flip_bit) != 0};
        }
    }
    location.refuse(fmt::format("tile {} is in none of the tilesets", id));
}

Element PartReader::begin_file(const std::filesystem::path& path, std::string_view kind,
                               const Location& location) {
    if (!unfinished_files_.insert(path).second) {
        location.refuse(fmt::format("the {} {} leads back to itself, in a cycle", kind,
                                    in_quotes(to_utf8(path.filename()))));
    }
    if (count_of(unfinished_files_) > deepest_file) {
        location.refuse(fmt::format("templates and tilesets are nested too deeply; the limit is {}",
                                    deepest_file));
    }
    return files_.open(path, kind);
}

const MapObject& PartReader::template_of(const Element& instance) {
    std::filesystem::path& path =
        template_paths_[{instance.location().source.get(), instance.text("template")}];
    if (path.empty()) {
        path = file_named_by(instance, "template");
    }
    if (!templates_.contains(path)) {
        const Element root = begin_file(path, "template", instance.location());
        const std::optional<Element> object = root.child("object");
        if (!object) {
            root.location().refuse("this template has no object");
        }
        // A template numbers its tile by a tileset entry of its own, not by the map's.
        const std::optional<Element> entry = root.child("tileset");
        const TilesetIndex index = entry ? read_tilesets({*entry}) : TilesetIndex{};
        templates_.emplace(path, read_object(*object, index));
        unfinished_files_.erase(path);
    }
    return templates_.at(path);
}

MapObject PartReader::read_object(const Element& element, const TilesetIndex& index) {
    MapObject object = element.has("template") ? template_of(element) : MapObject{};
    object.location = element.location();
    object.number = static_cast<int>(element.whole("id", number_range, 0));
    object.name = trimmed(element.text("name", object.name));
    object.class_name = class_of(element, object.class_name);
    object.origin = element.pixels("x", "y");
    object.size = element.pixels("width", "height", object.size);
    object.rotation =
        static_cast<float>(element.number("rotation", heading_range, object.rotation));
    object.is_visible = element.flag("visible", object.is_visible);
    object.properties = overlaid(std::move(object.properties), read_properties(element));
    if (element.has("gid")) {
        const auto id = static_cast<std::uint32_t>(element.whole("gid", global_id_range));
        object.tile = tile_with_id(id, index, object.location);
    }
    read_form(element, object);
    count_memory(sizeof(MapObject) + object.name.size() + object.class_name.size() +
                     object.points.size() * sizeof(Vec2) + bytes_in(object.properties),
                 object.location);
    return object;
}

std::vector<MapObject> PartReader::read_objects(const Element& group, const TilesetIndex& index) {
    std::vector<MapObject> objects;
    for (const Element& element : group.children("objects", "object")) {
        objects.push_back(read_object(element, index));
    }
    return objects;
}

Tile PartReader::read_tile(const Element& element, Vec2 usual_size) {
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
    count_memory(sizeof(Tile) + bytes_in(tile.properties), tile.location);
    return tile;
}

const Tileset* PartReader::read_tileset(const Element& element) {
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
    // Tiled counts a sheet's tiles from its image, which may have grown since the file was saved.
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
    count_memory(sizeof(Tileset) + bytes_in(tileset->properties), element.location());
    return map_.tilesets.emplace_back(std::move(tileset)).get();
}

const Tileset* PartReader::external_tileset(const Element& entry) {
    const std::filesystem::path path = file_named_by(entry, "source");
    if (!tilesets_.contains(path)) {
        const Element root = begin_file(path, "tileset", entry.location());
        tilesets_[path] = root.has("source") ? external_tileset(root) : read_tileset(root);
        unfinished_files_.erase(path);
    }
    return tilesets_.at(path);
}

TilesetIndex PartReader::read_tilesets(const std::vector<Element>& entries) {
    TilesetIndex index;
    for (const Element& entry : entries) {
        const auto first_id = static_cast<std::uint32_t>(entry.whole("firstgid", {1, id_bits}));
        index[first_id] = entry.has("source") ? external_tileset(entry) : read_tileset(entry);
    }
    return index;
}

}  // namespace nightjar::tiled
