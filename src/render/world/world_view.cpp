#include "render/world/world_view.hpp"

#include "level/outlines.hpp"
#include "presentation/things.hpp"
#include "render/palette.hpp"
#include "render/world/layers.hpp"
#include "render/world/strokes.hpp"
#include "sim/things/lamp.hpp"

namespace nightjar::render {

namespace {

/// A lighthouse goes dark with the searchlight that stands in it, if it has one.
bool is_put_out(const Scene& scene, const level::Wall& lighthouse) {
    return std::ranges::any_of(scene.state.enemies, [&](const sim::Enemy& enemy) {
        return !enemy.is_active() && contains(lighthouse.shape, enemy.at);
    });
}

}  // namespace

WorldView::WorldView(RenderContext& gfx, const sim::Mission& mission)
    : gfx_(gfx),
      terrain_renderer_(gfx, mission.level.terrain),
      night_(gfx),
      mist_(gfx),
      glints_(mission.level.terrain) {
    gfx.sprites.use_pack(mission.level.source.pack);
}

void WorldView::change_terrain(const level::Terrain& terrain) {
    terrain_renderer_.change_terrain(terrain);
    lamplight_.forget();
    glints_ = WaterGlints(terrain);
    dust_ = {};
}

void WorldView::draw(const Scene& scene, const Effects& effects, bool has_time_budget) {
    // Another view may have drawn since, as the title screen's does between missions.
    gfx_.sprites.use_pack(scene.mission.level.source.pack);
    const auto unless = [&](bool is_hidden, auto draw_part, const auto&... more) {
        if (!is_hidden) {
            draw_part(gfx_, scene, more...);
        }
    };
    dust_.follow(scene);
    roofs_.follow(scene, has_time_budget);
    terrain_renderer_.set_cuts(scene.state.removed_obstacles);
    terrain_renderer_.lift_wall(scene.departing_wall ? scene.departing_wall->wall : none);
    terrain_renderer_.draw(scene.camera, has_time_budget);
    draw_ground_marks(gfx_, scene);
    if (scene.departing_wall) {
        terrain_renderer_.draw_lifted_wall(scene.camera, *scene.departing_wall);
    }
    mist_.draw(scene);
    night_.begin(scene, scene.reduced_flashing ? std::vector<Flash>{} : effects.flashes(),
                 lamplight_);
    const std::vector<Beam> beams =
        hidden.cones ? std::vector<Beam>{} : beams_in(scene, lamplight_);
    const ParticleLighting lighting(scene, beams);
    night_.apply(scene, beams);
    draw_edges_of_lamplight(scene);
    draw_ledges(gfx_, scene);
    glints_.draw(gfx_, scene, lighting);
    dust_.draw(gfx_, scene, lighting);
    draw_precipitation(gfx_, scene, lighting);
    draw_beams(gfx_, scene, beams);
    draw_shelters(gfx_, scene);
    draw_scents(gfx_, scene);
    unless(hidden.objectives, draw_objective_areas);
    unless(hidden.things, draw_things);
    unless(hidden.things, draw_movables);
    unless(hidden.birds, draw_perched_birds, lighting);
    draw_gadgets(gfx_, scene);
    unless(hidden.enemies, draw_enemies, Under::roof);
    draw_roofs(scene, beams);
    draw_openings(gfx_, scene,
                  [&](Vec2 place) { return hidden.things || roofs_.hides(scene, place); });
    unless(hidden.things, draw_hazards_overhead);
    draw_light_sources(scene, beams);
    unless(hidden.objectives, draw_objective_targets);
    draw_orders(gfx_, scene);
    unless(hidden.enemies, draw_intentions);
    // People come after all that is over their heads, so that none of it can hide them.
    unless(hidden.birds, draw_flying_birds, lighting);
    unless(hidden.enemies, draw_enemies, Under::sky);
    effects.draw(gfx_, scene);
    unless(hidden.enemies, draw_flyers);
    unless(hidden.operatives, draw_operatives);
}

void WorldView::draw_roofs(const Scene& scene, const std::vector<Beam>& beams) {
    const std::vector<level::Roof>& roofs = scene.mission.level.terrain.roofs;
    for (int index = 0; index < count_of(roofs); ++index) {
        const level::Shape& roof = roofs[index].shape;
        if (const float opacity = roofs_.opacity_of(index);
            opacity > 0 && overlap(roof.bounds, scene.camera.view())) {
            terrain_renderer_.draw_roof(scene.camera, roof,
                                        faded(ambient_light_of(scene), opacity));
            draw_beams_through(gfx_, scene, beams, roof, opacity);
        }
    }
}

void WorldView::draw_edges_of_lamplight(const Scene& scene) {
    constexpr Color edge = rgb(0xffc880, 0.38F);
    const Area lit{level::cut_out(lamplight_.lit_in(scene, scene.camera.view()), {}), {}};
    draw_edges(gfx_, scene.camera, lit, 1.2F, edge);
}

void WorldView::draw_lanterns(const Scene& scene) {
    const Camera& camera = scene.camera;
    for (const level::Wall& wall : scene.mission.level.terrain.walls) {
        if (wall.style != level::WallStyle::lighthouse ||
            wall.shape.kind != level::ShapeKind::circle) {
            continue;
        }
        const Vec2 centre = wall.shape.points.front();
        const float reach = std::min(wall.shape.width, scenery::widest_lighthouse);
        if (camera.shows(centre, reach) && !is_put_out(scene, wall)) {
            const float pixels = reach * camera.pixels_per_metre();
            night_.glow(camera.to_screen(centre), pixels, rgb(0xffb860, 0.4F));
            night_.glow(camera.to_screen(centre), 0.42F * pixels, rgb(0xffe0a0, 0.7F));
        }
    }
}

void WorldView::draw_light_sources(const Scene& scene, const std::vector<Beam>& beams) {
    const Camera& camera = scene.camera;
    const float metre = camera.pixels_per_metre();
    const level::Terrain& terrain = scene.mission.level.terrain;
    std::vector<const level::Lamp*> shining;
    for (const level::Lamp& lamp : terrain.lamps) {
        if (!camera.shows(lamp.at, 2) || roofs_.hides(scene, lamp.at)) {
            continue;
        }
        const bool is_broken = lamp.thing != none && scene.state.things[lamp.thing].gone;
        const bool is_bright = is_shining(terrain, scene.state, lamp);
        if (is_bright) {
            shining.push_back(&lamp);
        }
        draw_flat(gfx_, camera, is_broken ? "things/lamp_wreck" : "props/lamp", lamp.at, 0,
                  is_bright ? Color{} : ambient_light_of(scene));
        // A dark lamp is hard to find, and a guard may come to light it.
        if (!is_bright && !is_broken && lamp.thing != none && terrain.is_dark()) {
            draw_badge(gfx_, "lamp", camera.to_screen(lamp.at), palette::quiet_text);
        }
    }
    gfx_.canvas.set_blend(Blend::add);
    draw_lanterns(scene);
    for (const level::Lamp* lamp : shining) {
        night_.glow(camera.to_screen(lamp->at), 1.6F * metre, faded(lamp->color, 0.55F));
    }
    for (int index = 0; index < count_of(scene.state.things); ++index) {
        const level::ThingSetup& thing = scene.mission.level.things[index];
        if (scene.state.things[index].on && presentation::presentation_of(thing).is_siren) {
            night_.glow(camera.to_screen(thing.at), 5 * metre,
                        faded(palette::danger, 0.6F + 0.3F * pulse_of(scene, 5)));
        }
    }
    for (const Beam& beam : beams) {
        const Color color = beam.alerted ? rgb(0xffc830, 0.8F) : rgb(0xfff6e0, 0.7F);
        if (!beam.color && !beam.is_from_above) {
            night_.glow(camera.to_screen(beam.lens), 0.55F * metre, color);
        }
    }
    gfx_.canvas.set_blend(Blend::alpha);
}

}  // namespace nightjar::render
