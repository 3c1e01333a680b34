#pragma once

#include <deque>
#include <map>
#include <string>

#include "render/render_context.hpp"
#include "render/scene.hpp"
#include "sim/event.hpp"

namespace nightjar::ui {

/// The F3 view for authors: what each enemy senses, remembers and plans, and why.
class DebugOverlay {
public:
    /// Keeps each enemy's last few transitions.
    void react(const sim::Event& event);
    void draw(render::RenderContext& gfx, const render::Scene& scene) const;

private:
    [[nodiscard]] std::string describe_enemy(const render::Scene& scene, int index) const;
    void draw_card(render::RenderContext& gfx, const render::Scene& scene, int index,
                   std::vector<Rect>& taken) const;

    /// Each enemy's recent `StateChanged` events, the latest first.
    std::map<int, std::deque<sim::Event>> transitions_;
};

}  // namespace nightjar::ui
