// The HUD's temporary text: hints, notices and captions.

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "ui/hud/clock_text.hpp"
#include "ui/hud/parts.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float tag_gap = 5;
constexpr float widest_caption = 200;

/// Piles tags upwards from `foot`. `anchor` is 0.5 to centre them on it, or 1 to end them there.
void pile_tags(render::RenderContext& gfx, const std::vector<Tag>& tags, Vec2 foot, float anchor,
               std::vector<Rect>& covered) {
    for (const Tag& tag : tags) {
        covered.push_back(draw_tag(gfx, tag, foot, {anchor, 1}));
        foot.y = covered.back().low.y - tag_gap * gfx.scale();
    }
}

Rect draw_banner(render::RenderContext& gfx, const render::Scene& scene, const std::string& text,
                 Color color, Rect space) {
    const float unit = gfx.scale();
    const Vec2 padding = Vec2{36, 22} * unit;
    const render::TextStyle style{15.5F * unit, platform::Weight::regular, render::palette::text,
                                  std::min(space.size().x - padding.x, 600 * unit)};
    const Vec2 size = gfx.text_renderer.measure(text, style) + padding;
    const float centred = (gfx.canvas.size().x - size.x) / 2;
    const float left = std::max(std::min(centred, space.high.x - size.x), space.low.x);
    const Rect plate = rect_at({left, space.low.y}, size);
    const bool hides_an_enemy =
        std::ranges::any_of(scene.state.enemies, [&](const sim::Enemy& enemy) {
            return enemy.is_present() && contains(plate, scene.camera.to_screen(enemy.at));
        });
    draw_panel(gfx, plate, faded(color, 0.7F),
               faded(render::palette::panel, hides_an_enemy ? 0.4F : 1));
    gfx.text_renderer.draw(text, plate.centre(), style, {0.5F, 0.5F});
    return plate;
}

std::vector<Tag> notice_tags(const HudStatus& status, float widest) {
    std::vector<Tag> tags;
    if (status.paused) {
        const std::string& key = status.keys.of(Action::pause);
        const std::string way_out = key.empty() ? "" : fmt::format("; {} resumes", key);
        tags.push_back({"pause", "Paused. Orders queue up" + way_out + ".", render::palette::accent,
                        0, widest});
    } else if (status.fast) {
        tags.push_back({"fast_forward", "Fast-forward", render::palette::accent});
    }
    if (status.paused && status.was_paused_by_a_glimpse) {
        tags.push_back({"eye", "You are being seen", render::palette::danger});
    }
    for (const Notice& notice : status.notices) {
        tags.push_back({notice.icon, notice.text,
                        notice.is_good ? render::palette::good : render::palette::danger, 0,
                        widest});
    }
    return tags;
}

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

void draw_hint(render::RenderContext& gfx, const render::Scene& scene, const HudStatus& status,
               Rect space, std::vector<Rect>& covered) {
    for (const auto& [text, color] : {std::pair(status.hint, render::palette::accent),
                                      std::pair(status.message, render::palette::friendly)}) {
        if (!text.empty()) {
            covered.push_back(draw_banner(gfx, scene, text, color, space));
            space.low.y = covered.back().high.y + tag_gap * gfx.scale();
        }
    }
}

void draw_foot(render::RenderContext& gfx, const HudStatus& status, Rect minimap, float bottom,
               Hotspots& hotspots, std::vector<Rect>& covered) {
    const float unit = gfx.scale();
    const float gap = hud_margin * unit;
    const float side = (hud_margin + objectives_width) * unit;
    Rect space{{side, 0}, {gfx.canvas.size().x - side, bottom}};
    if (status.scrubber) {
        covered.push_back(draw_scrubber(gfx, *status.scrubber, space, hotspots));
        space.high.y = covered.back().low.y - gap / 3;
    }
    pile_tags(gfx, notice_tags(status, space.size().x - 40 * unit),
              {space.centre().x, space.high.y}, 0.5F, covered);
    pile_tags(gfx, caption_tags(status, widest_caption * unit),
              {gfx.canvas.size().x - gap, minimap.low.y - gap}, 1, covered);
}

}  // namespace nightjar::ui
