#include "ui/hud/labels.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "presentation/things.hpp"
#include "sim/ai/interpreter.hpp"
#include "sim/birds/influence.hpp"
#include "ui/hud/clock_text.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

std::string capitals(std::string text) {
    for (char& letter : text) {
        letter = letter == '_'
                     ? ' '
                     : static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    return text;
}

void draw_arrow(render::RenderContext& gfx, const render::Camera& camera, Vec2 target,
                const std::string& icon, Color color, std::vector<Rect>& covered) {
    constexpr float reach = 30;
    constexpr int most_steps_inward = 40;
    if (camera.shows(target, 0)) {
        return;
    }
    const float unit = gfx.scale();
    const Rect track = grown(Rect{{}, camera.screen()}, -(reach + 10) * unit);
    Vec2 at = nearest_point(track, camera.to_screen(target));
    const Vec2 inward = normalised(track.centre() - at) * (6 * unit);
    const auto hides_it = [&](Rect rect) { return overlap(rect, square_around(at, reach * unit)); };
    for (int step = 0; step < most_steps_inward && std::ranges::any_of(covered, hides_it); ++step) {
        at += inward;
    }
    covered.push_back(square_around(at, unit));
    const float heading = heading_of(camera.to_screen(target) - at);
    draw_icon_pin(gfx, at, icon, color, 15);
    gfx.sprites.draw("icons/arrow",
                     {at + direction_of(heading) * (25 * unit), 15 * unit, heading, color});
}

/// A map may have many roosts, and only those by the squad or the cursor need explaining.
bool is_of_interest(const render::Scene& scene, int flock) {
    constexpr float near = 7;
    const float radius = flock_radius(scene.mission, scene.state, flock);
    const auto gap_to = [&](Vec2 at) {
        return distance(at, scene.state.flocks[flock].centre) - radius;
    };
    return (scene.pointer && gap_to(*scene.pointer) < 0) ||
           std::ranges::any_of(scene.state.operatives,
                               [&](const sim::Operative& one) { return gap_to(one.at) < near; });
}

/// The label over a flock. Empty for a flock that is only passing.
std::string caption_of(const render::Scene& scene, int index) {
    const sim::Flock& flock = scene.state.flocks[index];
    const level::FlockSetup& setup = scene.mission.level.flocks[index];
    if (!sim::affects_play(setup)) {
        return {};
    }
    const bool is_afloat = scene.mission.is_deep_water(flock.centre);
    if (flock.mood == sim::Mood::uneasy) {
        const double left = setup.species.stats.patience - to_seconds(flock.ticks_in_mood);
        return (is_afloat ? "Uneasy: dive or back off  " : "Uneasy: crawl or back off  ") +
               countdown_text(left);
    }
    if (flock.is_down()) {
        const char* warning = is_afloat ? "Noise, a boat or a swimmer flushes them"
                                        : "Noise or standing flushes them";
        return is_of_interest(scene, index) ? warning : "";
    }
    if (flock.mood == sim::Mood::flush) {
        return "Flushed";
    }
    const bool was_put_off = flock.wary_ticks > 0 && flock.fright == flock.site;
    if (was_put_off || (flock.mood == sim::Mood::settle &&
                        intruder_in(scene.mission, scene.state, index) != none)) {
        return "Will not land near anyone upright";
    }
    if (grain_for(scene.mission, scene.state, index) != none && flock.wary_ticks == 0) {
        return "Coming for the grain";
    }
    return is_over_carrion(scene.mission, scene.state, index) ? "Calling over a body: hide it" : "";
}

void draw_caption(render::RenderContext& gfx, const render::Scene& scene, int index) {
    const sim::Flock& flock = scene.state.flocks[index];
    const float radius = flock_radius(scene.mission, scene.state, index);
    const auto shares_its_ground = [&](const sim::Flock& other) {
        return other.mood == flock.mood && other.centre == flock.centre;
    };
    const std::string text = caption_of(scene, index);
    if (text.empty() || !scene.camera.shows(flock.centre, 0.7F * radius) ||
        find_index(scene.state.flocks, shares_its_ground) != index) {
        return;
    }
    // The label keeps clear of the hint above and the buttons below.
    const Rect clear{Vec2{0, 100} * gfx.scale(),
                     scene.camera.screen() - Vec2{0, 130} * gfx.scale()};
    const Vec2 top = nearest_point(clear, scene.camera.to_screen(flock.centre - Vec2{0, radius}));
    const bool is_bad =
        flock.mood == sim::Mood::uneasy || is_over_carrion(scene.mission, scene.state, index);
    pin_tag(gfx, {"bird", text, is_bad ? render::palette::danger : render::palette::bird}, top);
}

void draw_tag_below(render::RenderContext& gfx, const render::Scene& scene, Vec2 at,
                    const std::string& text, Color color) {
    if (scene.camera.shows(at, 0)) {
        pin_tag(gfx, {"bird", text, color}, scene.camera.to_screen(at + Vec2{0, 1.6F}));
    }
}

void warn_of_crows(render::RenderContext& gfx, const render::Scene& scene, int index) {
    const int body = carrion_for(scene.mission, scene.state, index);
    if (body == none || is_over_carrion(scene.mission, scene.state, index)) {
        return;
    }
    const double left = scene.mission.level.flocks[index].species.stats.carrion_time -
                        to_seconds(scene.state.flocks[index].tempted_ticks);
    const std::string text =
        left > 0 ? "Draws crows in " + countdown_text(left) : "Crows are coming";
    draw_tag_below(gfx, scene, scene.state.enemies[body].at, text, render::palette::bird);
}

Color color_of(presentation::Tone tone) {
    switch (tone) {
        case presentation::Tone::danger:
            return render::palette::danger;
        case presentation::Tone::friendly:
            return render::palette::friendly;
        case presentation::Tone::bird:
            return render::palette::bird;
        case presentation::Tone::neutral:
            break;
    }
    return render::palette::accent;
}

}  // namespace

void draw_flock_labels(render::RenderContext& gfx, const render::Scene& scene) {
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        draw_caption(gfx, scene, index);
        warn_of_crows(gfx, scene, index);
    }
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const int flock = flock_blinding(scene.mission, scene.state, index);
        if (flock == none || !scene.state.enemies[index].is_active()) {
            continue;
        }
        std::string text = "Blinded by birds";
        if (flyer_mobbed_by(scene.mission, scene.state, flock) == index) {
            text += "  " + countdown_text(to_seconds(scene.state.flocks[flock].wary_ticks));
        }
        draw_tag_below(gfx, scene, scene.state.enemies[index].at, text, render::palette::good);
    }
}

void draw_enemy_labels(render::RenderContext& gfx, const render::Scene& scene) {
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const level::BrainState& state = brain_state_of(scene.mission, scene.state, index);
        const sim::Enemy& enemy = scene.state.enemies[index];
        if (state.icon.empty() || !enemy.is_active() || !scene.camera.shows(enemy.at, 0)) {
            continue;
        }
        std::string text = capitals(state.name);
        if (const std::optional<int> ticks = countdown_of(scene.mission, scene.state, index)) {
            text += "  " + countdown_text(to_seconds(*ticks));
        }
        const float clearance = scene.mission.stats_of(index).body_radius + 0.4F;
        const Vec2 above = scene.camera.to_screen(enemy.at - Vec2{0, clearance});
        pin_tag(gfx, {state.icon, text, state.color}, above - Vec2{0, 14 * gfx.scale()});
    }
}

void draw_countdowns(render::RenderContext& gfx, const render::Scene& scene) {
    const auto draw = [&](Vec2 at, const auto& look, int ticks) {
        if (ticks > 0 && !look.timer_icon.empty() && scene.camera.shows(at, 0)) {
            const std::string text = countdown_text(to_seconds(ticks));
            pin_tag(gfx, {std::string(look.timer_icon), text, color_of(look.timer_tone)},
                    scene.camera.to_screen(at + Vec2{0, 0.6F}) + Vec2{0, 14 * gfx.scale()});
        }
    };
    for (int index = 0; index < count_of(scene.state.things); ++index) {
        const level::ThingSetup& setup = scene.mission.level.things[index];
        const presentation::ThingPresentation look = presentation::presentation_of(setup);
        const sim::Thing& thing = scene.state.things[index];
        if (look.is_siren || (!thing.gone && setup.type.stats.seconds > 0)) {
            draw(setup.at, look, thing.ticks_left);
        }
    }
    for (const sim::Gadget& gadget : scene.state.gadgets) {
        draw(gadget.at, presentation::presentation_of(gadget.kind), gadget.ticks_left);
    }
}

void draw_offscreen_arrows(render::RenderContext& gfx, const render::Scene& scene,
                           std::vector<Rect> covered) {
    for (const Vec2 goal : scene.places_of(scene.next_objective())) {
        draw_arrow(gfx, scene.camera, goal, "flag", render::palette::good, covered);
    }
    for (const int operative : scene.selection.group) {
        draw_arrow(gfx, scene.camera, scene.state.operatives[operative].at, "stand",
                   render::palette::friendly, covered);
    }
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const level::BrainState& state = brain_state_of(scene.mission, scene.state, index);
        if (!state.icon.empty() && scene.state.enemies[index].is_active()) {
            draw_arrow(gfx, scene.camera, scene.state.enemies[index].at, state.icon, state.color,
                       covered);
        }
    }
}

}  // namespace nightjar::ui
