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

/// The strip along the very bottom of the screen that the seek bar takes.
Rect scrubber_bar(const render::RenderContext& gfx);

/// Draws the seek bar, with a hotspot exactly as wide as its track.
void draw_scrubber(render::RenderContext& gfx, const Scrubber& scrubber, Rect plate,
                   Hotspots& hotspots);

}  // namespace nightjar::ui
