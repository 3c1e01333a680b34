#include "render/world/urgency.hpp"

#include <algorithm>

#include "core/angle.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/things/lamp.hpp"

namespace nightjar::render {
namespace {

/// How much wider and longer than an enemy's cone is the ground that it nearly sees.
constexpr float nearly_degrees = 50;
constexpr float nearly_metres = 2.5F;

/// Whether a step in any direction would still leave someone hidden from the air.
bool is_well_sheltered(const level::Terrain& terrain, Vec2 place) {
    constexpr float step = 1.2F;
    return std::ranges::all_of(std::array{0.0F, 90.0F, 180.0F, 270.0F}, [&](float heading) {
        return sim::is_sheltered(terrain, place + direction_of(heading) * step);
    });
}

bool nearly_sees(const Scene& scene, int enemy, int operative) {
    const auto& [mission, state] = std::tie(scene.mission, scene.state);
    const sim::Operative& self = state.operatives[operative];
    const bool is_low = self.crawling && mission.stats_of(enemy).smells == 0;
    const bool is_far_zone_safe = is_low && !is_lit(mission, state, self.at);
    vision::Cone cone =
        is_far_zone_safe ? near_zone_of(mission, state, enemy) : cone_of(mission, state, enemy);
    if (cone.range <= 0) {
        return false;
    }
    cone.fov = std::min(cone.fov + nearly_degrees, full_turn);
    cone.range += nearly_metres;
    if (!is_in_cone(cone, self.at) || !is_noticeable(mission, state, enemy, operative) ||
        (is_low && mission.thickets.contains(self.at))) {
        return false;
    }
    return mission.type_of(enemy).movement == level::Movement::fly
               ? !is_well_sheltered(mission.level.terrain, self.at)
               : sees(scene.geometry(), cone, self.at,
                      is_low ? sim::Subject::crawling : sim::Subject::standing);
}

}  // namespace

Threat threat_of(const Scene& scene, int enemy) {
    const sim::Enemy& self = scene.state.enemies[enemy];
    if (!self.is_active()) {
        return {};
    }
    if (self.senses.glimpsed != none) {
        return {Urgency::seeing, self.senses.glimpsed};
    }
    if (self.intent.lock && self.senses.target_in_reach) {
        return {Urgency::seeing, self.knowledge.target};
    }
    int nearest = none;
    const auto metres_to = [&](int one) {
        return distance(self.at, scene.state.operatives[one].at);
    };
    for (int operative = 0; operative < count_of(scene.state.operatives); ++operative) {
        const bool will_prod =
            self.intent.prods &&
            distance(self.intent.goal, scene.state.operatives[operative].at) < sim::prod_reach;
        if ((nearest == none || metres_to(operative) < metres_to(nearest)) &&
            (will_prod || nearly_sees(scene, enemy, operative))) {
            nearest = operative;
        }
    }
    if (nearest != none) {
        return {Urgency::imminent, nearest};
    }
    const bool will_see = scene.forecast != nullptr && scene.forecast->glimpse &&
                          scene.forecast->glimpse->enemy == enemy;
    return will_see ? Threat{Urgency::imminent} : Threat{};
}

float prominence_of(const Scene& scene, int enemy) {
    // A faint cone is lost sooner on snow.
    const float faintest =
        scene.mission.level.terrain.setting == level::Setting::snow ? 0.7F : 0.5F;
    // Metres beyond a cone's range at which it starts to fade, and has faded.
    constexpr float near = 4;
    constexpr float far = 12;
    if (scene.selected() == none) {
        return 1;
    }
    const vision::Cone cone = cone_of(scene.mission, scene.state, enemy);
    float nearest = scene.pointer ? distance(cone.eye, *scene.pointer) + near : far + cone.range;
    for (const sim::Operative& operative : scene.state.operatives) {
        nearest = operative.captive ? nearest : std::min(nearest, distance(cone.eye, operative.at));
    }
    const float farness = (nearest - cone.range - near) / (far - near);
    return std::lerp(1.0F, faintest, std::clamp(farness, 0.0F, 1.0F));
}

}  // namespace nightjar::render
