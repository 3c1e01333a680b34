#include "render/world/effects.hpp"

#include "core/ticks.hpp"
#include "render/palette.hpp"
#include "render/world/strokes.hpp"

namespace nightjar::render {
namespace {

constexpr float barrel_length = 1;
constexpr float damage_flash_seconds = 0.5F;
/// The rate, per second, at which a particle's speed decays exponentially.
constexpr float drag = 4;
constexpr float tracer_length = 1.1F;
constexpr Color fire_color = rgb(0xffc860);
/// Flames are tinted with this for a player who has asked that nothing flash.
constexpr Color muted_flame = rgb(0xa08070, 0.35F);

void draw_tracers(RenderContext& gfx, const Scene& scene) {
    for (const sim::Bullet& bullet : scene.state.bullets) {
        if (bullet.is_harpoon) {
            draw_flat(gfx, scene.camera, "items/harpoon", bullet.at, heading_of(bullet.velocity),
                      {});
            continue;
        }
        const Vec2 gun = place_of(scene.mission, scene.state, bullet.shooter);
        const float flown = distance(bullet.at, gun) - barrel_length;
        const Vec2 tail =
            bullet.at - normalised(bullet.velocity) * std::clamp(flown, 0.0F, tracer_length);
        const Segment streak{scene.camera.to_screen(tail), scene.camera.to_screen(bullet.at)};
        gfx.canvas.line(streak, 5 * gfx.scale(), rgb(0xe8421c, 0.7F));
        gfx.canvas.line(streak, 2 * gfx.scale(), rgb(0xfff6dc));
    }
}

}  // namespace

void Effects::spray(Vec2 at, float direction, int count, Color color) {
    for (int index = 0; index < count; ++index) {
        const float heading = direction + random_.between(-70, 70);
        const Vec2 velocity = direction_of(heading) * random_.between(2, 8);
        particles_.push_back(
            {Kind::spark, at, velocity, heading, 0.25F, color, random_.between(0.15F, 0.4F)});
    }
}

void Effects::puff(Vec2 at, Vec2 velocity, float size) {
    particles_.push_back({Kind::smoke, at, velocity, random_.between(0, full_turn), size,
                          rgb(0xc4ccdc, 0.5F), 0.9F});
}

void Effects::react_to_wound(const level::Level& level, const sim::Wounded& wound) {
    spray(wound.at, wound.heading, 10,
          is_machine(level, wound.victim) ? fire_color : rgb(0xd8342c));
    particles_.push_back({Kind::ripple, wound.at, {}, 0, 2.2F, palette::danger, 0.35F});
    damage_flash_ = wound.victim.is_operative() ? 1 : damage_flash_;
}

void Effects::wreck_machine(Vec2 at) {
    for (const float heading : {0.0F, 72.0F, 144.0F, 216.0F, 288.0F}) {
        particles_.push_back({Kind::muzzle_flash, at, {}, heading, 2.6F, {}, 0.18F});
        puff(at, direction_of(heading) * 4, 3);
    }
}

void Effects::show_noise(const level::Level& level, Vec2 at, float radius, Color color) {
    // A ring is a warning, so there is none where nothing could hear.
    const auto can_hear = [](const level::EnemySetup& enemy) {
        return enemy.type.stats.hearing > 0;
    };
    if (std::ranges::any_of(level.flocks, &level::FlockSetup::roost) ||
        std::ranges::any_of(level.enemies, can_hear)) {
        particles_.push_back({Kind::noise, at, {}, 0, 2 * radius, faded(color, 0.8F), 0.7F});
    }
}

void Effects::react_to_blast(const sim::Exploded& event) {
    constexpr int billows = 9;
    for (int billow = 0; billow < billows; ++billow) {
        const float heading = random_.between(0, full_turn);
        const Vec2 outward = direction_of(heading) * (event.radius * random_.between(0.8F, 2.6F));
        puff(event.at, outward, 1.3F * event.radius);
        particles_.back().color = rgb(0x22252c, 0.85F);
        particles_.back().lifetime = random_.between(1.4F, 2.4F);
        const float lifetime = random_.between(0.35F, 0.7F);
        particles_.push_back(
            {Kind::fireball, event.at, outward * 0.9F, heading, event.radius, {}, lifetime});
        spray(event.at + outward / 4, heading, 4, fire_color);
    }
}

void Effects::scatter_feathers(Vec2 at) {
    constexpr int feathers = 14;
    for (int feather = 0; feather < feathers; ++feather) {
        const Vec2 outward = random_.in_disc(2);
        particles_.push_back({Kind::feather, at + outward, outward * 2, heading_of(outward), 1.2F,
                              palette::figure_light, random_.between(1.5F, 3)});
    }
}

void Effects::react(const level::Level& level, const sim::Event& event) {
    event.handle(
        [&](const sim::ShotFired& shot) {
            const Vec2 forward = direction_of(shot.heading);
            const Vec2 muzzle = shot.at + forward * barrel_length;
            particles_.push_back({Kind::muzzle_flash, muzzle, {}, shot.heading, 1.3F, {}, 0.09F});
            puff(muzzle, forward * 2, 1.3F);
        },
        [&](const sim::BulletStopped& impact) {
            spray(impact.at, impact.heading, 9, fire_color);
            puff(impact.at, direction_of(impact.heading), 0.9F);
        },
        [&](const sim::Wounded& wound) { react_to_wound(level, wound); },
        [&](const sim::Died& death) {
            if (is_machine(level, death.victim)) {
                wreck_machine(death.at);
            }
        },
        [&](const sim::MoodChanged& change) {
            if (change.to == sim::Mood::flush) {
                scatter_feathers(change.at);
            }
        },
        [&](const sim::Crashed& crash) {
            for (const float heading : {0.0F, 120.0F, 240.0F}) {
                puff(crash.at, direction_of(heading) * 2.5F, 2);
            }
        },
        [&](const sim::Blinded& blinded) { scatter_feathers(blinded.at); },
        [&](const sim::Exploded& blast) { react_to_blast(blast); },
        [&](const sim::NoiseMade& noise) {
            // An engine never stops, and would fill the screen with rings.
            const bool is_engine = noise.cause == sim::NoiseMade::Cause::engine;
            if (!is_engine || event.tick % ticks_per_second == 0) {
                show_noise(level, noise.at, noise.radius,
                           faded(palette::text, is_engine ? 0.4F : 0.65F));
            }
        },
        [&](const sim::Shouted& shout) {
            show_noise(level, shout.at, shout.radius, palette::danger);
        });
}

void Effects::age(float seconds) {
    for (Particle& particle : particles_) {
        particle.age += seconds;
        particle.at += particle.velocity * seconds;
        particle.velocity = particle.velocity * std::exp(-drag * seconds);
    }
    std::erase_if(particles_, [](const Particle& one) { return one.age >= one.lifetime; });
    for (Burst& burst : bursts_) {
        burst.age += seconds;
    }
    std::erase_if(bursts_, [](const Burst& one) { return one.age >= seconds_of_a_burst; });
    damage_flash_ = std::max(damage_flash_ - seconds / damage_flash_seconds, 0.0F);
}

std::vector<Flash> Effects::flashes() const {
    std::vector<Flash> flashes;
    for (const Particle& particle : particles_) {
        if (particle.kind == Kind::muzzle_flash) {
            flashes.push_back({particle.at, 5, faded(fire_color, 0.7F)});
        } else if (particle.kind == Kind::fireball) {
            const float heat = 1 - particle.age / particle.lifetime;
            flashes.push_back({particle.at, 3 * particle.size, rgb(0xff5a14, 0.22F * heat)});
        }
    }
    return flashes;
}

void Effects::draw(RenderContext& gfx, const Scene& scene) const {
    draw_tracers(gfx, scene);
    for (const Burst& burst : bursts_) {
        draw_burst(gfx, scene, burst);
    }
    const Color flame = scene.reduced_flashing ? muted_flame : Color{};
    for (const Particle& particle : particles_) {
        const float progress = particle.age / particle.lifetime;
        const Vec2 at = scene.camera.to_screen(particle.at);
        const float size = particle.size * scene.camera.pixels_per_metre();
        const Color color = faded(particle.color, 1 - progress);
        switch (particle.kind) {
            case Kind::muzzle_flash:
                gfx.sprites.draw("effects/muzzle_flash", {at, size, particle.heading, flame});
                break;
            case Kind::spark:
                gfx.canvas.line({at, at - direction_of(particle.heading) * size},
                                1.6F * gfx.scale(), color);
                break;
            case Kind::smoke:
                gfx.sprites.draw("effects/smoke", {at, size * std::lerp(0.4F, 1.0F, progress),
                                                   particle.heading, color});
                break;
            case Kind::fireball:
                gfx.sprites.draw("effects/fireball",
                                 {at, size * std::lerp(0.5F, 1.2F, progress), particle.heading,
                                  faded(flame, std::min(2 * color.alpha, 1.0F))});
                break;
            case Kind::feather:
                gfx.sprites.draw(
                    "effects/feather",
                    {at, size, particle.heading + 40 * std::sin(5 * particle.age), color});
                break;
            case Kind::noise:
                draw_earshot(gfx, scene, particle.at,
                             particle.size / 2 * std::min(0.3F + 2 * progress, 1.0F), color);
                break;
            case Kind::ripple:
                gfx.canvas.ring(at, size / 2 * std::min(0.3F + 1.4F * progress, 1.0F),
                                2.5F * gfx.scale(), color);
                break;
        }
    }
}

}  // namespace nightjar::render
