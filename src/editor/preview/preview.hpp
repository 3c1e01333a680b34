#pragma once

#include "core/ticks.hpp"
#include "editor/document/document.hpp"
#include "editor/preview/layered_view.hpp"
#include "formats/scenarios/script.hpp"
#include "sim/tick.hpp"

namespace nightjar::editor {

/// Loads a level from its text. Empty if the text has an error.
std::optional<level::Level> level_from(const std::string& text, const std::string& file,
                                       const formats::AssetDatabase& library);

/// Draws the level as the game would. While the text has an error, the last valid level is shown.
class Preview {
public:
    /// The kit and the library must outlive the preview.
    Preview(render::RenderContext& gfx, const formats::AssetDatabase& library)
        : library_(library), view_(gfx) {}

    /// Call once a frame. During a drag, a level that is slow to build is built less often.
    void follow(const Document& document, double seconds);

    /// Plays these orders in place of the calm patrols, until the level next changes.
    void play_orders(std::optional<std::vector<formats::TimedOrder>> orders, int ticks = 0);
    [[nodiscard]] bool is_playing_orders() const { return orders_.has_value(); }

    void draw(render::RenderScaler& render_scaler, const render::Camera& camera, float daylight) {
        view_.draw(render_scaler, shown_, camera, daylight);
    }

    [[nodiscard]] render::Scene scene(const render::Camera& camera) const {
        return {*mission_, shown_, camera};
    }
    [[nodiscard]] bool is_out_of_date() const { return has_errors_; }
    [[nodiscard]] double length() const { return length_; }

    /// The time slider's position, in seconds.
    double time = 0;
    bool is_running = false;

private:
    void rebuild(const Document& document);
    /// Simulates at most one tick towards `wanted_tick`. Returns whether it has been reached.
    bool seek(int wanted_tick);

    const formats::AssetDatabase& library_;
    std::shared_ptr<const LevelSnapshot> built_from_;
    std::shared_ptr<const sim::Mission> mission_;
    LayeredView view_;
    /// With no orders, the squad is hidden so that the patrols stay calm, and drawn at its start.
    std::optional<std::vector<formats::TimedOrder>> orders_;
    sim::State start_;
    sim::State state_;
    /// States at even intervals from the first tick, as far as the simulation has run.
    std::vector<sim::State> keyframes_;
    sim::State shown_;
    double length_ = 0;
    double seconds_until_rebuild_ = 0;
    bool has_errors_ = false;
};

}  // namespace nightjar::editor
