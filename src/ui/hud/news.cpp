#include "ui/hud/news.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "ui/hud/slots.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float tag_gap = 5;
constexpr float widest_caption = 200;

/// Piles tags upwards.
class TagPile {
public:
    TagPile(Kit& kit, Vec2 foot, float anchor, std::vector<Rect>& covered)
        : kit_(kit), foot_(foot), anchor_(anchor), covered_(covered) {}

    void add(const Tag& tag) {
        covered_.push_back(draw_tag(kit_, tag, foot_, {anchor_, 1}));
        foot_.y = covered_.back().low.y - tag_gap * kit_.scale();
    }

private:
    Kit& kit_;
    Vec2 foot_;
    float anchor_;
    std::vector<Rect>& covered_;
};

Rect draw_banner(Kit& kit, const Scene& scene, const std::string& text, Color color, Rect space) {
    const float unit = kit.scale();
    const Vec2 padding = Vec2{36, 22} * unit;
    const TextStyle style{15.5F * unit, Weight::regular, palette::text,
                          std::min(space.size().x - padding.x, 600 * unit)};
    const Vec2 size = kit.lettering.measure(text, style) + padding;
    const float centred = (kit.canvas.size().x - size.x) / 2;
    const float left = std::max(std::min(centred, space.high.x - size.x), space.low.x);
    const Rect plate = rect_at({left, space.low.y}, size);
    const bool hides_an_enemy = std::ranges::any_of(scene.state.enemies, [&](const Enemy& enemy) {
        return enemy.is_about() && contains(plate, scene.camera.to_screen(enemy.at));
    });
    draw_plate(kit, plate, faded(color, 0.7F), faded(palette::panel, hides_an_enemy ? 0.4F : 1));
    kit.lettering.draw(text, plate.centre(), style, {0.5F, 0.5F});
    return plate;
}

}  // namespace

void draw_hint(Kit& kit, const Scene& scene, const HudStatus& status, Rect space,
               std::vector<Rect>& covered) {
    for (const auto& [text, color] :
         {std::pair(status.hint, palette::accent), std::pair(status.message, palette::friendly)}) {
        if (!text.empty()) {
            covered.push_back(draw_banner(kit, scene, text, color, space));
            space.low.y = covered.back().high.y + tag_gap * kit.scale();
        }
    }
}

void draw_notices(Kit& kit, const HudStatus& status, Rect space, std::vector<Rect>& covered) {
    TagPile pile(kit, {space.centre().x, space.high.y}, 0.5F, covered);
    const float widest = space.size().x - 40 * kit.scale();
    if (status.paused) {
        const std::string& key = status.keys.of(Action::pause);
        const std::string way_out = key.empty() ? "" : fmt::format("; {} resumes", key);
        pile.add({"pause", "Paused. Orders queue up" + way_out + ".", palette::accent, 0, widest});
    } else if (status.fast) {
        pile.add({"fast_forward", "Fast-forward", palette::accent});
    }
    if (status.paused && status.was_paused_by_a_glimpse) {
        pile.add({"eye", "You are being seen", palette::danger});
    }
    for (const Notice& notice : status.notices) {
        pile.add({notice.icon, notice.text, notice.is_good ? palette::good : palette::danger, 0,
                  widest});
    }
}

void draw_captions(Kit& kit, const HudStatus& status, Vec2 corner, std::vector<Rect>& covered) {
    TagPile pile(kit, corner, 1, covered);
    // It keeps quiet for the first minute, and grows more urgent after the third.
    if (const int seconds = status.unsaved_ticks / ticks_per_second; seconds >= 60) {
        pile.add({"save", "Unsaved for " + clock_text(status.unsaved_ticks),
                  seconds < 180 ? palette::quiet_text : palette::accent});
    }
    for (const Caption& caption : status.captions) {
        pile.add({caption.heading ? "arrow" : "sound", caption.text,
                  caption.is_warning ? palette::accent : palette::text, caption.heading.value_or(0),
                  widest_caption * kit.scale()});
    }
}

}  // namespace nightjar
