#pragma once

#include "core/ticks.hpp"
#include "editor/document/blueprint.hpp"
#include "formats/script.hpp"
#include "render/projector.hpp"
#include "sim/tick.hpp"

namespace nightjar {

/// Loads a level from its text. Empty if the text has an error.
std::optional<Level> level_from(const std::string& text, const std::string& file,
                                const Library& library);

/// Draws the level as the game would. While the text has an error, the last valid level is shown.
class Preview {
public:
    /// The kit and the library must outlive the preview.
    Preview(Kit& kit, const Library& library) : kit_(kit), library_(library) {}

    /// Call once a frame. During a drag, a level that is slow to build is built less often.
    void follow(const std::shared_ptr<const Blueprint>& level, bool is_a_draft, double seconds);

    /// Plays these orders in place of the calm patrols, until the level next changes.
    void act_out(std::optional<std::vector<TimedOrder>> orders, int ticks = 0);
    [[nodiscard]] bool is_acting() const { return orders_.has_value(); }

    void draw(Projector& projector, const Camera& camera, float daylight);

    [[nodiscard]] Scene scene(const Camera& camera) const { return {*mission_, shown_, camera}; }
    [[nodiscard]] bool is_out_of_date() const { return has_errors_; }
    [[nodiscard]] double length() const { return length_; }

    /// The time slider's position, in seconds.
    double time = 0;
    bool is_running = false;

private:
    void rebuild(const Blueprint& level);
    /// Simulates at most one tick towards `wanted_tick`. Returns whether it has been reached.
    bool seek(int wanted_tick);

    Kit& kit_;
    const Library& library_;
    std::shared_ptr<const Blueprint> built_from_;
    std::unique_ptr<Mission> mission_;
    std::unique_ptr<WorldView> view_;
    /// With no orders, the squad is hidden so that the patrols stay calm, and drawn at its start.
    std::optional<std::vector<TimedOrder>> orders_;
    State start_;
    State state_;
    /// States at even intervals from the first tick, as far as the simulation has run.
    std::vector<State> keyframes_;
    State shown_;
    double length_ = 0;
    double seconds_until_rebuild_ = 0;
    bool has_errors_ = false;
};

}  // namespace nightjar
