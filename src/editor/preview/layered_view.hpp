#pragma once

#include "editor/document/layers.hpp"
#include "render/render_scaler.hpp"

namespace nightjar::editor {

/// Draws a mission without its hidden layers. They still count in play, so a hidden wall goes on
/// stopping cones and patrols.
class LayeredView {
public:
    /// The kit must outlive the view.
    explicit LayeredView(render::RenderContext& gfx) : gfx_(gfx) {}

    /// Call before drawing, and when either argument changes.
    void show(std::shared_ptr<const sim::Mission> mission, const std::set<Layer>& hidden);
    [[nodiscard]] const std::set<Layer>& hidden() const { return hidden_; }

    void draw(render::RenderScaler& render_scaler, const sim::State& state,
              const render::Camera& camera, float daylight);

private:
    /// All that a picture depends on, apart from the arguments of `show`.
    struct Look {
        std::uint64_t state;
        Vec2 origin;
        float pixels_per_metre;
        Vec2 screen;
        float daylight;
        /// Which of the scaler's pictures it is. A playtest may have drawn others since.
        int picture;

        bool operator==(const Look&) const = default;
    };

    /// Whether the kept picture holds the whole map, and differs from this one only by a pan.
    [[nodiscard]] bool can_be_moved_to(Look look) const;

    std::optional<Look> drawn_;
    Vec2 last_origin_;
    int frames_at_rest_ = 0;
    render::RenderContext& gfx_;
    std::set<Layer> hidden_;
    /// The mission, less any hidden terrain that cannot change a cone.
    std::shared_ptr<const sim::Mission> mission_;
    /// What is left for the scenery's painter.
    std::unique_ptr<level::Terrain> painted_;
    std::unique_ptr<render::WorldView> view_;
};

}  // namespace nightjar::editor
