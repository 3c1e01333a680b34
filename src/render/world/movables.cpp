// Lorries, boats, crates, barrels and hazards. A box's picture is stretched to fill its hull.

#include "presentation/things.hpp"
#include "render/palette.hpp"
#include "render/world/layers.hpp"
#include "render/world/strokes.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/movables/vehicles.hpp"
#include "sim/things/hazard.hpp"

namespace nightjar::render {
namespace {

constexpr float hanging_height = 2.6F;

Vec2 stretch_of(RenderContext& gfx, const level::ThingType& type) {
    const Vec2 picture = gfx.sprites.size_of(type.sprite);
    return type.stats.width > 0 && type.stats.length > 0
               ? Vec2{type.stats.width / picture.x, type.stats.length / picture.y}
               : Vec2{1, 1};
}

void draw_front_wheels(RenderContext& gfx, const Scene& scene, const level::ThingType& type,
                       const sim::Movable& body) {
    constexpr Vec2 hub{0.48F, 0.31F};
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 at =
            Frame(body.pose).to_map({side * hub.x * type.stats.width, hub.y * type.stats.length});
        draw_flat(gfx, scene.camera, type.sprite + "_wheel", at,
                  body.pose.facing + wheel_degrees_at_full_lock * body.driving.wheel,
                  palette::machine_light);
    }
}

/// The oars lie shipped until someone takes them.
void draw_oars(RenderContext& gfx, const Scene& scene, const level::ThingType& type,
               const sim::Movable& body) {
    constexpr float degrees_of_sweep = 32;
    const float phase = body.crew.empty() ? 0 : stroke_phase(scene.state, body.driver());
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 rowlock =
            Frame(body.pose).to_map({side * (body.crew.empty() ? 0.33F : 0.45F) * type.stats.width,
                                     body.crew.empty() ? -0.4F : 0});
        const float angle = body.crew.empty()
                                ? 0
                                : 100 - degrees_of_sweep * std::cos(to_radians(full_turn * phase));
        draw_with_shadow(gfx, scene.camera, "things/oar", rowlock, body.pose.facing + side * angle,
                         0.1F, palette::figure_light);
    }
}

void draw_damage(RenderContext& gfx, const Scene& scene, const level::ThingType& type,
                 const sim::Thing& thing, Vec2 at) {
    if (thing.damage > 0 && !thing.gone) {
        const float share = 1 - thing.damage / type.stats.health;
        draw_meter(gfx, scene.camera.to_screen(at - Vec2{0, 1.1F}), share,
                   share > 0.5F ? palette::good : palette::danger);
    }
}

void draw_body(RenderContext& gfx, const Scene& scene, int index) {
    const int owner = scene.mission.movables[index].owner.index;
    const level::ThingSetup& setup = scene.mission.level.things[owner];
    const sim::Thing& thing = scene.state.things[owner];
    const sim::Movable& body = scene.state.movables[index];
    // Something that is about to blow up is still whole.
    const bool is_wreck = thing.gone && thing.ticks_left == 0;
    if (!body.is_solid() && !is_wreck) {
        return;
    }
    std::string sprite = setup.type.sprite;
    if (is_wreck) {
        sprite += "_wreck";
    } else if (thing.on && gfx.sprites.has(sprite + "_loose")) {
        sprite += "_loose";
    } else if (gfx.sprites.has(sprite + "_wheel")) {
        draw_front_wheels(gfx, scene, setup.type, body);
    }
    const float height = setup.type.blocks == level::WallType::wall ? 0.8F : 0.45F;
    draw_stretched(gfx, scene.camera, sprite, body.pose,
                   setup.floats() || !body.is_solid() ? 0.1F : height, palette::figure_light,
                   stretch_of(gfx, setup.type));
    if (setup.floats()) {
        draw_oars(gfx, scene, setup.type, body);
    }
    draw_damage(gfx, scene, setup.type, thing, body.pose.at);
}

bool has_load(const level::ThingSetup& setup) {
    return setup.is(level::ThingKind::hazard) && !setup.hull() && setup.type.stats.span > 0;
}

/// The share of its fall that a load has still to make.
float height_of_load(const sim::State& state, int thing) {
    const float fallen =
        static_cast<float>(state.tick - state.things[thing].changed) / sim::ticks_of_falling;
    return state.things[thing].on ? std::max(1 - fallen * fallen, 0.0F) : 1;
}

}  // namespace

float stroke_phase(const sim::State& state, int rower) {
    const sim::Operative& self = state.operatives[rower];
    const bool rows = !self.path.empty() || self.steering != Vec2{};
    return rows ? static_cast<float>(state.tick % sim::ticks_per_stroke) / sim::ticks_per_stroke
                : 0.25F;
}

void draw_threat(RenderContext& gfx, const Scene& scene, const level::ThingSetup& setup,
                 Color color) {
    const level::ThingStats& stats = setup.type.stats;
    const std::optional<Hull> hull = setup.hull();
    if (!hull) {
        draw_dashed_ring(gfx, scene.camera, setup.load_at(), stats.crush_radius, color);
        return;
    }
    const Frame frame({setup.at, setup.facing});
    const Vec2 half = hull->half_size;
    const Segment way{frame.to_map({0, half.y + level::standoff}),
                      frame.to_map({0, half.y + stats.roll})};
    const auto wall = scene.geometry().floor().first_exit(way);
    const float far = half.y + stats.roll * (wall ? wall->fraction : 1);
    for (const float side : {-half.x, half.x}) {
        draw_dashed(gfx, scene.camera, {frame.to_map({side, half.y}), frame.to_map({side, far})},
                    color);
    }
    for (int step = 1; half.y + 2 * static_cast<float>(step) <= far; ++step) {
        const Vec2 tip = frame.to_map({0, half.y + 2 * static_cast<float>(step)});
        for (const float turn : {-135.0F, 135.0F}) {
            gfx.canvas.line(
                {scene.camera.to_screen(tip),
                 scene.camera.to_screen(tip + direction_of(setup.facing + turn) * 0.5F)},
                1.5F * gfx.scale(), color);
        }
    }
}

void draw_movables(RenderContext& gfx, const Scene& scene) {
    for (int index = 0; index < count_of(scene.state.things); ++index) {
        const level::ThingSetup& setup = scene.mission.level.things[index];
        if (has_load(setup) && height_of_load(scene.state, index) == 0) {
            draw_with_shadow(gfx, scene.camera, "things/load_wreck", setup.load_at(), setup.facing,
                             0, palette::machine_light);
        }
        // A lorry's way is shown only when asked for, since most are there to be driven.
        if (can_be_let_go(scene.mission, scene.state, index) &&
            (setup.is(level::ThingKind::hazard) || scene.lifts_roofs)) {
            draw_threat(gfx, scene, setup, faded(palette::accent, 0.45F));
        }
    }
    for (int index = 0; index < count_of(scene.state.movables); ++index) {
        if (scene.mission.movables[index].owner.is_thing()) {
            draw_body(gfx, scene, index);
        }
    }
}

void draw_hazards_overhead(RenderContext& gfx, const Scene& scene) {
    const Camera& camera = scene.camera;
    for (int index = 0; index < count_of(scene.state.things); ++index) {
        const level::ThingSetup& setup = scene.mission.level.things[index];
        if (const float height = has_load(setup) ? height_of_load(scene.state, index) : 0;
            height > 0) {
            // The load is faint, so that it hides nobody who walks under it.
            draw_with_shadow(gfx, camera, "things/load", setup.load_at(), setup.facing,
                             hanging_height * height,
                             faded(palette::figure_light, scene.state.things[index].on ? 1 : 0.55F),
                             1 + 0.15F * height);
        }
        for (int metre = 0;
             has_load(setup) && static_cast<float>(metre) + 1 <= setup.type.stats.span; ++metre) {
            const Vec2 at =
                setup.load_at() - direction_of(setup.facing) * (static_cast<float>(metre) + 0.5F);
            draw_with_shadow(gfx, camera, "things/jib", at, setup.facing + half_turn / 2,
                             hanging_height, faded(palette::figure_light, 0.75F));
        }
        if (can_be_let_go(scene.mission, scene.state, index)) {
            const bool is_lorry = setup.is(level::ThingKind::vehicle);
            draw_badge(
                gfx, "release",
                camera.to_screen(is_lorry ? presentation::brake_badge_place(setup) : setup.at),
                palette::accent);
        }
    }
}

}  // namespace nightjar::render
