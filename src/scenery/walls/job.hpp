#pragma once

#include "scenery/foliage.hpp"
#include "scenery/lighting.hpp"
#include "scenery/noise.hpp"

namespace nightjar::scenery {

/// All that is needed to paint one wall.
struct Job {
    Canvas& canvas;
    Foliage& foliage;
    const Shape& shape;
    /// The main colour of the wall's style.
    Color color;
    bool is_snowy;

    [[nodiscard]] Job in_color(Color other) const {
        return {canvas, foliage, shape, other, is_snowy};
    }

    /// The job of painting one part of the wall, whose shape must outlive the job.
    [[nodiscard]] Job for_part(const Shape& part, Color other) const {
        return {canvas, foliage, part, other, is_snowy};
    }

    /// The same numbers every time that this wall is painted.
    [[nodiscard]] Random random() const { return random_at(shape.bounds.centre()); }
};

// masonry.cpp
void paint_stone(const Job& job);
void paint_concrete(const Job& job);
void paint_rock(const Job& job);

// roofs.cpp
void paint_tile_roof(const Job& job);
void paint_slate_roof(const Job& job);
void paint_tin_roof(const Job& job);

// metalwork.cpp
void paint_container(const Job& job);
void paint_tank(const Job& job);
void paint_truck(const Job& job);
/// What a vehicle becomes on a shape that it cannot fill.
void paint_sheeted_load(const Job& job);

// stacks.cpp
void paint_crates(const Job& job);
void paint_sandbags(const Job& job);
void paint_hay(const Job& job);
void paint_logs(const Job& job);
void paint_barrels(const Job& job);

// plants.cpp
void paint_hedge(const Job& job);
void paint_tree(const Job& job);
void paint_pines(const Job& job);

// boats.cpp
void paint_boat(const Job& job);

// quayside.cpp
void paint_bollards(const Job& job);
void paint_lighthouse(const Job& job);

// fences.cpp
void paint_wire(const Job& job);
void paint_rails(const Job& job);

// windmill.cpp
void paint_windmill(const Job& job);

// quarry.cpp
void paint_heap(const Job& job);
void paint_conveyor(const Job& job);

// excavator.cpp
void paint_excavator(const Job& job);

// keep.cpp
void paint_keep(const Job& job);

// camp.cpp
void paint_hangar(const Job& job);
void paint_tent(const Job& job);

// churchyard.cpp
void paint_spire(const Job& job);
void paint_gravestones(const Job& job);

// railway.cpp
void paint_locomotive(const Job& job);
void paint_wagon(const Job& job);

// aircraft.cpp
void paint_aircraft(const Job& job);

// radar.cpp
void paint_dish(const Job& job);

}  // namespace nightjar::scenery
