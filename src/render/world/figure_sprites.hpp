#pragma once

// What the pictures of operatives and of enemies share.

#include "core/ticks.hpp"
#include "render/world/layers.hpp"

namespace nightjar::render {

/// From above, someone on their feet is too small to read at life size.
constexpr float upright_scale = 1.2F;
constexpr Color under_leaves{0.5F, 0.72F, 0.55F};

/// Whoever is higher up is nearer the camera, and is drawn larger.
inline float height_scale(const Scene& scene, Vec2 at) {
    constexpr float growth_per_storey = 0.08F;
    return 1 + growth_per_storey * static_cast<float>(scene.mission.storey_at(at));
}

/// An enemy's folder of sprites. If that has gone, the game's own for its way of moving stands in.
inline std::string sprite_folder_of(const RenderContext& gfx, const level::EnemyType& type) {
    static const std::map<level::Movement, std::string_view> stand_ins{
        {level::Movement::fixed, "turret"},
        {level::Movement::walk, "guard"},
        {level::Movement::drive, "patrol_car"},
        {level::Movement::fly, "flyer"}};
    return gfx.sprites.folder_or(type.sprite, stand_ins.at(type.movement));
}

inline std::string climbing_sprite(const RenderContext& gfx, const Scene& scene,
                                   const std::string& folder) {
    constexpr float cycles_per_second = 1.5F;
    const auto seconds = static_cast<float>(to_seconds(scene.state.tick));
    return gfx.sprites.has_pose(folder + "/climb")
               ? gfx.sprites.frame_of(folder + "/climb", cycles_per_second * seconds)
               : folder + "/stand";
}

/// The picture of an enemy on foot who is dead, knocked out or tied up.
inline std::string lying_sprite(const RenderContext& gfx, const std::string& folder,
                                const sim::Enemy& enemy) {
    const std::string down = folder + "/" + std::string(name_of(enemy.restraint));
    return enemy.alive() && gfx.sprites.has(down) ? down : folder + "/dead";
}

}  // namespace nightjar::render
