#pragma once

// How a level's story is shown: its opening, its escapes, what people say and its big moments.
// No rule of play reads any of it.

#include <optional>
#include <string>
#include <vector>

#include "core/color.hpp"
#include "core/enum.hpp"
#include "core/vec2.hpp"
#include "level/target.hpp"

namespace nightjar::level {

/// One look at the site, before play begins or after a win.
struct CameraShot {
    Vec2 at;
    /// Zero for as long as the text takes to read.
    float seconds = 0;
    /// Nothing for the level's own voice.
    Target who;
    std::string text;
};

/// The squad leaving, after a win.
struct Escape {
    /// Whatever vehicle or wall stands here carries the squad. With none, they run.
    Vec2 at;
    std::vector<Vec2> route;
    Target who;
    std::string text;
    std::string sound;
};

/// The moments for a bark, besides an enemy's entering a state of its brain.
enum class BarkCue { idle, small_talk, body_found, order, takedown, hurt };

/// A line that someone calls out.
struct Bark {
    /// The name of a `BarkCue` or of a brain's state.
    std::string on;
    /// One person, or else everyone who is drawn with `sprite`.
    Target who;
    std::string sprite;
    std::string text;
    /// What the other man says next, in small talk.
    std::string reply;
    std::string sound;
    std::string reply_sound;
};

enum class Moment { takedown, blast, alarm, body_found, opening, escape };

/// How one kind of big moment is marked.
struct Beat {
    Moment on = Moment::takedown;
    std::string music;
    std::string caption;
    std::string icon;
    Color color;
    /// Real seconds of slow motion.
    float slow_motion = 0;
};

struct Staging {
    /// Without a list of its own, the opening looks at each objective.
    std::optional<std::vector<CameraShot>> opening;
    std::vector<Escape> escapes;
    /// These follow the escape.
    std::vector<CameraShot> closing;
    std::vector<Bark> barks;
    std::vector<Beat> beats;
};

}  // namespace nightjar::level
