#pragma once

#include "app/play/camera_rig.hpp"
#include "app/play/news.hpp"
#include "app/play/shuttle.hpp"
#include "app/play/stage.hpp"
#include "app/profile/settings.hpp"
#include "audio/soundscape.hpp"

namespace nightjar {

/// Plays a stage's history from its start, with a pause, a choice of speeds and a scrubber.
class Viewer {
public:
    /// All must outlive it.
    Viewer(Stage& stage, const Settings& settings, const Devices& devices, Soundscape& soundscape,
           std::string caveat);

    void press(Action action);
    void update(double seconds);

    [[nodiscard]] bool is_paused() const { return is_paused_; }
    [[nodiscard]] bool is_at_the_end() const;
    [[nodiscard]] float speed() const;
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] HudStatus status(const Prompts& prompts) const;

    CameraRig rig;
    Shuttle shuttle;

private:
    void seek(int tick);

    Stage& stage_;
    const Settings& settings_;
    const Devices& devices_;
    Soundscape& soundscape_;
    /// Why it may not play out as it was recorded. Usually empty.
    std::string caveat_;
    News news_;
    /// The operative whom the camera follows, or `none`.
    int followed_;
    /// The speed is two to this power.
    int doublings_ = 0;
    bool is_paused_ = false;
    double clock_ = 0;
};

}  // namespace nightjar
