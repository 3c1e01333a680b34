#pragma once

#include <vector>

#include "core/random.hpp"
#include "render/render_context.hpp"
#include "render/scene.hpp"
#include "sim/event.hpp"

namespace nightjar::render {

/// A moment's light on the ground.
struct Flash {
    Vec2 at;
    float radius = 0;
    Color color;
};

/// Particles for sparks, smoke and flashes. Events spawn them, and they never affect play.
class Effects {
public:
    void react(const level::Level& level, const sim::Event& event);
    /// Marks a big moment at a place. The beat must outlive the effects.
    void add_burst(Vec2 at, const level::Beat& beat);
    void age(float seconds);
    void draw(RenderContext& gfx, const Scene& scene) const;

    [[nodiscard]] std::vector<Flash> flashes() const;

    /// The strength of the red damage flash: from 1 just after an operative is hit, down to 0.
    [[nodiscard]] float damage_flash() const { return damage_flash_; }

private:
    static constexpr float seconds_of_a_burst = 0.9F;

    enum class Kind { muzzle_flash, spark, smoke, ripple, noise, fireball, feather };

    struct Particle {
        Kind kind;
        Vec2 at;
        Vec2 velocity;
        float heading;
        /// The particle's greatest width, in metres.
        float size;
        Color color;
        float lifetime;
        float age = 0;
    };

    struct Burst {
        Vec2 at;
        const level::Beat* beat;
        float age = 0;
    };

    static void draw_burst(RenderContext& gfx, const Scene& scene, const Burst& burst);
    void react_to_wound(const level::Level& level, const sim::Wounded& wound);
    void wreck_machine(Vec2 at);
    void show_noise(const level::Level& level, Vec2 at, float radius, Color color);
    void react_to_blast(const sim::Exploded& event);
    void scatter_feathers(Vec2 at);
    void spray(Vec2 at, float direction, int count, Color color);
    void puff(Vec2 at, Vec2 velocity, float size);

    std::vector<Particle> particles_;
    std::vector<Burst> bursts_;
    Random random_;
    float damage_flash_ = 0;
};

}  // namespace nightjar::render
