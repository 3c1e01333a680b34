// The HUD's temporary panels: the message, the tags of status and the captions.

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "ui/hud/clock_text.hpp"
#include "ui/hud/message_panel.hpp"
#include "ui/hud/parts.hpp"

namespace nightjar::ui {
namespace {

/// The reminder to save, and then the captions.
std::vector<Tag> caption_tags(const HudStatus& status, float widest) {
    std::vector<Tag> tags;
    // The reminder appears after one minute, and grows more urgent after three.
    if (const int seconds = status.unsaved_ticks / ticks_per_second; seconds >= 60) {
        tags.push_back({"save", "Unsaved for " + clock_text(status.unsaved_ticks),
                        seconds < 180 ? render::palette::quiet_text : render::palette::accent});
    }
    for (const audio::Caption& caption : status.captions) {
        tags.push_back({caption.heading ? "arrow" : "sound", caption.text,
                        caption.is_warning ? render::palette::accent : render::palette::text,
                        caption.heading.value_or(0), widest});
    }
    return tags;
}

}  // namespace

Rect draw_status(HudFrame& hud, const Tag& tag, Vec2 at, Vec2 anchor) {
    const Vec2 size = size_of(hud.gfx, tag);
    const Vec2 corner{at.x - size.x * anchor.x, at.y - size.y * anchor.y};
    return hud.panel(rect_at(corner, size), [&] { draw_tag(hud.gfx, tag, corner, {}); });
}

std::optional<Tag> time_tag(const HudStatus& status) {
    if (!status.paused) {
        return status.fast
                   ? std::optional(Tag{"fast_forward", "Fast-forward", render::palette::accent})
                   : std::nullopt;
    }
    if (status.is_seeking_a_move) {
        return Tag{"footprints",
                   "Looking for a move…\n" + status.keys.of(Action::next_move) + " stops",
                   render::palette::bird};
    }
    const std::string resume = "\n" + status.keys.of(Action::pause) + " resumes";
    return status.was_paused_by_a_glimpse
               ? Tag{"eye", "Paused: you are being seen" + resume, render::palette::danger}
               : Tag{"pause", "Paused: orders queue up" + resume, render::palette::accent};
}

void draw_message(HudFrame& hud, float left, float right) {
    if (!hud.status.message) {
        return;
    }
    const Message& message = *hud.status.message;
    const MessagePanel panel(hud.gfx, hud.scene.mission.level, message, right - left,
                             message.can_skip ? hud.status.keys.of(Action::skip) : "");
    const float centred = (hud.gfx.canvas.size().x - panel.size().x) / 2;
    const Vec2 corner{std::max(std::min(centred, right - panel.size().x), left),
                      hud_margin * hud.gfx.scale()};
    // A message does not come back, so it fades only as far as it can still be read.
    constexpr float legible = 0.65F;
    const Rect rect =
        hud.panel(rect_at(corner, panel.size()), [&] { panel.draw(corner); }, legible);
    if (message.can_skip) {
        hud.drawn.hotspots.push_back({rect, PressAction{Action::skip}});
    }
}

void draw_captions(HudFrame& hud, float top, float bottom) {
    const float unit = hud.gfx.scale();
    const float right = hud.gfx.canvas.size().x - hud_margin * unit;
    for (const Tag& tag : caption_tags(hud.status, column_width * unit)) {
        if (bottom - size_of(hud.gfx, tag).y >= top) {
            bottom = draw_status(hud, tag, {right, bottom}, {1, 1}).low.y - 4 * unit;
        }
    }
}

}  // namespace nightjar::ui
