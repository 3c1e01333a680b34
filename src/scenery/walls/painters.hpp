#pragma once

#include "level/terrain.hpp"
#include "scenery/drawing/lighting.hpp"
#include "scenery/noise.hpp"
#include "scenery/plants/foliage.hpp"

namespace nightjar::scenery {

/// Everything needed to paint one wall, which is passed to each style's function below.
struct WallContext {
    Canvas& canvas;
    FoliagePainter& foliage;
    const level::Shape& shape;
    /// The main colour of the wall's style.
    Color color;
    bool is_snowy;

    [[nodiscard]] WallContext with_color(Color other) const {
        return {canvas, foliage, shape, other, is_snowy};
    }

    /// The context for one part of the wall. `part` must outlive the result.
    [[nodiscard]] WallContext for_part(const level::Shape& part, Color other) const {
        return {canvas, foliage, part, other, is_snowy};
    }

    /// A generator that gives the same numbers whenever this wall is painted.
    [[nodiscard]] Random random() const { return random_at(shape.bounds.centre()); }
};

// masonry.cpp
void paint_stone(const WallContext& wall);
void paint_concrete(const WallContext& wall);
void paint_rock(const WallContext& wall);

// roofs.cpp
void paint_tile_roof(const WallContext& wall);
void paint_slate_roof(const WallContext& wall);
void paint_tin_roof(const WallContext& wall);
/// A roof with nothing standing on it.
void paint_bare_roof(const WallContext& wall, level::RoofStyle style);
void paint_chimney(Canvas& canvas, const Box& stack, Color brickwork);

// house.cpp
void paint_brick(const WallContext& wall);
void paint_window(const WallContext& wall);

// furniture.cpp
void paint_table(const WallContext& wall);
void paint_bed(const WallContext& wall);
void paint_sofa(const WallContext& wall);
void paint_shelves(const WallContext& wall);
void paint_stove(const WallContext& wall);

// metalwork.cpp
void paint_container(const WallContext& wall);
void paint_tank(const WallContext& wall);
void paint_truck(const WallContext& wall);
/// A load under a tarpaulin: the fallback for a vehicle whose shape does not suit it.
void paint_sheeted_load(const WallContext& wall);

// stacks.cpp
void paint_crates(const WallContext& wall);
void paint_sandbags(const WallContext& wall);
void paint_hay(const WallContext& wall);
void paint_logs(const WallContext& wall);
void paint_barrels(const WallContext& wall);

// plants.cpp
void paint_hedge(const WallContext& wall);
void paint_tree(const WallContext& wall);
void paint_pines(const WallContext& wall);

// boats.cpp
void paint_boat(const WallContext& wall);
/// The outline of a boat that fills a rect, with a pointed bow at one end.
level::Shape hull_within(const level::Shape& rect);

// round_structures.cpp
void paint_windmill(const WallContext& wall);
void paint_dish(const WallContext& wall);
void paint_bollards(const WallContext& wall);
void paint_lighthouse(const WallContext& wall);

// fences.cpp
void paint_wire(const WallContext& wall);
void paint_rails(const WallContext& wall);
/// Draws the shadows of a fence's posts and strands. `offset` is where the top of a post falls.
void cast_fence_shadow(Canvas& stencil, const level::Shape& shape, Vec2 offset);

// quarry.cpp
void paint_heap(const WallContext& wall);
void paint_conveyor(const WallContext& wall);
void paint_excavator(const WallContext& wall);

// keep.cpp
void paint_keep(const WallContext& wall);

// camp.cpp
void paint_hangar(const WallContext& wall);
void paint_tent(const WallContext& wall);

// churchyard.cpp
void paint_spire(const WallContext& wall);
void paint_gravestones(const WallContext& wall);

// railway.cpp
void paint_locomotive(const WallContext& wall);
void paint_wagon(const WallContext& wall);

// aircraft.cpp
void paint_aircraft(const WallContext& wall);

}  // namespace nightjar::scenery
