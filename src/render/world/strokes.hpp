#pragma once

// Lines, rings and brackets that several markers share. Units are metres unless stated.

#include "render/render_context.hpp"
#include "render/scene.hpp"
#include "render/world/figures.hpp"
#include "vision/fan.hpp"

namespace nightjar::render {

/// No sprite reaches further than this from its pivot, in metres.
constexpr float sprite_reach = 3.5F;
/// How far a front wheel is drawn turned at full lock.
constexpr float wheel_degrees_at_full_lock = 35;

/// Swings between -1 and 1, unless the player has asked for a steady picture: then it stays at 0.
float pulse_of(const Scene& scene, float radians_per_second);

/// All that can be seen from a place, in any direction.
vision::Fan fan_around(const Scene& scene, Vec2 at, float radius);

/// Draws a sprite on the ground, `scale` times its own size.
void draw_flat(RenderContext& gfx, const Camera& camera, const std::string& sprite, Vec2 at,
               float heading, Color tint, float scale = 1);

/// Draws a sprite over its own shadow, which falls as if it were `height` metres up.
void draw_with_shadow(RenderContext& gfx, const Camera& camera, const std::string& sprite, Vec2 at,
                      float heading, float height, Color tint, float scale = 1);

/// The same, stretched by a factor across and a factor along, so that it can fill a hull exactly.
void draw_stretched(RenderContext& gfx, const Camera& camera, const std::string& sprite, Pose pose,
                    float height, Color tint, Vec2 stretch);

/// A small icon on a dark disc. `at` is in pixels.
void draw_badge(RenderContext& gfx, const std::string& icon, Vec2 at, Color color);

/// A short bar that is filled by `share`. `centre` is in pixels.
void draw_meter(RenderContext& gfx, Vec2 centre, float share, Color color);

/// Dots along a path, and a ring at its end. The radius is in pixels. No dot, and no dash of the
/// next, falls on a figure that is `spared`.
void draw_dotted(RenderContext& gfx, const Camera& camera, const nav::Path& path, Color color,
                 float radius, std::span<const Figure> spared = {});
void draw_dashed(RenderContext& gfx, const Camera& camera, Segment line, Color color,
                 std::span<const Figure> spared = {}, float width = 1.8F);
void draw_dashed_outline(RenderContext& gfx, const Camera& camera, std::span<const Vec2> outline,
                         Color color);
void draw_dashed_ring(RenderContext& gfx, const Camera& camera, Vec2 centre, float radius,
                      Color color);

/// Draws a bracket at each corner of a rectangle, which is in pixels.
void draw_corner_brackets(RenderContext& gfx, Rect rect, Color color);

/// Outlines where a noise is heard: a circle, pulled in where walls muffle the noise.
void draw_earshot(RenderContext& gfx, const Scene& scene, Vec2 at, float radius, Color color);

/// The ground on which a blast would kill.
void draw_blast_area(RenderContext& gfx, const Scene& scene, Vec2 at, float radius);

}  // namespace nightjar::render
