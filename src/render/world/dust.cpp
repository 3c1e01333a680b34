#include "render/world/dust.hpp"

#include "render/world/strokes.hpp"

namespace nightjar::render {
namespace {

constexpr int ticks_between_puffs = 7;
constexpr int ticks_of_a_puff = 50;
/// In metres a second. Water is stirred by any movement, but the ground only by running or driving.
constexpr float dust_raising_speed = 2.6F;
constexpr float water_stirring_speed = 0.3F;
constexpr float size_from_feet = 1.2F;
constexpr float size_from_wheels = 2;
constexpr Color spray_color = rgb(0xb4d4f4, 0.5F);

Color dust_of(level::Surface surface) {
    switch (surface) {
        case level::Surface::snow:
            return rgb(0xd8e4fc, 0.75F);
        case level::Surface::dirt:
        case level::Surface::gravel:
            return rgb(0xa09c98, 0.55F);
        case level::Surface::mud:
            return rgb(0x28201c, 0.6F);
        case level::Surface::grass:
        case level::Surface::crops:
            return rgb(0x748c78, 0.3F);
        default:
            return rgb(0x8c94a4, 0.35F);
    }
}

}  // namespace

void Dust::raise(const Scene& scene, Vec2 at, Vec2 velocity, float size) {
    const float speed = length(velocity);
    if (speed < water_stirring_speed || !scene.camera.shows(at, size) ||
        random_.fraction() >= scene.decoration) {
        return;
    }
    const level::Terrain& terrain = scene.mission.level.terrain;
    const level::Surface surface = surface_at(terrain, at);
    const int now = scene.state.tick;
    if (surface == level::Surface::water || scene.mission.is_deep_water(at)) {
        puffs_.push_back({at + random_.in_disc(0.15F), {}, 1.4F * size, spray_color, true, now});
    } else if (speed < dust_raising_speed) {
        return;
    } else if (terrain.weather == level::Weather::rain && surface != level::Surface::snow) {
        puffs_.push_back({at + random_.in_disc(0.2F), {}, 0.6F * size, spray_color, true, now});
    } else {
        const Vec2 drift = random_.in_disc(0.4F) - normalised(velocity) * 0.4F;
        puffs_.push_back({at, drift, size, dust_of(surface), false, now});
    }
}

void Dust::follow(const Scene& scene) {
    const int now = scene.state.tick;
    // After a rewind, some puffs were born in the future.
    std::erase_if(puffs_, [now](const Puff& puff) {
        return puff.birth_tick > now || now - puff.birth_tick >= ticks_of_a_puff;
    });
    if (now / ticks_between_puffs == last_round_) {
        return;
    }
    last_round_ = now / ticks_between_puffs;
    for (const sim::Operative& operative : scene.state.operatives) {
        if (operative.is_at_large() && !operative.is_aboard() && !operative.is_under_water()) {
            raise(scene, operative.at, operative.velocity, size_from_feet);
        }
    }
    for (int index = 0; index < count_of(scene.state.movables); ++index) {
        const sim::Movable& body = scene.state.movables[index];
        const Vec2 half = scene.mission.movables[index].hull().half_size;
        for (const float side : {-0.8F, 0.8F}) {
            raise(scene, Frame(body.pose).to_map({side * half.x, -0.8F * half.y}), body.velocity,
                  size_from_wheels);
        }
    }
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const sim::Enemy& enemy = scene.state.enemies[index];
        const level::EnemyType& type = scene.mission.type_of(index);
        if (enemy.is_present() && type.movement == level::Movement::walk) {
            raise(scene, enemy.at, enemy.motion.velocity, size_from_feet);
        } else if (enemy.is_present() && type.movement == level::Movement::drive && !type.hull()) {
            for (const float side : {-0.6F, 0.6F}) {
                const Vec2 wheel = rotated(Vec2{side, 0.8F} * type.stats.body_radius, enemy.facing);
                raise(scene, enemy.at + wheel, enemy.motion.velocity, size_from_wheels);
            }
        }
    }
}

void Dust::draw(RenderContext& gfx, const Scene& scene, const ParticleLighting& light) const {
    for (const Puff& puff : puffs_) {
        const float age = static_cast<float>(scene.state.tick - puff.birth_tick) / ticks_of_a_puff;
        const Vec2 at = puff.at + puff.drift * age;
        const float metres = puff.size * std::lerp(0.35F, 1.0F, std::sqrt(age));
        draw_flat(gfx, scene.camera, puff.is_splash ? "effects/splash" : "effects/smoke", at,
                  heading_of(puff.drift), faded(light.on(puff.color, at), 1 - age), metres);
    }
}

}  // namespace nightjar::render
