#include "render/world/figures.hpp"

#include <algorithm>

#include "render/palette.hpp"
#include "render/world/strokes.hpp"
#include "scenery/painter.hpp"

namespace nightjar::render {
namespace {

/// Below these zooms, figures shrink no further.
constexpr float least_operative_zoom = 25;
constexpr float least_enemy_zoom = 21;
/// On a whole large map, any more and the figures would hide it.
constexpr float largest_enlargement = 3;
/// How far a person's picture reaches from their middle, in metres.
constexpr float person_radius = 0.6F;
constexpr int coloured_rim_centimetres = 5;
constexpr int dark_rim_centimetres = 10;

float enlargement_below(const Camera& camera, float least_zoom) {
    return std::clamp(least_zoom / camera.zoom(), 1.0F, largest_enlargement);
}

float picture_radius_of(const level::EnemyType& type) {
    return type.hull() ? type.hull()->reach() : std::max(type.stats.body_radius, person_radius);
}

}  // namespace

float operative_scale(const Camera& camera) {
    return enlargement_below(camera, least_operative_zoom);
}

float enemy_scale(const Scene& scene, int enemy) {
    const float radius = picture_radius_of(scene.mission.type_of(enemy));
    return enlargement_below(scene.camera, least_enemy_zoom * person_radius / radius);
}

std::vector<Vec2> drawn_places(const Scene& scene) {
    constexpr int passes = 4;
    const std::vector<sim::Operative>& squad = scene.state.operatives;
    std::vector<Vec2> places;
    std::ranges::transform(squad, std::back_inserter(places), &sim::Operative::at);
    // Shoulders may overlap a little, so that close up nobody is drawn far from where they stand.
    const float spacing = 1.6F * operative_scale(scene.camera) - 0.55F;
    const auto is_free = [](const sim::Operative& one) { return !one.is_aboard(); };
    for (int pass = 0; pass < passes; ++pass) {
        for (int one = 0; one < count_of(squad); ++one) {
            for (int other = 0; other < one; ++other) {
                const Vec2 gap = places[one] - places[other];
                if (length(gap) < spacing && is_free(squad[one]) && is_free(squad[other])) {
                    const Vec2 apart = gap == Vec2{} ? Vec2{1, 0} : normalised(gap);
                    const Vec2 push = apart * ((spacing - length(gap)) / 2);
                    places[one] += push;
                    places[other] -= push;
                }
            }
        }
    }
    return places;
}

std::vector<Figure> operative_figures(const Scene& scene) {
    const Camera& camera = scene.camera;
    std::vector<Figure> figures;
    for (const Vec2 place : drawn_places(scene)) {
        figures.push_back({camera.to_screen(place),
                           person_radius * operative_scale(camera) * camera.pixels_per_metre()});
    }
    return figures;
}

Figure enemy_figure(const Scene& scene, int enemy) {
    return {scene.camera.to_screen(scene.state.enemies[enemy].at),
            picture_radius_of(scene.mission.type_of(enemy)) * enemy_scale(scene, enemy) *
                scene.camera.pixels_per_metre()};
}

std::vector<Figure> all_figures(const Scene& scene) {
    std::vector<Figure> figures = operative_figures(scene);
    for (int enemy = 0; enemy < count_of(scene.state.enemies); ++enemy) {
        if (scene.state.enemies[enemy].is_present() &&
            scene.camera.shows(scene.state.enemies[enemy].at, 1)) {
            figures.push_back(enemy_figure(scene, enemy));
        }
    }
    return figures;
}

void draw_figure(RenderContext& gfx, const Camera& camera, const std::string& sprite, Pose pose,
                 const FigureStyle& style) {
    const auto draw = [&](Vec2 at, Color tint, int rim) {
        gfx.sprites.draw(sprite, {camera.to_screen(at), camera.pixels_per_metre() * style.scale,
                                  pose.facing, tint, 1, rim});
    };
    if (camera.shows(pose.at, sprite_reach * style.scale)) {
        draw(pose.at + scenery::moon_shadow * style.height, palette::shadow, 0);
        draw(pose.at, palette::casing, dark_rim_centimetres);
        draw(pose.at, style.rim, coloured_rim_centimetres);
        draw(pose.at, style.tint, 0);
    }
}

}  // namespace nightjar::render
