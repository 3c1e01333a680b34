// What each flock is doing to the plan.

#include <map>

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "sim/birds/influence.hpp"
#include "ui/hud/clock_text.hpp"
#include "ui/hud/parts.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

/// Flocks that rise within this many metres of each other get one label.
constexpr float flushed_together = 8;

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

void label_flock(const render::Scene& scene, int index, LabelLayout& labels) {
    const sim::Flock& flock = scene.state.flocks[index];
    const float radius = flock_radius(scene.mission, scene.state, index);
    const float metres_shared = flock.mood == sim::Mood::flush ? flushed_together : 0;
    const auto shares_its_label = [&](const sim::Flock& other) {
        return other.mood == flock.mood && distance(other.centre, flock.centre) <= metres_shared;
    };
    const std::string text = caption_of(scene, index);
    if (text.empty() || !scene.camera.shows(flock.centre, 0.7F * radius) ||
        find_index(scene.state.flocks, shares_its_label) != index) {
        return;
    }
    const bool is_bad =
        flock.mood == sim::Mood::uneasy || is_over_carrion(scene.mission, scene.state, index);
    labels.add(
        Tag{"bird", text, is_bad ? render::palette::danger : render::palette::bird},
        {scene.camera.to_screen(flock.centre), 0.8F * radius * scene.camera.pixels_per_metre()},
        is_bad ? rank::timer : rank::detail, Side::above);
}

/// Tags each body once, with the time until the first crows come to it.
void warn_of_crows(const render::Scene& scene, LabelLayout& labels) {
    std::map<int, double> seconds_left;
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        const int body = carrion_for(scene.mission, scene.state, index);
        if (body != none && !is_over_carrion(scene.mission, scene.state, index)) {
            const double left = scene.mission.level.flocks[index].species.stats.carrion_time -
                                to_seconds(scene.state.flocks[index].tempted_ticks);
            double& least = seconds_left.try_emplace(body, left).first->second;
            least = std::min(least, left);
        }
    }
    for (const auto& [body, left] : seconds_left) {
        const std::string text =
            left > 0 ? "Draws crows in " + countdown_text(left) : "Crows are coming";
        labels.add_to_enemy(Tag{"bird", text, render::palette::bird}, body, rank::timer);
    }
}

}  // namespace

void label_flocks(const render::Scene& scene, LabelLayout& labels) {
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        label_flock(scene, index, labels);
    }
    warn_of_crows(scene, labels);
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const int flock = flock_blinding(scene.mission, scene.state, index);
        if (flock == none || !scene.state.enemies[index].is_active()) {
            continue;
        }
        std::string text = "Blinded by birds";
        if (flyer_mobbed_by(scene.mission, scene.state, flock) == index) {
            text += "  " + countdown_text(to_seconds(scene.state.flocks[flock].wary_ticks));
        }
        labels.add_to_enemy(Tag{"bird", text, render::palette::good}, index, rank::timer);
    }
}

}  // namespace nightjar::ui
