#include <fmt/format.h>

#include "authoring/tiled/box_merge.hpp"
#include "authoring/tiled/conversion.hpp"
#include "formats/xml/words.hpp"

namespace nightjar::tiled {
namespace {

/// Upright boxes that can be merged, because they would become equal items. In pixels.
struct BoxGroup {
    Recipe recipe;
    std::vector<Rect> boxes = {};
};

/// A part of a tile, in pixels from the top left of its cell.
struct Stamp {
    Recipe recipe;
    Figure figure;
    /// Null unless it is a box that can be merged.
    BoxGroup* group = nullptr;
    Rect box = {};
};

/// Evens out the error of rounding, so that the boxes of flipped tiles line up exactly.
Vec2 snapped(Vec2 pixels) {
    constexpr float steps = 256;
    return {std::round(pixels.x * steps) / steps, std::round(pixels.y * steps) / steps};
}

class TileLayerConverter {
public:
    TileLayerConverter(const Layer& layer, Conversion& conversion)
        : layer_(layer),
          conversion_(conversion),
          layer_kind_(conversion.classes.of_layer(layer)),
          to_metres_(conversion.to_metres.place(Frame{layer.offset})) {}

    bool convert() {
        for (const Chunk& chunk : layer_.chunks) {
            for (int index = 0; index < count_of(chunk.cells); ++index) {
                const TileUse use =
                    tile_with_id(chunk.cells[index], conversion_.map.index, layer_.spot);
                if (use.tileset != nullptr) {
                    add_cell(use, chunk.corner_of(index, conversion_.map.cell_size));
                }
            }
        }
        for (auto& [key, group] : groups_) {
            for (const Rect box : merged_boxes(std::move(group.boxes))) {
                write(group.recipe, {Form::rectangle, box_frame(box.low, box.size())});
            }
        }
        report_meaningless_tiles();
        return has_items_;
    }

private:
    void add_cell(const TileUse& use, Vec2 corner) {
        auto known = stamps_.find(use);
        if (known == stamps_.end()) {
            known = stamps_.emplace(use, stamps_for(use)).first;
        }
        meaningless_count_ += known->second.empty() ? 1 : 0;
        conversion_.tile_shapes.spend(known->second.size(), layer_.spot);
        for (const Stamp& stamp : known->second) {
            if (stamp.group == nullptr) {
                conversion_.unmerged_shapes.spend(1 + stamp.figure.points.size(), layer_.spot);
                write(stamp.recipe, stamp.figure.placed_in(Frame{corner}));
                continue;
            }
            std::vector<Rect>& boxes = stamp.group->boxes;
            const Rect box{corner + stamp.box.low, corner + stamp.box.high};
            if (boxes.empty() || !extend_rightwards(boxes.back(), box)) {
                conversion_.unmerged_shapes.spend(1, layer_.spot);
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
        Report& report = conversion_.report;
        if (own == nullptr && !report.has_enough_warnings() &&
            unknown_classes_.insert(name).second) {
            report.left_out(use.tile->spot,
                            fmt::format("the class of tile {} in {}", use.tile->number,
                                        in_quotes(use.tileset->name)),
                            conversion_.classes.unknown(name));
        }
        return own != nullptr ? own : layer_kind_;
    }

    std::vector<Stamp> stamps_for(const TileUse& use) {
        const Properties properties =
            conversion_.scene.with_tile_properties(layer_.properties, use, layer_.spot);
        if (flag_among(properties, {"ignore"}).value_or(false)) {
            return {};
        }
        const Vec2 cell_size = conversion_.map.cell_size;
        const Figure whole_cell{Form::rectangle, box_frame({}, cell_size).place(flips_of(use))};
        std::vector<Stamp> stamps;
        for (const TilePart& part :
             parts_of_tile(use, class_of_tile(use), properties, layer_.spot, conversion_)) {
            Stamp stamp{part.recipe, part.figure
                                         ? part.figure->placed_in(picture_in_cell(use, cell_size))
                                         : whole_cell};
            if (const std::string reason = part.recipe.objection_to(stamp.figure);
                !reason.empty()) {
                const std::string what = "a kind of tile in layer " + in_quotes(layer_.name);
                conversion_.report.left_out(layer_.spot, what, reason);
                continue;
            }
            if (!stamp.recipe.takes("at") && stamp.figure.is_upright_rectangle()) {
                const Rect box = bounds_of(stamp.figure.outline());
                const std::pair key{stamp.recipe.kind->list, stamp.recipe.fields};
                stamp.group = &groups_.try_emplace(key, BoxGroup{stamp.recipe}).first->second;
                stamp.box = {snapped(box.low), snapped(box.high)};
            }
            stamps.push_back(std::move(stamp));
        }
        return stamps;
    }

    void write(const Recipe& recipe, const Figure& figure) {
        const Vec2 cell_size = conversion_.map.cell_size;
        const Vec2 corner = snapped(bounds_of(figure.outline()).low);
        const auto column = static_cast<long>(std::floor(corner.x / cell_size.x));
        const auto row = static_cast<long>(std::floor(corner.y / cell_size.y));
        std::string id;
        if (recipe.takes("id")) {
            id = fmt::format("{}_{}_{}", recipe.kind->name, column, row);
            id = conversion_.scene.new_id(*recipe.kind, id);
        }
        const std::string label =
            fmt::format("the tile at {}, {} in layer {}", column, row, in_quotes(layer_.name));
        conversion_.items.write(recipe, figure.placed_in(to_metres_), id, {layer_.spot, label});
        has_items_ = true;
    }

    void report_meaningless_tiles() {
        if (meaningless_count_ == 0) {
            return;
        }
        const std::string suggestion =
            layer_kind_ == nullptr ? conversion_.classes.suggestion_for(layer_) : "";
        conversion_.report.warn(
            layer_.spot,
            fmt::format("layer {} has tiles that are left out, {} in all: no class, \"solid\" "
                        "property or collision shape makes anything of them{}",
                        in_quotes(layer_.name), meaningless_count_, suggestion));
    }

    const Layer& layer_;
    Conversion& conversion_;
    const LevelClass* layer_kind_;
    Frame to_metres_;
    std::map<TileUse, std::vector<Stamp>> stamps_;
    std::map<std::pair<std::string_view, Fields>, BoxGroup> groups_;
    std::set<std::string> unknown_classes_;
    int meaningless_count_ = 0;
    bool has_items_ = false;
};

}  // namespace

bool convert_tiles(const Layer& layer, Conversion& conversion) {
    return TileLayerConverter(layer, conversion).convert();
}

}  // namespace nightjar::tiled
