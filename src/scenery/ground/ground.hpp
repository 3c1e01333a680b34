#pragma once

#include "level/terrain.hpp"
#include "scenery/ground/surfaces.hpp"

namespace nightjar::scenery {

/// How far beyond its shape a patch can change the picture.
constexpr float patch_reach = 2;

/// Covers the canvas with the ground, and lays the patches over it in order.
void paint_ground(Canvas& canvas, Textures& textures, const level::Terrain& terrain,
                  std::span<const level::Patch* const> patches);

}  // namespace nightjar::scenery
