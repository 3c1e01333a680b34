#include <ranges>

#include "presentation/things.hpp"
#include "render/palette.hpp"
#include "render/world/layers.hpp"
#include "render/world/strokes.hpp"
#include "sim/squad/gadgets.hpp"

namespace nightjar::render {
namespace {

void draw_device(RenderContext& gfx, const Scene& scene, const level::ThingSetup& setup,
                 const sim::Thing& state) {
    const Camera& camera = scene.camera;
    std::string sprite = setup.type.sprite;
    if (state.gone) {
        sprite += "_wreck";
        // A small thing, such as a switch, leaves only its scorch mark.
        if (!gfx.sprites.has(sprite) && setup.body.outlines.empty()) {
            return;
        }
    } else if (!gfx.sprites.has(sprite)) {
        sprite += state.on ? "_on" : "_off";
    }
    draw_with_shadow(gfx, camera, sprite, setup.at, setup.facing, state.gone ? 0.2F : 0.45F,
                     state.gone ? Color{} : palette::figure_light);
    if (const std::string icon(presentation::presentation_of(setup).status_icon);
        !icon.empty() && !state.gone) {
        const Vec2 badge = camera.to_screen(presentation::status_badge_place(setup));
        draw_badge(gfx, icon, badge, state.on ? palette::accent : palette::panel_edge);
    }
}

void draw_pickup_ring(RenderContext& gfx, const Scene& scene, Vec2 at) {
    const float pulse = 0.5F + 0.2F * pulse_of(scene, 3);
    gfx.canvas.ring(scene.camera.to_screen(at), 0.6F * scene.camera.pixels_per_metre(),
                    1.5F * gfx.scale(), faded(palette::accent, pulse));
}

void draw_pickup(RenderContext& gfx, const Scene& scene, const level::ThingSetup& setup) {
    draw_pickup_ring(gfx, scene, setup.at);
    draw_with_shadow(gfx, scene.camera, setup.type.sprite, setup.at, setup.facing, 0.15F, {}, 1.2F);
}

void draw_cut(RenderContext& gfx, const Scene& scene, Vec2 cut) {
    for (const level::Wall& wall : scene.mission.level.terrain.walls) {
        if (wall.type != level::WallType::fence || wall.shape.kind != level::ShapeKind::line ||
            !contains(wall.shape, cut)) {
            continue;
        }
        for (const Segment stretch : legs_of(wall.shape.points)) {
            if (distance(nearest_point(stretch, cut), cut) < 0.01F) {
                const Vec2 half = normalised(stretch.to - stretch.from) * sim::cut_radius;
                draw_dashed(gfx, scene.camera, {cut - half, cut + half},
                            faded(palette::accent, 0.7F));
                draw_with_shadow(gfx, scene.camera, "things/cut_wire", cut,
                                 heading_of(stretch.to - stretch.from) + half_turn / 2, 0.2F, {});
            }
        }
    }
}

void draw_in_flight(RenderContext& gfx, const Camera& camera, const sim::Gadget& gadget) {
    const float progress = 1 - static_cast<float>(gadget.ticks_left) / sim::ticks_of_flight;
    const float height = 4 * progress * (1 - progress);
    draw_with_shadow(gfx, camera, presentation::presentation_of(gadget.kind).sprite,
                     lerp(gadget.thrown_from, gadget.at, progress), progress * full_turn,
                     2 * height, {}, 1 + 0.5F * height);
}

}  // namespace

void draw_ground_marks(RenderContext& gfx, const Scene& scene) {
    const auto draw_mark = [&](const std::string& sprite, Vec2 at, float heading, float scale,
                               Color tint) {
        if (scene.camera.shows(at, sprite_reach * scale)) {
            draw_flat(gfx, scene.camera, sprite, at, heading, tint, scale);
        }
    };
    for (const level::Prop& prop : scene.mission.level.terrain.props) {
        draw_mark("props/" + prop.sprite, prop.at, prop.angle, prop.scale, {});
    }
    for (const sim::Footprint& print : scene.state.footprints) {
        constexpr float ticks_to_fade = 3 * ticks_per_second;
        const float strength = static_cast<float>(print.fades - scene.state.tick) / ticks_to_fade;
        draw_mark("effects/footprint", print.at, print.heading, 1.4F,
                  rgb(0x0b0d16, 0.85F * std::min(strength, 1.0F)));
    }
    for (int index = 0; index < count_of(scene.state.things); ++index) {
        const level::ThingSetup& setup = scene.mission.level.things[index];
        const sim::Thing& thing = scene.state.things[index];
        const bool may_be_rammed = setup.is(level::ThingKind::door) && setup.is_rammable();
        if (thing.gone && may_be_rammed) {
            draw_mark("props/planks", setup.at, 20, 1, {});
        } else if (thing.gone && setup.is_destructible() && setup.lamp == none &&
                   (thing.ticks_left == 0 || !setup.hull())) {
            draw_mark("effects/scorch", pose_of_thing(scene.mission, scene.state, index).at, 0,
                      2 + setup.type.stats.blast_radius / 2, {});
        }
    }
}

void draw_scents(RenderContext& gfx, const Scene& scene) {
    constexpr Color scent_color = rgb(0xe8b070, 0.7F);
    const auto follows_trails = [&](int enemy) {
        return scene.mission.stats_of(enemy).trail_time > 0 &&
               scene.state.enemies[enemy].is_active();
    };
    if (scene.state.scents.empty() ||
        std::ranges::none_of(std::views::iota(0, count_of(scene.state.enemies)), follows_trails)) {
        return;
    }
    for (const sim::Scent& scent : scene.state.scents) {
        const float age = static_cast<float>(scene.state.tick - scent.made) /
                          static_cast<float>(std::max(scene.mission.trail_ticks, 1));
        gfx.canvas.ring(scene.camera.to_screen(scent.at), 2.5F * gfx.scale(), gfx.scale(),
                        faded(scent_color, 1 - 0.7F * age));
    }
}

void draw_things(RenderContext& gfx, const Scene& scene) {
    for (const level::EnemySetup& enemy : scene.mission.level.enemies) {
        if (enemy.reserve_of != none) {
            draw_with_shadow(gfx, scene.camera, "things/barracks", enemy.at,
                             enemy.facing + half_turn, 0, palette::machine_light);
        }
    }
    for (const Vec2 cut : scene.state.removed_obstacles.cuts) {
        draw_cut(gfx, scene, cut);
    }
    for (int index = 0; index < count_of(scene.state.things); ++index) {
        const level::ThingSetup& setup = scene.mission.level.things[index];
        const sim::Thing& state = scene.state.things[index];
        switch (presentation::presentation_of(setup).drawing) {
            case presentation::ThingPresentation::Drawing::device:
                if (!setup.hull()) {
                    draw_device(gfx, scene, setup, state);
                }
                break;
            case presentation::ThingPresentation::Drawing::entrance:
                draw_with_shadow(gfx, scene.camera, setup.type.sprite, setup.at,
                                 setup.facing + half_turn, 0, palette::figure_light);
                break;
            case presentation::ThingPresentation::Drawing::item:
                if (!state.gone) {
                    draw_pickup(gfx, scene, setup);
                }
                break;
            case presentation::ThingPresentation::Drawing::door:
            case presentation::ThingPresentation::Drawing::lamp:
                // These are drawn with the openings, and with the lights.
                break;
        }
    }
}

void draw_gadgets(RenderContext& gfx, const Scene& scene) {
    for (const sim::Gadget& gadget : scene.state.gadgets) {
        const presentation::GadgetPresentation look = presentation::presentation_of(gadget.kind);
        if (look.blast_radius != nullptr) {
            draw_blast_area(gfx, scene, gadget.at,
                            scene.mission.operative_stats(gadget.owner).*look.blast_radius);
        }
        if (look.is_to_be_fetched) {
            draw_pickup_ring(gfx, scene, gadget.at);
        }
        if (look.is_in_flight) {
            draw_in_flight(gfx, scene.camera, gadget);
        } else if (const char* sprite = gadget.holder == none ? look.sprite : look.held_sprite) {
            draw_with_shadow(gfx, scene.camera, sprite, gadget.at,
                             look.is_to_be_fetched ? heading_of(gadget.at - gadget.thrown_from) : 0,
                             look.height, {}, look.scale);
        }
    }
}

}  // namespace nightjar::render
