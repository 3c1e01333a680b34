#include "render/world/light/particle_lighting.hpp"

#include "sim/geometry/sightlines.hpp"

namespace nightjar::render {

float lamp_falloff(float farness) {
    const float nearness = std::max(1 - farness, 0.0F);
    return nearness * nearness * (2 - nearness);
}

ParticleLighting::ParticleLighting(const Scene& scene, const std::vector<Beam>& beams)
    : geometry_(scene.geometry()) {
    for (const Beam& beam : beams) {
        if (!beam.color) {
            searchlights_.emplace_back(bounds_of(beam.cone), &beam);
        }
    }
    for (const int lamp : lamps_in_view(scene)) {
        lamps_.push_back(&scene.mission.level.terrain.lamps[lamp]);
    }
}

Color ParticleLighting::on(Color moonlit, Vec2 place) const {
    constexpr float gain_in_opacity = 2.4F;
    constexpr float lamp_strength = 2.5F;
    constexpr float lamp_whiteness = 0.3F;
    const float brightest = std::min(moonlit.alpha * gain_in_opacity, 1.0F);
    if (const std::optional<Color> light = searchlight_at(place)) {
        return faded(*light, brightest);
    }
    Color color = moonlit;
    for (const level::Lamp* lamp : lamps_) {
        const float strength =
            lamp_strength * lamp_falloff(distance(lamp->at, place) / lamp->radius);
        const Color lamplit = faded(mix(lamp->color, {}, lamp_whiteness), brightest);
        color = mix(color, lamplit, std::min(strength, 1.0F));
    }
    return color;
}

std::optional<Color> ParticleLighting::searchlight_at(Vec2 place) const {
    for (const auto& [bounds, beam] : searchlights_) {
        if (contains(bounds, place) && sees(geometry_, beam->cone, place, sim::Subject::air)) {
            return beam->alerted ? rgb(0xffd050) : rgb(0xfff6e0);
        }
    }
    return std::nullopt;
}

}  // namespace nightjar::render
