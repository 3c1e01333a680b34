#include "render/world/weather.hpp"

#include <bit>

#include "core/random.hpp"
#include "core/ticks.hpp"
#include "render/world/strokes.hpp"
#include "scenery/box.hpp"
#include "scenery/noise.hpp"
#include "scenery/waters.hpp"

namespace nightjar::render {
namespace {

/// A raindrop, snowflake or glint. None is simulated: each square of a grid fixed to the world has
/// one particle, which is reborn elsewhere in the square whenever it dies, so the tick alone says
/// where they all are. A pause, a rewind or a loaded game needs nothing more.
struct AmbientParticle {
    Vec2 at;
    /// From 0 at birth to 1 at death.
    float age;
    /// How many times larger than life to draw the particle, so that it shows from far away.
    float scale;
    /// A generator that gives the same numbers in every frame of the particle's life.
    Random random;
};

struct ParticleField {
    /// The side of a square in metres, at the usual zoom. Squares grow as the camera pulls back.
    float spacing;
    int ticks_of_life;
    /// How far from its place a particle may be drawn, in metres at a scale of 1.
    float reach;
};

/// The side of a square screen of the same area as the usual one, in metres, with some to spare.
constexpr float widest_usual_view = 56;

/// The particles that can be on the screen, thinned out by `scene.decoration`.
std::vector<AmbientParticle> particles_of(const Scene& scene, const ParticleField& field) {
    const Rect view = scene.camera.view();
    const float wideness = std::sqrt(view.size().x * view.size().y) / widest_usual_view;
    // Doubling in steps keeps the particles in place while the camera zooms between steps.
    const auto coarseness =
        static_cast<float>(std::bit_ceil(static_cast<unsigned>(std::ceil(wideness))));
    const float spacing = field.spacing * coarseness;
    const float scale = std::max(1.0F, 1.2F * wideness);

    std::vector<AmbientParticle> particles;
    for (const Vec2 square : scenery::grid_points(grown(view, field.reach * scale), spacing)) {
        Random constant = scenery::random_at(square);
        if (constant.fraction() >= scene.decoration) {
            continue;
        }
        const int ticks = scene.state.tick + constant.below(field.ticks_of_life);
        Random life{constant.next() + static_cast<std::uint64_t>(ticks / field.ticks_of_life)};
        const Vec2 at = square + life.in_disc(0.7F * spacing);
        const auto age = static_cast<float>(ticks % field.ticks_of_life) /
                         static_cast<float>(field.ticks_of_life);
        particles.push_back({at, age, scale, life});
    }
    return particles;
}

/// Rises from 0 to 1 and falls back again over a particle's life.
float swell_of(const AmbientParticle& particle) {
    return 4 * particle.age * (1 - particle.age);
}

constexpr int mist_columns = 128;
constexpr int mist_rows = 72;
constexpr float thickest_mist = 0.6F;
/// In metres a second. The wisps outrun the banks, so the mist changes shape as it goes.
constexpr Vec2 bank_drift{0.5F, 0.16F};
constexpr Vec2 wisp_drift{0.95F, 0.1F};

/// How far a drop or a flake is seen to travel, in metres. The wind is from the west.
constexpr Vec2 raindrop_course{1.3F, 3.8F};
constexpr Vec2 snowflake_course{3.2F, 2.6F};
constexpr ParticleField raindrops{.spacing = 1.2F, .ticks_of_life = 32, .reach = 4};
constexpr ParticleField snowflakes{.spacing = 1.35F, .ticks_of_life = 220, .reach = 4};
/// The share of a raindrop's life that it spends falling. For the rest it is a splash.
constexpr float falling_share = 0.55F;
constexpr Color rain_color = rgb(0xa8c4f0, 0.36F);
constexpr Color snowflake_color = rgb(0xd4e2ff, 0.75F);

/// The density of the mist at a place and time, from 0 to 1.
float mist_at(Vec2 point, float seconds) {
    const auto drawn_out = [](Vec2 place) { return Vec2{0.35F * place.x, place.y}; };
    const Vec2 curl{0, 1.5F * scenery::noise(point, 6)};
    const float banks = scenery::noise(drawn_out(point - bank_drift * seconds + curl), 5);
    const float wisps = scenery::fractal_noise(drawn_out(point - wisp_drift * seconds + curl), 2);
    return scenery::ramp(-0.5F, 1, 0.7F * banks + 0.5F * wisps);
}

void draw_streak(RenderContext& gfx, const Scene& scene, const ParticleLighting& light,
                 AmbientParticle drop) {
    const Camera& camera = scene.camera;
    const Vec2 course = raindrop_course * (drop.scale * drop.random.between(0.8F, 1.1F));
    const Vec2 head = drop.at - course * (1 - drop.age / falling_share);
    if (!camera.shows(head, drop.scale) || is_under_roof(scene.mission.level.terrain, head)) {
        return;
    }
    const Color color = light.on(rain_color, head);
    const Vec2 pixel = camera.to_screen(head);
    const Vec2 side = right_of(normalised(course)) * std::max(0.9F * gfx.scale(), 0.7F);
    const Vec2 tail = camera.to_screen(head - course * 0.3F);
    gfx.canvas.triangle(
        {{{pixel - side, color}, {pixel + side, color}, {tail, faded(color, 0.2F)}}});
}

void draw_splash(RenderContext& gfx, const Camera& camera, const ParticleLighting& light,
                 const AmbientParticle& drop) {
    constexpr float widest = 0.42F;
    if (!camera.shows(drop.at, widest)) {
        return;
    }
    const float spread = (drop.age - falling_share) / (1 - falling_share);
    const float metres = widest * std::lerp(0.3F, 1.0F, spread);
    draw_flat(gfx, camera, "effects/splash", drop.at, 0,
              faded(light.on(rain_color, drop.at), 1 - spread), metres);
}

void draw_rain(RenderContext& gfx, const Scene& scene, const ParticleLighting& light) {
    const std::vector<AmbientParticle> drops = particles_of(scene, raindrops);
    // In two passes, because each change of texture is another call to the renderer.
    for (const AmbientParticle& drop : drops) {
        if (drop.age >= falling_share && !is_under_roof(scene.mission.level.terrain, drop.at)) {
            draw_splash(gfx, scene.camera, light, drop);
        }
    }
    for (const AmbientParticle& drop : drops) {
        if (drop.age < falling_share) {
            draw_streak(gfx, scene, light, drop);
        }
    }
}

void draw_snowfall(RenderContext& gfx, const Scene& scene, const ParticleLighting& light) {
    constexpr float sway_width = 0.25F;
    for (AmbientParticle flake : particles_of(scene, snowflakes)) {
        // A flake nearer the camera is larger, and crosses the screen faster.
        const float nearness = flake.random.fraction();
        const float sway = flake.random.between(0, full_turn) + 1.5F * full_turn * flake.age;
        const Vec2 travel =
            snowflake_course * (std::lerp(0.7F, 1.5F, nearness) * (flake.age - 0.5F));
        const Vec2 at = flake.at + (travel + direction_of(sway) * sway_width) * flake.scale;
        if (!scene.camera.shows(at, sway_width) || is_under_roof(scene.mission.level.terrain, at)) {
            continue;
        }
        const float metres = std::lerp(0.11F, 0.24F, nearness * nearness) * flake.scale;
        const float opacity = std::min(2 * swell_of(flake), 1.0F);
        draw_flat(gfx, scene.camera, "effects/snowflake", at, 0,
                  faded(light.on(snowflake_color, at), opacity), metres);
    }
}

constexpr ParticleField crests{.spacing = 1, .ticks_of_life = 150, .reach = 1};
/// How far a crest rolls in its life, in metres.
constexpr Vec2 crest_course{0.15F, 0.5F};
constexpr float crest_heading = -9;
constexpr Color crest_color = rgb(0x78a8e0, 0.3F);
/// Glints fade out this many metres beyond the map, where the sea fades into the dark.
constexpr float fading_distance = 5;

}  // namespace

Mist::Mist(RenderContext& gfx)
    : gfx_(gfx), texture_(gfx.canvas.renderer().make_texture(mist_columns, mist_rows)) {}

void Mist::draw(const Scene& scene) {
    if (scene.mission.level.terrain.weather != level::Weather::mist || scene.decoration <= 0) {
        return;
    }
    const auto seconds = static_cast<float>(to_seconds(scene.state.tick));
    const Rect view = scene.camera.view();
    const Vec2 step{view.size().x / mist_columns, view.size().y / mist_rows};
    std::vector<Uint32> pixels;
    pixels.reserve(mist_columns * mist_rows);
    for (int row = 0; row < mist_rows; ++row) {
        const float y = view.low.y + (static_cast<float>(row) + 0.5F) * step.y;
        const std::vector<level::Roof>& roofs = scene.mission.level.terrain.roofs;
        const std::vector<int> roofs_in_row = indices_where(roofs, [&](const level::Roof& roof) {
            return overlap(roof.shape.bounds, {{view.low.x, y}, {view.high.x, y}});
        });
        for (int column = 0; column < mist_columns; ++column) {
            const Vec2 place{view.low.x + (static_cast<float>(column) + 0.5F) * step.x, y};
            const bool is_indoors = std::ranges::any_of(
                roofs_in_row, [&](int roof) { return contains(roofs[roof].shape, place); });
            const float opacity =
                is_indoors ? 0 : thickest_mist * scene.decoration * mist_at(place, seconds);
            pixels.push_back(static_cast<Uint32>(opacity * 255) << 24 | 0xffffffU);
        }
    }
    texture_->update({0, 0, mist_columns, mist_rows}, pixels.data(), mist_columns * 4);
    Canvas& canvas = gfx_.canvas;
    if (const auto width = static_cast<int>(canvas.size().x); !wide_ || wide_->width() != width) {
        wide_ = canvas.renderer().make_target(width, mist_rows);
    }
    canvas.draw_on(*wide_, [&] { canvas.copy(texture_.get(), {{}, wide_->size()}); });
    canvas.image(wide_.get(), {{}, canvas.size()});
}

void draw_precipitation(RenderContext& gfx, const Scene& scene, const ParticleLighting& light) {
    const level::Weather weather = scene.mission.level.terrain.weather;
    if (weather == level::Weather::rain) {
        draw_rain(gfx, scene, light);
    } else if (weather == level::Weather::snow) {
        draw_snowfall(gfx, scene, light);
    }
}

WaterGlints::WaterGlints(const level::Terrain& terrain)
    : map_(terrain.bounds()),
      water_(grown(map_, scenery::sea_reach + 1), scenery::open_water_of(terrain)),
      has_water_(!water_.edges().empty()) {}

void WaterGlints::draw(RenderContext& gfx, const Scene& scene,
                       const ParticleLighting& light) const {
    if (!has_water_) {
        return;
    }
    for (AmbientParticle crest : particles_of(scene, crests)) {
        const Vec2 at = crest.at + crest_course * (crest.age - 0.5F);
        const float metres = crest.random.between(0.4F, 1) * std::sqrt(crest.scale);
        const Vec2 half{metres / 2, 0};
        const float gloom = distance(at, nearest_point(map_, at)) / fading_distance;
        if (gloom < 1 && water_.contains(at) && !water_.first_exit({at, at + half}) &&
            !water_.first_exit({at, at - half})) {
            const float strength = swell_of(crest) * swell_of(crest) * (1 - gloom);
            draw_flat(gfx, scene.camera, "effects/glint", at, crest_heading,
                      faded(light.on(crest_color, at), strength), metres);
        }
    }
}

}  // namespace nightjar::render
