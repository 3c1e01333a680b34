#pragma once

#include "core/region.hpp"
#include "render/render_context.hpp"
#include "render/world/airlight.hpp"

namespace nightjar {

/// Animates the painted water with wave crests that catch the moon and the lamps.
class Glints {
public:
    explicit Glints(const Terrain& terrain);

    void draw(Kit& kit, const Scene& scene, const Airlight& light) const;

private:
    Rect map_;
    Region water_;
};

}  // namespace nightjar
