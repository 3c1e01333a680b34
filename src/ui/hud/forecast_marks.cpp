#include "ui/hud/forecast_marks.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "presentation/orders.hpp"
#include "render/world/strokes.hpp"
#include "sim/senses/eyesight.hpp"

namespace nightjar::ui {
namespace {

void draw_exposure(render::RenderContext& gfx, const render::Scene& scene,
                   const std::vector<replay::PathSample>& way) {
    const float spacing = 10 * gfx.scale() / scene.camera.pixels_per_metre();
    Vec2 last = way.empty() ? Vec2{} : way.front().at;
    for (const replay::PathSample& sample : way) {
        // No dot is drawn on the operative.
        if (sample.is_in_a_cone && distance(last, sample.at) > spacing &&
            distance(way.front().at, sample.at) > 2 * spacing) {
            last = sample.at;
            gfx.canvas.disc(scene.camera.to_screen(sample.at), 4.2F * gfx.scale(),
                            render::palette::panel);
            gfx.canvas.disc(scene.camera.to_screen(sample.at), 3 * gfx.scale(),
                            render::palette::danger);
        }
    }
}

/// Strings question marks along the part of each walk that the forecast did not reach.
void draw_unchecked(render::RenderContext& gfx, const render::Scene& scene,
                    const replay::Forecast& forecast) {
    const float spacing = 26 * gfx.scale() / scene.camera.pixels_per_metre();
    for (int index = 0; index < count_of(forecast.unchecked_ways); ++index) {
        nav::Path rest = forecast.unchecked_ways[index];
        for (Vec2 at = forecast.ways[index].back().at; !rest.empty();) {
            at = nav::advance_along(rest, at, spacing);
            if (scene.camera.shows(at, 0)) {
                draw_badge(gfx, "question", scene.camera.to_screen(at), render::palette::wary);
            }
        }
    }
}

/// Tags the first few enemies with what they will do next. The verdict already names the watcher.
void label_reactions(const render::Scene& scene, const replay::Forecast& forecast,
                     LabelLayout& labels) {
    constexpr int most_tags = 3;
    int tagged = 0;
    for (const replay::Reaction& reaction : forecast.reactions) {
        const Vec2 at =
            reaction.enemy == none ? reaction.at : scene.state.enemies[reaction.enemy].at;
        Tag tag{"bell", "Alarm", render::palette::danger};
        if (reaction.state != none) {
            const level::BrainState& state =
                scene.mission.brain_of(reaction.enemy).states[reaction.state];
            const bool is_the_watcher = forecast.glimpse &&
                                        forecast.glimpse->enemy == reaction.enemy &&
                                        forecast.glimpse->tick <= reaction.tick;
            if (is_the_watcher || !scene.camera.shows(at, 0) || ++tagged > most_tags) {
                continue;
            }
            tag = {state.icon, as_sentence(state.name), state.color};
            std::ranges::replace(tag.text, '_', ' ');
        }
        tag.text += fmt::format(" in {:.1f} s", to_seconds(reaction.tick - forecast.first_tick));
        labels.add_at(tag, at, rank::detail);
    }
}

/// The verdict on a forecast in which nobody is noticed, and the mission is not lost.
Tag quiet_verdict(const render::Scene& scene, const replay::Forecast& forecast) {
    const int seconds = forecast.ticks / ticks_per_second;
    if (!forecast.is_whole) {
        return {"question", fmt::format("Unseen for {} s; the rest is not checked", seconds),
                render::palette::wary};
    }
    const bool rouses = std::ranges::any_of(forecast.reactions, [&](const replay::Reaction& one) {
        return one.state == none || scene.mission.brain_of(one.enemy).states[one.state].alerted;
    });
    return {"unseen",
            fmt::format("Unseen for {} s, to the end{}", seconds,
                        rouses ? ", but they are alerted" : ""),
            rouses ? render::palette::wary : render::palette::good};
}

}  // namespace

std::optional<Verdict> verdict_of(const render::Scene& scene) {
    if (scene.forecast == nullptr || scene.selected() == none || scene.forecast->ticks == 0) {
        return std::nullopt;
    }
    const replay::Forecast& forecast = *scene.forecast;
    const level::Level& level = scene.mission.level;
    const auto seconds_to = [&](int tick) { return to_seconds(tick - forecast.first_tick); };
    const auto sighting = [&](const replay::Sighting& first, const char* verb, const char* rest,
                              Color color) {
        const std::string what =
            first.operative == scene.selected() && scene.selection.group.size() == 1
                ? verb
                : level.operatives[first.operative].type.title + " is " + lower_case(verb);
        return Verdict{{"eye",
                        fmt::format("{} in {:.1f} s by {}{}", what, seconds_to(first.tick),
                                    title_of(level, level::Target::enemy(first.enemy)), rest),
                        color},
                       first.at};
    };
    if (forecast.casualty != none) {
        return Verdict{
            {"cross",
             fmt::format("{} is killed in {:.1f} s", level.operatives[forecast.casualty].type.title,
                         seconds_to(*forecast.loss)),
             render::palette::danger},
            forecast.ways[forecast.casualty].back().at};
    }
    if (forecast.glimpse && sim::is_watched(scene.state, forecast.glimpse->operative)) {
        return std::nullopt;
    }
    if (forecast.sighting) {
        return sighting(*forecast.sighting, "Seen", "", render::palette::danger);
    }
    const Vec2 end = forecast.ways[scene.selected()].back().at;
    if (forecast.loss) {
        return Verdict{
            {"cross", fmt::format("Mission fails in {:.1f} s", seconds_to(*forecast.loss)),
             render::palette::danger},
            end};
    }
    if (forecast.glimpse) {
        return sighting(*forecast.glimpse, "Glimpsed",
                        forecast.is_whole ? "" : "; the rest is not checked",
                        render::palette::accent);
    }
    if (forecast.refusal) {
        return Verdict{
            {"cross",
             fmt::format("{} stops: {}", level.operatives[forecast.refusal->order.who].type.title,
                         presentation::describe(forecast.refusal->why)),
             render::palette::wary},
            forecast.refused_at};
    }
    return Verdict{quiet_verdict(scene, forecast), end};
}

void draw_forecast(render::RenderContext& gfx, const render::Scene& scene, LabelLayout& labels) {
    const std::optional<Verdict> verdict = verdict_of(scene);
    if (!verdict) {
        return;
    }
    const replay::Forecast& forecast = *scene.forecast;
    for (const std::vector<replay::PathSample>& way : forecast.ways) {
        draw_exposure(gfx, scene, way);
    }
    draw_unchecked(gfx, scene, forecast);
    if (forecast.casualty == none) {
        label_reactions(scene, forecast, labels);
    }
    if (const std::optional<replay::Sighting> first =
            forecast.sighting ? forecast.sighting : forecast.glimpse;
        first && first->at == verdict->at) {
        draw_dashed(gfx, scene.camera, {first->eye, first->at}, verdict->tag.color,
                    all_figures(scene));
    }
    const Vec2 at = scene.camera.to_screen(verdict->at);
    const float radius = 8 * gfx.scale();
    gfx.canvas.ring(at, radius, 2 * gfx.scale(), verdict->tag.color);
    // A verdict on a place off the screen comes to the edge, since it must never go unread.
    labels.add(verdict->tag, {nearest_point(Rect{{}, scene.camera.screen()}, at), radius},
               rank::verdict, Side::above);
}

}  // namespace nightjar::ui
