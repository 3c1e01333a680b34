#include "ui/hud/scrubber.hpp"

#include "ui/hud/clock_text.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {

Scrubber scrubber_of(const replay::Session& session) {
    const replay::History& history = session.history();
    Scrubber scrubber{history.first_tick(), history.last_tick(), session.state_of_play().tick};
    for (const sim::Event& event : history.milestones()) {
        if (event.is<sim::ObjectiveDone, sim::OperativeSeen>()) {
            scrubber.marks.push_back({event.tick, event.is<sim::ObjectiveDone>()});
        }
    }
    return scrubber;
}

Rect scrubber_bar(const render::RenderContext& gfx) {
    const Vec2 screen = gfx.canvas.size();
    return {{0, screen.y - 20 * gfx.scale()}, screen};
}

void draw_scrubber(render::RenderContext& gfx, const Scrubber& scrubber, Rect plate,
                   Hotspots& hotspots) {
    const float unit = gfx.scale();
    const Rect track{plate.low + Vec2{58 * unit, 0}, plate.high - Vec2{58 * unit, 0}};
    const auto place_of_tick = [&](int tick) {
        const float share = static_cast<float>(tick - scrubber.first) /
                            static_cast<float>(std::max(scrubber.last - scrubber.first, 1));
        return Vec2{std::lerp(track.low.x, track.high.x, share), track.centre().y};
    };

    gfx.canvas.fill(plate, render::palette::panel);
    gfx.text_renderer.draw(clock_text(scrubber.now), {track.low.x - 12 * unit, track.centre().y},
                           {12 * unit, platform::Weight::bold, render::palette::text}, {1, 0.5F});
    gfx.text_renderer.draw(clock_text(scrubber.last), {track.high.x + 12 * unit, track.centre().y},
                           {12 * unit, platform::Weight::regular, render::palette::quiet_text},
                           {0, 0.5F});
    const Vec2 knob = place_of_tick(scrubber.now);
    gfx.canvas.line({knob, place_of_tick(scrubber.last)}, 4 * unit, render::palette::panel_edge);
    gfx.canvas.line({place_of_tick(scrubber.first), knob}, 4 * unit, render::palette::friendly);
    // Objectives stand above the track and sightings hang below it.
    for (const Scrubber::Mark& mark : scrubber.marks) {
        const Vec2 foot = place_of_tick(mark.tick);
        gfx.canvas.line({foot, foot + Vec2{0, mark.is_good ? -8.0F : 8.0F} * unit}, 2.5F * unit,
                        mark.is_good ? render::palette::good : render::palette::danger);
    }
    gfx.canvas.disc(knob, 6.5F * unit, render::palette::text);
    hotspots.push_back({track, Seek{}});
}

}  // namespace nightjar::ui
