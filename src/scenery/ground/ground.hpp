#pragma once

#include "level/terrain.hpp"
#include "scenery/ground/surfaces.hpp"

namespace nightjar::scenery {

/// How far beyond its shape a patch can change the picture.
constexpr float patch_reach = 2;

/// Covers the canvas with the ground, and lays the patches over it in order.
void paint_ground(Canvas& canvas, Textures& textures, const level::Terrain& terrain,
                  std::span<const level::Patch* const> patches);

/// Lays patches in order over whatever is on the canvas, with their weeds, stains and snow.
void paint_patches(Canvas& canvas, Textures& textures, std::span<const level::Patch* const> patches,
                   bool is_snowy);

/// Lays a patch that the weather never reaches: it is clean, and has a crisp edge.
void paint_indoor_patch(Canvas& canvas, Textures& textures, const level::Patch& patch);

}  // namespace nightjar::scenery
