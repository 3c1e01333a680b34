#include "render/world/roof_fader.hpp"

#include <utility>

namespace nightjar::render {
namespace {

constexpr float milliseconds_to_fade = 220;

bool should_fade(const Scene& scene, const level::Shape& roof) {
    const auto is_under_it = [&](const sim::Operative& operative) {
        return !operative.captive && contains(roof, operative.at);
    };
    return scene.lifts_roofs || (scene.pointer && contains(roof, *scene.pointer)) ||
           std::ranges::any_of(scene.state.operatives, is_under_it);
}

}  // namespace

void RoofFader::follow(const Scene& scene, bool is_gradual) {
    const std::vector<level::Roof>& roofs = scene.mission.level.terrain.roofs;
    const Uint64 now = SDL_GetTicks64();
    const auto elapsed = static_cast<float>(now - std::exchange(last_milliseconds_, now));
    const float step =
        is_gradual && opacities_.size() == roofs.size() ? elapsed / milliseconds_to_fade : 1;
    opacities_.resize(roofs.size());
    is_fading_ = false;
    for (int index = 0; index < count_of(roofs); ++index) {
        const float wanted = should_fade(scene, roofs[index].shape) ? 0 : 1;
        opacities_[index] = approach(opacities_[index], wanted, step);
        is_fading_ = is_fading_ || opacities_[index] != wanted;
    }
}

bool RoofFader::hides(const Scene& scene, Vec2 place) const {
    const std::vector<level::Roof>& roofs = scene.mission.level.terrain.roofs;
    for (int index = 0; index < count_of(roofs); ++index) {
        if (opacities_[index] > 0.5F && contains(roofs[index].shape, place)) {
            return true;
        }
    }
    return false;
}

}  // namespace nightjar::render
