#pragma once

#include "render/quality.hpp"
#include "render/world/world_view.hpp"

namespace nightjar {

/// Draws the world at the resolution that the quality setting allows, and scales it to the screen.
class Projector {
public:
    explicit Projector(Kit& kit) : kit_(kit) {}

    void set_quality(Quality quality) { quality_ = quality; }

    /// The camera for the resolution that the world is really drawn at.
    [[nodiscard]] Camera camera_for(const Camera& camera) const;

    void draw(WorldView& view, const Scene& scene, const Effects& effects, bool hurried);

    /// An encoded picture of the world round the leading operative, for a saved game.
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
