// The highlight on everything that the squad could use.

#include "core/text.hpp"
#include "presentation/links.hpp"
#include "render/world/strokes.hpp"
#include "sim/site/thing_rules.hpp"
#include "sim/things/door.hpp"
#include "sim/things/hazard.hpp"
#include "sim/things/lamp.hpp"
#include "ui/hud/parts.hpp"

namespace nightjar::ui {
namespace {

struct Usable {
    Vec2 at;
    /// With no text, the ring says enough.
    Tag tag;
};

/// What can be done with a thing, as an icon. Empty if nothing can.
std::string use_icon_of(const render::Scene& scene, int index) {
    const level::ThingSetup& thing = scene.mission.level.things[index];
    const sim::Thing& state = scene.state.things[index];
    if (state.gone) {
        return {};
    }
    if (thing.lamp != none) {
        return scene.mission.level.terrain.is_dark() ? "lamp" : "";
    }
    if (thing.is(level::ThingKind::door)) {
        const char* by_hand = is_locked(thing, state) ? "lock" : "door";
        return thing.circuit == none ? by_hand : "power";
    }
    if (thing.is(level::ThingKind::crate)) {
        return "push";
    }
    if (thing.is(level::ThingKind::hazard)) {
        return can_be_let_go(scene.mission, scene.state, index) ? "release" : "";
    }
    if (thing.is_portable()) {
        return "barrel";
    }
    if (sim::rules_of(thing.type.kind).use != nullptr) {
        return thing.is(level::ThingKind::hideout) ? "hide" : "hand";
    }
    return thing.is_destructible() ? "target" : "";
}

std::vector<Usable> usables_in(const render::Scene& scene) {
    const level::Level& level = scene.mission.level;
    std::vector<Usable> usables;
    for (int index = 0; index < count_of(level.things); ++index) {
        if (const std::string icon = use_icon_of(scene, index); !icon.empty()) {
            const level::ThingSetup& thing = level.things[index];
            usables.push_back({place_of(scene.mission, scene.state, level::Target::thing(index)),
                               {icon, thing.lamp == none ? as_sentence(thing.type.title) : "",
                                render::palette::accent}});
        }
    }
    for (int index = 0; index < count_of(level.enemies); ++index) {
        const sim::Enemy& enemy = scene.state.enemies[index];
        if (!enemy.is_present() && !enemy.is_off_the_map() &&
            !scene.mission.type_of(index).is_machine() && enemy.remains == sim::Remains::lying) {
            usables.push_back({enemy.at, {"body", "Body", render::palette::accent}});
        }
    }
    for (int index = 0; index < count_of(level.operatives); ++index) {
        if (scene.state.operatives[index].captive) {
            usables.push_back(
                {scene.state.operatives[index].at,
                 {"rope", level.operatives[index].type.title, render::palette::accent}});
        }
    }
    for (const level::Link& link : level.terrain.links) {
        if (scene.mission.floors().is_usable(link)) {
            usables.push_back({presentation::badge_place(scene.mission.floors(), link),
                               {"", "", render::palette::friendly}});
        }
    }
    return usables;
}

}  // namespace

void highlight_usables(render::RenderContext& gfx, const render::Scene& scene,
                       LabelLayout& labels) {
    const float unit = gfx.scale();
    const render::Camera& camera = scene.camera;
    for (const Polygon& thicket : scene.mission.thicket_outlines) {
        if (overlap(bounds_of(thicket), camera.view())) {
            gfx.canvas.outline(camera.to_screen(thicket), 1.5F * unit,
                               faded(render::palette::good, 0.7F));
        }
    }
    for (const level::Wall& wall : scene.mission.level.terrain.walls) {
        if (wall.type == level::WallType::fence &&
            squad_has(scene.mission.level, level::Ability::cut) &&
            overlap(wall.shape.bounds, camera.view())) {
            for (const Polygon& outline : wall.shape.outlines) {
                gfx.canvas.outline(camera.to_screen(outline), unit,
                                   faded(render::palette::accent, 0.7F));
            }
        }
    }
    const float radius = std::max(0.7F * camera.pixels_per_metre(), 11 * unit);
    for (const auto& [at, tag] : usables_in(scene)) {
        if (!camera.shows(at, 0)) {
            continue;
        }
        gfx.canvas.ring(camera.to_screen(at), radius, 4.5F * unit, render::palette::casing);
        gfx.canvas.ring(camera.to_screen(at), radius, 2.2F * unit, tag.color);
        labels.avoid(square_around(camera.to_screen(at), radius));
        if (!tag.text.empty()) {
            labels.add(tag, {camera.to_screen(at), radius}, rank::usable, Side::below);
        }
    }
}

}  // namespace nightjar::ui
