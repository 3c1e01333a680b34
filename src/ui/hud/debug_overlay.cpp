#include "ui/hud/debug_overlay.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "presentation/sentences.hpp"
#include "sim/ai/interpreter.hpp"
#include "sim/enemies.hpp"
#include "sim/movement.hpp"
#include "sim/routes.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

constexpr std::size_t transitions_kept = 3;
constexpr float pointing_reach = 2;
constexpr Color mesh_color = rgb(0x6aa8ff);
constexpr Color physics_color = rgb(0xff7ad9);

void draw_line(render::RenderContext& gfx, const render::Camera& camera, Segment line, float width,
               Color color) {
    if (overlap(bounds_of(std::array{line.from, line.to}), camera.view())) {
        gfx.canvas.line({camera.to_screen(line.from), camera.to_screen(line.to)},
                        width * gfx.scale(), color);
    }
}

void draw_navmesh(render::RenderContext& gfx, const render::Camera& camera,
                  const nav::NavMesh& mesh) {
    for (const nav::HalfEdge first : mesh.triangles_in(camera.view())) {
        for (const nav::HalfEdge edge : {first, first.next(), first.previous()}) {
            // An inner edge has a twin, and only one of the two need be drawn.
            if (mesh.is_wall(edge) || edge.start() < edge.end()) {
                draw_line(gfx, camera, {to_world(edge.start()), to_world(edge.end())}, 1,
                          faded(mesh_color, mesh.is_wall(edge) ? 0.9F : 0.22F));
            }
        }
    }
}

void draw_physics(render::RenderContext& gfx, const render::Scene& scene) {
    const render::Camera& camera = scene.camera;
    for (const Region::EdgeId edge : scene.geometry().floor().edges_in(camera.view())) {
        draw_line(gfx, camera, scene.geometry().floor().edge(edge), 1, physics_color);
    }
    for (const physics::Body& body : bodies_of(scene.mission, scene.state)) {
        if (body.kind != physics::Body::Kind::absent && camera.shows(body.at, body.radius)) {
            gfx.canvas.ring(camera.to_screen(body.at), body.radius * camera.pixels_per_metre(),
                            gfx.scale(), physics_color);
        }
    }
}

void draw_plans(render::RenderContext& gfx, const render::Scene& scene, int index, Color color) {
    const render::Camera& camera = scene.camera;
    const sim::Enemy& enemy = scene.state.enemies[index];
    if (leader_of(scene.mission.level, scene.state, index) == none) {
        const level::Route& route = route_of(scene.mission.level, scene.state, index);
        for (const Segment leg : route.legs()) {
            draw_line(gfx, camera, leg, 1, faded(color, 0.4F));
        }
        for (const level::Waypoint& stop : route.points) {
            gfx.canvas.disc(camera.to_screen(stop.at), 3 * gfx.scale(), color);
        }
    }
    if (enemy.is_travelling()) {
        Vec2 from = enemy.at;
        for (const Vec2 corner : enemy.journey.path) {
            draw_line(gfx, camera, {std::exchange(from, corner), corner}, 2.5F, color);
        }
    }
    if (enemy.mind.state != scene.mission.brain_of(index).start) {
        draw_line(gfx, camera, {enemy.at, enemy.knowledge.clue}, 1, faded(color, 0.6F));
        gfx.sprites.draw_icon("icons/question", camera.to_screen(enemy.knowledge.clue),
                              18 * gfx.scale(), color);
        gfx.sprites.draw_icon("icons/flag", camera.to_screen(enemy.memory.anchor), 14 * gfx.scale(),
                              color);
    }
}

std::string describe_senses(const render::Scene& scene, const sim::Enemy& enemy) {
    const std::vector<level::OperativeSetup>& operatives = scene.mission.level.operatives;
    std::string text = "sees nobody";
    if (enemy.senses.glimpsed != none) {
        text = (enemy.senses.seen.empty() ? "glimpses " : "sees ") +
               operatives[enemy.senses.glimpsed].id;
    }
    text += fmt::format(", {:.0f}% aware, {:.0f} health", 100 * enemy.knowledge.awareness,
                        enemy.health);
    text += enemy.senses.heard ? ", hears" : "";
    text += enemy.senses.called ? ", called" : "";
    if (enemy.knowledge.target != none) {
        text += fmt::format("\ntarget {}, last known {:.1f} s ago",
                            operatives[enemy.knowledge.target].id,
                            to_seconds(enemy.knowledge.ticks_unseen));
    }
    return text;
}

}  // namespace

void DebugOverlay::react(const sim::Event& event) {
    event.handle([&](const sim::StateChanged& change) {
        std::deque<sim::Event>& list = transitions_[change.enemy.index];
        list.push_front(event);
        list.resize(std::min(list.size(), transitions_kept));
    });
}

std::string DebugOverlay::describe_enemy(const render::Scene& scene, int index) const {
    const sim::Enemy& enemy = scene.state.enemies[index];
    std::string text = describe_senses(scene, enemy);
    if (const std::optional<int> left = countdown_of(scene.mission, scene.state, index)) {
        text += fmt::format("\nnext timer in {:.1f} s", to_seconds(*left));
    }
    for (int timer = 0; timer < count_of(enemy.memory.countdowns); ++timer) {
        if (const int left = enemy.memory.countdowns[timer] - scene.state.tick; left > 0) {
            text += fmt::format("\ncountdown {}: {:.1f} s",
                                scene.mission.brain_of(index).countdowns[timer], to_seconds(left));
        }
    }
    if (const auto found = transitions_.find(index); found != transitions_.end()) {
        for (const sim::Event& event : found->second) {
            const presentation::TransitionText change =
                presentation::describe(scene.mission.level, *event.as<sim::StateChanged>());
            text += fmt::format("\n{:.1f} s  {} → {}: {}", to_seconds(event.tick), change.from,
                                change.to, change.because);
        }
    }
    return text;
}

void DebugOverlay::draw_card(render::RenderContext& gfx, const render::Scene& scene, int index,
                             std::vector<Rect>& taken) const {
    const float unit = gfx.scale();
    const sim::Enemy& enemy = scene.state.enemies[index];
    const Color color = brain_state_of(scene.mission, scene.state, index).color;
    const std::string title =
        fmt::format("{}: {} for {:.1f} s", scene.mission.level.enemies[index].id,
                    presentation::activity_of(scene.mission.level, scene.state, index),
                    to_seconds(enemy.mind.ticks_in_state));
    const std::string details = describe_enemy(scene, index);
    const render::TextStyle title_style{12 * unit, platform::Weight::bold, color};
    const render::TextStyle detail_style{11 * unit, platform::Weight::regular,
                                         render::palette::text, 330 * unit};
    const Vec2 title_size = gfx.text_renderer.measure(title, title_style);
    const Vec2 detail_size = gfx.text_renderer.measure(details, detail_style);
    const Vec2 padding = Vec2{8, 8} * unit;
    const Vec2 size =
        Vec2{std::max(title_size.x, detail_size.x), title_size.y + detail_size.y} + padding * 2;

    // The card takes the first corner round the enemy at which it covers no other card.
    const Vec2 at = scene.camera.to_screen(enemy.at);
    const Rect allowed{{},
                       {std::max(scene.camera.screen().x - size.x, 0.0F),
                        std::max(scene.camera.screen().y - size.y, 0.0F)}};
    Rect card;
    for (const Vec2 corner : corners_of({at - size - padding * 3, at + padding * 3})) {
        card = rect_at(nearest_point(allowed, corner), size);
        if (std::ranges::none_of(taken, [card](Rect other) { return overlap(card, other); })) {
            break;
        }
    }
    taken.push_back(card);
    gfx.canvas.line({at, nearest_point(card, at)}, unit, color);
    draw_panel(gfx, card, color);
    gfx.text_renderer.draw(title, card.low + padding, title_style);
    gfx.text_renderer.draw(details, card.low + padding + Vec2{0, title_size.y}, detail_style);
}

void DebugOverlay::draw(render::RenderContext& gfx, const render::Scene& scene) const {
    const int pointed =
        scene.pointer ? nearest_enemy(scene.state, *scene.pointer, pointing_reach) : none;
    const sim::WorldGeometry geometry = scene.geometry();
    const nav::NavMesh& mesh = pointed == none
                                   ? geometry.navmesh()
                                   : geometry.planning_mesh_for(scene.mission.type_of(pointed));
    draw_navmesh(gfx, scene.camera, mesh);
    draw_physics(gfx, scene);

    std::vector<int> shown;
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const sim::Enemy& enemy = scene.state.enemies[index];
        if (enemy.is_present() && scene.camera.shows(enemy.at, 0) &&
            (pointed == none || pointed == index)) {
            draw_plans(gfx, scene, index, brain_state_of(scene.mission, scene.state, index).color);
            shown.push_back(index);
        }
    }
    std::vector<Rect> taken;
    for (const int index : shown) {
        draw_card(gfx, scene, index, taken);
    }
}

}  // namespace nightjar::ui
