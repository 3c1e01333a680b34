#pragma once

#include "render/quality.hpp"
#include "render/world/world_view.hpp"

namespace nightjar {

/// Puts the world on the screen, drawing it smaller and enlarging it if the quality is low.
class Projector {
public:
    explicit Projector(Kit& kit) : kit_(kit) {}

    void set_quality(Quality quality) { quality_ = quality; }

    /// The camera that the world is really drawn with.
    [[nodiscard]] Camera camera_for(const Camera& camera) const;

    void draw(WorldView& view, const Scene& scene, const Effects& effects, bool hurried);

    /// The part of the world's picture round the leader, as a saved game holds it.
    std::string thumbnail(WorldView& view, const Scene& scene, const Effects& effects);

private:
    void draw_into(SDL_Texture* target, WorldView& view, const Scene& scene, const Effects& effects,
                   bool hurried);
    SDL_Texture* sheet_of_size(Vec2 size);

    Kit& kit_;
    Quality quality_ = Quality::high;
    Texture sheet_;
    Vec2 sheet_size_;
};

}  // namespace nightjar
