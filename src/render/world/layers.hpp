#pragma once

// The layers of the world's picture that keep no state. `WorldView::draw` puts them in order.

#include <functional>

#include "render/render_context.hpp"
#include "render/world/light/particle_lighting.hpp"

namespace nightjar::render {

// objects.cpp: what stands or lies on the map.

/// Draws props, footprints and scorch marks. Call before the night's lighting is applied.
void draw_ground_marks(RenderContext& gfx, const Scene& scene);

/// The squad's trail, while there is a dog that could follow it.
void draw_scents(RenderContext& gfx, const Scene& scene);

/// Devices, pickups and the ends of cut wire.
void draw_things(RenderContext& gfx, const Scene& scene);

/// Decoys, charges, grain and whatever is in the air.
void draw_gadgets(RenderContext& gfx, const Scene& scene);

// movables.cpp: things that move, and hazards.

/// Vehicles, crates, barrels and logs, and the ground that each hazard threatens.
void draw_movables(RenderContext& gfx, const Scene& scene);
/// Marks the ground that a thing would sweep or fall on, if it were let go.
void draw_threat(RenderContext& gfx, const Scene& scene, const level::ThingSetup& setup,
                 Color color);
/// Hanging loads, and a badge on whatever can be let go.
void draw_hazards_overhead(RenderContext& gfx, const Scene& scene);
/// How far through a stroke a rower is, from 0 to 1.
float stroke_phase(const sim::State& state, int rower);

// openings.cpp: the ways in, out, up and down. They are drawn over roofs, to be seen from outside.

/// `is_hidden` says whether a closed roof covers a place.
void draw_openings(RenderContext& gfx, const Scene& scene,
                   const std::function<bool(Vec2)>& is_hidden);

/// The lit and the shaded edges of raised floors. Call after the night's lighting is applied.
void draw_ledges(RenderContext& gfx, const Scene& scene);

// light/cones.cpp: what enemies see.

/// Adds the beams that are lights to the light map.
void light_with_beams(Canvas& canvas, const Camera& camera, const std::vector<Beam>& beams);

/// Draws what shows over the lit ground: glow or tint, the crisp edge, and hatching where crawling
/// is safe.
void draw_beams(RenderContext& gfx, const Scene& scene, const std::vector<Beam>& beams);

/// Draws the part of each beam that is under a roof, faintly, over that roof.
void draw_beams_through(RenderContext& gfx, const Scene& scene, const std::vector<Beam>& beams,
                        const level::Shape& roof, float opacity);

/// Draws shelters as camouflage nets. Whoever is under one is drawn over it, to stay readable.
void draw_shelters(RenderContext& gfx, const Scene& scene);

// operatives.cpp and enemies.cpp: people and machines.

void draw_operatives(RenderContext& gfx, const Scene& scene);

enum class Under { roof, sky };

/// Draws the enemies on the ground, living and dead. `draw_flyers` draws the rest.
void draw_enemies(RenderContext& gfx, const Scene& scene, Under under);
void draw_flyers(RenderContext& gfx, const Scene& scene);

// birds.cpp: flocks.

/// Draws the birds on the ground, and the circle in which each flock affects play.
void draw_perched_birds(RenderContext& gfx, const Scene& scene, const ParticleLighting& lighting);

/// Draws the birds in the air and their shadows.
void draw_flying_birds(RenderContext& gfx, const Scene& scene, const ParticleLighting& lighting);

// markers.cpp: marks that explain the game, such as where to go and who is aiming at whom.

void draw_objective_areas(RenderContext& gfx, const Scene& scene);

/// In pixels.
struct ObjectivePin {
    Rect head;
    Vec2 foot;
    Color color;
};
std::vector<ObjectivePin> objective_pins(const RenderContext& gfx, const Scene& scene);

/// A mark over each enemy, thing or captive that an open objective names.
void draw_objective_targets(RenderContext& gfx, const Scene& scene);

/// The rings round the selected operatives, each one's path, and how their work is going.
void draw_orders(RenderContext& gfx, const Scene& scene);

/// The line from an enemy to whoever it has in sight, each wandering flyer's next leg, the bush
/// that a searcher will prod, and the way to the siren that a runner makes for.
void draw_intentions(RenderContext& gfx, const Scene& scene);

}  // namespace nightjar::render
