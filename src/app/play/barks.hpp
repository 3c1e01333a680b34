#pragma once

#include <set>
#include <string>
#include <vector>

#include "render/scene.hpp"
#include "sim/event.hpp"
#include "ui/hud/hud.hpp"

namespace nightjar::app {

/// A bark's sound, which is yet to be played.
struct Voice {
    level::Target speaker;
    std::string sound;
};

/// What people are calling out: guards as their moods change or time drags, and the squad.
class Barks {
public:
    void react(const level::Level& level, const sim::Event& event);
    /// Has an operative answer an order, unless one has only just done so.
    void acknowledge(const level::Level& level, int operative);

    /// Runs the timers, and starts the small talk that the squad is near enough to hear.
    void update(const render::Scene& scene, double seconds, bool is_paused, bool has_small_talk);

    [[nodiscard]] std::vector<ui::Speech> speech(const render::Scene& scene) const;
    std::vector<Voice> take_voices() { return std::exchange(voices_, {}); }

private:
    struct Line {
        ui::Speech speech;
        double seconds_left = 0;
    };

    void bark(const level::Level& level, level::Target speaker, std::string_view cue);
    void say(level::Target speaker, const std::string& text, const std::string& sound);
    void start_small_talk(const render::Scene& scene);

    std::vector<Line> lines_;
    std::vector<Voice> voices_;
    /// The guards whose turn to speak has been dealt with.
    std::set<int> talkers_;
    int barks_so_far_ = 0;
    double seconds_until_next_answer_ = 0;
};

}  // namespace nightjar::app
