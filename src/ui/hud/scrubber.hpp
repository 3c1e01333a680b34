#pragma once

#include "render/render_context.hpp"
#include "replay/session.hpp"
#include "ui/command.hpp"

namespace nightjar::ui {

/// The seek bar, which spans the whole of an attempt. All times are ticks.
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

Scrubber scrubber_of(const replay::Session& session);

/// Draws the seek bar along the bottom of `space`, with a hotspot exactly as wide as its track.
/// Returns the rectangle covered.
Rect draw_scrubber(render::RenderContext& gfx, const Scrubber& scrubber, Rect space,
                   Hotspots& hotspots);

}  // namespace nightjar::ui
