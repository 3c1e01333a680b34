#pragma once

#include "render/render_context.hpp"
#include "replay/session.hpp"
#include "ui/command.hpp"

namespace nightjar {

/// A bar that stands for the whole of an attempt. All times are ticks.
struct Scrubber {
    struct Mark {
        int tick = 0;
        bool is_good = true;
    };

    int first = 0;
    int last = 0;
    int now = 0;
    std::vector<Mark> marks = {};
};

Scrubber scrubber_of(const Session& session);

/// Along the bottom of `space`. Its hotspot is exactly as wide as its track. Returns all that it
/// covers.
Rect draw_scrubber(Kit& kit, const Scrubber& scrubber, Rect space, Hotspots& hotspots);

}  // namespace nightjar
