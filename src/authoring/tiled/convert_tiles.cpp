#include <tuple>

#include "authoring/tiled/chunks.hpp"
#include "authoring/tiled/item_writer.hpp"

namespace nightjar::authoring::tiled {
namespace {

/// The widest gap between boxes that touch, in pixels: just the error of rounding.
constexpr float touching_gap = 0.01F;

/// Upright boxes that can be merged, because they would become equal items. In pixels.
struct BoxGroup {
    ItemPrototype prototype;
    std::vector<Rect> boxes = {};
};

/// A part of a tile, in pixels from the top left of its cell.
struct CellShape {
    ItemPrototype prototype;
    PlacedShape geometry;
    /// Null unless the shape is a box that can be merged.
    BoxGroup* group = nullptr;
    Rect box = {};
};

/// Evens out the error of rounding, so that the boxes of flipped tiles line up exactly.
Vec2 snapped(Vec2 pixels) {
    constexpr float steps = 256;
    return {std::round(pixels.x * steps) / steps, std::round(pixels.y * steps) / steps};
}

/// Extends a box over one in the same row that touches it on the right, if there is such a one.
bool extend_rightwards(Rect& box, Rect next) {
    const bool is_in_row = box.low.y == next.low.y && box.high.y == next.high.y;
    if (!is_in_row || next.low.x < box.low.x || next.low.x > box.high.x + touching_gap) {
        return false;
    }
    box.high.x = std::max(box.high.x, next.high.x);
    return true;
}

void transpose(std::vector<Rect>& boxes) {
    for (Rect& box : boxes) {
        box = {{box.low.y, box.low.x}, {box.high.y, box.high.x}};
    }
}

std::vector<Rect> merged_along_rows(std::vector<Rect> boxes) {
    std::ranges::sort(boxes, {}, [](const Rect& box) {
        return std::tuple(box.low.y, box.high.y, box.low.x, box.high.x);
    });
    std::vector<Rect> runs;
    for (const Rect box : boxes) {
        if (runs.empty() || !extend_rightwards(runs.back(), box)) {
            runs.push_back(box);
        }
    }
    return runs;
}

/// Fewer boxes that cover the same ground, from the top left. Not always the fewest possible.
std::vector<Rect> merged_boxes(std::vector<Rect> boxes) {
    boxes = merged_along_rows(std::move(boxes));
    transpose(boxes);
    boxes = merged_along_rows(std::move(boxes));
    transpose(boxes);
    return merged_along_rows(std::move(boxes));
}

class TileLayerConverter {
public:
    TileLayerConverter(const Layer& layer, Conversion& conversion)
        : layer_(layer),
          conversion_(conversion),
          layer_kind_(conversion.classes.of_layer(layer)),
          to_metres_(conversion.to_metres.place(Transform{layer.offset})) {}

    bool convert() {
        for (const Chunk& chunk : layer_.chunks) {
            for (int index = 0; index < count_of(chunk.cells); ++index) {
                const TileUse use =
                    tile_with_id(chunk.cells[index], conversion_.map.index, layer_.location);
                if (use.tileset != nullptr) {
                    add_cell(use, chunk.corner_of(index, conversion_.map.cell_size));
                }
            }
        }
        for (auto& [key, group] : groups_) {
            for (const Rect box : merged_boxes(std::move(group.boxes))) {
                write(group.prototype,
                      {ObjectShape::rectangle, box_transform(box.low, box.size())});
            }
        }
        report_unused_tiles();
        return has_items_;
    }

private:
    void add_cell(const TileUse& use, Vec2 corner) {
        auto known = cell_shapes_.find(use);
        if (known == cell_shapes_.end()) {
            known = cell_shapes_.emplace(use, cell_shapes_for(use)).first;
        }
        unused_tile_count_ += known->second.empty() ? 1 : 0;
        conversion_.tile_shapes.spend(known->second.size(), layer_.location);
        for (const CellShape& shape : known->second) {
            if (shape.group == nullptr) {
                conversion_.unmerged_shapes.spend(1 + shape.geometry.points.size(),
                                                  layer_.location);
                write(shape.prototype, shape.geometry.placed_in(Transform{corner}));
                continue;
            }
            std::vector<Rect>& boxes = shape.group->boxes;
            const Rect box{corner + shape.box.low, corner + shape.box.high};
            if (boxes.empty() || !extend_rightwards(boxes.back(), box)) {
                conversion_.unmerged_shapes.spend(1, layer_.location);
                boxes.push_back(box);
            }
        }
    }

    const LevelClass* class_of_tile(const TileUse& use) {
        if (use.tile == nullptr || use.tile->class_name.empty()) {
            return layer_kind_;
        }
        const std::string& name = use.tile->class_name;
        const LevelClass* own = conversion_.classes.named(name);
        ImportLog& log = conversion_.log;
        if (own == nullptr && !log.has_enough_warnings() && unknown_classes_.insert(name).second) {
            log.left_out(use.tile->location,
                         fmt::format("the class of tile {} in {}", use.tile->number,
                                     in_quotes(use.tileset->name)),
                         conversion_.classes.unknown(name));
        }
        return own != nullptr ? own : layer_kind_;
    }

    std::vector<CellShape> cell_shapes_for(const TileUse& use) {
        const Properties properties =
            conversion_.scene.with_tile_properties(layer_.properties, use, layer_.location);
        if (is_ignored(properties)) {
            return {};
        }
        const Vec2 cell_size = conversion_.map.cell_size;
        const PlacedShape whole_cell{ObjectShape::rectangle,
                                     box_transform({}, cell_size).place(flips_of(use))};
        std::vector<CellShape> shapes;
        for (const TilePart& part :
             parts_of_tile(use, class_of_tile(use), properties, layer_.location, conversion_)) {
            CellShape shape{part.prototype, part.geometry ? part.geometry->placed_in(
                                                                picture_in_cell(use, cell_size))
                                                          : whole_cell};
            if (const std::string reason = part.prototype.refusal_for(shape.geometry);
                !reason.empty()) {
                const std::string what = "a kind of tile in layer " + in_quotes(layer_.name);
                conversion_.log.left_out(layer_.location, what, reason);
                continue;
            }
            if (!shape.prototype.has_key("at") && shape.geometry.is_upright_rectangle()) {
                const Rect box = bounds_of(shape.geometry.outline());
                const std::pair key{shape.prototype.kind->list, shape.prototype.fields};
                shape.group = &groups_.try_emplace(key, BoxGroup{shape.prototype}).first->second;
                shape.box = {snapped(box.low), snapped(box.high)};
            }
            shapes.push_back(std::move(shape));
        }
        return shapes;
    }

    void write(const ItemPrototype& prototype, const PlacedShape& geometry) {
        const Vec2 cell_size = conversion_.map.cell_size;
        const Vec2 corner = snapped(bounds_of(geometry.outline()).low);
        const auto column = static_cast<long>(std::floor(corner.x / cell_size.x));
        const auto row = static_cast<long>(std::floor(corner.y / cell_size.y));
        std::string id;
        if (prototype.has_key("id")) {
            id = fmt::format("{}_{}_{}", prototype.kind->name, column, row);
            id = conversion_.scene.new_id(*prototype.kind, id);
        }
        const std::string label =
            fmt::format("the tile at {}, {} in layer {}", column, row, in_quotes(layer_.name));
        write_item(prototype, geometry.placed_in(to_metres_), id, {layer_.location, label},
                   conversion_);
        has_items_ = true;
    }

    void report_unused_tiles() {
        if (unused_tile_count_ == 0) {
            return;
        }
        const std::string suggestion =
            layer_kind_ == nullptr ? conversion_.classes.suggestion_for(layer_) : "";
        conversion_.log.warn(
            layer_.location,
            fmt::format("layer {} has tiles that are left out, {} in all: no class, \"solid\" "
                        "property or collision shape makes anything of them{}",
                        in_quotes(layer_.name), unused_tile_count_, suggestion));
    }

    const Layer& layer_;
    Conversion& conversion_;
    const LevelClass* layer_kind_;
    Transform to_metres_;
    std::map<TileUse, std::vector<CellShape>> cell_shapes_;
    std::map<std::pair<std::string_view, Fields>, BoxGroup> groups_;
    std::set<std::string> unknown_classes_;
    int unused_tile_count_ = 0;
    bool has_items_ = false;
};

}  // namespace

bool convert_tiles(const Layer& layer, Conversion& conversion) {
    return TileLayerConverter(layer, conversion).convert();
}

}  // namespace nightjar::authoring::tiled
