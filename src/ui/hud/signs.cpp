// The signs over enemies and timers, and at the edge of the screen.

#include <algorithm>
#include <cctype>

#include "core/ticks.hpp"
#include "presentation/things.hpp"
#include "render/world/urgency.hpp"
#include "sim/ai/interpreter.hpp"
#include "ui/hud/clock_text.hpp"
#include "ui/hud/parts.hpp"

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

/// A turret has no face to read, so it keeps its state's name. So does an enemy being studied.
bool is_told_in_words(const render::Scene& scene, int enemy) {
    return !brain_state_of(scene.mission, scene.state, enemy).icon.empty() &&
           (scene.mission.type_of(enemy).movement == level::Movement::fixed ||
            scene.selection.focus == enemy);
}

void keep_off(Segment pixels, LabelLayout& labels) {
    constexpr int points = 24;
    for (int point = 1; point < points; ++point) {
        labels.avoid(
            square_around(lerp(pixels.from, pixels.to, static_cast<float>(point) / points), 3));
    }
}

void point_at(const render::Scene& scene, Vec2 place, Sign sign, int order, LabelLayout& labels) {
    if (!scene.camera.shows(place, 0)) {
        const Vec2 pixel = scene.camera.to_screen(place);
        const Vec2 edge = nearest_point(Rect{{}, scene.camera.screen()}, pixel);
        sign.arrow = heading_of(pixel - lerp(edge, scene.camera.screen() / 2, 0.1F));
        labels.add(std::move(sign), {edge, 0}, order, Side::on);
    }
}

}  // namespace

std::optional<Sign> mood_sign(const render::Scene& scene, int enemy) {
    const sim::Enemy& self = scene.state.enemies[enemy];
    const level::BrainState& state = brain_state_of(scene.mission, scene.state, enemy);
    const render::Urgency urgency = threat_of(scene, enemy).urgency;
    if (urgency == render::Urgency::seeing && !self.intent.lock) {
        return Sign{"icons/eye", render::palette::danger, self.knowledge.awareness, true};
    }
    if (!self.is_active() || state.icon.empty()) {
        return urgency == render::Urgency::calm
                   ? std::nullopt
                   : std::optional(Sign{"icons/eye", render::palette::accent});
    }
    const std::optional<int> left = countdown_of(scene.mission, scene.state, enemy);
    const float share = left ? static_cast<float>(*left) /
                                   static_cast<float>(std::max(*left + self.mind.ticks_in_state, 1))
                             : 1;
    // An eye means that he sees the squad, or nearly, so one who only looks for them has a lens.
    std::string icon = state.icon == "eye" ? "search" : state.icon;
    icon = urgency == render::Urgency::imminent && !self.intent.lock ? "eye" : icon;
    return Sign{"icons/" + icon, state.color, share, urgency != render::Urgency::calm};
}

void label_moods(const render::Scene& scene, LabelLayout& labels) {
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const std::optional<Sign> sign = scene.camera.shows(scene.state.enemies[index].at, 0)
                                             ? mood_sign(scene, index)
                                             : std::nullopt;
        if (!sign) {
            continue;
        }
        const int order = sign->is_loud ? rank::threat : rank::mood;
        // Labels keep off the line to whoever is in danger.
        const int quarry = threat_of(scene, index).operative;
        if (quarry != none) {
            keep_off({scene.camera.to_screen(scene.state.enemies[index].at),
                      scene.camera.to_screen(scene.state.operatives[quarry].at)},
                     labels);
        }
        const Side side =
            quarry != none && scene.state.operatives[quarry].at.y < scene.state.enemies[index].at.y
                ? Side::below
                : Side::above;
        if (!is_told_in_words(scene, index)) {
            labels.add_to_enemy(*sign, index, order, side);
            continue;
        }
        const level::BrainState& state = brain_state_of(scene.mission, scene.state, index);
        std::string text = capitals(state.name);
        if (const std::optional<int> ticks = countdown_of(scene.mission, scene.state, index)) {
            text += "  " + countdown_text(to_seconds(*ticks));
        }
        labels.add_to_enemy(Tag{state.icon, text, state.color}, index, order, side);
    }
}

void label_timers(const render::Scene& scene, LabelLayout& labels) {
    const auto add = [&](Vec2 at, const auto& look, int ticks) {
        if (ticks > 0 && !look.timer_icon.empty()) {
            labels.add_at(Tag{std::string(look.timer_icon), countdown_text(to_seconds(ticks)),
                              color_of(look.timer_tone)},
                          at, rank::timer);
        }
    };
    for (int index = 0; index < count_of(scene.state.things); ++index) {
        const level::ThingSetup& setup = scene.mission.level.things[index];
        const presentation::ThingPresentation look = presentation::presentation_of(setup);
        const sim::Thing& thing = scene.state.things[index];
        if (look.is_siren || (!thing.gone && setup.type.stats.seconds > 0)) {
            add(setup.at, look, thing.ticks_left);
        }
    }
    for (const sim::Gadget& gadget : scene.state.gadgets) {
        add(gadget.at, presentation::presentation_of(gadget.kind), gadget.ticks_left);
    }
}

void label_offscreen(const render::Scene& scene, LabelLayout& labels) {
    constexpr std::size_t most_threats = 4;
    for (int index = 0; index < count_of(scene.state.operatives); ++index) {
        if (!scene.state.operatives[index].captive) {
            point_at(scene, scene.state.operatives[index].at,
                     {scene.mission.level.operatives[index].type.sprite + "/portrait",
                      render::palette::friendly},
                     rank::mood, labels);
        }
    }
    for (const Vec2 goal : scene.places_of(scene.next_objective())) {
        point_at(scene, goal, {"icons/flag", render::palette::good}, rank::timer, labels);
    }
    std::vector<std::pair<Vec2, Sign>> threats;
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const Vec2 at = scene.state.enemies[index].at;
        if (const std::optional<Sign> sign =
                scene.camera.shows(at, 0) ? std::nullopt : mood_sign(scene, index)) {
            threats.emplace_back(at, *sign);
        }
    }
    std::ranges::stable_sort(threats, {}, [&](const auto& one) {
        return std::pair(!one.second.is_loud, distance(one.first, scene.camera.centre()));
    });
    threats.resize(std::min(threats.size(), most_threats));
    for (const auto& [at, sign] : threats) {
        point_at(scene, at, sign, sign.is_loud ? rank::threat : rank::timer, labels);
    }
}

}  // namespace nightjar::ui
